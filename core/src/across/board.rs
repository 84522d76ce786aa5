//! Four rows of four letters.

use core::fmt;
use core::str::FromStr;

use super::{Line, Rotation};
use crate::dictionary::{Dictionary, Tier, Word};

const SIDE: u8 = 4;
const LETTERS: usize = (SIDE * SIDE) as usize;

/// Four rows of four letters. `q` is a plain letter here.
///
/// It parses from its letters row by row, in either case. Spaces, commas and `/` are ignored.
///
/// ```
/// use pocketwords_core::across::Board;
///
/// let board: Board = "bush knew eliv took".parse()?;
/// assert_eq!(board.rotated("c3".parse()?).to_string(), "bush knew live took");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    letters: [u8; LETTERS],
}

impl Board {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const BLANK: Self = Self::from_letters([0; LETTERS]);

    /// The letters must be in `0..26`.
    pub(crate) const fn from_letters(letters: [u8; LETTERS]) -> Self {
        Self { letters }
    }

    /// The letters row by row, as `0..26`.
    pub(crate) const fn letters(&self) -> [u8; LETTERS] {
        self.letters
    }

    /// The board after a move.
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let line = rotation.line();
        let (start, step) = if line.is_row() {
            (line.index() * SIDE, 1)
        } else {
            (line.index(), SIDE)
        };
        let place = |along: u8| usize::from(start + along % SIDE * step);
        let mut turned = *self;
        for along in 0..SIDE {
            turned.letters[place(along + rotation.distance())] = self.letters[place(along)];
        }
        turned
    }

    /// The turn of `line` that makes this board into another.
    pub(crate) fn turn_to(&self, line: Line, other: Self) -> Option<Rotation> {
        let mut turns = (1..SIDE).filter_map(|distance| Rotation::new(line, distance));
        turns.find(|&turn| *self != other && self.rotated(turn) == other)
    }

    /// The lower-case letter at a place, counted from the top left.
    ///
    /// # Panics
    /// If `row` or `column` is over 3.
    pub fn letter(&self, row: u8, column: u8) -> char {
        assert!(row < SIDE && column < SIDE, "the board is 4 by 4");
        char::from(b'a' + self.letters[usize::from(row * SIDE + column)])
    }

    /// The four letters of a row.
    ///
    /// # Panics
    /// If `row` is over 3.
    pub fn row(&self, row: u8) -> Word {
        let mut word = Word::new();
        for column in 0..SIDE {
            word.push(self.letter(row, column) as u8);
        }
        word
    }

    pub(crate) fn rows(self) -> [Word; 4] {
        [0, 1, 2, 3].map(|row| self.row(row))
    }

    /// Whether a row is one of those words, which may be a list's.
    ///
    /// # Panics
    /// If `row` is over 3.
    pub fn row_is_word(
        &self,
        row: u8,
        dictionary: &Dictionary<'_>,
        words: impl Into<Tier>,
    ) -> bool {
        dictionary
            .lookup(&self.row(row))
            .is_some_and(|entry| words.into().has(entry))
    }

    /// Whether all four rows are such words, whichever they are.
    pub fn is_solved(&self, dictionary: &Dictionary<'_>, words: impl Into<Tier>) -> bool {
        let tier = words.into();
        (0..SIDE).all(|row| self.row_is_word(row, dictionary, tier))
    }

    /// Whether any row is on the block list.
    pub fn has_blocked_row(&self, dictionary: &Dictionary<'_>) -> bool {
        self.rows().iter().any(|row| dictionary.is_blocked(row))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = crate::letters::parse(text).map_err(BoardError::NotALetter)?;
        let count = letters.clone().count();
        if count != LETTERS {
            return Err(BoardError::WrongLength(count));
        }
        let mut board = Self::BLANK;
        for (place, letter) in board.letters.iter_mut().zip(letters) {
            *place = letter;
        }
        Ok(board)
    }
}

/// The rows with a space between them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.row(0))?;
        (1..SIDE).try_for_each(|row| write!(f, " {}", self.row(row)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Why some text is not an AcrossWords [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// It has this character, which is neither a letter from A to Z nor a separator.
    NotALetter(char),
    /// It has this many letters.
    WrongLength(usize),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongLength(count) => {
                write!(f, "a board needs exactly 16 letters, but this has {count}")
            }
            Self::NotALetter(stray) => crate::letters::explain_stray(stray, f),
        }
    }
}

impl core::error::Error for BoardError {}
