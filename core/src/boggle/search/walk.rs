//! Walks the dictionary in order, passing over every prefix that the board cannot spell.
//!
//! Walking the dictionary, and not the board, meets each word once. So there is nothing to mark
//! or sort, the dictionary can stay in flash, and the walk can stop and go on at any word.
//!
//! A PC spends its time here on mispredicted branches, so the code often computes where it might
//! have tested.

use core::hint::{black_box, select_unpredictable};
use core::ops::ControlFlow::{self, Break, Continue};

use super::cells::{ANYWHERE, CellMap};
use super::prefix::{PLACES, Prefix, SpelledPrefix, Spelling};
use crate::boggle::Board;
use crate::dictionary::layout::Piece;
use crate::dictionary::symbol::{MAX_SYMBOLS, Symbol};
use crate::dictionary::{Array, Dictionary, Entry, Index, Node, Symbols};

/// Takes what the walk finds.
pub(super) trait Visitor {
    /// Is given prefixes that the board spells, with their marks, which are none for most.
    /// Every word is among them, once. To break is to pause the walk.
    fn visit(&mut self, prefix: SpelledPrefix<'_>, entry: Entry) -> ControlFlow<()>;
}

#[derive(Clone)]
pub(super) struct Walk<'d> {
    array: Array<'d>,
    index: Index<'d>,
    pub(super) map: CellMap,
    /// The current prefix of each length.
    trail: [Prefix; MAX_SYMBOLS + 1],
    spelling: Spelling,
    /// Where the walk has yet to go on from, longest last.
    forks: heapless::Vec<Fork, MAX_SYMBOLS>,
    /// The run that the walk is in, between pauses.
    run: Option<Run>,
}

/// A prefix in the index.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub(super) node: Node,
    /// The node's followers that are within reach and yet to be walked.
    pub(super) pending: Symbols,
    pub(super) len: u32,
}

/// A fork that is kept apart from the walk, with what it would have found there.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) prefix: Prefix,
    pub(super) fork: Fork,
    pub(super) spelling: Spelling,
}

/// A place among the words under one of the index's leaves.
#[derive(Clone, Copy)]
struct Run {
    offset: u32,
    /// The length of the prefix that the piece at `offset` goes on from.
    len: u8,
    /// The run is over when the prefix is shorter than this.
    floor: u8,
    /// After this follower of the leaf, none is within reach.
    last_follower: Symbol,
}

impl<'d> Walk<'d> {
    pub(super) fn new(dictionary: Dictionary<'d>, board: &Board) -> Self {
        let mut walk = Self {
            array: dictionary.array(),
            index: dictionary.index(),
            map: CellMap::of(board),
            trail: [Prefix::EMPTY; MAX_SYMBOLS + 1],
            spelling: [0; PLACES],
            forks: heapless::Vec::new(),
            run: None,
        };
        walk.push_fork(walk.fork(&Prefix::EMPTY, walk.index.root(), 0));
        walk
    }

    /// Walks on to the end, unless the visitor pauses it.
    pub(super) fn resume(&mut self, visitor: &mut impl Visitor) -> ControlFlow<()> {
        loop {
            self.finish_run(visitor)?;
            let Some(mut fork) = self.forks.pop() else {
                return Continue(());
            };
            if fork.node.is_leaf() {
                self.run = Some(Run::under(fork));
                continue;
            }
            let (symbol, prefix, next) = self.follow(&self.trail[fork.len as usize], &mut fork);
            let len = next.len as usize;
            (self.trail[len], self.spelling[len]) = (prefix, symbol);
            self.push_fork(fork);
            self.push_fork(next);
            let spelling = &self.spelling;
            let spelled = SpelledPrefix {
                prefix,
                spelling,
                len,
            };
            visitor.visit(spelled, spelled.confirm(next.node.marks(), &self.map))?;
        }
    }

    /// Has the walk go through `branch` next.
    pub(super) fn push(&mut self, branch: &Branch) {
        self.enter(branch);
        self.push_fork(branch.fork);
    }

    fn enter(&mut self, branch: &Branch) {
        self.trail[branch.fork.len as usize] = branch.prefix;
        self.spelling = branch.spelling;
    }

    #[inline(always)]
    fn push_fork(&mut self, fork: Fork) {
        if fork.pending != 0 {
            assert!(
                self.forks.push(fork).is_ok(),
                "each fork has its own length"
            );
        }
    }

