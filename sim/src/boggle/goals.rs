//! The everyday words of a board, which a round is measured against.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Solver};
use pocketwords_core::dictionary::{Dictionary, Entry};

use super::tally::Tally;
use crate::program::counted;

pub struct Goals(BTreeSet<String>);

impl Goals {
    pub fn of(board: &Board, dictionary: Dictionary<'_>) -> Self {
        let mut words = BTreeSet::new();
        let mut solver = Solver::new(dictionary, board);
        let mut keep = |word: &str, entry: Entry| {
            if entry.is_everyday() && word.len() >= board.size().min_letters() {
                words.insert(word.into());
            }
        };
        while solver.step(&mut keep).is_pending() {}
        Self(words)
    }

    /// `3 of 42 everyday words and 1 bonus word`.
    pub fn progress(&self, tally: &Tally) -> String {
        let found = tally.words().filter(|&word| self.0.contains(word)).count();
        let everyday = format!("{found} of {}", counted(self.0.len(), "everyday word"));
        match tally.words().count() - found {
            0 => everyday,
            bonus => format!("{everyday} and {}", counted(bonus, "bonus word")),
        }
    }
}
