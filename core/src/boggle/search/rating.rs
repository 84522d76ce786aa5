//! Measures how far a board is from what a deal is after.

use core::ops::{ControlFlow, RangeInclusive};
use core::task::Poll;

use super::Solver;
use crate::boggle::{Board, Tiles};
use crate::dictionary::Dictionary;

/// A tile that no word uses, or a letter that the longest word lacks, is as bad as this many words.
const FAULT: u32 = 4;
/// A blocked word, where those are shunned, is worse than all other faults together.
pub(super) const BLOCKED: u32 = 1 << 16;

/// What a board's everyday words should be like. They should also use every tile.
#[derive(Clone, Debug)]
pub(super) struct Criteria {
    /// Shorter words are left out.
    pub(super) min_letters: usize,
    pub(super) words: RangeInclusive<u32>,
    /// Some word has at least this many letters.
    pub(super) long: usize,
    pub(super) shuns_blocked: bool,
}

/// A board, as a [`Rater`] found it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rating {
    pub(super) board: Board,
    /// Zero if the board meets the criteria.
    pub(super) penalty: u32,
    pub(super) used: Tiles,
}

#[derive(Clone, Debug)]
pub(super) struct Rater<'d> {
    solver: Solver<'d>,
    board: Board,
    words: u32,
    longest: usize,
    blocked: u32,
    used: Tiles,
}

impl<'d> Rater<'d> {
    pub(super) fn new(dictionary: Dictionary<'d>, board: Board) -> Self {
        Self {
            solver: Solver::new(dictionary, &board),
            board,
            words: 0,
            longest: 0,
            blocked: 0,
            used: Tiles::NONE,
        }
    }

    pub(super) fn step(&mut self, criteria: &Criteria) -> Poll<Rating> {
        let progress = self.solver.slice(&mut |prefix, entry| {
            self.blocked += u32::from(criteria.shuns_blocked && entry.is_blocked());
            if entry.is_everyday() && prefix.letters() >= criteria.min_letters {
                self.words += 1;
                self.longest = self.longest.max(prefix.letters());
                self.used = self.board.add_tiles(self.used, &prefix.word(), usize::MAX);
            }
            ControlFlow::Continue(())
        });
        progress.map(|()| {
            let (least, most) = criteria.words.clone().into_inner();
            let unused = self.board.size().tiles() as u32 - self.used.count();
            let lacking = criteria.long.saturating_sub(self.longest) as u32;
            Rating {
                board: self.board,
                penalty: self.words.abs_diff(self.words.clamp(least, most))
                    + FAULT * (unused + lacking)
                    + BLOCKED * self.blocked,
                used: self.used,
            }
        })
    }
}
