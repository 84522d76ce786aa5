//! Walks the dictionary in order, passing over every prefix that the board cannot spell.
//!
//! Walking the dictionary, and not the board, meets each word once. So there is nothing to mark
//! or sort, the dictionary can stay in flash, and the walk can stop and go on at any word.
//!
//! A PC spends its time here on mispredicted branches, so the code often computes where it might
//! have tested.

use core::hint::{black_box, select_unpredictable};
use core::ops::ControlFlow::{self, Break, Continue};

use super::prefix::Prefix;
use super::tray::{ANYWHERE, Tray};
use crate::boggle::Board;
use crate::dictionary::layout::{Marks, Piece};
use crate::dictionary::symbol::{MAX_SYMBOLS, Symbol};
use crate::dictionary::{Array, Dictionary, Entry, Index, Node, Symbols};

/// A power of two above the longest word, so that an index needs no bounds check.
const LENGTHS: usize = (MAX_SYMBOLS + 1).next_power_of_two();

/// Takes what the walk finds.
pub(super) trait Visitor {
    /// Is given prefixes that the board spells, with their marks, which are none for most.
    /// Every word is among them, once. To break is to pause the walk.
    fn visit(&mut self, prefix: &Prefix, entry: Entry) -> ControlFlow<()>;
}

#[derive(Clone)]
pub(super) struct Walk<'d> {
    array: Array<'d>,
    index: Index<'d>,
    pub(super) tray: Tray,
    /// The current prefix of each length.
    trail: [Prefix; LENGTHS],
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
    len: u32,
}

/// A place among the words under one of the index's leaves.
#[derive(Clone, Copy)]
struct Run {
    offset: usize,
    /// The length of the prefix that the piece at `offset` goes on from.
    len: usize,
    /// The run is over when the prefix is shorter than this.
    floor: usize,
    /// After this follower of the leaf, none is within reach.
    last_follower: Symbol,
}

impl<'d> Walk<'d> {
    pub(super) fn new(dictionary: Dictionary<'d>, board: &Board) -> Self {
        let mut walk = Self {
            array: dictionary.array(),
            index: dictionary.index(),
            tray: Tray::of(board),
            trail: [Prefix::EMPTY; LENGTHS],
            forks: heapless::Vec::new(),
            run: None,
        };
        walk.push(
            &Prefix::EMPTY,
            walk.fork(&Prefix::EMPTY, walk.index.root(), 0),
        );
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
            let prefix = self.trail[fork.len as usize % LENGTHS];
            let (longer, next, marks) = self.follow(&prefix, &mut fork);
            self.push_fork(fork);
            self.push(&longer, next);
            visitor.visit(&longer, Entry::from_marks(marks))?;
        }
    }

    /// Has the walk go through `fork` next.
    pub(super) fn push(&mut self, prefix: &Prefix, fork: Fork) {
        self.trail[fork.len as usize % LENGTHS] = *prefix;
        self.push_fork(fork);
    }

    fn push_fork(&mut self, fork: Fork) {
        if fork.pending != 0 {
            assert!(
                self.forks.push(fork).is_ok(),
                "each fork has its own length"
            );
        }
    }

    /// Takes away a fork that the walk would have come back to.
    pub(super) fn pop(&mut self) -> Option<(Prefix, Fork)> {
        let fork = self.forks.pop()?;
        Some((self.trail[fork.len as usize % LENGTHS], fork))
    }

    fn fork(&self, prefix: &Prefix, node: Node, len: u32) -> Fork {
        let pending = node.followers() & self.tray.symbols_in(prefix.reach);
        Fork { node, pending, len }
    }

    /// Takes a fork's first pending follower. Gives the longer prefix, its fork, and its marks if
    /// it is a word on the board.
    #[inline(always)]
    pub(super) fn follow(&self, prefix: &Prefix, fork: &mut Fork) -> (Prefix, Fork, Marks) {
        let symbol = fork.pending.trailing_zeros() as Symbol;
        let node = self.index.child(fork.node, fork.pending);
        fork.pending &= fork.pending - 1;
        let longer = prefix.extended(symbol, prefix.reach & self.tray.showing(symbol));
        let marks = longer.confirm(node.marks(), &self.tray);
        (longer, self.fork(&longer, node, fork.len + 1), marks)
    }

    /// Reads the rest of the run that the walk is in, if any.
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
        leaves: &[(Prefix, Fork)],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        // Fetching the start of every run first lets the cache misses overlap.
        let starts = leaves.iter().map(|(_, leaf)| leaf.node.offset());
        black_box(starts.fold(0, |all, offset| all ^ self.array.piece_at(offset).0));
        leaves.iter().try_for_each(|(prefix, leaf)| {
            self.trail[leaf.len as usize % LENGTHS] = *prefix;
            self.read_run(Run::under(*leaf), visitor)
        })
    }

    /// Reads on through a run, skipping the pieces that go on from what the board cannot spell.
    #[inline(always)]
    fn read_run(&mut self, mut run: Run, visitor: &mut impl Visitor) -> ControlFlow<()> {
        let (array, tray, trail) = (self.array, &self.tray, &mut self.trail);
        // How much of the prefix the board spells.
        let mut spelt = run.len;
        while run.len >= run.floor {
            let piece = array.piece_at(run.offset);
            let start = run.len;
            run.offset += 1;
            run.len = start.wrapping_add_signed(piece.growth());
            let cells = select_unpredictable(start <= spelt, tray.showing(piece.first()), 0);
            spelt = spelt.min(start);
            let mut ends = trail[spelt % LENGTHS].reach & cells;
            if ends == 0 {
                continue;
            }

            // From the last follower on, the run ends with that follower's own words.
            let is_last = (start == run.floor) & (piece.first() == run.last_follower);
            run.floor += usize::from(is_last);
            run.last_follower = select_unpredictable(is_last, Symbol::MAX, run.last_follower);

            let mut prefix = trail[spelt % LENGTHS];
            let mut rest = Piece(piece.symbol_bits());
            while ends & !ANYWHERE != 0 {
                prefix = prefix.extended(rest.first(), ends);
                spelt += 1;
                trail[spelt % LENGTHS] = prefix;
                rest.0 >>= Piece::SYMBOL_BITS;
                ends = prefix.reach & tray.showing(rest.first());
            }
            let marks = select_unpredictable(rest.0 == 0, piece.marks(), 0);
            let entry = Entry::from_marks(prefix.confirm(marks, tray));
            // Only a word may pause a run, as only then is all of the prefix known to be spelt.
            if visitor.visit(&prefix, entry).is_break() && marks != 0 {
                self.run = Some(run);
                return Break(());
            }
        }
        Continue(())
    }
}

impl Run {
    fn under(leaf: Fork) -> Self {
        Self {
            offset: leaf.node.offset(),
            len: leaf.len as usize,
            floor: leaf.len as usize,
            last_follower: (leaf.pending | 1).ilog2() as Symbol,
        }
    }
}
