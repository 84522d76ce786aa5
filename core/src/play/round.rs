//! Playing a game that has a Boggle board.

use super::{Game, Lexicon, Seat, Spelling, rival};
use crate::bits::hash;
use crate::boggle::{Path, Refusal};
use crate::line::Line;

/// Words of this length and more score alike, and are counted together.
pub(crate) const LONG: usize = 8;

/// How many of some everyday words have been found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// Those found.
    pub found: u16,
    /// Those on the board.
    pub total: u16,
}

impl Count {
    /// Whether there are some, and none is missing.
    pub const fn is_complete(self) -> bool {
        self.found >= self.total && self.total > 0
    }
}

/// A word that has just scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// What it is worth.
    pub points: u32,
    /// Whether it is not an everyday word.
    pub is_bonus: bool,
    /// Whether a clue led to it.
    pub was_hidden: bool,
    /// Whether some of its tiles had been given away.
    pub was_hinted: bool,
}

/// Where [`State::counts`](super::State) has words of that length.
pub(super) fn place_of(letters: usize) -> usize {
    letters.clamp(3, LONG) - 3
}

impl Game {
    /// The letters in the shortest word that counts.
    pub fn min_letters(&self) -> usize {
        self.rules().min_letters(self.round.board().size())
    }

    /// The everyday words: during a turn that player's finds, and afterwards everyone's.
    pub fn count(&self) -> Count {
        self.state
            .counts
            .iter()
            .fold(Count::default(), |sum, count| Count {
                found: sum.found.saturating_add(count.found),
                total: sum.total.saturating_add(count.total),
            })
    }

    pub(crate) fn count_of_length(&self, letters: usize) -> Count {
        self.state.counts[place_of(letters)]
    }

    /// In the sense of [`count`](Self::count).
    pub(crate) fn has_found(&self, word: &str) -> bool {
        let finders = self.round.finders(word);
        finders.contains(self.round.seat()) || self.is_over() && !finders.is_empty()
    }

    pub(crate) fn is_to_clear(&self) -> bool {
        self.rules().is_to_clear()
    }

    /// Whether the word would bring the goal nearer.
    pub(crate) fn wants(&self, word: &str) -> bool {
        self.rules().wants(word)
    }

    pub(super) fn hides(&self, word: &str) -> bool {
        self.hidden().any(|own| own.eq_ignore_ascii_case(word))
    }

    /// Whether a word would score.
    ///
    /// # Errors
    /// The first [`Refusal`] that applies.
    pub fn check(&self, words: &Lexicon<'_>, word: &str) -> Result<(), Refusal> {
        // A user's set may have any word.
        if self.hides(word) {
            return self.round.check(word, 0);
        }
        self.round.check(word, self.min_letters())?;
        let entry = words.dictionary.lookup(word);
        entry.map(drop).ok_or(Refusal::NotAWord)
    }

    /// Plays a word, in either case. It may end the game.
    ///
    /// # Errors
    /// The first [`Refusal`] that applies, with the game unchanged.
    pub fn submit(&mut self, words: &Lexicon<'_>, word: &str) -> Result<Scored, Refusal> {
        self.check(words, word)?;
        let scored = Scored {
            points: self.round.add(word)?,
            is_bonus: !words.is_everyday(word) || word.len() < self.min_letters(),
            was_hidden: self.hides(word),
            was_hinted: self.state.hinted_word.eq_ignore_ascii_case(word),
        };
        let state = &mut self.state;
        state.is_begun = true;
        let count = &mut state.counts[place_of(word.len())];
        count.found = count.found.saturating_add((!scored.is_bonus).into());
        if scored.was_hinted {
            (state.hinted_word, state.hinted_tiles) = (Spelling::new(), 0);
        }
        if self.goal().is_reached {
            self.end_turn();
        }
        Ok(scored)
    }

    /// Runs the clock, but never out: whoever shows the board ends the turn.
    pub(crate) fn elapse(&mut self, millis: u32) {
        let most = self.round.remaining_ms.saturating_sub(1);
        self.round.elapse(millis.min(most));
    }

    /// The word that is being hinted at, its path, and how many tiles of that have been given.
    pub(crate) fn hint(&self) -> Option<(&str, Path, usize)> {
        let word = &self.state.hinted_word;
        let path = self.round.board().trace(word)?;
        let given = path.cells().len().min(self.state.hinted_tiles.into());
        Some((word, path, given))
    }

    /// The word that the next hint would be about, given one that is `missed`.
    pub(crate) fn word_to_hint<'w>(&'w self, missed: Option<&'w str>) -> Option<&'w str> {
        let hidden = self.hidden().find(|word| !self.has_found(word));
        let new = match self.is_to_clear() {
            true => missed.or(hidden),
            false => hidden.or(missed),
        };
        self.hint().map(|(word, ..)| word).or(new)
    }

    /// Gives one more tile of that word.
    pub(crate) fn take_hint(&mut self, missed: Option<&str>) {
        if let Some(Ok(word)) = self.word_to_hint(missed).map(Spelling::try_from) {
            let state = &mut self.state;
            (state.hinted_word, state.hinted_tiles) = (word, state.hinted_tiles.saturating_add(1));
            (state.hints, state.is_begun) = (state.hints.saturating_add(1), true);
        }
    }

    /// The words that the deal has hidden.
    pub fn hidden(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.state.hidden.iter().map(|word| word.as_str())
    }

    /// The clue to one of them. It is empty if there is none.
    pub fn clue(&self, words: &Lexicon<'_>, word: &str) -> Line {
        self.rules().clue(word, words)
    }

    /// That word, with `_` for each letter that is still covered.
    pub fn covered(&self, word: &str) -> Line {
        let count = match self.has_found(word) || self.is_over() {
            true => word.len(),
            false => self.rules().uncovered(word, self),
        };
        // Steps of 11 visit each place of a secret once, in an order that looks like chance.
        let start = hash(word.bytes()) as usize % word.len().max(1);
        let is_shown = |at| {
            count >= word.len() || (0..count).any(|turn| (start + 11 * turn) % word.len() == at)
        };
        word.char_indices()
            .map(|(at, letter)| if is_shown(at) { letter } else { '_' })
            .collect()
    }

    /// The longest that the last player found, of those that may be shown.
    pub(crate) fn longest_word(&self, words: &Lexicon<'_>) -> &str {
        let mut longest = "";
        for word in self.round.words_of(self.round.seat()) {
            if word.len() > longest.len() && !words.dictionary.is_blocked(word) {
                longest = word;
            }
        }
        longest
    }

    /// The best computer's score, as far into its turn as the player is into theirs.
    pub(crate) fn rival_score(&self) -> Option<u32> {
        let score = |(number, seat)| match seat {
            Seat::Computer(strength) => Some(rival::pace_score(&self.round, number, strength)),
            _ => None,
        };
        (0..).zip(self.seats()).filter_map(score).max()
    }
}
