//! A round's words and score, however many there are.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Refusal, points};
use pocketwords_core::play::Game;

use crate::lists::Lists;
use crate::program::counted;

pub struct Tally {
    pub game: Game,
    /// A game has a handheld's room for words, which someone's own list can fill.
    overflow: BTreeSet<String>,
}

impl Tally {
    pub fn new(game: Game) -> Self {
        let overflow = BTreeSet::new();
        Self { game, overflow }
    }

    /// Plays a word as it was written, and gives its points.
    pub fn submit(&mut self, lists: &Lists, written: &str) -> Result<u32, Refusal> {
        let word = lists.encode(written).ok_or(Refusal::NotOnBoard)?;
        match self.game.submit(lists, &word) {
            Err(Refusal::ListFull) if self.overflow.insert(word.to_string()) => {
                Ok(points(word.len()))
            }
            Err(Refusal::ListFull) => Err(Refusal::AlreadyFound),
            outcome => outcome.map(|scored| scored.points),
        }
    }

    pub fn score(&self) -> u32 {
        self.words().map(|word| points(word.len())).sum()
    }

    /// In codes.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.game
            .round()
            .words_of(0)
            .chain(self.overflow.iter().map(String::as_str))
    }

    /// `3 of 42 everyday words and 1 bonus word`.
    pub fn progress(&self, lists: &Lists) -> String {
        let found = self.words().filter(|word| lists.is_everyday(word)).count();
        let total = counted(self.game.count().total, "everyday word");
        let everyday = format!("{found} of {total}");
        match self.words().count() - found {
            0 => everyday,
            bonus => format!("{everyday} and {}", counted(bonus, "bonus word")),
        }
    }

    pub fn heading(&self) -> String {
        match (self.game.day(), self.game.spec().number) {
            (Some(day), _) => format!("Boggle for {day}"),
            (_, Some(number)) => format!("Boggle, deal {number}"),
            _ => "Boggle".into(),
        }
    }

    /// The day's secret word as far as it is uncovered, and its clue.
    pub fn secret(&self, lists: &Lists) -> Option<String> {
        let word = self.game.hidden().next()?;
        let letters = lists.show(self.game.covered(word));
        let letters = String::from_iter(letters.chars().flat_map(|letter| [letter, ' ']));
        let clue = self.game.clue(lists, word);
        Some(format!("Secret: {letters} {clue}").trim_end().into())
    }
}
