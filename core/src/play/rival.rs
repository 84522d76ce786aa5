//! A computer's turn at Boggle.
//!
//! It has a vocabulary and a pace. Each word that it knows gets a turn in a queue, by chance but
//! sooner if it is short and familiar, and it enters them until its clock would have run out.

use heapless::{String, Vec};

use crate::bits::hash;
use crate::boggle::{Round, points};
use crate::dictionary::{Entry, ListSize};

const LONGEST: usize = 8;
/// More than the toughest has time for in five minutes.
const MAX_WORDS: usize = 48;
/// How long it gives a round with no clock.
const UNTIMED_MS: u32 = 180_000;
/// At 2.5 presses a second.
const PRESS_MS: u32 = 400;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// It knows the small list's everyday words of up to five letters.
    Easy,
    /// Everyday words of up to six.
    Fair,
    /// Everyday words of up to eight.
    Tough,
}

impl Strength {
    pub(crate) const ALL: &[Self] = &[Self::Easy, Self::Fair, Self::Tough];

    pub(crate) const fn name(self) -> &'static str {
        ["Easy", "Fair", "Tough"][self as usize]
    }

    /// Whether a word is in its vocabulary.
    pub fn knows(self, word: &str, entry: Entry) -> bool {
        entry.is_everyday()
            && match self {
                Self::Easy => entry.is_in(ListSize::Small) && word.len() <= 5,
                Self::Fair => word.len() <= 6,
                Self::Tough => word.len() <= LONGEST,
            }
    }

    /// The time to spot a word and enter it, with a few presses to reach its first tile.
    fn millis_for(self, word: &str) -> u32 {
        [18_000, 9_000, 4_000][self as usize] + (word.len() as u32 + 3) * PRESS_MS
    }
}

pub(super) struct Rival {
    strength: Strength,
    queue: Vec<(u16, String<LONGEST, u8>), MAX_WORDS>,
}

impl Rival {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            queue: Vec::new(),
        }
    }

    /// Takes note of a word on the board.
    pub fn see(&mut self, word: &str, entry: Entry, seat: u8) {
        // Not by chance, so that a turn that a power cut broke off goes the same way again.
        let luck = 64 + (hash(word.bytes().chain([seat, seat])) >> 24) as u16;
        let place = luck
            * (word.len() as u16 - 1).min(8)
            * if entry.is_in(ListSize::Small) { 2 } else { 3 };
        let at = self.queue.partition_point(|&(other, _)| other <= place);
        if at < MAX_WORDS && self.strength.knows(word, entry) {
            self.queue.truncate(MAX_WORDS - 1);
            let word = word.try_into().expect("it knows no longer word");
            self.queue.insert(at, (place, word)).expect("room was made");
        }
    }

    /// Enters as many words as it has time for.
    pub fn play(&self, round: &mut Round) {
        let mut left_ms = round.clock().millis().unwrap_or(UNTIMED_MS);
        for (_, word) in &self.queue {
            let Some(left) = left_ms.checked_sub(self.strength.millis_for(word)) else {
                return;
            };
            left_ms = left;
            // A full round only cuts its turn short.
            round.add(word).ok();
        }
    }
}

/// The score that a computer had as far into its turn as the player is into theirs, so that the two
/// race. With no clock it is the whole score to beat.
pub(super) fn pace_score(round: &Round, seat: u8, strength: Strength) -> u32 {
    let clock = round.clock().millis().zip(round.remaining_ms());
    let mut left_ms = clock.map_or(u32::MAX, |(whole, remaining)| whole - remaining);
    let in_time = round.words_of(seat).map_while(|word| {
        left_ms = left_ms.checked_sub(strength.millis_for(word))?;
        Some(points(word.len()))
    });
    in_time.sum()
}
