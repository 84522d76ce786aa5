//! Scores the boards that are a cell or two from one board, whose other paths they share.

use std::vec::Vec;

use super::paths::Cells;
use super::{PATHS, Scorer, has_few_letters};
use crate::boggle::{Board, Cell, Totals};

/// Every path that spells a prefix on one board.
#[derive(Clone, Default)]
pub(super) struct Trails {
    /// Those that a letter could lengthen, by their last cell.
    pub(super) stems: [Vec<Stem>; Cell::COUNT],
    /// For each that spells a word, the index of its node and the cells that it has not used.
    pub(super) words: Vec<(u32, Cells)>,
}

#[derive(Clone, Copy)]
pub(super) struct Stem {
    pub(super) followers: u32,
    pub(super) base: u32,
    pub(super) free: Cells,
}

impl Stem {
    /// The path of no cells, which any letter may follow.
    pub(super) const EMPTY: Self = Self {
        followers: u32::MAX,
        base: 0,
        free: Cells::MAX,
    };
}

/// Gives the same totals as its scorer, and sooner for a board that is much like the centre.
#[derive(Clone)]
pub(super) struct Nearby<'s> {
    scorer: &'s Scorer<'s>,
    /// `None` if it has too many paths to keep.
    centre: Option<Board>,
    trails: Trails,
}

impl<'s> Nearby<'s> {
    pub(super) fn new(scorer: &'s Scorer<'s>) -> Self {
        Self {
            scorer,
            centre: None,
            trails: Trails::default(),
        }
    }

    pub(super) fn centre_on(&mut self, board: &Board) {
        let Trails { stems, words } = &mut self.trails;
        stems.iter_mut().for_each(Vec::clear);
        words.clear();
        let totals = PATHS.with_borrow_mut(|paths| {
            paths.totals(&self.scorer.trie, board, |node, index, cell, free| {
                let ([low, middle, high], base) = (node.followers, node.base);
                let followers = u32::from_le_bytes([low, middle, high, 0]);
                if followers != 0 {
                    stems[cell].push(Stem {
                        followers,
                        base,
                        free,
                    });
                }
                if node.points != 0 {
                    words.push((index, free));
                }
            })
        });
        self.centre = totals.map(|_| *board);
    }

    /// `board` is of the centre's size.
    pub(super) fn totals(&self, board: &Board) -> Totals {
        let centre = self.centre.filter(|_| !has_few_letters(board));
        let totals = centre.and_then(|centre| {
            let pairs = centre.letters().iter().zip(board.letters()).rev();
            let changed = pairs.fold(0, |cells, (old, new)| cells << 1 | Cells::from(old != new));
            let (trie, trails) = (&self.scorer.trie, &self.trails);
            PATHS.with_borrow_mut(|paths| paths.totals_near(trie, board, trails, changed))
        });
        totals.unwrap_or_else(|| self.scorer.totals(board))
    }
}
