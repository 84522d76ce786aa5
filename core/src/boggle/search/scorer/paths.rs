//! Follows every path on a board that spells a prefix, breadth first.
//!
//! A depth-first search spends its time on mispredicted branches. Here a step always writes its
//! results, and keeps each by adding 0 or 1 to the length of its list. So no branch depends on the
//! board, and steps do not wait for each other.

use core::fmt::Debug;
use core::hint::select_unpredictable;
use std::boxed::Box;
use std::vec;
use std::vec::Vec;

use super::nearby::{Stem, Trails};
use super::trie::{COLUMNS, FOLLOWER_BITS, Node, Trie, follower_bit};
use crate::boggle::{Board, Size, Totals};

/// A set of cells, a bit each, row by row.
pub(super) type Cells = u32;

/// The most steps for one board: room for the richest 5×5 with the built-in lists.
const STEPS: usize = 1 << 15;
/// The most steps whose nodes are fetched together.
const ROUND: usize = 256;
/// A table by cell has room for any result of `trailing_zeros`, so it needs no bounds check.
const CELLS: usize = u64::BITS as usize + 1;

/// One thread's working space.
pub(super) struct Paths {
    tiles: Tiles,
    /// The queue. For each path, its node's base and, in the low half, the cells yet to try next.
    forks: Box<[u64; STEPS]>,
    /// The cells that each path in the queue has not used.
    free: Box<[Cells; STEPS]>,
    /// The node that each step of this round leads to, and its index.
    fetched: [(Node, u32); ROUND],
    /// The index of each word's node, once for each path that spells it.
    words: Box<[u32; STEPS]>,
    /// A bit for each node. All are clear between boards.
    counted: Vec<u64>,
}

impl Paths {
    pub(super) fn new() -> Box<Self> {
        /// By way of a `Vec`, as a small stack may not hold the array.
        fn list<T: Clone + Default + Debug>() -> Box<[T; STEPS]> {
            let zeros = vec![T::default(); STEPS];
            zeros.try_into().expect("the lengths are equal")
        }
        Box::new(Self {
            tiles: Tiles::BLANK,
            forks: list(),
            free: list(),
            fetched: [Default::default(); ROUND],
            words: list(),
            counted: Vec::new(),
        })
    }

    /// `None` if the board has more paths than the queue holds. `visit` sees each path: its node
    /// and that node's index, its last cell, and the cells that it has not used.
    pub(super) fn totals(
        &mut self,
        trie: &Trie,
        board: &Board,
        mut visit: impl FnMut(&Node, u32, usize, Cells),
    ) -> Option<Totals> {
        self.tiles.set(board);
        let (tiles, mut queued) = (&self.tiles, 0);
        for cell in 0..board.letters().len() {
            let (index, free) = (tiles.columns[cell], tiles.others[cell]);
            let node = trie.nodes()[index];
            let next = tiles.followers(&node) & tiles.neighbours[cell];
            (self.forks[queued], self.free[queued]) = (fork(node.base, next), free);
            queued += usize::from(next != 0);
            visit(&node, index as u32, cell, free);
        }
        let found = self.follow(trie.nodes(), queued, visit)?;
        Some(self.count(trie.nodes(), found))
    }

    /// The same for a board that differs from that of `trails` in the `changed` cells. It follows only
    /// the paths through those, each from where it first meets one.
    pub(super) fn totals_near(
        &mut self,
        trie: &Trie,
        board: &Board,
        trails: &Trails,
        changed: Cells,
    ) -> Option<Totals> {
        self.tiles.set(board);
        let (forks, free) = (&mut *self.forks, &mut *self.free);
        let mut queued = 0;
        for cell in each(changed) {
            let letter = 1 << follower_bit(self.tiles.columns[cell] as u8);
            let touching = each(self.tiles.neighbours[cell] & !changed);
            let stems = touching.map(|last| trails.stems[last].as_slice());
            for stems in stems.chain([[Stem::EMPTY].as_slice()]) {
                if queued + stems.len() >= STEPS {
                    return None;
                }
                for stem in stems {
                    let place = queued % STEPS;
                    (forks[place], free[place]) = (fork(stem.base, 1 << cell), stem.free);
                    queued += usize::from(!stem.free & changed | !stem.followers & letter == 0);
                }
            }
        }

        let mut found = self.follow(trie.nodes(), queued, |_, _, _, _| ())?;
        if found + trails.words.len() >= STEPS {
            return None;
        }
        for &(index, free) in &trails.words {
            self.words[found % STEPS] = index;
            found += usize::from(!free & changed == 0);
        }
        Some(self.count(trie.nodes(), found))
    }

