//! The letters that the 26 tiles stand for.

use core::fmt::{self, Write};

use super::Word;

/// A letter with no tile, and the one or two codes that are written for it. Zero is none.
type Respelling = [u8; 3];

const TILES: usize = 26;
const RESPELLINGS: usize = 4;
/// The letters from U+00E0 on, without their accents.
const PLAIN: &[u8; 32] = b"aaaaaa-ceeeeiiiidnooooo-ouuuuy-y";
/// From a capital to its small letter, in ASCII and Latin-1 alike.
const CASE: u8 = 0x20;

/// A language's 26 tiles. Words and boards hold only the *codes* `a` to `z`; an alphabet turns
/// letters into codes on the way in, and back on the way out.
///
/// ```
/// use pocketwords_core::dictionary::Language;
///
/// let spanish = "es".parse::<Language>()?.alphabet();
/// let word = spanish.encode("Añadió").unwrap();
/// assert_eq!(word, "awadio");
/// assert_eq!(spanish.show(&word).to_string(), "añadio");
/// assert_eq!(spanish.encode("web"), None);
/// # Ok::<(), pocketwords_core::dictionary::LanguageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// In Latin-1.
    pub(crate) letters: [u8; TILES],
    pub(crate) respellings: [Respelling; RESPELLINGS],
}

impl Alphabet {
    /// Each code stands for itself.
    pub const ENGLISH: Self = Self {
        letters: *b"abcdefghijklmnopqrstuvwxyz",
        respellings: [[0; 3]; RESPELLINGS],
    };

    /// Its size in a pack.
    pub(super) const BYTES: usize = TILES + RESPELLINGS * size_of::<Respelling>();

    /// The lower-case letter for a code from `b'a'` to `b'z'`. Any other byte stands for itself.
    pub fn letter(&self, code: u8) -> char {
        let letter = self.letters.get(usize::from(code.wrapping_sub(b'a')));
        char::from(*letter.unwrap_or(&code))
    }

    /// Whether a code stands for A, E, I, O or U, or for a vowel that English lacks.
    pub(crate) fn is_vowel(&self, code: u8) -> bool {
        match self.letter(code) {
            'ç' | 'ð' | 'ñ' | 'þ' => false,
            letter => matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u' | '\u{80}'..),
        }
    }

    /// The code for a typed letter, in either case. `None` unless it makes exactly one tile.
    pub fn code(&self, letter: char) -> Option<u8> {
        let [code, second] = self.codes(letter)?;
        (second == 0).then_some(code)
    }

    /// A word in codes, folded as the language's word games fold it. `None` if it has anything but
    /// letters with tiles, or is longer than a [`Word`].
    pub fn encode(&self, text: &str) -> Option<Word> {
        let mut word = Word::new();
        for letter in text.chars() {
            for code in self.codes(letter)? {
                if code != 0 {
                    word.try_push(code)?;
                }
            }
        }
        Some(word)
    }

    /// Any text with its letters as codes, such as a board or a pattern. It takes every Latin
    /// letter, composed or not, and keeps what is no letter. The error is a letter with no tile.
    #[cfg(feature = "std")]
    pub fn encode_text(&self, text: &str) -> Result<std::string::String, char> {
        use unicode_normalization::UnicodeNormalization;

        let mut encoded = std::string::String::with_capacity(text.len());
        let mut add = |c: char| {
            let codes = self.codes(c).or((!c.is_alphabetic()).then_some([0; 2]))?;
            match codes {
                [0, _] => encoded.push(c),
                [code, 0] => encoded.push(code.into()),
                _ => encoded.extend(codes.map(char::from)),
            }
            Some(())
        };
        for c in text.nfc() {
            if c.is_ascii() || self.codes(c).is_some() {
                add(c).ok_or(c)?;
            } else {
                let mut bytes = [0; 4];
                let folded = crate::text::fold(c.encode_utf8(&mut bytes));
                folded.chars().try_for_each(&mut add).ok_or(c)?;
            }
        }
        Ok(encoded)
    }

