//! What is written, in what order, and what comes back.

use pocketwords_core::across::Level;
use pocketwords_core::boggle::{Clock, Seats, Solver};
use pocketwords_core::save::{Game, SaveData};

use super::*;
use crate::rules::{DICTIONARY, FRESH, RICH_4X4, RICH_5X5, deal, parse, take_turn, with_round};

fn saved_round(clock: Clock, seats: u8) -> (Box<SaveData>, Store) {
    let (mut data, mut store) = (with_round(RICH_4X4, clock, seats), Store::new());
    save(&mut data, &mut store);
    (data, store)
}

fn find_every_word(data: &mut SaveData) {
    let round = data.round_mut().unwrap();
    let found = Vec::from_iter(Solver::new(DICTIONARY, &round.board()));
    for word in found.iter().map(|found| found.word().to_string()) {
        assert!(round.submit(&DICTIONARY, &word).is_ok() || word.len() == 3);
    }
}

#[test]
fn only_what_changed_is_written() {
    let (mut data, mut store) = saved_round(Clock::Untimed, 1);
    data.set_settings(data.settings());
    data.discard_puzzle();
    data.round_mut()
        .unwrap()
        .submit(&DICTIONARY, "zebra")
        .unwrap_err();
    assert!(!data.has_changes());

    data.round_mut()
        .unwrap()
        .submit(&DICTIONARY, "late")
        .unwrap();
    assert_eq!(save(&mut data, &mut store), [WORDS, ROUND]);
    assert!(!load(&store).0.has_changes());
}

#[test]
fn a_running_clock_is_saved_every_five_seconds_and_on_pause() {
    let (mut data, mut store) = saved_round(Clock::OneMinute, 1);
    data.round_mut().unwrap().elapse(4_999);
    assert!(!data.has_changes());
    data.round_mut().unwrap().elapse(1);
    assert_eq!(save(&mut data, &mut store), [ROUND]);

    data.round_mut().unwrap().elapse(123);
    data.round_mut().unwrap().save_clock();
    save(&mut data, &mut store);
    assert_eq!(load(&store).0.round().unwrap().remaining_ms(), Some(54_877));
    data.round_mut().unwrap().save_clock();
    assert!(!data.has_changes());
}

#[test]
fn the_richest_round_and_the_longest_puzzle_come_back_whole() {
    let (mut data, mut store) = (with_round(RICH_5X5, Clock::Untimed, 1), Store::new());
    find_every_word(&mut data);
    data.start_puzzle(deal(Level::Expert, FRESH));
    let puzzle = data.puzzle_mut().unwrap();
    ["a1", "e2", "b3"]
        .repeat(400)
        .into_iter()
        .for_each(|step| puzzle.rotate(parse(step)));
    puzzle.undo();
    save(&mut data, &mut store);

    let (loaded, report) = load(&store);
    assert_eq!(
        (state(&loaded), report),
        (state(&data), LoadReport::default())
    );
    let round = loaded.round().unwrap();
    assert!(round.words().all(|(word, by)| round.finders(word) == by));
    assert_eq!(
        loaded.round().unwrap().score(),
        data.round().unwrap().score()
    );
}

#[test]
fn a_new_rounds_words_never_appear_in_the_old_round() {
    let (mut data, mut store) = saved_round(Clock::Untimed, 1);
    find_every_word(&mut data);
    save(&mut data, &mut store);
    data.start_round(parse(RICH_5X5), FRESH, Clock::Untimed, Seats::ONE);
    let empty = state(&data);
    take_turn(&mut data, "tend tender");

    let mut states = Vec::new();
    while save_one(&mut data, &mut store).is_some() {
        states.push(state(&load(&store).0));
    }
    assert_eq!(states, [empty.clone(), empty, state(&data)]);
}

#[test]
fn a_finished_round_waits_for_its_names_across_a_restart() {
    let (mut data, mut store) = saved_round(Clock::Untimed, 2);
    take_turn(&mut data, "late");
    take_turn(&mut data, "plates");
    data.count_seat(None);
    save(&mut data, &mut store);

    let (mut data, _) = load(&store);
    assert_eq!(data.last_game(), Some(Game::Boggle));
    let bo = data.scoreboard_mut().add(parse("Bo")).unwrap();
    assert!(data.count_seat(Some(bo)));
    assert_eq!(data.scoreboard().get(bo).unwrap().best(), 3);
}

