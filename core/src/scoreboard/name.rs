//! A player's name.

use core::fmt;
use core::str::FromStr;

/// A name in any script: 1 to 32 bytes of UTF-8, with no control codes. White space is
/// trimmed from its ends, and each run of it inside becomes one space.
///
/// `==` compares spellings. The scoreboard uses [`matches`](Self::matches).
///
/// ```
/// use pocketwords_core::scoreboard::Name;
///
/// let name: Name = " Zoë ".parse()?;
/// assert_eq!(name.as_str(), "Zoë");
/// assert!(name.matches(&"ZOË".parse()?));
/// # Ok::<(), pocketwords_core::scoreboard::NameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    bytes: [u8; Self::MAX_BYTES],
    len: u8,
}

impl Name {
    /// The most that a name may take in UTF-8.
    pub const MAX_BYTES: usize = 32;

    /// What a vacant slot holds.
    pub(super) const NOBODY: Self = Self {
        bytes: [0; Self::MAX_BYTES],
        len: 0,
    };

    /// The name as it was spelt.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.len)]).expect("a name is made from a str")
    }

    /// Whether the two are the same but for letter case.
    pub fn matches(&self, other: &Self) -> bool {
        if self.bytes.is_ascii() && other.bytes.is_ascii() {
            self.bytes.eq_ignore_ascii_case(&other.bytes)
        } else {
            self.folded().eq(other.folded())
        }
    }

    /// Down and then up, because neither alone joins `ẞ`, `ß` and `ss`, or `σ` and `ς`.
    fn folded(&self) -> impl Iterator<Item = char> {
        let lower = self.as_str().chars().flat_map(char::to_lowercase);
        lower.flat_map(char::to_uppercase)
    }

    pub(super) const fn is_nobody(&self) -> bool {
        self.len == 0
    }
}

/// Control codes, and the invisible characters that break a line or reorder the rest of it.
fn steers_text(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.is_empty() {
            return Err(NameError::Empty);
        }
        if text.chars().any(steers_text) {
            return Err(NameError::ControlCode);
        }
        let mut name = Self::NOBODY;
        let words = text.split_whitespace();
        for byte in words
            .flat_map(|word| " ".bytes().chain(word.bytes()))
            .skip(1)
        {
            *name
                .bytes
                .get_mut(usize::from(name.len))
                .ok_or(NameError::TooLong)? = byte;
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
