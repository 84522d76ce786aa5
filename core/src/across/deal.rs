//! A puzzle as it is dealt: four words and what was done to them.

use super::{Board, Rotation};
use crate::deal::Origin;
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
    unscramble: [Rotation; Self::MAX_SCRAMBLE],
    scramble_len: u8,
    level: Level,
    list: ListSize,
    pub(crate) origin: Origin,
    pub(crate) par: Option<u8>,
}

impl Deal {
    /// The moves in an Expert scramble.
    pub(crate) const MAX_SCRAMBLE: usize = 5;

    /// All zero bytes, for state that starts in `.bss`.
    pub(super) const BLANK: Self = Self {
        words: Board::BLANK,
        unscramble: [Rotation::BLANK; Self::MAX_SCRAMBLE],
        scramble_len: 0,
        level: Level::Easy,
        list: ListSize::Small,
        origin: Origin::BLANK,
        par: None,
    };

    /// `scramble` holds at most five moves, in the order they are applied to `words`.
    pub(crate) fn new(
        words: Board,
        scramble: &[Rotation],
        level: Level,
        list: ListSize,
        origin: Origin,
        par: Option<u8>,
    ) -> Self {
        let mut unscramble = Self::BLANK.unscramble;
        for (step, rotation) in scramble.iter().rev().enumerate() {
            unscramble[step] = rotation.inverse();
        }
        Self {
            words,
            unscramble,
            scramble_len: scramble.len() as u8,
            level,
            list,
            origin,
            par,
        }
    }

    /// The four words, unscrambled.
    pub const fn words(&self) -> Board {
        self.words
    }

    /// The board that the player is given.
    pub fn board(&self) -> Board {
        let scramble = self.unscramble().iter().rev();
        scramble.fold(self.words, |board, step| board.rotated(step.inverse()))
    }

    /// The moves that take [`board`](Self::board) back to [`words`](Self::words).
    pub fn unscramble(&self) -> &[Rotation] {
        &self.unscramble[..usize::from(self.scramble_len)]
    }

    /// The level that was asked for.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The list that the words are from.
    pub const fn list(&self) -> ListSize {
        self.list
    }

    /// Where the deal came from.
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    /// The moves in a shortest solution, if known.
    pub const fn par(&self) -> Option<u8> {
        self.par
    }
}
