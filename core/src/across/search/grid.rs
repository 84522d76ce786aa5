//! The board as the search holds it: a machine word for each row.

use crate::across::{Board, Rotation};
use crate::dictionary::layout::{Row, turned_right};

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid(pub(super) [Row; 4]);

impl Grid {
    /// The least distance to the right that makes `row` this grid's row at `index`.
    pub(super) fn turn_to(&self, index: usize, row: Row) -> Option<u8> {
        (0..4).find(|&turn| turned_right(row, turn.into()) == self.0[index])
    }

    pub(super) fn of(board: &Board) -> Self {
        let letters = board.letters();
        let (rows, _) = letters.as_chunks();
        Self([0, 1, 2, 3].map(|row| Row::from_le_bytes(rows[row])))
    }

    pub(super) fn board(&self) -> Board {
        let rows = self.0.map(Row::to_le_bytes);
        Board::from_letters(core::array::from_fn(|place| rows[place / 4][place % 4]))
    }

    /// What a row becomes when a column turns down.
    #[inline(always)]
    pub(super) fn row_after(&self, row: usize, column: usize, distance: usize) -> Row {
        let above = self.0[row.wrapping_sub(distance) % 4];
        let letter = 0xff << (8 * column);
        self.0[row] & !letter | above & letter
    }

    pub(super) fn rotated(&self, rotation: Rotation) -> Self {
        let line = usize::from(rotation.line().index());
        let distance = rotation.distance();
        let mut turned = *self;
        if rotation.line().is_row() {
            turned.0[line] = turned_right(self.0[line], distance.into());
        } else {
            for row in 0..4 {
                turned.0[row] = self.row_after(row, line, distance.into());
            }
        }
        turned
    }
}

impl Board {
    pub(crate) fn of_rows(rows: [Row; 4]) -> Self {
        Grid(rows).board()
    }
}