/// A store may fall several steps behind the game before the power fails.
#[test]
fn no_seat_is_lost_or_counted_twice_however_far_saving_got() {
    for records_saved in 0..=4 {
        let (mut data, mut store) = saved_round(Clock::Untimed, 3);
        let [ada, bo] = ["Ada", "Bo"].map(|name| data.scoreboard_mut().add(parse(name)).unwrap());
        ["late", "plate", "plates"]
            .iter()
            .for_each(|word| take_turn(&mut data, word));
        save(&mut data, &mut store);
        let seats = [bo, ada, bo];
        assert!(seats.iter().all(|&id| data.count_seat(Some(id))));
        data.discard_round();
        (0..records_saved).for_each(|_| _ = save_one(&mut data, &mut store));

        let (mut data, _) = load(&store);
        while data.last_game().is_some() {
            let seat = data.round().unwrap().counted_seats();
            assert!(data.count_seat(Some(seats[usize::from(seat)])));
        }
        let totals = [ada, bo].map(|id| data.scoreboard().get(id).unwrap().total());
        assert_eq!(totals, [2, 4], "after {records_saved} records");
    }
}

#[test]
fn a_round_is_dropped_if_a_player_has_counted_a_later_one() {
    let (mut data, mut store) = saved_round(Clock::Untimed, 1);
    let ada = data.scoreboard_mut().add(parse("Ada")).unwrap();
    for _ in 0..2 {
        take_turn(&mut data, "late");
        data.count_seat(Some(ada));
        data.start_round(parse(RICH_4X4), FRESH, Clock::Untimed, Seats::ONE);
    }
    assert_eq!(save_one(&mut data, &mut store), Some(PLAYERS));

    let (mut data, _) = load(&store);
    assert!(data.round().is_none());
    data.start_round(parse(RICH_4X4), FRESH, Clock::Untimed, Seats::ONE);
    save(&mut data, &mut store);
    assert!(!load(&store).0.round().unwrap().is_over());
}

#[test]
fn a_later_seats_word_does_not_count_before_its_turn_was_saved() {
    let (mut data, mut store) = saved_round(Clock::Untimed, 2);
    data.round_mut()
        .unwrap()
        .submit(&DICTIONARY, "late")
        .unwrap();
    save(&mut data, &mut store);
    take_turn(&mut data, "");
    take_turn(&mut data, "late");
    assert_eq!(save_one(&mut data, &mut store), Some(WORDS));

    let (mut data, report) = load(&store);
    take_turn(&mut data, "");
    save(&mut data, &mut store);
    assert!(!report.is_damaged());
    assert_eq!(load(&store).0.round().unwrap().final_score(0), 1);
}

#[test]
fn a_newer_versions_record_is_neither_read_nor_replaced() {
    for key in [SETTINGS, ROUND, PUZZLE, PLAYERS, WORDS] {
        let future = seal(key, 2, b"from the future");
        let mut store = Store::from([(key, future.clone())]);
        let (mut data, report) = load(&store);
        assert!(report.has_newer_records() && !report.is_damaged());

        let mut settings = data.settings();
        settings.muted = true;
        data.set_settings(settings);
        data.start_puzzle(deal(Level::Easy, FRESH));
        data.start_round(parse(RICH_4X4), FRESH, Clock::Untimed, Seats::ONE);
        take_turn(&mut data, "late");
        let ada = data.scoreboard_mut().add(parse("Ada")).unwrap();
        data.count_seat(Some(ada));
        let written = save(&mut data, &mut store);

        assert_eq!(store[&key], future);
        assert_eq!(written.contains(&WORDS), key != ROUND && key != WORDS);
        assert_eq!(load(&store).0.scoreboard().get(ada).unwrap().total(), 1);
    }
}

#[test]
fn counts_stop_at_their_maximum() {
    let mut veteran = payload(&records_of(SAMPLE)[&PLAYERS]).to_vec();
    veteran[2..6].fill(0xFF);
    veteran[20..96].fill(0xFF);
    let (mut data, _) = load(&Store::from([(PLAYERS, seal(PLAYERS, 1, &veteran))]));
    let (id, before) = data
        .scoreboard()
        .ranked()
        .map(|(id, p)| (id, *p))
        .next()
        .unwrap();
    assert_eq!((before.games(), before.total()), (u32::MAX, u64::MAX));

    data.scoreboard_mut().record_score(id, 1);
    data.start_puzzle(deal(Level::Easy, FRESH));
    data.count_puzzle(id);
    let after = data.scoreboard().get(id).unwrap();
    assert_eq!((after.games(), after.total()), (u32::MAX, u64::MAX));
    assert_eq!(after.record(Level::Easy), before.record(Level::Easy));
}
