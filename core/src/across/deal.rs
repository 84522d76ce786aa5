//! A puzzle as it is dealt: four words and what was done to them.

use super::{Board, Rotation, Solution};
use crate::dictionary::ListSize;

/// How thoroughly the words are scrambled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Level {
    /// The shortest solution has two moves.
    Easy,
    /// Two different rows and one column are turned.
    #[default]
    Classic,
    /// The shortest solution has four moves.
    Hard,
    /// The shortest solution has five moves.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Classic, Self::Hard, Self::Expert];

    /// What a menu calls it.
    pub const fn name(self) -> &'static str {
        ["Easy", "Classic", "Hard", "Expert"][self as usize]
    }
}

/// Four words and their scramble, as [`Scramble`](super::Scramble) deals them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    words: Board,
    pub(crate) unscramble: Solution,
    level: Level,
    list: ListSize,
    pub(crate) par: Option<u8>,
}

impl Deal {
    /// All zero bytes, for state that starts in `.bss`.
    pub(super) const BLANK: Self = Self {
        words: Board::BLANK,
        unscramble: Solution::EMPTY,
        level: Level::Easy,
        list: ListSize::Small,
        par: None,
    };

    pub(crate) fn new(
        words: Board,
        scramble: Solution,
        level: Level,
        list: ListSize,
        par: Option<u8>,
    ) -> Self {
        Self {
            words,
            unscramble: scramble.inverse(),
            level,
            list,
            par,
        }
    }

    /// The four words, unscrambled.
    pub const fn words(&self) -> Board {
        self.words
    }

    /// The board that the player is given.
    pub fn board(&self) -> Board {
        self.unscramble.inverse().made_on(self.words)
    }

    /// The moves that take [`board`](Self::board) back to [`words`](Self::words).
    pub fn unscramble(&self) -> &[Rotation] {
        self.unscramble.moves()
    }

    /// The level that was asked for.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The list that the words are from.
    pub const fn list(&self) -> ListSize {
        self.list
    }

    /// The moves in a shortest solution, if known.
    pub const fn par(&self) -> Option<u8> {
        self.par
    }
}
