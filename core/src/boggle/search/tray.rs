//! The board as sets of cells, and where on it a prefix can lie.

use crate::boggle::Board;
use crate::dictionary::Symbols;
use crate::dictionary::symbol::{self, Symbol};

/// A set of cells, a bit each. Rows are six bits apart, so a sideways shift lands in a gap.
pub(super) type Cells = u32;
const STRIDE: usize = 6;

/// A bit in a gap that every reach has. It shows symbol zero, so a piece with no symbols fits.
const ANYWHERE: Cells = 1 << (STRIDE - 1);

/// The cells that touch any of `cells`, and some bits in the gaps.
pub(super) fn around(cells: Cells) -> Cells {
    let beside = cells << 1 | cells >> 1;
    let rows = cells | beside;
    beside | rows << STRIDE | rows >> STRIDE
}

/// For each symbol, the cells that show it.
#[derive(Clone)]
pub(super) struct Tray([Cells; 32]);

impl Tray {
    pub(super) fn of(board: &Board) -> Self {
        let mut showing = [0; 32];
        showing[0] = ANYWHERE;
        let rows = board.letters().chunks(board.size().side().into());
        for (row, letters) in rows.enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                showing[usize::from(symbol::of_tile(letter))] |= 1 << (row * STRIDE + column);
            }
        }
        Self(showing)
    }

    pub(super) fn showing(&self, symbol: Symbol) -> Cells {
        self.0[usize::from(symbol % 32)]
    }

    /// The symbols shown in `cells`. With no branch, a PC tests four at a time.
    pub(super) fn symbols_in(&self, cells: Cells) -> Symbols {
        let mut symbols = 0;
        for symbol in 4..32 {
            let is_there = self.0[symbol] & cells != 0;
            symbols |= SINGLE_BITS[symbol] & u32::from(is_there).wrapping_neg();
        }
        symbols
    }
}

const SINGLE_BITS: [u32; 32] = {
    let mut bits = [1; 32];
    let mut bit = 1;
    while bit < 32 {
        bits[bit] = 1 << bit;
        bit += 1;
    }
    bits
};

/// Where a prefix can lie, over all its paths at once. It may allow too much, never too little.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    /// Where its last tile can be.
    pub(super) ends: Cells,
    /// Where a next tile can be.
    pub(super) reach: Cells,
    /// The cells that every path uses.
    taken: Cells,
    /// The cells that some path may use.
    touched: Cells,
    /// The cells that two of its tiles may both need. If there are none, a true path exists.
    contested: Cells,
}

impl Spread {
    /// Of the empty prefix.
    pub(super) const EVERYWHERE: Self = Self {
        ends: 0,
        reach: Cells::MAX,
        taken: 0,
        touched: 0,
        contested: 0,
    };

    /// With one more tile, which is in one of `ends`.
    pub(super) fn extended(&self, ends: Cells) -> Self {
        let is_single = ends & ends.wrapping_sub(1) == 0;
        let taken = self.taken | if is_single { ends } else { 0 };
        Self {
            ends,
            reach: around(ends) & !taken | ANYWHERE,
            taken,
            touched: self.touched | ends,
            contested: self.contested | self.touched & ends,
        }
    }

    pub(super) fn surely_has_a_path(&self) -> bool {
        self.contested == 0
    }

    pub(super) fn may_use(&self, cells: Cells) -> bool {
        self.touched & cells != 0
    }
}
