//! The start of a word, and where on the board it can lie.

use core::hint::select_unpredictable;

use super::tray::{ANYWHERE, Cells, Tray, around};
use crate::dictionary::Word;
use crate::dictionary::layout::Piece;
use crate::dictionary::symbol::{MAX_SYMBOLS, QU, Symbol};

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
    /// Its symbols, the last lowest.
    spelling: u128,
    /// Where a next tile can be, and some bits in the gaps.
    pub(super) reach: Cells,
    /// The cells that no tile is known to need.
    free: Cells,
    /// The cells that some tile may be in, and [`CONTESTED`].
    touched: Cells,
    letters: u32,
}

const _: () = assert!(MAX_SYMBOLS as u32 * Piece::SYMBOL_BITS <= u128::BITS);

impl Prefix {
    pub(super) const EMPTY: Self = Self {
        spelling: 0,
        reach: Cells::MAX,
        free: Cells::MAX,
        touched: 0,
        letters: 0,
    };

    /// With one more tile, which is in one of `ends`.
    pub(super) fn extended(&self, symbol: Symbol, ends: Cells) -> Self {
        let is_single = ends & ends.wrapping_sub(1) == 0;
        let free = select_unpredictable(is_single, self.free ^ ends, self.free);
        // Negating a set that is not empty sets its top bit.
        let contested = (self.touched & ends).wrapping_neg() & CONTESTED;
        Self {
            spelling: self.spelling << Piece::SYMBOL_BITS | u128::from(symbol),
            reach: around(ends) & free | ANYWHERE,
            free,
            touched: self.touched | ends | contested,
            letters: self.letters + 1 + u32::from(symbol == QU),
        }
    }

    pub(super) fn letters(&self) -> usize {
        self.letters as usize
    }

    /// Whether confirming it may have taken thousands of steps.
    pub(super) fn is_slow(&self) -> bool {
        self.letters >= 10 && self.touched & CONTESTED != 0
    }

    pub(super) fn word(&self) -> Word {
        let mut symbols = [0; MAX_SYMBOLS];
        let mut start = MAX_SYMBOLS;
        let mut rest = self.spelling;
        while rest != 0 {
            start -= 1;
            symbols[start] = last(rest);
            rest >>= Piece::SYMBOL_BITS;
        }
        Word::from_symbols(&symbols[start..])
    }

    /// `marks`, or zero if every path uses some cell twice.
    #[inline]
    pub(super) fn confirm(&self, marks: u8, tray: &Tray) -> u8 {
        let doubt = u32::from(marks).wrapping_neg() & self.touched & CONTESTED;
        match doubt {
            0 => marks,
            _ => select_unpredictable(has_a_path(self.spelling, tray), marks, 0),
        }
    }
}

fn last(spelling: u128) -> Symbol {
    spelling as Symbol % (1 << Piece::SYMBOL_BITS)
}

/// Backtracks from the last tile to the first.
#[inline(never)]
fn has_a_path(spelling: u128, tray: &Tray) -> bool {
    let mut forks = [(0, 0, 0); QUICK_FORKS];
    let mut fork_count = 0;
    let (mut rest, mut used): (_, Cells) = (spelling, 0);
    let mut choices = tray.showing(last(rest));
    for _ in 0..QUICK_STEPS {
        let Some(fork) = forks.get_mut(fork_count) else {
            break;
        };
        let cell = choices & choices.wrapping_neg();
        *fork = (rest, used, choices ^ cell);
        fork_count += usize::from(choices != cell);
        rest >>= Piece::SYMBOL_BITS;
        used |= cell;
        choices = tray.showing(last(rest)) & around(cell) & !used & !ANYWHERE;
        if choices == 0 {
            if rest == 0 || fork_count == 0 {
                return rest == 0;
            }
            fork_count -= 1;
            (rest, used, choices) = forks[fork_count];
        }
    }
    let prefix = Prefix {
        spelling,
        ..Prefix::EMPTY
    };
    tray.board.trace(&prefix.word()).is_some()
}
