//! How much a save holds, and what happens when it is full.

use pocketwords_core::players::PlayerError;
use pocketwords_core::save::{CHIP_CAPACITY, MAX_IN_HAND, MAX_RECORD_LEN, NoRoom};

use super::*;
use crate::rules::RICH_5X5;

/// A chip refuses new games and players when it has less room than this.
const LAST_ROOM: usize = 9216;

fn number(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

/// A player's progress with every field at its longest.
fn longest_progress(owner: u32, language: u32, serial: u32) -> Vec<u8> {
    let [short, long] = [u16::MAX.into(), u32::MAX.into()].map(number);
    let month = |month| [&number(9999)[..], &[month, 1], &short, &[6, 2], &[0xE4; 31]].concat();
    [
        [owner, language, serial]
            .map(|field| number(field.into()))
            .concat(),
        [&long[..], &[1], &long, &number(u64::MAX)].concat(),
        short.repeat(8),
        long.repeat(12 + 3),
        [vec![20], [&short[..], &[3]].concat().repeat(20)].concat(),
        b"\x10qqqqqqqqqqqqqqqq".repeat(2),
        vec![0xFF; 25],
        [
            vec![12],
            (1..=12).flat_map(month).collect(),
            long.clone(),
            short.repeat(3),
        ]
        .concat(),
        long.repeat(72),
    ]
    .concat()
}

/// Players with the longest names and the longest progress.
fn veterans(count: u16, first_id: u32, language: u32) -> Store {
    let mut store = Store::new();
    for (at, id) in (0..count).zip(first_id..) {
        let player = [number(id.into()), vec![1, 32], format!("{at:032}").into()].concat();
        store.insert(PLAYERS + at, seal(PLAYERS + at, 2, &player));
        store.insert(
            PROGRESS + at,
            seal(PROGRESS + at, 2, &longest_progress(id, language, id)),
        );
    }
    store
}

#[test]
fn the_longest_progress_fits_its_record_and_its_counts_stop_there() {
    let words = spanish();
    let mut store = veterans(1, 1 << 31, words.language());
    let (mut data, report) = load(&store);
    data.begin_in(
        &words,
        &format!("{:032}", 0),
        "game=boggle&board=niwoawozcasamesa",
        None,
    );
    assert!(save(data.find_some(&words, 1).end(), &mut store).contains(&PROGRESS));
    assert!((1100..=MAX_RECORD_LEN).contains(&store[&PROGRESS].len()) && !report.is_damaged());

    let own = load(&store)
        .0
        .progress(data.players().next().unwrap().id, words.language());
    assert_eq!(
        (
            own.games(),
            own.total(),
            own.journey_stars(),
            own.collected()
        ),
        (u32::MAX, u64::MAX, 300, 72 * 32)
    );
}

#[test]
fn a_chip_holds_256_players_of_whom_ten_have_done_everything_and_16_games() {
    let (mut data, words) = (load(&veterans(10, 1 << 25, 0)).0, &english());
    for player in 10..256 {
        (0..3).for_each(|_| data.score(&format!("{player:032}"), 100));
    }
    for game in 0..16 {
        data.begin(&format!("{game:032}"), &rich_round())
            .find_some(words, 40);
    }
    assert!(data.used() + LAST_ROOM < CHIP_CAPACITY, "{}", data.used());
    assert_eq!(
        (
            data.players().count(),
            data.in_hand().count(),
            data.take_lack_of_room()
        ),
        (256, 16, false)
    );
}

#[test]
fn the_game_after_the_last_is_refused_until_one_is_put_away() {
    let (data, words) = (&mut Box::<SaveData>::default(), &english());
    let (ada, dealt) = (
        data.id("Ada"),
        deal(
            words,
            "game=boggle&mode=match&rounds=3&seats=you,friend&deal=1",
        ),
    );
    // Matches between their rounds are the most that an outcome can keep.
    for _ in 0..3 {
        for _ in 0..MAX_IN_HAND {
            data.start(&dealt, words, ada, None).unwrap();
            data.end().end();
        }
        let full = data.to_file();
        assert_eq!(
            (data.start(&dealt, words, ada, None), data.to_file()),
            (Err(NoRoom), full)
        );
        in_hand(data).iter().for_each(|held| data.put_away(held.id));
        data.score("Bo", 1);
    }
    assert_eq!(data.of("Ada").games() as usize, 3 * MAX_IN_HAND);
}

#[test]
fn a_full_table_takes_no_new_game_or_player_and_loses_no_result() {
    let (mut data, words) = (load(&veterans(125, 1, 0)).0, &english());
    let (ada, dealt) = (
        data.id("Ada"),
        deal(words, &format!("game=boggle&board={RICH_5X5}")),
    );
    let mut games = 0;
    while data.start(&dealt, words, ada, None).is_ok() {
        data.find_some(words, 100);
        games += 1;
    }
    assert!((2..MAX_IN_HAND).contains(&games) && !data.take_lack_of_room());
    assert_eq!(data.add_player(Some(parse("Bo"))), Err(PlayerError::Full));
    let score = u64::from(data.game().unwrap().round().score());

    data = restarted(&data);
    in_hand(&data)
        .iter()
        .for_each(|held| data.put_away(held.id));
    assert_eq!(
        (data.of("Ada").total(), data.has_room_for_game()),
        (score * games as u64, true)
    );
}