    /// Takes away a fork that the walk would have come back to.
    pub(super) fn pop(&mut self) -> Option<Branch> {
        self.forks.pop().map(|fork| Branch {
            prefix: self.trail[fork.len as usize],
            fork,
            spelling: self.spelling,
        })
    }

    #[inline(always)]
    fn fork(&self, prefix: &Prefix, node: Node, len: u32) -> Fork {
        let pending = node.followers() & self.map.symbols_in(prefix.reach);
        Fork { node, pending, len }
    }

    /// Takes a fork's first pending follower. Gives it, with the longer prefix and its fork.
    #[inline(always)]
    pub(super) fn follow(&self, prefix: &Prefix, fork: &mut Fork) -> (Symbol, Prefix, Fork) {
        let symbol = fork.pending.trailing_zeros() as Symbol;
        let node = self.index.child(fork.node, fork.pending);
        fork.pending &= fork.pending - 1;
        let longer = prefix.extended(symbol, prefix.reach & self.map.showing(symbol));
        (symbol, longer, self.fork(&longer, node, fork.len + 1))
    }

    /// Reads the rest of the run that the walk is in, if any.
    #[inline(always)]
    pub(super) fn finish_run(&mut self, visitor: &mut impl Visitor) -> ControlFlow<()> {
        match self.run.take() {
            Some(run) => self.read_run(run, visitor),
            None => Continue(()),
        }
    }

    /// Reads the words under some leaves.
    #[inline(never)]
    pub(super) fn read_leaves(
        &mut self,
        leaves: &[Branch],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        // Fetching the start of every run first lets the cache misses overlap.
        let starts = leaves.iter().map(|leaf| leaf.fork.node.offset());
        black_box(starts.fold(0, |all, offset| all ^ self.array.piece_at(offset).0));
        leaves.iter().try_for_each(|leaf| {
            self.enter(leaf);
            self.read_run(Run::under(leaf.fork), visitor)
        })
    }

    /// Reads on through a run, skipping the pieces that go on from what the board cannot spell.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn read_run(&mut self, run: Run, visitor: &mut impl Visitor) -> ControlFlow<()> {
        let (array, map) = (self.array, &self.map);
        let (trail, spelling) = (&mut self.trail, &mut self.spelling);
        let (mut offset, mut last_follower) = (run.offset as usize, run.last_follower);
        let (mut next_len, mut floor) = (usize::from(run.len), usize::from(run.floor));
        // How much of the prefix the board spells.
        let mut len = next_len;
        while next_len >= floor {
            let piece = array.piece_at(offset);
            let start = next_len;
            offset += 1;
            next_len = start.wrapping_add_signed(piece.growth());
            // A chip has no pipeline to upset, and so tests.
            if cfg!(target_os = "none") && start > len {
                continue;
            }
            let cells = select_unpredictable(start <= len, map.showing(piece.first()), 0);
            len = len.min(start);
            let mut ends = trail[len].reach & cells;
            if ends == 0 {
                continue;
            }

            // From the last follower on, the run ends with that follower's own words.
            let is_last = (start == floor) & (piece.first() == last_follower);
            floor += usize::from(is_last);
            last_follower = select_unpredictable(is_last, Symbol::MAX, last_follower);

            let mut prefix = trail[len];
            let mut rest = Piece(piece.symbol_bits());
            while ends & !ANYWHERE != 0 {
                prefix = prefix.extended(rest.first(), ends);
                len += 1;
                (trail[len], spelling[len]) = (prefix, rest.first());
                rest.0 >>= Piece::SYMBOL_BITS;
                ends = prefix.reach & map.showing(rest.first());
            }
            let marks = select_unpredictable(rest.0 == 0, piece.marks(), 0);
            let spelled = SpelledPrefix {
                prefix,
                spelling,
                len,
            };
            // Only a word may pause a run, as only then is all of the prefix known to be spelt.
            if visitor
                .visit(spelled, spelled.confirm(marks, map))
                .is_break()
                && marks != 0
            {
                self.run = Some(Run {
                    offset: offset as u32,
                    len: next_len as u8,
                    floor: floor as u8,
                    last_follower,
                });
                return Break(());
            }
        }
        Continue(())
    }
}

impl Run {
    fn under(leaf: Fork) -> Self {
        Self {
            offset: leaf.node.offset() as u32,
            len: leaf.len as u8,
            floor: leaf.len as u8,
            last_follower: (leaf.pending | 1).ilog2() as Symbol,
        }
    }
}
