//! Places on the board, and chains of them.

use core::fmt;

/// A place on a board of either size, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The side of the largest board.
    const SIDE: u8 = 5;
    pub(super) const COUNT: usize = (Self::SIDE * Self::SIDE) as usize;

    /// `None` unless both are below 5.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE {
            Some(Self { row, column })
        } else {
            None
        }
    }

    /// The row, 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Whether the two share an edge or a corner. A cell does not touch itself.
    pub const fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) | self.column.abs_diff(other.column) == 1
    }
}

/// A chain of touching cells, none of them twice.
///
/// ```
/// use pocketwords_core::boggle::{Cell, Path, PathError};
///
/// let cell = |row, column| Cell::new(row, column).unwrap();
/// let mut path = Path::new();
/// path.push(cell(0, 0))?;
/// path.push(cell(1, 1))?;
/// assert_eq!(path.push(cell(0, 0)), Err(PathError::AlreadyUsed));
/// assert_eq!(path.push(cell(3, 3)), Err(PathError::NotTouching));
/// # Ok::<(), PathError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Path {
    /// Cells past `len` stay at the top left, so that the derived comparisons hold.
    cells: [Cell; Cell::COUNT],
    len: u8,
}

impl Path {
    /// A path of no cells.
    pub const fn new() -> Self {
        Self {
            cells: [Cell { row: 0, column: 0 }; Cell::COUNT],
            len: 0,
        }
    }

    /// Adds a cell to the end.
    ///
    /// # Errors
    /// If the path already has the cell, or its last cell does not touch it.
    pub fn push(&mut self, cell: Cell) -> Result<(), PathError> {
        if self.cells().contains(&cell) {
            return Err(PathError::AlreadyUsed);
        }
        if self.cells().last().is_some_and(|last| !last.touches(cell)) {
            return Err(PathError::NotTouching);
        }
        self.cells[usize::from(self.len)] = cell;
        self.len += 1;
        Ok(())
    }

    /// Takes the last cell back.
    pub fn pop(&mut self) -> Option<Cell> {
        self.len = self.len.checked_sub(1)?;
        Some(core::mem::take(&mut self.cells[usize::from(self.len)]))
    }

    /// The cells, first to last.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len)]
    }

    /// How many of its steps go through a corner.
    pub(crate) fn diagonals(&self) -> u32 {
        let is_diagonal =
            |step: &&[Cell]| step[0].row != step[1].row && step[0].column != step[1].column;
        self.cells().windows(2).filter(is_diagonal).count() as u32
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells()).finish()
    }
}

/// Why a cell cannot join a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PathError {
    /// The path has been there.
    AlreadyUsed,
    /// The cell is not next to the last one.
    NotTouching,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AlreadyUsed => "that tile is already in the word",
            Self::NotTouching => "that tile does not touch the last one",
        })
    }
}

impl core::error::Error for PathError {}
