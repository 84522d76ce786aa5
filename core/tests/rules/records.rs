//! What a finished game does to a player's figures.

use pocketwords_core::across::{Level, Puzzle};
use pocketwords_core::boggle::{Clock, Rolls, Seats, Size};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::save::{Game, SaveData};
use pocketwords_core::scoreboard::{Player, PlayerId};
use pocketwords_core::settings::Brightness;

use super::{DICTIONARY, FRESH, RICH_4X4, deal, parse, take_turn, with_round};

const CHOSEN: Origin = Origin::Chosen(DealNumber::new(5));

fn id(data: &mut SaveData, name: &str) -> PlayerId {
    data.scoreboard_mut().add(parse(name)).unwrap()
}

fn ada_plays(data: &mut SaveData, origin: Origin, hinted: bool, words: &str) -> Player {
    data.start_round(parse(RICH_4X4), origin, Clock::OneMinute, Seats::ONE);
    if hinted {
        data.round_mut().unwrap().mark_hinted();
    }
    take_turn(data, words);
    let ada = id(data, "Ada");
    assert!(data.count_seat(Some(ada)));
    *data.scoreboard().get(ada).unwrap()
}

#[test]
fn the_defaults_are_the_classic_rules() {
    let settings = SaveData::new().settings();
    assert_eq!(
        (
            settings.size,
            settings.clock,
            settings.seats.get(),
            settings.rolls
        ),
        (Size::Four, Clock::Untimed, 1, Rolls::Fair)
    );
    assert_eq!(
        (settings.level, settings.list),
        (Level::Classic, ListSize::Small)
    );
    assert_eq!(Seats::new(0).or(Seats::new(5)), None);
    let percents = Vec::from_iter(
        (0..=255)
            .filter_map(Brightness::new)
            .map(Brightness::percent),
    );
    assert!(percents.len() == 5 && percents.is_sorted() && percents[0] > 0 && percents[4] == 100);
}

#[test]
fn only_a_fresh_unhinted_deal_sets_a_best_for_its_mode() {
    let data = &mut Box::<SaveData>::default();
    let mode_best = |player: Player| player.best_for(Size::Four, Clock::OneMinute);
    ada_plays(data, CHOSEN, false, "plate");
    ada_plays(data, Origin::Entered, false, "plate");
    let ada = ada_plays(data, FRESH, true, "plates");
    assert_eq!((ada.best(), ada.games(), ada.total()), (3, 3, 7));
    assert!(ada.best_was_hinted());
    assert_eq!(mode_best(ada), None);

    assert_eq!(mode_best(ada_plays(data, FRESH, false, "")), Some(0));
    assert!(!ada_plays(data, FRESH, false, "plates").best_was_hinted());
    let ada = ada_plays(data, FRESH, false, "late");
    assert_eq!(mode_best(ada), Some(3));
    assert_eq!(ada.best_for(Size::Five, Clock::OneMinute), None);
    assert_eq!(ada.best_for(Size::Four, Clock::Untimed), None);
}

#[test]
fn each_seat_is_counted_once_after_shared_words_are_struck_out() {
    let data = &mut with_round(RICH_4X4, Clock::Untimed, 3);
    let [ada, bo, gone] = ["Ada", "Bo", "Gone"].map(|name| id(data, name));
    data.scoreboard_mut().remove(gone);
    take_turn(data, "plates late");
    assert!(!data.count_seat(Some(ada)));
    take_turn(data, "plates");
    take_turn(data, "plate");

    assert!(!data.count_seat(Some(gone)));
    assert!(data.count_seat(Some(ada)) && data.count_seat(None));
    assert_eq!(data.last_game(), Some(Game::Boggle));
    assert!(data.count_seat(Some(bo)));
    assert!(!data.count_seat(Some(ada)));
    assert_eq!(
        [ada, bo].map(|id| data.scoreboard().get(id).unwrap().total()),
        [1, 2]
    );
    assert_eq!((data.last_player(), data.last_game()), (Some(bo), None));
    assert_eq!(data.round().unwrap().counted_seats(), 3);
    let bo = data.scoreboard().get(bo).unwrap();
    assert_eq!(bo.best_for(Size::Four, Clock::Untimed), None);
}

fn solve(puzzle: &mut Puzzle) {
    super::across::follow_way_back(puzzle);
}

fn detour(puzzle: &mut Puzzle) {
    let steps = ["a1", "e1", "b1", "f1"];
    steps.iter().for_each(|step| puzzle.rotate(parse(step)));
}

/// Ada's solved, at par and streak after an Easy puzzle.
fn after(data: &mut SaveData, origin: Origin, play: fn(&mut Puzzle), gives_up: bool) -> [u32; 3] {
    let ada = id(data, "Ada");
    data.start_puzzle(deal(Level::Easy, origin));
    play(data.puzzle_mut().unwrap());
    if gives_up {
        data.abandon_puzzle();
    } else {
        assert!(data.count_puzzle(ada));
    }
    assert!(data.puzzle().is_none() && !data.count_puzzle(ada));
    let ada = data.scoreboard().get(ada).unwrap();
    assert_eq!(
        (ada.record(Level::Classic), ada.games()),
        Default::default()
    );
    let record = ada.record(Level::Easy);
    [record.solved(), record.at_par(), record.streak()]
}

#[test]
fn only_unassisted_fresh_deals_make_par_and_streaks() {
    let data = &mut Box::<SaveData>::default();
    assert_eq!(after(data, FRESH, solve, false), [1, 1, 1]);
    assert_eq!(after(data, FRESH, detour, false), [2, 1, 2]);
    assert_eq!(after(data, CHOSEN, solve, false), [3, 1, 2]);
    assert_eq!(after(data, FRESH, Puzzle::mark_assisted, false), [3, 1, 2]);
    assert_eq!(
        after(data, FRESH, |p| p.reset(p.words().unwrap()), false),
        [3, 1, 2]
    );
}

#[test]
fn giving_up_a_begun_fresh_deal_ends_the_streak() {
    let data = &mut Box::<SaveData>::default();
    after(data, FRESH, solve, false);
    assert_eq!(after(data, FRESH, |_| (), true), [1, 1, 1]);
    assert_eq!(after(data, CHOSEN, detour, true), [1, 1, 1]);
    // A round of Boggle in between does not put the streak in other hands.
    let bo = id(data, "Bo");
    data.scoreboard_mut().record_score(bo, 1);
    let detour_and_restart = |puzzle: &mut Puzzle| {
        detour(puzzle);
        puzzle.restart();
    };
    assert_eq!(after(data, FRESH, detour_and_restart, true), [1, 1, 0]);
}

#[test]
fn the_last_game_is_the_one_played_last_not_the_one_looked_at() {
    let data = &mut with_round(RICH_4X4, Clock::Untimed, 1);
    data.start_puzzle(deal(Level::Easy, FRESH));
    assert_eq!(data.last_game(), Some(Game::AcrossWords));
    data.round_mut().unwrap().elapse(60_000);
    assert_eq!(data.last_game(), Some(Game::AcrossWords));
    data.round_mut()
        .unwrap()
        .submit(&DICTIONARY, "late")
        .unwrap();
    assert!(data.puzzle_mut().is_some());
    assert_eq!(data.last_game(), Some(Game::Boggle));
    data.discard_round();
    assert_eq!(data.last_game(), Some(Game::AcrossWords));
    data.discard_puzzle();
    assert_eq!(data.last_game(), None);
}
