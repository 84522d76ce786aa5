//! A short run of moves.

use core::fmt;

use super::{Board, Rotation};

/// Moves that solve a board, as the [`Solver`](super::Solver) finds them.
pub type Solution = Moves<5>;

/// Moves that take a board to four words, as the [`Wayfinder`](super::Wayfinder) finds them.
pub type Way = Moves<23>;

/// Up to `N` moves. They print as `d2 e2 c3`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moves<const N: usize> {
    /// Blank past `len`, so that equal runs compare equal.
    pub(super) moves: [Rotation; N],
    len: u8,
}

impl<const N: usize> Moves<N> {
    /// No run is longer.
    pub const MAX_MOVES: usize = N;

    pub(crate) const EMPTY: Self = Self {
        moves: [Rotation::BLANK; N],
        len: 0,
    };

    pub(crate) fn of(turns: impl IntoIterator<Item = Rotation>) -> Self {
        turns.into_iter().fold(Self::EMPTY, Self::then)
    }

    /// The moves in the order to make them.
    pub fn moves(&self) -> &[Rotation] {
        &self.moves[..self.len()]
    }

    /// Whether there are five at most, so that a search has ruled out every shorter way that spells
    /// no blocked word.
    pub fn is_shortest(&self) -> bool {
        self.len() <= Solution::MAX_MOVES
    }

    /// The board that they leave.
    pub fn made_on(&self, board: Board) -> Board {
        self.moves()
            .iter()
            .fold(board, |board, &turn| board.rotated(turn))
    }

    /// The moves that take these back.
    pub(crate) fn inverse(&self) -> Self {
        Self::of(self.moves().iter().rev().map(|turn| turn.inverse()))
    }

    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }

    pub(super) fn then(mut self, turn: Rotation) -> Self {
        self.moves[self.len()] = turn;
        self.len += 1;
        self
    }

    pub(super) fn pop(&mut self) -> Option<Rotation> {
        self.len = self.len.checked_sub(1)?;
        let last = &mut self.moves[usize::from(self.len)];
        Some(core::mem::replace(last, Rotation::BLANK))
    }
}

impl From<Solution> for Way {
    fn from(solution: Solution) -> Self {
        Self::of(solution.moves().iter().copied())
    }
}

impl<const N: usize> fmt::Display for Moves<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut turns = self.moves().iter().enumerate();
        turns.try_for_each(|(at, turn)| write!(f, "{}{turn}", if at == 0 { "" } else { " " }))
    }
}

impl<const N: usize> fmt::Debug for Moves<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for Moves<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.moves().format(f);
    }
}
