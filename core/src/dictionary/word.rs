//! A word held by value.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Deref;
use core::str::FromStr;

use super::symbol::{self, MAX_SYMBOLS, Symbol};

/// Every tile of the largest board could be Qu.
const MAX_LETTERS: usize = 2 * MAX_SYMBOLS;

/// Up to 50 letters from `a` to `z`, with no heap. It dereferences to `str`.
///
/// It parses from those letters in either case. For another language, see
/// [`Alphabet::encode`](super::Alphabet::encode).
///
/// ```
/// use pocketwords_core::dictionary::{Word, WordError};
///
/// assert_eq!("Chair".parse::<Word>()?, "chair");
/// assert_eq!("x-ray".parse::<Word>(), Err(WordError::NotALetter('-')));
/// # Ok::<(), WordError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Zero after the last, so that words compare as their text does.
    letters: [u8; MAX_LETTERS],
    len: u8,
}

impl Word {
    /// The word with no letters.
    pub(crate) const fn new() -> Self {
        Self {
            letters: [0; MAX_LETTERS],
            len: 0,
        }
    }

    pub(crate) fn from_symbols(symbols: &[Symbol]) -> Self {
        let mut word = Self::new();
        for &symbol in symbols {
            for &letter in symbol::letters(symbol) {
                word.push(letter);
            }
        }
        word
    }

    /// Appends a lower-case ASCII letter. No board spells more than a `Word` holds.
    pub(crate) fn push(&mut self, letter: u8) {
        debug_assert!(letter.is_ascii_lowercase());
        self.letters[usize::from(self.len)] = letter;
        self.len += 1;
    }

    /// `None` if the word is full.
    pub(super) fn try_push(&mut self, letter: u8) -> Option<()> {
        (usize::from(self.len) < MAX_LETTERS).then(|| self.push(letter))
    }

    /// The letters, in lower case.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.letters[..usize::from(self.len)]).expect("a word holds only ASCII")
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let mut word = Self::new();
        for c in text.chars() {
            if !c.is_ascii_alphabetic() {
                return Err(WordError::NotALetter(c));
            }
            word.try_push(c.to_ascii_lowercase() as u8)
                .ok_or(WordError::TooLong)?;
        }
        (word.len > 0).then_some(word).ok_or(WordError::Empty)
    }
}

/// Why some text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WordError {
    /// It has no characters.
    Empty,
    /// It has this character, which is not a letter from A to Z.
    NotALetter(char),
    /// It has over 50 letters.
    TooLong,
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a word needs a letter"),
            Self::NotALetter(c) => write!(f, "a word takes only A to Z, but this has {c:?}"),
            Self::TooLong => write!(f, "a word has at most {MAX_LETTERS} letters"),
        }
    }
}

impl core::error::Error for WordError {}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq<str> for Word {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Word {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Hash for Word {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Word {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.as_str().format(f);
    }
}
