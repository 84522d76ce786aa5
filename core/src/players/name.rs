//! A player's name.

use core::fmt;
use core::str::FromStr;

use crate::characters::{is_invisible, steers_text};

/// A name in any script: 1 to 32 bytes of UTF-8, with no control codes. White space is
/// trimmed from its ends, and each run of it inside becomes one space.
///
/// `==` compares spellings. Players are told apart by [`matches`](Self::matches).
///
/// ```
/// use pocketwords_core::players::Name;
///
/// let name: Name = " Zoë ".parse()?;
/// assert_eq!(name.as_str(), "Zoë");
/// assert!(name.matches(&"ZOË".parse()?));
/// # Ok::<(), pocketwords_core::players::NameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    bytes: [u8; Self::MAX_BYTES],
    len: u8,
}

impl Name {
    /// The most that a name may take in UTF-8.
    pub const MAX_BYTES: usize = 32;

    /// All zero bytes, which no text parses to.
    const NOBODY: Self = Self {
        bytes: [0; Self::MAX_BYTES],
        len: 0,
    };

    /// The name as it was spelt.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.len)]).expect("a name is made from a str")
    }

    /// Whether the two are the same but for letter case, invisible marks, and the style of
    /// their quotes and dashes.
    pub fn matches(&self, other: &Self) -> bool {
        if self.bytes.is_ascii() && other.bytes.is_ascii() {
            self.bytes.eq_ignore_ascii_case(&other.bytes)
        } else {
            self.folded().eq(other.folded())
        }
    }

    /// For names that match: 0 if they are spelt alike, 1 if only letter case differs, else 2.
    pub(crate) fn distance(&self, other: &Self) -> u8 {
        let [mine, theirs] = [self, other].map(|name| caseless(name.as_str().chars()));
        u8::from(self != other) + u8::from(mine.ne(theirs))
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        let words = self.as_str().split(' ');
        let words = words.filter(|word| !word.chars().all(is_invisible));
        let seen = words.flat_map(|word| word.chars().chain([' ']));
        caseless(seen.filter(|&c| !is_invisible(c)).map(plain))
    }
}

/// Down and then up, because neither alone joins `ẞ`, `ß` and `ss`, or `σ` and `ς`.
fn caseless(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    text.flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
}

/// What a keyboard has for a typographer's mark.
fn plain(character: char) -> char {
    match character {
        '‘' | '’' | 'ʼ' | 'ʻ' | '´' | '′' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐'..='—' | '−' => '-',
        other => other,
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.is_empty() {
            return Err(NameError::Empty);
        }
        if text.contains(|c| steers_text(c) || c == '\u{feff}') {
            return Err(NameError::ControlCode);
        }
        let mut name = Self::NOBODY;
        let words = text.split_whitespace();
        let bytes = words.flat_map(|word| " ".bytes().chain(word.bytes()));
        for byte in bytes.skip(1) {
            let place = name.bytes.get_mut(usize::from(name.len));
            *place.ok_or(NameError::TooLong)? = byte;
            name.len += 1;
        }
        Ok(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Name {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.as_str().format(f);
    }
}

/// Why some text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or all spaces.
    Empty,
    /// It takes more than [`Name::MAX_BYTES`].
    TooLong,
    /// It has a control code, or a character that reorders the text around it.
    ControlCode,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "a name cannot be empty",
            Self::TooLong => "a name may take at most 32 bytes (32 plain letters)",
            Self::ControlCode => "a name cannot contain control codes",
        })
    }
}

impl core::error::Error for NameError {}
