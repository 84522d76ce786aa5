//! The start of a word, and where on the board it can lie.

use core::hint::select_unpredictable;

use super::cells::{ANYWHERE, CellMap};
use crate::boggle::trace::{Cells, around};
use crate::dictionary::layout::Marks;
use crate::dictionary::symbol::{MAX_SYMBOLS, QU, Symbol};
use crate::dictionary::{Entry, Word};

/// A bit in a gap, set once two tiles may need one cell. Until then a true path is certain.
const CONTESTED: Cells = 1 << 31;

/// Plain backtracking settles nearly every doubt in a few steps and forks. Past these, the
/// board's own slower search, which prunes, takes over.
const QUICK_STEPS: u32 = 64;
const QUICK_FORKS: usize = 8;

/// Some tiles in a row, followed over all their paths at once. The sets may allow too much, never
/// too little.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// Where a next tile can be, and some bits in the gaps.
    pub(super) reach: Cells,
    /// The cells that no tile is known to need.
    free: Cells,
    /// The cells that some tile may be in, and [`CONTESTED`].
    touched: Cells,
    letters: u32,
}

impl Prefix {
    pub(super) const EMPTY: Self = Self {
        reach: Cells::MAX,
        free: Cells::MAX,
        touched: 0,
        letters: 0,
    };

    /// With one more tile, which is in one of `ends`.
    #[inline(always)]
    pub(super) fn extended(&self, symbol: Symbol, ends: Cells) -> Self {
        let is_single = ends & ends.wrapping_sub(1) == 0;
        let free = select_unpredictable(is_single, self.free ^ ends, self.free);
        // Negating a set that is not empty sets its top bit.
        let contested = (self.touched & ends).wrapping_neg() & CONTESTED;
        Self {
            reach: around(ends) & free | ANYWHERE,
            free,
            touched: self.touched | ends | contested,
            letters: self.letters + 1 + u32::from(symbol == QU),
        }
    }
}

/// A prefix's symbols, from place 1 on. Place 0 stays zero, which no tile shows.
pub(super) type Spelling = [Symbol; PLACES];

/// A power of two above the longest word, so that a place needs no bounds check.
pub(super) const PLACES: usize = (MAX_SYMBOLS + 1).next_power_of_two();

/// A prefix with its symbols, which it shares with the shorter prefixes.
#[derive(Clone, Copy)]
pub(super) struct SpelledPrefix<'a> {
    pub(super) prefix: Prefix,
    pub(super) spelling: &'a Spelling,
    pub(super) len: usize,
}

impl SpelledPrefix<'_> {
    #[inline(always)]
    pub(super) fn letters(&self) -> usize {
        self.prefix.letters as usize
    }

    /// Whether confirming it may have taken thousands of steps.
    #[inline(always)]
    pub(super) fn is_slow(&self) -> bool {
        self.letters() >= 10 && self.prefix.touched & CONTESTED != 0
    }

    pub(super) fn word(&self) -> Word {
        word(self.spelling, self.len)
    }

    /// What `marks` say of it, or nothing if every path uses some cell twice.
    #[inline(always)]
    pub(super) fn confirm(&self, marks: Marks, map: &CellMap) -> Entry {
        let doubt = u32::from(marks).wrapping_neg() & self.prefix.touched & CONTESTED;
        Entry::from_marks(match doubt {
            0 => marks,
            _ => select_unpredictable(has_a_path(self.spelling, self.len, map), marks, 0),
        })
    }
}

fn word(spelling: &Spelling, len: usize) -> Word {
    Word::from_symbols(&spelling[1..][..len])
}

/// Backtracks from the last tile to the first.
#[inline(never)]
fn has_a_path(spelling: &Spelling, len: usize, map: &CellMap) -> bool {
    let mut forks = [(0, 0, 0); QUICK_FORKS];
    let mut fork_count = 0;
    let (mut place, mut used): (_, Cells) = (len, 0);
    let mut choices = map.showing(spelling[place % PLACES]);
    for _ in 0..QUICK_STEPS {
        let Some(fork) = forks.get_mut(fork_count) else {
            break;
        };
        let cell = choices & choices.wrapping_neg();
        *fork = (place, used, choices ^ cell);
        fork_count += usize::from(choices != cell);
        place -= 1;
        used |= cell;
        choices = map.showing(spelling[place % PLACES]) & around(cell) & !used & !ANYWHERE;
        if choices == 0 {
            if place == 0 || fork_count == 0 {
                return place == 0;
            }
            fork_count -= 1;
            (place, used, choices) = forks[fork_count];
        }
    }
    map.board.trace(&word(spelling, len)).is_some()
}
