//! A round's words and score, however many there are.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Refusal, Round, points};

use crate::lists::Lists;

pub struct Tally {
    round: Round,
    /// A [`Round`] has a handheld's room for words, which someone's own list can fill.
    overflow: BTreeSet<String>,
    overflow_points: u32,
}

impl Tally {
    pub fn new(board: Board) -> Self {
        Self {
            round: Round::new(board),
            overflow: BTreeSet::new(),
            overflow_points: 0,
        }
    }

    /// Plays a word as it was written, and gives its points.
    pub fn submit(&mut self, lists: &Lists, written: &str) -> Result<u32, Refusal> {
        let word = lists.encode(written).ok_or(Refusal::NotOnBoard)?;
        match self.round.submit(&lists.dictionary(), &word) {
            Err(Refusal::ListFull) if self.overflow.insert(word.to_string()) => {
                self.overflow_points += points(word.len());
                Ok(points(word.len()))
            }
            Err(Refusal::ListFull) => Err(Refusal::AlreadyFound),
            outcome => outcome,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn board(&self) -> Board {
        self.round.board()
    }

    pub fn score(&self) -> u32 {
        self.round.score() + self.overflow_points
    }

    /// In codes.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let listed = self.round.words().map(|(word, _)| word);
        listed.chain(self.overflow.iter().map(String::as_str))
    }
}
