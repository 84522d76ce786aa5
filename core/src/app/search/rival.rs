//! A computer's turn at Boggle.
//!
//! It has a vocabulary and a pace. Each word that it knows gets a turn in a queue, by chance but
//! sooner if it is short and familiar, and it enters them until its clock would have run out.

use core::task::{Poll, ready};

use heapless::{String, Vec};

use super::tally::is_listable;
use crate::{
    boggle::{Round, Solver, Strength, hash, points},
    dictionary::{Dictionary, Entry, ListSize},
};

const LONGEST: usize = 8;
/// More than the toughest has time for in five minutes.
const MAX_WORDS: usize = 48;
/// How long it gives a round with no clock.
const UNTIMED_MS: u32 = 180_000;
/// At 2.5 presses a second.
const PRESS_MS: u32 = 400;

/// The time to spot a word and enter it, with a few presses to reach its first tile.
fn millis_for(word: &str, strength: Strength) -> u32 {
    let spotting = match strength {
        Strength::Easy => 18_000,
        Strength::Fair => 9_000,
        Strength::Tough => 4_000,
    };
    spotting + (word.len() as u32 + 3) * PRESS_MS
}

/// A word's place in the queue, if it is known at all.
fn place(word: &str, entry: Entry, strength: Strength, seat: u8) -> Option<u16> {
    let is_familiar = entry.is_in(ListSize::Small);
    let is_known = match strength {
        Strength::Easy => is_familiar && word.len() <= 5,
        Strength::Fair => word.len() <= 6,
        Strength::Tough => word.len() <= LONGEST,
    };
    // Not by chance, so that a turn that a power cut broke off goes the same way again.
    let hash = hash(word.bytes().chain([seat, seat]));
    let difficulty = (word.len() as u16 - 1) * if is_familiar { 2 } else { 3 };
    (is_known && entry.is_everyday()).then(|| (64 + (hash >> 24) as u16) * difficulty)
}

pub(super) struct Rival<'a> {
    dictionary: Dictionary<'a>,
    /// `None` once the queue is complete.
    solver: Option<Solver<'a>>,
    strength: Strength,
    queue: Vec<(u16, String<LONGEST, u8>), MAX_WORDS>,
    spent_ms: u32,
}

impl<'a> Rival<'a> {
    pub fn new(dictionary: Dictionary<'a>, round: &Round, strength: Strength) -> Self {
        let solver = Some(Solver::new(dictionary, &round.board()));
        Self {
            dictionary,
            solver,
            strength,
            queue: Vec::new(),
            spent_ms: 0,
        }
    }

    /// Searches for a slice, or enters one word. Ready when the turn is used up.
    pub fn step(&mut self, round: &mut Round) -> Poll<()> {
        let Self {
            solver,
            strength,
            queue,
            ..
        } = self;
        if let Some(searching) = solver {
            ready!(searching.step(|word, entry| {
                let place = place(word, entry, *strength, round.seat());
                let Some(place) = place.filter(|_| is_listable(round, word, entry)) else {
                    return;
                };
                let at = queue.partition_point(|&(other, _)| other <= place);
                if at < MAX_WORDS {
                    queue.truncate(MAX_WORDS - 1);
                    let word = word.try_into().expect("it knows no longer word");
                    queue.insert(at, (place, word)).expect("room was made");
                }
            }));
            *solver = None;
            queue.reverse();
        }
        let Some((_, word)) = queue.pop() else {
            return Poll::Ready(());
        };
        self.spent_ms += millis_for(&word, self.strength);
        if self.spent_ms > round.clock().millis().unwrap_or(UNTIMED_MS) {
            return Poll::Ready(());
        }
        // It is refused only if it was entered before a power cut.
        let _ = round.submit(&self.dictionary, &word);
        Poll::Pending
    }
}

/// The score that a computer had as far into its turn as the player is into theirs, so that the
/// two race. With no clock it is the whole score to beat.
pub(crate) fn pace_score(round: &Round, seat: u8, strength: Strength) -> u32 {
    let clock = round.clock().millis().zip(round.remaining_ms());
    let mut left_ms = clock.map_or(u32::MAX, |(whole, remaining)| whole - remaining);
    let words = round.words().filter(|(_, finders)| finders.contains(seat));
    let in_time = words.map_while(|(word, _)| {
        left_ms = left_ms.checked_sub(millis_for(word, strength))?;
        Some(points(word.len()))
    });
    in_time.sum()
}
