//! The tiles of a run, a byte each: a letter, and marks that move with it.

use crate::boggle::{Board, Cell, Path};

pub(super) const SIDE: usize = 5;
pub(super) const COUNT: usize = SIDE * SIDE;

/// Row by row.
pub(super) type Tiles = [u8; COUNT];

/// The bits of the letter, which is in `0..26`.
pub(super) const LETTER: u8 = 0x1F;
/// No word may use it.
pub(super) const STONE: u8 = 0x20;
/// A slide has moved it since the last word.
pub(super) const SLID: u8 = 0x40;
/// It dropped in after the last word.
pub(super) const FRESH: u8 = 0x80;

pub(super) fn place(cell: Cell) -> usize {
    usize::from(cell.row()) * SIDE + usize::from(cell.column())
}

pub(super) fn board(tiles: &Tiles) -> Board {
    Board::from_letters(&tiles.map(|tile| tile & LETTER)).expect("every tile has a letter")
}

pub(super) fn has_stone(tiles: &Tiles, path: &Path) -> bool {
    let is_stone = |&cell: &Cell| tiles[place(cell)] & STONE != 0;
    path.cells().iter().any(is_stone)
}

/// Turns a line right or down by up to five. Lines 0 to 4 are rows, and 5 to 9 are columns. The
/// tiles' [`SLID`] marks become `mark`.
pub(super) fn turn(tiles: &mut Tiles, line: u8, by: u8, mark: u8) {
    let (first, step) = match usize::from(line) {
        row @ ..SIDE => (row * SIDE, 1),
        column => (column - SIDE, SIDE),
    };
    let before = *tiles;
    for from in 0..SIDE {
        let to = (from + usize::from(by)) % SIDE;
        tiles[first + to * step] = before[first + from * step] & !SLID | mark;
    }
}

/// Takes a word's tiles away and lets those above them fall. Gives how far the tile in each place
/// fell. The places left open at the top are marked [`FRESH`], and have no letter yet.
pub(super) fn fall(tiles: &mut Tiles, path: &Path) -> [u8; COUNT] {
    let mut is_gone = [false; COUNT];
    for &cell in path.cells() {
        is_gone[place(cell)] = true;
    }
    let mut rows = [0; COUNT];
    for column in 0..SIDE {
        let mut gap = 0;
        for from in (0..SIDE).rev().map(|row| row * SIDE + column) {
            if is_gone[from] {
                gap += 1;
            } else {
                let to = from + gap * SIDE;
                (tiles[to], rows[to]) = (tiles[from] & (LETTER | STONE), gap as u8);
            }
        }
        for open in (0..gap).map(|row| row * SIDE + column) {
            (tiles[open], rows[open]) = (FRESH, gap as u8);
        }
    }
    rows
}
