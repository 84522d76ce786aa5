//! A way to four words, however long.

use core::fmt;

use super::{Solution, Solver};
use crate::across::Rotation;

/// The moves that take a board to four words. It prints as `d2 e2 c3`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way {
    /// Blank past `len`, so that equal ways compare equal.
    moves: [Rotation; Self::MAX_MOVES],
    len: u8,
}

impl Way {
    /// No way is longer.
    pub const MAX_MOVES: usize = 23;

    pub(super) const EMPTY: Self = Self {
        moves: [Rotation::BLANK; Self::MAX_MOVES],
        len: 0,
    };

    /// The moves in the order to make them.
    pub fn moves(&self) -> &[Rotation] {
        &self.moves[..self.len()]
    }

    /// Whether it is within five moves, where every shorter way that spells no blocked word has
    /// been ruled out.
    pub fn is_shortest(&self) -> bool {
        self.len() <= Solver::MAX_MOVES
    }

    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    /// `None` if it is full.
    pub(super) fn then(mut self, turn: Rotation) -> Option<Self> {
        *self.moves.get_mut(usize::from(self.len))? = turn;
        self.len += 1;
        Some(self)
    }
}

impl From<Solution> for Way {
    fn from(solution: Solution) -> Self {
        let mut way = Self::EMPTY;
        way.moves[..solution.len()].copy_from_slice(solution.moves());
        way.len = solution.len() as u8;
        way
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(self.moves(), f)
    }
}

pub(super) fn write_moves(moves: &[Rotation], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, turn) in moves.iter().enumerate() {
        let gap = if index == 0 { "" } else { " " };
        write!(f, "{gap}{turn}")?;
    }
    Ok(())
}

impl fmt::Debug for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.moves()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Way {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.moves().format(f);
    }
}

/// Why a board has no [`Way`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NoWay {
    /// The letters make no four unblocked words of the list, in any order.
    NoWords,
    /// They do, but every way that was tried spells a blocked word. It takes a block list that
    /// walls the board in.
    Blocked,
    /// The search was given up. It takes a list in which most rows of four letters are words.
    TooManyWords,
}

impl fmt::Display for NoWay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoWords => "these letters make no four words of the list",
            Self::Blocked => "every way that was tried spells a blocked word",
            Self::TooManyWords => "the list has too many four-letter words to search them all",
        })
    }
}

impl core::error::Error for NoWay {}
