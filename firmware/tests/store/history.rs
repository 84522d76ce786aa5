//! A long scripted history of play, as steps that are each followed by a save.

use pocketwords_core::across::{Deal, Level, Line, Rotation, Scramble};
use pocketwords_core::boggle::{Board, Clock, Round, Seats, Solver};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize, Word};
use pocketwords_core::save::SaveData;
use pocketwords_core::scoreboard::{Name, PlayerId};

use crate::flash::{below, seeded};

pub const RICH_4X4: &str = "perslatgsineters";
pub const RICH_5X5: &str = "rsclsdeiaegntrpiaesolmidc";

/// One thing that a player does, which is saved whole or not at all.
#[derive(Clone, Debug)]
pub enum Step {
    ToggleSound,
    SkipLessons,
    Add(Name),
    Rename(Name, Name),
    Remove(Name),
    /// Gives the player a profile.
    Choose(Name),
    /// Gives the player a best in a pack.
    ScoreWithPack(Name),
    StartRound(Board, Clock, u8),
    Submit(Word),
    Wait(u32),
    Hint,
    EndTurn,
    /// Adds the player too, if they are new.
    CountSeat(Option<Name>),
    DiscardRound,
    StartPuzzle(Deal),
    Rotate(Rotation),
    Undo,
    Redo,
    CountPuzzle(Name),
    AbandonPuzzle,
}

impl Step {
    pub fn apply(&self, data: &mut SaveData) {
        fn round(data: &mut SaveData) -> &mut Round {
            data.round_mut().expect("the round survived")
        }
        fn player(data: &mut SaveData, name: Name) -> PlayerId {
            data.scoreboard_mut().add(name).unwrap()
        }
        match *self {
            Self::ToggleSound => {
                let mut settings = data.settings();
                settings.muted ^= true;
                data.set_settings(settings);
            }
            Self::SkipLessons => {
                let mut settings = data.settings();
                (settings.boggle_taught, settings.across_taught) = (true, true);
                data.set_settings(settings);
            }
            Self::Add(name) => _ = player(data, name),
            Self::Rename(old, new) => {
                let id = data.scoreboard().find(&old).unwrap();
                data.scoreboard_mut().rename(id, new).unwrap();
            }
            Self::Remove(name) => {
                let id = data.scoreboard().find(&name).unwrap();
                data.scoreboard_mut().remove(id).unwrap();
            }
            Self::Choose(name) => {
                let id = player(data, name);
                data.choose_player(Some(id)).unwrap();
            }
            Self::ScoreWithPack(name) => {
                let id = player(data, name);
                data.scoreboard_mut()
                    .record_score_with_pack(id, 9, 1)
                    .unwrap();
            }
            Self::StartRound(board, clock, seats) => {
                let origin = Origin::Dealt(DealNumber::new(123_456));
                data.start_round(board, origin, clock, Seats::new(seats).unwrap());
            }
            Self::Submit(word) => _ = round(data).submit(&Dictionary::builtin(), &word).unwrap(),
            Self::Wait(millis) => round(data).elapse(millis),
            Self::Hint => round(data).mark_hinted(),
            Self::EndTurn => round(data).end_turn(),
            Self::CountSeat(name) => {
                let id = name.map(|name| player(data, name));
                assert!(data.count_seat(id));
            }
            Self::DiscardRound => data.discard_round(),
            Self::StartPuzzle(deal) => data.start_puzzle(deal),
            Self::Rotate(rotation) => data.puzzle_mut().unwrap().rotate(rotation),
            Self::Undo => _ = data.puzzle_mut().unwrap().undo().unwrap(),
            Self::Redo => _ = data.puzzle_mut().unwrap().redo().unwrap(),
            Self::CountPuzzle(name) => {
                let id = player(data, name);
                assert!(data.count_puzzle(id));
            }
            Self::AbandonPuzzle => data.abandon_puzzle(),
        }
    }
}

pub fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// Every word that a round on the board accepts.
pub fn playable_words(board: Board) -> Vec<Word> {
    let words = Solver::new(Dictionary::builtin(), &board).map(|found| board.spell(found.path()));
    words
        .filter(|word| word.len() >= board.size().min_letters())
        .collect()
}