    /// Works through the queue, which starts with `tail` paths. Fills `words`, and says how far.
    #[inline(never)]
    fn follow(
        &mut self,
        nodes: &[Node],
        mut tail: usize,
        mut visit: impl FnMut(&Node, u32, usize, Cells),
    ) -> Option<usize> {
        let (tiles, fetched) = (&self.tiles, &mut self.fetched);
        let (forks, free, words) = (&mut *self.forks, &mut *self.free, &mut *self.words);
        let (mut head, mut found) = (0, 0);
        while head < tail {
            // In a loop this short, many cache misses overlap.
            let round = &forks[head..tail.min(head + ROUND)];
            for (path, place) in round.iter().zip(&mut *fetched) {
                let column = tiles.columns[path.trailing_zeros() as usize];
                let index = (path >> Cells::BITS) as usize + column;
                *place = (nodes[index], index as u32);
            }

            for (node, index) in &fetched[..round.len()] {
                if tail >= STEPS - 2 {
                    return None;
                }
                let (path, unused) = (forks[head], free[head]);
                head += 1;
                let cell = path.trailing_zeros() as usize;
                let next = tiles.followers(node) & tiles.neighbours[cell] & unused;

                // The path goes back in the queue for its other cells, and the longer one after it.
                let rest = path & path.wrapping_sub(1);
                (forks[tail], free[tail]) = (rest, unused);
                tail += usize::from(rest as Cells != 0);
                let unused = unused & tiles.others[cell];
                (forks[tail], free[tail]) = (fork(node.base, next), unused);
                tail += usize::from(next != 0);
                words[found] = *index;
                found += usize::from(node.points != 0);
                visit(node, *index, cell, unused);
            }
        }
        Some(found)
    }

    /// Adds up the first `found` words, each once.
    fn count(&mut self, nodes: &[Node], found: usize) -> Totals {
        const BITS: usize = u64::BITS as usize;
        self.counted.resize(nodes.len().div_ceil(BITS), 0);
        let words = self.words[..found].iter().map(|&index| index as usize);
        let mut totals = Totals::default();
        for index in words.clone() {
            let (bits, bit) = (&mut self.counted[index / BITS], 1 << (index % BITS));
            let is_new = *bits & bit == 0;
            *bits |= bit;
            totals.words += u32::from(is_new);
            totals.points += select_unpredictable(is_new, nodes[index].points.into(), 0);
        }
        for index in words {
            self.counted[index / BITS] = 0;
        }
        totals
    }
}

fn fork(base: u32, next: Cells) -> u64 {
    u64::from(base) << Cells::BITS | u64::from(next)
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// The board, as tables.
struct Tiles {
    /// For each byte of a node's followers and each value of it, the cells that show one of them.
    showing: [[Cells; 256]; FOLLOWER_BITS / 8],
    columns: [usize; CELLS],
    neighbours: [Cells; CELLS],
    /// For each cell, all the others. A load is cheaper than a shift.
    others: [Cells; CELLS],
}

impl Tiles {
    const BLANK: Self = {
        let mut others = [0; CELLS];
        let mut cell = 0;
        while cell < Cells::BITS as usize {
            others[cell] = !(1 << cell);
            cell += 1;
        }
        Self {
            showing: [[0; 256]; FOLLOWER_BITS / 8],
            columns: [0; CELLS],
            neighbours: [0; CELLS],
            others,
        }
    };

    fn set(&mut self, board: &Board) {
        self.neighbours = match board.size() {
            Size::Four => const { neighbours(4) },
            Size::Five => const { neighbours(5) },
        };
        let mut showing = [0; FOLLOWER_BITS];
        for (cell, &letter) in board.letters().iter().enumerate() {
            let column = COLUMNS[usize::from(letter)];
            self.columns[cell] = column.into();
            showing[follower_bit(column)] |= 1 << cell;
        }
        for (table, showing) in self.showing.iter_mut().zip(showing.as_chunks::<8>().0) {
            // Sixteen rows of sixteen, which the compiler fills with vector instructions.
            let (low, high) = (unions(&showing[..4]), unions(&showing[4..]));
            for (row, high) in table.as_chunks_mut().0.iter_mut().zip(high) {
                *row = low.map(|low| low | high);
            }
        }
    }

    /// The cells that show a follower of `node`.
    fn followers(&self, node: &Node) -> Cells {
        let by_byte = |byte: usize| self.showing[byte][usize::from(node.followers[byte])];
        by_byte(0) | by_byte(1) | by_byte(2)
    }
}

/// The union of each choice among four sets.
fn unions(sets: &[Cells]) -> [Cells; 16] {
    let of_two = |a: Cells, b: Cells| [0, a, b, a | b];
    let (low, high) = (of_two(sets[0], sets[1]), of_two(sets[2], sets[3]));
    core::array::from_fn(|choice| low[choice % 4] | high[choice / 4])
}

const fn neighbours(side: usize) -> [Cells; CELLS] {
    let mut table = [0; CELLS];
    let mut pair = 0;
    while pair < side.pow(4) {
        let (a, b) = (pair / side.pow(2), pair % side.pow(2));
        let touch = (a / side).abs_diff(b / side) <= 1 && (a % side).abs_diff(b % side) <= 1;
        table[a] |= ((touch && a != b) as Cells) << b;
        pair += 1;
    }
    table
}
