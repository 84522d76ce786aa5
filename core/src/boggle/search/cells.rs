//! The board as sets of cells.

use crate::boggle::Board;
use crate::boggle::trace::{self, Cells};
use crate::dictionary::Symbols;
use crate::dictionary::symbol::{self, Symbol};

const SIDE: usize = 5;
const STRIDE: usize = trace::STRIDE as usize;
const HALF: usize = STRIDE / 2;

/// A bit in a gap that every reach has. It shows symbol zero, so a piece with no symbols fits.
pub(super) const ANYWHERE: Cells = 1 << SIDE;

/// The board, arranged to turn symbols into cells and cells into symbols.
#[derive(Clone)]
pub(super) struct CellMap {
    pub(super) board: Board,
    /// For each symbol, the cells that show it.
    showing: [Cells; 32],
    /// For each half of a row and each set of its cells, the symbols that they show.
    shown: [[Symbols; 1 << HALF]; 2 * SIDE],
}

impl CellMap {
    pub(super) fn of(board: &Board) -> Self {
        let mut map = Self {
            board: *board,
            showing: [0; 32],
            shown: [[0; 1 << HALF]; 2 * SIDE],
        };
        map.showing[0] = ANYWHERE;
        let rows = board.letters().chunks(board.size().side().into());
        for (row, letters) in rows.enumerate() {
            for column in 0..STRIDE {
                let (cell, mut symbols) = (row * STRIDE + column, 0);
                if let Some(&letter) = letters.get(column) {
                    let symbol = symbol::of_tile(letter);
                    map.showing[usize::from(symbol)] |= 1 << cell;
                    symbols = 1 << symbol;
                }
                let half = usize::from(column >= HALF);
                let shown = &mut map.shown[2 * row + half];
                let bit = 1 << (column - half * HALF);
                for others in 0..bit {
                    shown[bit | others] = shown[others] | symbols;
                }
            }
        }
        map
    }

    #[inline(always)]
    pub(super) fn showing(&self, symbol: Symbol) -> Cells {
        self.showing[usize::from(symbol % 32)]
    }

    #[inline(always)]
    pub(super) fn symbols_in(&self, cells: Cells) -> Symbols {
        let in_half =
            |half: usize| self.shown[half][(cells >> (half * HALF)) as usize % (1 << HALF)];
        let in_row = |row: usize| in_half(2 * row) | in_half(2 * row + 1);
        in_row(0) | in_row(1) | in_row(2) | in_row(3) | in_row(4)
    }
}