pub fn deal(number: usize) -> Deal {
    let origin = Origin::Dealt(DealNumber::new(number as u32));
    let scramble = Scramble::new(
        Dictionary::builtin(),
        ListSize::Small,
        Level::Classic,
        origin,
    );
    scramble.unwrap().finish().unwrap()
}

/// Moves that never merge, since each is on another line than the last.
pub fn rotations(count: usize) -> impl Iterator<Item = Step> {
    let rotation = |index: usize| Rotation::new(Line::ALL[index * 3 % 8], (index % 3) as u8 + 1);
    (0..count).map(move |index| Step::Rotate(rotation(index).unwrap()))
}

/// Both games, alone and passed round, with new, renamed and removed players and changed settings.
pub fn script() -> Vec<Step> {
    let rng = &mut seeded(5);
    let regulars = ["Ada", "Zoë", "李小龍", "A name of thirty-two bytes, just"].map(name);
    // These never change again, so only moving them keeps them from being erased.
    let mut steps = Vec::from_iter((0..12).map(|n| Step::Add(name(&format!("Visitor {n}")))));
    for sitting in 0..6 {
        let board = [RICH_4X4, RICH_5X5][sitting % 2].parse().unwrap();
        let (clock, seats) = (Clock::ALL[sitting % 4], [1, 3, 1, 4, 2, 1][sitting]);
        steps.push(Step::StartRound(board, clock, seats));
        steps.push(Step::StartPuzzle(deal(sitting)));
        let words = playable_words(board);
        for seat in 0..seats {
            // Overlapping runs, so that some words are shared and some are not.
            for word in &words[usize::from(seat) * 12..][..48 / usize::from(seats) + 4] {
                steps.push(Step::Submit(*word));
                if below(rng, 8) == 0 {
                    steps.push(Step::Wait(5_000));
                }
            }
            if sitting == 2 {
                steps.push(Step::Hint);
            }
            steps.push(if sitting == 1 {
                Step::Wait(60_000)
            } else {
                Step::EndTurn
            });
        }
        steps.extend(rotations(10 + below(rng, 20)));
        steps.extend([Step::Undo, Step::Undo, Step::Redo, Step::ToggleSound]);
        for seat in 0..usize::from(seats) {
            let skips = sitting == 3 && seat == 1;
            steps.push(Step::CountSeat(
                (!skips).then(|| regulars[(sitting + seat) % 3]),
            ));
        }
        if sitting % 2 == 0 {
            steps.push(Step::DiscardRound);
        }
        steps.push(match sitting {
            2 | 5 => Step::AbandonPuzzle,
            _ => Step::CountPuzzle(regulars[2 + sitting % 2]),
        });
        let (guest, renamed) = (name("Guest"), name(&format!("Guest {sitting}")));
        steps.extend([Step::Add(guest), Step::Rename(guest, renamed)]);
        steps.push(Step::Remove(
            [renamed, regulars[sitting % 3]][usize::from(sitting == 4)],
        ));
    }
    steps
}

/// The most that can be saved with the built-in lists: a full scoreboard of long names, all the
/// profiles and bests in packs, every word of the richest board, and a puzzle with a full history.
pub fn fullest() -> Vec<Step> {
    let board = RICH_5X5.parse().unwrap();
    let mut steps = Vec::from_iter((0..256).map(|n| Step::Add(long_name(n))));
    steps.push(Step::SkipLessons);
    steps.extend((0..256).map(|n| Step::ScoreWithPack(long_name(n))));
    steps.extend((0..10).map(|n| Step::Choose(long_name(n))));
    steps.push(Step::StartRound(board, Clock::Untimed, 1));
    steps.extend(playable_words(board).into_iter().map(Step::Submit));
    steps.push(Step::StartPuzzle(deal(0)));
    steps.extend(rotations(1100));
    steps
}

pub fn long_name(number: usize) -> Name {
    name(&format!("{number:032}"))
}
