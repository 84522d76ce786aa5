//! A save from version 1, which every later version must open whole. Never regenerate it.

use pocketwords_core::across::{Level, WayBack};
use pocketwords_core::boggle::{Clock, Rolls, Size};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::save::{Game, SaveData, SharedSave};
use pocketwords_core::settings::Controls;

use super::*;
use crate::rules::{DICTIONARY, RICH_5X5, parse};

const FOUND: &str = "aerial aged agent agents ages aids aimed aiming alert alien align aligned \
    amend amends anger area arena arise arisen arose article articles arts caps care cared cares \
    caring cars case cater catering caters cats cent center centers central cinema cite cited \
    cites clear cleared rscl";

fn sample() -> Box<SaveData> {
    let mut data = Box::<SaveData>::default();
    assert_eq!(
        SharedSave::new().load(Some(SAMPLE), &mut data),
        LoadReport::default()
    );
    data
}

#[test]
fn its_settings_load() {
    let settings = sample().settings();
    assert_eq!(
        (
            settings.size,
            settings.clock,
            settings.rolls,
            settings.seats.get()
        ),
        (Size::Five, Clock::ThreeMinutes, Rolls::Any, 3)
    );
    assert_eq!(
        (
            settings.level,
            settings.list,
            settings.controls,
            settings.brightness.level()
        ),
        (Level::Expert, ListSize::Large, Controls::Tap, 2)
    );
    assert!(settings.high_contrast && settings.muted);
    assert!(!settings.boggle_taught && settings.across_taught);
}

#[test]
fn its_players_load() {
    let data = sample();
    let players = Vec::from_iter(data.scoreboard().ranked());
    let lines = players.iter().map(|(_, player)| {
        let best = (player.best(), player.best_was_hinted());
        (player.name().as_str(), best, player.games(), player.total())
    });
    assert!(lines.eq([
        ("Zoë 李", (400, false), 2, 450),
        ("Ada", (321, true), 1234, 5_000_000_000),
        ("A name of thirty-two bytes, just", (0, false), 0, 0),
    ]));
    assert_eq!(data.last_player(), Some(players[0].0));

    let ada = players[1].1;
    let clocks = [
        Clock::Untimed,
        Clock::OneMinute,
        Clock::ThreeMinutes,
        Clock::FiveMinutes,
    ];
    assert_eq!(
        [Size::Four, Size::Five].map(|size| clocks.map(|clock| ada.best_for(size, clock))),
        [
            [0, 11, 12, 13].map(Some),
            [None, Some(15), Some(16), Some(17)]
        ]
    );
    let records =
        [Level::Easy, Level::Classic, Level::Hard, Level::Expert].map(|level| ada.record(level));
    assert_eq!(
        records.map(|record| [record.solved(), record.at_par(), record.streak()]),
        [[21, 22, 23], [24, 25, 26], [27, 28, 29], [30, 31, 32]]
    );
}

#[test]
fn its_round_loads_with_a_word_that_is_in_no_list() {
    let data = sample();
    let round = data.round().unwrap();
    assert_eq!(data.last_game(), Some(Game::Boggle));
    assert_eq!(round.board(), parse(RICH_5X5));
    assert_eq!(round.origin(), Origin::Chosen(DealNumber::new(271_828)));
    assert_eq!(
        (round.clock(), round.remaining_ms()),
        (Clock::ThreeMinutes, Some(123_456))
    );
    assert_eq!(
        (round.seats(), round.seat(), round.counted_seats()),
        (3, 1, 0)
    );
    assert!(round.is_hinted() && !round.is_over());

    let finders = [[true, false], [false, true], [true, true]]
        .into_iter()
        .cycle();
    let words = round
        .words()
        .map(|(word, by)| (word, [by.contains(0), by.contains(1)]));
    assert!(words.eq(FOUND.split(' ').zip(finders)));
    assert_eq!((round.score(), round.final_score(1)), (77, 42));
    assert!(DICTIONARY.lookup("rscl").is_none());
}

#[test]
fn its_puzzle_loads_with_moves_to_undo_and_redo() {
    let mut data = sample();
    let puzzle = data.puzzle_mut().unwrap();
    assert_eq!(puzzle.origin(), Origin::Dealt(DealNumber::new(314_159)));
    assert_eq!(
        (puzzle.level(), puzzle.list()),
        (Level::Hard, ListSize::Medium)
    );
    assert_eq!(
        (puzzle.par(), puzzle.moves(), puzzle.is_assisted()),
        (Some(3), 2, true)
    );
    assert_eq!(puzzle.words(), Some(parse("bush knew live took")));
    assert_eq!(puzzle.board(), parse("houw eikb vnlk teos"));
    assert_eq!(puzzle.redo(), Some(parse("e1")));
    assert!(std::iter::from_fn(|| puzzle.undo()).eq(["e3", "b2", "h1"].map(parse)));
    assert_eq!(puzzle.board(), parse("hous kbew vnli teok"));
    assert_eq!(puzzle.way_back(), WayBack::Unscramble(parse("f3")));
}

/// This also covers the fields that no getter shows.
#[test]
fn the_same_state_is_written_as_the_same_bytes() {
    let mut data = sample();
    let settings = data.settings();
    data.set_settings(Default::default());
    data.set_settings(settings);
    for (id, player) in Vec::from_iter(data.scoreboard().ranked().map(|(id, p)| (id, *p))) {
        data.scoreboard_mut()
            .rename(id, parse("Someone else"))
            .unwrap();
        data.scoreboard_mut().rename(id, *player.name()).unwrap();
    }
    data.round_mut().unwrap().elapse(5_000);
    let mut written = Store::new();
    save(&mut data, &mut written);
    data.puzzle_mut().unwrap().undo();
    data.puzzle_mut().unwrap().redo();
    save(&mut data, &mut written);

    let mut expected = records_of(SAMPLE);
    let mut edit = |key, at: usize, value: u32| {
        let mut contents = payload(&expected[&key]).to_vec();
        contents[at..at + 4].copy_from_slice(&value.to_le_bytes());
        expected.insert(key, seal(key, 1, &contents));
    };
    // The clock has run, and the puzzle is now the game played last.
    edit(ROUND, 18, 118_456);
    edit(PUZZLE, 4, 10);
    assert_eq!(written.len(), 6);
    assert!(written.iter().all(|(key, record)| expected[key] == *record));
}
