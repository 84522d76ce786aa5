//! Damaged records and files: never a panic, and no more lost than was damaged.

use pocketwords_core::rand_core::Rng;

use super::*;
use crate::rules::seeded;

fn below(rng: &mut impl Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound.max(1)
}

fn damage(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    bytes.resize(bytes.len().max(1), 0);
    let at = below(rng, bytes.len());
    match below(rng, 10) {
        0 => bytes.truncate(at),
        1 => bytes.extend_from_within(at..),
        2 => _ = bytes.remove(at),
        3 => bytes
            .iter_mut()
            .skip(at)
            .take(4)
            .for_each(|byte| *byte = 0xFF),
        4 | 5 => bytes[at] = below(rng, 6) as u8,
        6 => rng.fill_bytes(&mut bytes[at..]),
        7 => bytes.resize(below(rng, 1200), bytes[at]),
        _ => bytes[at] ^= 1 << below(rng, 8),
    }
}

/// Whatever was loaded must be fit to play to the end.
fn finish_games(data: &mut SaveData, words: &Lexicon<'_>) {
    for held in in_hand(data) {
        if data.resume(held.id) {
            let game = data.game().unwrap();
            assert!(
                game.round()
                    .words()
                    .all(|(word, _)| game.round().board().trace(word).is_some())
            );
            game.hidden().for_each(|word| _ = game.covered(word));
            match held.spec.kind() {
                Kind::Round => _ = data.submit(words, "tend"),
                Kind::Puzzle => {
                    _ = data.play(|game| game.turn(words, |puzzle| (puzzle.redo(), puzzle.undo())))
                }
                Kind::Tower => {
                    _ = data.play(|game| game.climb(|run| (run.undo(), run.target(), run.offers())))
                }
            }
            while data.play(Game::end_turn).is_some() {}
        }
    }
}

#[test]
fn records_that_make_no_sense_cause_no_panic_and_are_mended_by_the_next_save() {
    let (rng, words) = (&mut seeded(7), english());
    let names = [
        "version-1",
        "1.1.0/players",
        "1.1.0/match-people",
        "1.1.0/dailies",
        "2.0.0/all",
        "2.0.0/all",
    ];
    let samples = names.map(|name| records_of(&fixture(name)));
    let mut reported = 0;
    for mut store in samples.into_iter().cycle().take(3000) {
        for _ in 0..4 {
            let (&key, record) = store.iter().nth(below(rng, store.len())).unwrap();
            let (version, mut contents) = (record[0], payload(record).to_vec());
            damage(&mut contents, rng);
            let key = if below(rng, 16) == 0 {
                below(rng, 1024) as u16
            } else {
                key
            };
            contents.truncate(1147);
            store.insert(key, seal(key, version, &contents));
        }
        let (mut data, report) = load(&store);
        reported += usize::from(report.is_damaged());
        finish_games(&mut data, &words);
        data.players()
            .for_each(|player| _ = data.progress(player.id, 0).streak(parse("2027-03-02")));
        save(&mut data, &mut store);
        assert_eq!(load(&store).1, LoadReport::default());
    }
    assert!((1000..2900).contains(&reported), "{reported}");
}

#[test]
fn a_flipped_bit_anywhere_in_a_file_is_noticed_and_costs_only_its_record() {
    let sample = fixture("2.0.0/all");
    let whole = state(&open(&sample));
    let mut outcomes = std::collections::BTreeSet::new();
    for at in 0..sample.len() {
        let (mut file, mut data) = (sample.clone(), Box::<SaveData>::default());
        file[at] ^= 1 << (at % 8);
        assert!(data.load_file(&file).is_damaged(), "byte {at}");
        if outcomes.insert(data.to_file()) {
            let left = state(&data);
            let (lost, new) = (
                whole.iter().filter(|line| !left.contains(line)),
                left.iter().filter(|line| !whole.contains(line)),
            );
            assert!(
                lost.count() <= 1 && new.count() <= 1,
                "byte {at}: {left:#?}"
            );
            let newcomer = restarted(&data).of("Newcomer");
            assert_eq!(
                (
                    newcomer.games(),
                    newcomer.journey_stars(),
                    newcomer.collected()
                ),
                (0, 0, 0)
            );
        }
    }
    assert!(outcomes.len() >= records_of(&sample).len());
}

#[test]
fn whoever_comes_after_a_player_that_a_store_has_lost_inherits_nothing() {
    let (mut data, mut store) = (Box::<SaveData>::default(), Store::new());
    save(
        data.begin("Ada", "game=journey&level=1")
            .find_words("cat bus sub"),
        &mut store,
    );
    assert_eq!(data.of("Ada").journey_stars(), 3);
    store.get_mut(&PLAYERS).unwrap()[3] ^= 1;
    let (mut data, report) = load(&store);
    data.id("Bo");
    save(&mut data, &mut store);
    assert_eq!(
        (load(&store).0.of("Bo").journey_stars(), report.is_damaged()),
        (0, true)
    );
}

#[test]
fn a_lost_chunk_of_an_old_round_costs_only_the_words_in_it() {
    let words = |store: &Store| {
        let (mut data, report) = load(store);
        assert!(data.resume(in_hand(&data)[1].id));
        let words = data
            .game()
            .unwrap()
            .round()
            .words()
            .map(|(word, _)| word.to_owned());
        (Vec::from_iter(words), report.is_damaged())
    };
    let mut store = records_of(&fixture("version-1"));
    let (all, _) = words(&store);
    store.remove(&0x200);
    let (left, is_damaged) = words(&store);
    assert!(is_damaged && !left.is_empty() && all.ends_with(&left));
}

#[test]
fn a_file_cut_short_anywhere_is_noticed() {
    let sample = fixture("version-1");
    for len in 0..sample.len() {
        assert!(
            Box::<SaveData>::default()
                .load_file(&sample[..len])
                .is_damaged(),
            "{len} bytes"
        );
    }
}
