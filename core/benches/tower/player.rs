//! A simulated player on one floor. It knows some words, notices some of those, and never looks ahead.

use std::hash::{DefaultHasher, Hash, Hasher};

use pocketwords_core::boggle::{Cell, Path, Solver};
use pocketwords_core::dictionary::{Dictionary, Entry, ListSize};
use pocketwords_core::play::tower::{Phase, Run};

pub const DICTIONARY: Dictionary<'static> = Dictionary::builtin();
/// Each letter past the third makes a word this much as likely to be noticed.
const PER_LETTER: f64 = 0.7;
/// The chance of noticing a word of three letters, for each unit of pace.
const PER_PACE: f64 = 0.065;
/// A slide must raise its best word by this much.
const WORTH_A_SLIDE: f64 = 1.15;

/// The vocabularies are those of the computers in a match, whose paces also roughly double.
#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    only_small_list: bool,
    longest: usize,
    /// How much it notices, and how many of the 40 slides it thinks through before a word.
    pace: u32,
    pub slides: bool,
}

pub const PLAYERS: [Player; 3] = [
    Player::new("Easy", true, 5, 2),
    Player::new("Fair", false, 6, 4),
    Player::new("Tough", false, 8, 8),
];

/// A number in `0.0..1.0` that follows from `key`.
pub fn chance(key: impl Hash) -> f64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    (hasher.finish() >> 11) as f64 / (1_u64 << 53) as f64
}

/// The same throughout the search for one word, so that sliding to and fro shows nothing new.
fn turn(run: &Run) -> impl Hash + Copy + use<> {
    (run.number(), run.floor(), run.words_left())
}

impl Player {
    const fn new(name: &'static str, only_small_list: bool, longest: usize, pace: u32) -> Self {
        Self {
            name,
            only_small_list,
            longest,
            pace,
            slides: true,
        }
    }

    /// Plays until the floor is cleared or lost. Gives the number of words that it took.
    pub fn play_floor(&self, run: &mut Run) -> u32 {
        let mut words = 0;
        while run.phase() == Phase::Playing {
            let mut best = self.best_word(run, 1.0);
            let slides = run.slides_left().div_ceil(run.words_left());
            for slide in (0..slides).filter(|_| self.slides) {
                let points = best.map_or(0, |(points, _)| points);
                if run.score() + points >= run.target() {
                    break;
                }
                let tried = (0..self.pace).filter_map(|nth| self.try_slide(run, (slide, nth)));
                let better = tried.max_by_key(|&(_, (points, _))| points);
                let is_worth_it = |new: u32| f64::from(new) > f64::from(points) * WORTH_A_SLIDE;
                if let Some((slid, word)) = better.filter(|(_, (new, _))| is_worth_it(*new)) {
                    (*run, best) = (slid, Some(word));
                }
            }
            // With no clock, a player who has seen nothing looks harder.
            let mut harder = (1..10).map(|look| self.best_word(run, f64::from(1 << look)));
            match best.or_else(|| harder.find_map(|word| word)) {
                Some((_, path)) => assert!(run.play(DICTIONARY, &path).is_ok()),
                None => run.give_up(),
            }
            words += 1;
        }
        words
    }

    fn try_slide(&self, run: &Run, key: (u8, u32)) -> Option<(Run, (u32, Path))> {
        let pick = (chance((turn(run), key)) * 40.0) as u8;
        let (cell, by) = (Cell::new(pick % 5, pick % 5)?, 1 + pick / 10);
        let mut slid = *run;
        slid.slide(DICTIONARY, cell, pick % 10 < 5, by as i8).ok()?;
        Some((slid, self.best_word(&slid, 1.0)?))
    }

    fn best_word(&self, run: &Run, effort: f64) -> Option<(u32, Path)> {
        let notices = effort * PER_PACE * f64::from(self.pace);
        let mut best: Option<(u32, Path)> = None;
        let mut consider = |word: &str, entry: Entry| {
            let knows = entry.is_everyday()
                && word.len() <= self.longest
                && (entry.is_in(ListSize::Small) || !self.only_small_list);
            if knows
                && chance((turn(run), word)) < notices * PER_LETTER.powi(word.len() as i32 - 3)
                && let Some(path) = run.trace(word)
            {
                let points = run.worth(&path).points();
                if best.is_none_or(|(most, _)| points > most) {
                    best = Some((points, path));
                }
            }
        };
        let mut solver = Solver::new(DICTIONARY, &run.board());
        while solver.step(&mut consider).is_pending() {}
        best
    }
}
