//! Sets of tiles, and the tiles that a word can lie on by any of its paths.

use super::trace::{self, Cells, STRIDE};
use super::{Board, Cell};

/// A set of places on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tiles(Cells);

impl Tiles {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether the set has `cell`.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> (cell.row() * STRIDE + cell.column()) & 1 != 0
    }

    pub(super) const fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Board {
    /// The tiles on which some path for `word` starts. There are none if it is not on the board.
    ///
    /// ```
    /// use pocketwords_core::boggle::{Board, Cell};
    ///
    /// let board: Board = "tent xxxx xxxx xxxx".parse()?;
    /// let (left, right) = (Cell::new(0, 0).unwrap(), Cell::new(0, 3).unwrap());
    /// assert!(board.starts_of("ten").contains(left) && !board.starts_of("ten").contains(right));
    /// assert!(board.tiles_of("net").contains(left) && !board.tiles_of("net").contains(right));
    /// # Ok::<(), pocketwords_core::boggle::BoardError>(())
    /// ```
    pub fn starts_of(&self, word: &str) -> Tiles {
        self.add_tiles(Tiles::NONE, word, 1)
    }

    /// The tiles that some path for `word` uses. There are none if it is not on the board.
    pub fn tiles_of(&self, word: &str) -> Tiles {
        self.add_tiles(Tiles::NONE, word, usize::MAX)
    }

    /// Adds the cells where the first `count` tiles of `word` can lie. It traces the word once for
    /// each cell in doubt, and so never lists the paths, of which there may be millions.
    pub(super) fn add_tiles(&self, Tiles(mut known): Tiles, word: &str, count: usize) -> Tiles {
        let places = self.places(word).unwrap_or_default();
        for (tile, mut cells) in places.iter().copied().enumerate().take(count) {
            while cells & !known != 0 {
                let mut pinned = places.clone();
                pinned[tile] = trace::lowest(cells & !known);
                cells ^= pinned[tile];
                if let Some(path) = trace::search(pinned, trace::GUESSES) {
                    known = path.iter().take(count).fold(known, |all, cell| all | cell);
                }
            }
        }
        Tiles(known)
    }
}
