//! Moves: a row or column, and how far it turns.

use core::fmt::{self, Write};
use core::str::FromStr;

/// A row (`A` to `D`, from the top) or a column (`E` to `H`, from the left).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Line {
    /// The top row.
    A,
    /// The second row.
    B,
    /// The third row.
    C,
    /// The bottom row.
    D,
    /// The left column.
    E,
    /// The second column.
    F,
    /// The third column.
    G,
    /// The right column.
    H,
}

impl Line {
    /// The rows, then the columns.
    pub const ALL: [Self; 8] = {
        use Line::*;
        [A, B, C, D, E, F, G, H]
    };

    /// The row at `index`, if it is below 4.
    pub const fn row(index: u8) -> Option<Self> {
        match index {
            0..4 => Some(Self::ALL[index as usize]),
            _ => None,
        }
    }

    /// The column at `index`, if it is below 4.
    pub const fn column(index: u8) -> Option<Self> {
        match index {
            0..4 => Some(Self::ALL[index as usize + 4]),
            _ => None,
        }
    }

    /// Whether this is a row.
    pub const fn is_row(self) -> bool {
        (self as u8) < 4
    }

    /// Which row or column this is, from 0 to 3.
    pub const fn index(self) -> u8 {
        self as u8 % 4
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'A' + *self as u8))
    }
}

/// A move: a row turned to the right, or a column turned down, by 1 to 3, wrapping round.
///
/// ```
/// use pocketwords_core::across::{Line, Rotation};
///
/// let rotation: Rotation = "D 1".parse()?;
/// assert_eq!(rotation.line(), Line::D);
/// assert_eq!(rotation.inverse().to_string(), "d3");
/// # Ok::<(), pocketwords_core::across::RotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation {
    /// Four times the line, plus the distance less one. Saves hold this byte.
    code: u8,
}

impl Rotation {
    /// `a1`, which is a zero byte: filler for the unused end of an array.
    pub(crate) const BLANK: Self = Self { code: 0 };

    /// `None` unless `distance` is 1, 2 or 3.
    pub const fn new(line: Line, distance: u8) -> Option<Self> {
        match distance {
            1..=3 => Some(Self {
                code: line as u8 * 4 + distance - 1,
            }),
            _ => None,
        }
    }

    /// The row or column that turns.
    pub const fn line(self) -> Line {
        Line::ALL[(self.code / 4 % 8) as usize]
    }

    /// How many places it turns, right or down.
    pub const fn distance(self) -> u8 {
        self.code % 4 + 1
    }

    /// The move that takes this one back.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self {
            code: self.code / 4 * 4 + (3 - self.distance()),
        }
    }

    pub(crate) const fn code(self) -> u8 {
        self.code
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::new(*Line::ALL.get(usize::from(code / 4))?, code % 4 + 1)
    }
}

impl FromStr for Rotation {
    type Err = RotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut characters = text.chars().filter(|c| !c.is_whitespace());
        let line = match characters.next().map(|c| c.to_ascii_lowercase()) {
            Some(letter @ 'a'..='h') => Line::ALL[usize::from(letter as u8 - b'a')],
            _ => return Err(RotationError::NoSuchLine),
        };
        match (characters.next(), characters.next()) {
            (Some(digit @ '0'..='9'), None) => Self::new(line, digit as u8 - b'0'),
            _ => None,
        }
        .ok_or(RotationError::NoSuchDistance)
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.line() as u8))?;
        f.write_char(char::from(b'0' + self.distance()))
    }
}

impl fmt::Debug for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Rotation {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}{}", self.line(), self.distance());
    }
}

/// Why some text is not a [`Rotation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RotationError {
    /// It does not start with a letter from A to H.
    NoSuchLine,
    /// What follows the letter is not 1, 2 or 3.
    NoSuchDistance,
}

impl fmt::Display for RotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchLine => "a move starts with a row from A to D or a column from E to H",
            Self::NoSuchDistance => "a move ends with a distance of 1, 2 or 3",
        })
    }
}

impl core::error::Error for RotationError {}
