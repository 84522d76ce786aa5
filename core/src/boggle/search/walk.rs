//! Walks the dictionary in order, passing over every prefix that the board cannot spell.
//!
//! Walking the dictionary, and not the board, meets each word once. So there is nothing to mark
//! or sort, the dictionary can stay in flash, and the walk can stop and go on at any word.

use super::tray::{Cells, Spread, Tray, around};
use crate::boggle::Board;
use crate::dictionary::layout::Marks;
use crate::dictionary::symbol::{MAX_SYMBOLS, QU, Symbol};
use crate::dictionary::{Array, Dictionary, Entry, Index, Link, Node, Symbols, Word};

/// A power of two above the longest word, so that an index needs no bounds check.
const DEPTHS: usize = (MAX_SYMBOLS + 1).next_power_of_two();

/// Plain backtracking settles nearly every doubt in a few steps. After this many, the board's own
/// slower search, which prunes, takes over.
const QUICK_STEPS: u32 = 64;

/// Why the walk stopped.
pub(super) enum Stop {
    Word(Entry),
    OutOfWork,
    End,
}

#[derive(Clone)]
pub(super) struct Walk<'d> {
    array: Array<'d>,
    index: Index<'d>,
    board: Board,
    tray: Tray,
    /// For each length, the current prefix of that length.
    prefixes: [Prefix; DEPTHS],
    /// The length of the deepest prefix that has a node.
    depth: usize,
    /// The place in the array, while the walk is in a run under that node.
    run: Option<Run>,
    /// The length of the word that the walk last stopped at.
    tiles: usize,
    /// How many more links of the index the walk may follow, and words it may stop at.
    pub(super) work: u32,
}

#[derive(Clone, Copy)]
struct Prefix {
    spread: Spread,
    last: Symbol,
    node: Node,
    /// The node's followers that are within reach and yet to be walked.
    pending: Symbols,
}

#[derive(Clone, Copy)]
struct Run {
    offset: usize,
    /// The length of the prefix that the piece at `offset` goes on from.
    len: usize,
}

impl<'d> Walk<'d> {
    pub(super) fn new(dictionary: Dictionary<'d>, board: &Board) -> Self {
        let index = dictionary.index();
        let tray = Tray::of(board);
        let empty = Prefix {
            spread: Spread::EVERYWHERE,
            last: 0,
            node: Node::ROOT,
            pending: index.followers(Node::ROOT) & tray.symbols_in(Cells::MAX),
        };
        Self {
            array: dictionary.array(),
            index,
            board: *board,
            tray,
            prefixes: [empty; DEPTHS],
            depth: 0,
            run: None,
            tiles: 0,
            work: 0,
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// Goes on to the next word on the board.
    pub(super) fn advance(&mut self) -> Stop {
        loop {
            let marks = match self.run.take() {
                Some(run) => self.read_run(run),
                None if self.work == 0 => return Stop::OutOfWork,
                None => match self.follow_link() {
                    Some(marks) => marks,
                    None => return Stop::End,
                },
            };
            let entry = Entry::from_marks(marks);
            if entry.is_listed() && self.has_a_path() {
                return Stop::Word(entry);
            }
        }
    }

    /// Takes one step in the index, and gives the marks of the word that it reaches, or zero.
    fn follow_link(&mut self) -> Option<Marks> {
        while self.prefixes[self.depth % DEPTHS].pending == 0 {
            self.depth = self.depth.checked_sub(1)?;
        }
        self.work -= 1;
        let depth = self.depth;
        let parent = &mut self.prefixes[depth % DEPTHS];
        let follower = parent.pending & parent.pending.wrapping_neg();
        parent.pending ^= follower;
        match self.index.follow(parent.node, follower) {
            Link::Run(offset) => Some(self.read_run(Run { offset, len: depth })),
            Link::Node(node) => {
                let symbol = follower.trailing_zeros() as Symbol;
                let ends = parent.spread.reach & self.tray.showing(symbol);
                let spread = parent.spread.extended(ends);
                self.depth = depth + 1;
                self.tiles = depth + 1;
                self.prefixes[(depth + 1) % DEPTHS] = Prefix {
                    spread,
                    last: symbol,
                    node,
                    pending: self.index.followers(node) & self.tray.symbols_in(spread.reach),
                };
                Some(self.index.marks(node))
            }
        }
    }

    /// Reads pieces up to a word that may be on the board, and gives its marks, or zero at the
    /// end of the run.
    fn read_run(&mut self, run: Run) -> Marks {
        let Run {
            mut offset,
            mut len,
        } = run;
        // How much of the prefix the board can spell.
        let mut spelt = len;
        loop {
            let piece = self.array.piece_at(offset);
            let start = len;
            offset += 1;
            len = len.wrapping_add_signed(piece.growth());
            let reach = self.prefixes[start % DEPTHS].spread.reach;
            let reach = if start == spelt { reach } else { 0 };
            if reach & self.tray.showing(piece.first()) != 0 {
                let fits = piece.symbols().all(|symbol| {
                    let fits = self.extend(spelt, symbol);
                    spelt += usize::from(fits);
                    fits
                });
                if fits && piece.marks() != 0 {
                    self.tiles = spelt;
                    self.run = (len > self.depth).then_some(Run { offset, len });
                    return piece.marks();
                }
            }
            if len <= self.depth {
                return 0;
            }
            spelt = spelt.min(len);
        }
    }

    /// Adds a symbol to the prefix of length `len`, if it is within reach.
    fn extend(&mut self, len: usize, symbol: Symbol) -> bool {
        let spread = self.prefixes[len % DEPTHS].spread;
        let ends = spread.reach & self.tray.showing(symbol);
        if ends != 0 {
            let next = &mut self.prefixes[(len + 1) % DEPTHS];
            next.spread = spread.extended(ends);
            next.last = symbol;
        }
        ends != 0
    }

    fn spread(&self) -> &Spread {
        &self.prefixes[self.tiles % DEPTHS].spread
    }

    /// Whether the current word has a path that uses no cell twice.
    fn has_a_path(&mut self) -> bool {
        self.spread().surely_has_a_path() || self.search_for_a_path()
    }

    #[inline(never)]
    fn search_for_a_path(&mut self) -> bool {
        let mut steps = QUICK_STEPS;
        self.backtrack(self.tiles, Cells::MAX, 0, &mut steps)
            || steps == 0 && self.board.trace(&self.word()).is_some()
    }

    /// Looks for a path of the first `len` tiles that ends within `reach` and avoids `used`.
    fn backtrack(&self, len: usize, reach: Cells, used: Cells, steps: &mut u32) -> bool {
        let mut choices = self.prefixes[len % DEPTHS].spread.ends & reach & !used;
        while choices != 0 && *steps > 0 {
            *steps -= 1;
            let cell = choices & choices.wrapping_neg();
            choices ^= cell;
            if len == 1 || self.backtrack(len - 1, around(cell), used | cell, steps) {
                return true;
            }
        }
        false
    }

    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        let prefixes = self.prefixes[1..=self.tiles].iter();
        prefixes.map(|prefix| prefix.last)
    }

    /// The word that the walk last stopped at.
    pub(super) fn word(&self) -> Word {
        Word::from_symbols(self.symbols())
    }

    /// The length of [`word`](Self::word), without spelling it.
    pub(super) fn letters(&self) -> usize {
        match self.spread().may_use(self.tray.showing(QU)) {
            true => self.tiles + self.symbols().filter(|&symbol| symbol == QU).count(),
            false => self.tiles,
        }
    }
}
