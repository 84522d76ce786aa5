//! What one player has done in one language.

use heapless::{String, Vec};

use super::{Calendar, Journey, PlayerId};
use crate::across::Level;
use crate::boggle::{Clock, Size};
use crate::date::Date;
use crate::play::{Outcome, SeatResult};
use crate::sets::Sets;

pub(crate) const RECENT_ROUNDS: usize = 20;

/// English letters, commonest first.
const BY_USE: &[u8] = b"etaoinsrhldcumfpgwybvkxjqz";

/// A player's scores, journey, calendar and Wordbook. Counts stop at their maximum and never wrap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) owner: PlayerId,
    pub(crate) language: u32,
    /// That of the last outcome recorded, so that none counts twice.
    pub(crate) serial: u32,
    pub(crate) best: u32,
    pub(crate) best_was_hinted: bool,
    pub(crate) games: u32,
    pub(crate) total: u64,
    /// For each size and clock, one more than the best score, or 0 for none.
    pub(crate) bests: [[u16; 4]; 2],
    pub(crate) puzzles: [PuzzleRecord; 4],
    /// Earned outside the journey.
    pub(crate) stars: u32,
    pub(crate) cleared: u32,
    pub(crate) floors: u32,
    /// Oldest first.
    pub(crate) recent: Vec<Bar, RECENT_ROUNDS>,
    /// No rolled board has a longer word than these hold.
    pub(crate) longest_word: String<16, u8>,
    /// The one whose letters are worth most, as in a game with lettered tiles.
    pub(crate) best_word: String<16, u8>,
    pub(crate) journey: Journey,
    pub(crate) calendar: Calendar,
    /// For each set, a bit for each word that has been collected.
    pub(crate) wordbook: [u32; Sets::MAX],
}

/// A round, as the card shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub score: u16,
    pub stars: u8,
}

/// AcrossWords at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleRecord {
    pub solved: u32,
    /// Fresh deals that earned three stars.
    pub at_par: u32,
    /// Fresh deals solved since one was last given up or won with no star.
    pub streak: u32,
}

fn add(count: &mut u32, more: impl Into<u32>) {
    *count = count.saturating_add(more.into());
}

impl Progress {
    pub(crate) fn new(owner: PlayerId, language: u32) -> Self {
        Self {
            owner,
            language,
            serial: 0,
            best: 0,
            best_was_hinted: false,
            games: 0,
            total: 0,
            bests: Default::default(),
            puzzles: Default::default(),
            stars: 0,
            cleared: 0,
            floors: 0,
            recent: Vec::new(),
            longest_word: String::new(),
            best_word: String::new(),
            journey: Journey::default(),
            calendar: Calendar::default(),
            wordbook: [0; Sets::MAX],
        }
    }

    /// The best Boggle score in any round.
    pub const fn best(&self) -> u32 {
        self.best
    }

    /// Rounds of Boggle played.
    pub const fn games(&self) -> u32 {
        self.games
    }

    /// The sum of all those rounds' scores.
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// The best score on a fresh deal of this size and clock, played alone and without hints.
    pub fn best_for(&self, size: Size, clock: Clock) -> Option<u32> {
        u32::from(self.bests[size as usize][clock as usize]).checked_sub(1)
    }

    /// AcrossWords puzzles solved.
    pub fn solved(&self) -> u32 {
        self.puzzles
            .iter()
            .fold(0, |sum, record| sum.saturating_add(record.solved))
    }

    /// The stars won on the journey.
    pub fn journey_stars(&self) -> u32 {
        self.journey.total()
    }

    /// The days kept in a row, as of a day that may still be to play.
    pub fn streak(&self, today: Date) -> u16 {
        self.calendar.run(today).days
    }

    /// The words collected in the Wordbook.
    pub fn collected(&self) -> u32 {
        self.wordbook.iter().map(|set| set.count_ones()).sum()
    }

    /// The highest floor cleared in the Tower.
    pub const fn tower_floor(&self) -> u32 {
        self.floors
    }

    pub(crate) fn puzzle(&self, level: Level) -> PuzzleRecord {
        self.puzzles[level as usize]
    }

    /// Keeps what a game has earned so far, in case it is never finished. A second time changes nothing.
    pub(crate) fn note(&mut self, outcome: &Outcome, result: SeatResult) {
        if let Some(level) = outcome.level {
            self.journey.note(level.into(), result.stars);
        }
        if let Some(day) = outcome.day {
            add(&mut self.stars, self.calendar.note(day, result.stars));
        }
        self.floors = self.floors.max(outcome.floors);
    }

    /// The one place that decides what a finished game adds to.
    pub(crate) fn record(&mut self, outcome: &Outcome, result: SeatResult) {
        let SeatResult { score, stars, .. } = result;
        self.note(outcome, result);
        add(&mut self.cleared, outcome.is_cleared);
        let is_free = outcome.level.is_none() && outcome.day.is_none();
        if is_free && (outcome.is_scored || outcome.puzzle.is_some()) {
            add(&mut self.stars, stars);
        }
        if outcome.is_scored {
            self.offer_best(score, outcome.is_hinted);
            add(&mut self.games, true);
            self.total = self.total.saturating_add(score.into());
            if self.recent.is_full() {
                self.recent.remove(0);
            }
            let score = score.try_into().unwrap_or(u16::MAX);
            self.recent
                .push(Bar { score, stars })
                .expect("room was made");
        }
        if let Some((size, clock)) = outcome.best_for {
            let best = &mut self.bests[size as usize][clock as usize];
            *best = score
                .saturating_add(1)
                .try_into()
                .unwrap_or(u16::MAX)
                .max(*best);
        }
        if let Some((level, is_solved)) = outcome.puzzle {
            let record = &mut self.puzzles[level as usize];
            add(&mut record.solved, is_solved);
            if outcome.is_fresh {
                add(&mut record.at_par, stars == 3);
                // Or hints would keep a streak for ever.
                record.streak = record.streak.saturating_add(1) * u32::from(stars > 0);
            }
        }
    }

    fn offer_best(&mut self, score: u32, is_hinted: bool) {
        if (score, !is_hinted) > (self.best, !self.best_was_hinted) {
            (self.best, self.best_was_hinted) = (score, is_hinted);
        }
    }

    /// Takes the best score and the words of another copy. A second time changes nothing.
    pub(crate) fn take_bests(&mut self, other: &Self) {
        self.offer_best(other.best, other.best_was_hinted);
        self.offer_word(&other.longest_word);
        self.offer_word(&other.best_word);
        for (set, more) in self.wordbook.iter_mut().zip(&other.wordbook) {
            *set |= more;
        }
    }

    pub(crate) fn offer_word(&mut self, word: &str) {
        let Ok(word) = String::try_from(word) else {
            return;
        };
        if worth(&word) > worth(&self.best_word) {
            self.best_word = word.clone();
        }
        if word.len() > self.longest_word.len() {
            self.longest_word = word;
        }
    }
}

/// From 1 for each of the nine commonest letters, to 9 for Q and Z.
fn worth(word: &str) -> usize {
    let rank = |letter| BY_USE.iter().take_while(|&&other| other != letter).count();
    word.bytes()
        .map(|letter| 1 + rank(letter).pow(2) / 70)
        .sum()
}