    /// Text in codes as the letters that they stand for. Capitals stay capitals, and other
    /// characters stay as they are.
    pub fn show<'t>(&self, codes: &'t str) -> impl fmt::Display + use<'t> {
        Shown(*self, codes)
    }

    /// Whole words in their letters. Unlike [`show`](Self::show), it knows a letter that is on no
    /// board, and that words hold as the codes `qq`: the Z of Swedish and of Norwegian.
    #[cfg(feature = "std")]
    pub fn spell(&self, word: &str) -> std::string::String {
        let shown = |codes| std::format!("{}", self.show(codes));
        match self.doubled() {
            Some(letter) => shown(word).replace(&shown("qq"), letter.encode_utf8(&mut [0; 4])),
            None => shown(word),
        }
    }

    /// The letter that words hold as the codes `qq`, if there is one.
    #[cfg(feature = "std")]
    pub fn doubled(&self) -> Option<char> {
        let mut respellings = self.respellings.iter();
        respellings.find_map(|[letter, codes @ ..]| (codes == b"qq").then_some((*letter).into()))
    }

    /// Whether a tile may show this Latin-1 letter: it is small, and has a capital.
    pub(crate) const fn can_show(letter: u8) -> bool {
        matches!(letter, b'a'..=b'z' | 0xe0..=0xf6 | 0xf8..=0xfe)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_own = |(code, &letter)| Self::can_show(letter) && self.tile(letter) == Some(code);
        let is_spelt = |&[letter, first, second]: &Respelling| {
            letter == 0 || first.is_ascii_lowercase() && matches!(second, 0 | b'a'..=b'z')
        };
        (b'a'..).zip(&self.letters).all(is_own) && self.respellings.iter().all(is_spelt)
    }

    /// As a pack holds it. Any other bytes give English, for which the built-in lists hold none.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let read = || {
            let (letters, rest) = bytes.split_first_chunk()?;
            Some(Self {
                letters: *letters,
                respellings: *rest.as_chunks().0.first_chunk()?,
            })
        };
        read().unwrap_or(Self::ENGLISH)
    }

    #[cfg(feature = "std")]
    pub(crate) fn to_bytes(self) -> std::vec::Vec<u8> {
        [&self.letters, self.respellings.as_flattened()].concat()
    }

    pub(super) fn tile(&self, letter: u8) -> Option<u8> {
        let place = self.letters.iter().position(|&own| own == letter)?;
        Some(b'a' + place as u8)
    }

    /// One code and a zero, or two codes. It knows Latin-1 alone, as Unicode's tables would not fit
    /// a chip.
    fn codes(&self, letter: char) -> Option<[u8; 2]> {
        let pair = |[first, second]: [u8; 2]| Some([self.tile(first)?, self.tile(second)?]);
        let letter = match letter {
            'œ' | 'Œ' => return pair(*b"oe"),
            'ĳ' | 'Ĳ' => return pair(*b"ij"),
            'ß' | 'ẞ' => return pair(*b"ss"),
            'A'..='Z' | 'À'..='Þ' => letter as u8 + CASE,
            'a'..='z' | 'à'..='ÿ' => letter as u8,
            _ => return None,
        };
        if let Some(code) = self.tile(letter) {
            return Some([code, 0]);
        }
        match self.respellings.iter().find(|spelt| spelt[0] == letter) {
            Some(&[_, first, second]) => Some([first, second]),
            None if char::from(letter) == 'æ' => pair(*b"ae"),
            None if char::from(letter) == 'þ' => pair(*b"th"),
            None => {
                let plain = PLAIN.get(usize::from(letter.wrapping_sub(0xe0)))?;
                Some([self.tile(*plain)?, 0])
            }
        }
    }
}

struct Shown<'t>(Alphabet, &'t str);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(alphabet, codes) = self;
        let padding = f.width().unwrap_or(0).saturating_sub(codes.chars().count());
        let before = match f.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        for c in codes.chars() {
            f.write_char(match c {
                'a'..='z' => alphabet.letter(c as u8),
                'A'..='Z' => char::from(alphabet.letter(c as u8 + CASE) as u8 - CASE),
                _ => c,
            })?;
        }
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}
