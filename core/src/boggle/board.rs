//! The tray of letters.

use core::fmt;
use core::str::FromStr;

use super::{Cell, Path, Size};
use crate::dictionary::Word;
use crate::letters;

/// The letter that stands for the tile Qu.
pub(super) const QU: u8 = b'q' - b'a';

/// A 4×4 or 5×5 tray of tiles. `q` is the tile Qu: one tile, two letters.
///
/// It parses from its letters row by row, in either case. Spaces, commas and `/` may part them.
/// Letters that stand together and fill whole rows are as many tiles; elsewhere `qu` is one tile.
///
/// ```
/// use pocketwords_core::boggle::Board;
///
/// let board: Board = "QuIET/ABCD/FGHJ/KLMN".parse()?;
/// assert_eq!(board.to_string(), "qietabcdfghjklmn");
///
/// let path = board.trace("quiet").unwrap();
/// assert_eq!(path.cells().len(), 4);
/// assert_eq!(board.spell(&path).as_str(), "quiet");
/// # Ok::<(), pocketwords_core::boggle::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    letters: [u8; Cell::COUNT],
    size: Size,
}

impl Board {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const BLANK: Self = Self {
        letters: [0; Cell::COUNT],
        size: Size::Four,
    };

    /// `None` unless there are 16 or 25 letters, each in `0..26`.
    pub(crate) fn from_letters(letters: &[u8]) -> Option<Self> {
        let size = size_with(letters.len())?;
        let mut board = Self {
            size,
            ..Self::BLANK
        };
        board.letters[..letters.len()].copy_from_slice(letters);
        letters.iter().all(|&letter| letter < 26).then_some(board)
    }

    /// With other letters, which are in `0..26`.
    pub(super) fn edited(mut self, edit: impl FnOnce(&mut [u8])) -> Self {
        edit(&mut self.letters[..self.size.tiles()]);
        Self::from_letters(self.letters()).expect("an edit writes only letters")
    }

    /// A short cut for the form that files of millions of boards are in: a letter for each tile.
    fn from_bare_letters(text: &str) -> Option<Self> {
        let mut letters = [0; Cell::COUNT];
        let letters = letters.get_mut(..text.len())?;
        for (letter, byte) in letters.iter_mut().zip(text.bytes()) {
            *letter = byte.to_ascii_lowercase().wrapping_sub(b'a');
        }
        Self::from_letters(letters)
    }

    /// 4×4 or 5×5.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The board's cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let side = self.size.side();
        (0..side).flat_map(move |row| (0..side).filter_map(move |column| Cell::new(row, column)))
    }

    /// What the tile in a cell spells, such as `"a"` or `"qu"`. `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<&'static str> {
        let side = self.size.side();
        if cell.row() >= side || cell.column() >= side {
            return None;
        }
        match self.letters[usize::from(cell.row() * side + cell.column())] {
            QU => Some("qu"),
            letter => {
                "abcdefghijklmnopqrstuvwxyz".get(usize::from(letter)..usize::from(letter) + 1)
            }
        }
    }

    /// The letters along a path. Cells off the board spell nothing.
    pub fn spell(&self, path: &Path) -> Word {
        let mut word = Word::new();
        for tile in path.cells().iter().filter_map(|&cell| self.tile(cell)) {
            for letter in tile.bytes() {
                word.push(letter);
            }
        }
        word
    }

    /// The tiles row by row, as `0..26`.
    pub(crate) fn letters(&self) -> &[u8] {
        &self.letters[..self.size.tiles()]
    }
}

fn size_with(tiles: usize) -> Option<Size> {
    Size::ALL.iter().copied().find(|size| size.tiles() == tiles)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(board) = Self::from_bare_letters(text) {
            return Ok(board);
        }
        let _ = letters::parse(text).map_err(BoardError::NotALetter)?;
        // Largest first, so that 25 letters are never taken for 16 tiles.
        let sizes = Size::ALL.iter().rev();
        let readings = sizes.map(|&size| Some(size)).chain([None]);
        let mut count = 0;
        for reading in readings {
            let mut board = Self::BLANK;
            count = 0;
            for tile in tiles(text, reading) {
                if let Some(place) = board.letters.get_mut(count) {
                    *place = tile;
                }
                count += 1;
            }
            if let Some(size) = size_with(count).filter(|&size| reading.is_none_or(|r| r == size)) {
                return Ok(Self { size, ..board });
            }
        }
        Err(BoardError::WrongLength(count))
    }
}

/// The tiles of `text` as `0..26`. Each `qu` is one, except in a piece that fills rows of `size`.
fn tiles(text: &str, size: Option<Size>) -> impl Iterator<Item = u8> {
    let pieces = text.split(|c: char| !c.is_ascii_alphabetic());
    pieces.flat_map(move |piece| {
        let fills_rows = size.is_some_and(|size| piece.len().is_multiple_of(size.side().into()));
        let mut previous = None;
        let letters = piece.bytes().map(|byte| byte.to_ascii_lowercase() - b'a');
        letters.filter(move |&letter| {
            let follows_q = previous.replace(letter) == Some(QU);
            fills_rows || !(follows_q && letter == b'u' - b'a')
        })
    })
}

/// A letter a tile, row by row, which parses back to the same board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.letters.map(|letter| b'a' + letter);
        f.write_str(str::from_utf8(&text[..self.size.tiles()]).expect("letters are ASCII"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Why some text is not a Boggle [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// It has this character, which is neither a letter from A to Z nor a separator.
    NotALetter(char),
    /// It has this many tiles.
    WrongLength(usize),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotALetter(found) => crate::letters::explain_stray(found, f),
            Self::WrongLength(tiles) => {
                write!(f, "a board needs 16 or 25 letters, but this has {tiles}")
            }
        }
    }
}

impl core::error::Error for BoardError {}
