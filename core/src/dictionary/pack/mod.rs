//! A dictionary with its alphabet, dice and definitions, in one file. `docs/internals/pack-format.md` has the
//! layout, which is kept for ever.

mod audit;
mod check;

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};

pub use self::check::PackCheck;
use super::layout::header;
use super::{Alphabet, Definitions, Dictionary};

/// Saves use it too, so that a chip carries one table.
pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(crate) const VERSION: u32 = 1;
/// The magic number, the version and the checksum come before this, and are not summed.
pub(crate) const SUMMED_FROM: usize = 12;
/// The characters in a name, which are at most two bytes each.
pub(crate) const NAME_CHARS: usize = 16;
const NAME_BYTES: usize = 2 * NAME_CHARS;
/// Seven numbers and the name.
pub(crate) const HEAD_BYTES: usize = 28 + NAME_BYTES;

/// A language's code, which follows the alphabet.
pub(crate) const CODE_BYTES: usize = 2;

/// Whether every screen can show this in a name.
pub(crate) const fn suits_a_name(c: char) -> bool {
    matches!(c, ' '..='~' | 'À'..='ÿ')
}

/// A language or a word list, read in place from bytes that have been checked. It is cheap to copy.
///
/// ```
/// use pocketwords_core::dictionary::{Pack, Packer};
///
/// let file = Packer::parse("animales", "ñu, araña, león".as_bytes(), "es".parse()?)?.pack();
///
/// let pack = Pack::from_bytes(file.as_bytes())?;
/// let word = pack.dictionary().alphabet().encode("araña").unwrap();
/// assert!(pack.dictionary().lookup(&word).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pack<'d> {
    dictionary: Dictionary<'d>,
    definitions: Definitions<'d>,
    sets: Option<&'d str>,
    name: &'d str,
    id: u32,
}

impl<'d> Pack<'d> {
    /// What every pack starts with.
    pub const MAGIC: [u8; 4] = *b"PWpk";

    /// Checks all of a pack, which takes a PC some milliseconds; a chip can use a [`PackCheck`].
    /// Bytes after its end are ignored.
    ///
    /// With an operating system, or in a browser, the bytes may lie anywhere. On a bare chip they
    /// must start at a multiple of four:
    ///
    /// ```
    /// #[repr(align(4))]
    /// struct Aligned<Bytes: ?Sized>(Bytes);
    /// # macro_rules! include_bytes { ($file:expr) => { b"" } }
    /// static WORDS: &Aligned<[u8]> = &Aligned(*include_bytes!("words.pack"));
    ///
    /// let pack = pocketwords_core::dictionary::Pack::from_bytes(&WORDS.0);
    /// ```
    pub fn from_bytes(bytes: &'d [u8]) -> Result<Self, PackError> {
        let mut check = PackCheck::new(bytes);
        crate::finish(|| check.step())
    }

    /// Its words, which carry its alphabet and its dice.
    pub const fn dictionary(&self) -> Dictionary<'d> {
        self.dictionary
    }

    /// What its words mean. Words are asked for in codes, and the text is in letters.
    pub const fn definitions(&self) -> Definitions<'d> {
        self.definitions
    }

    /// The text of its sets for the Wordbook, if it was made from a spelling list. Such a pack adds
    /// to the built-in words, and its own dictionary is not for playing.
    pub const fn sets(&self) -> Option<&'d str> {
        self.sets
    }

    /// What a menu calls it: 1 to 16 characters of Latin-1.
    pub const fn name(&self) -> &'d str {
        self.name
    }

    /// The ISO 639-1 code of the language that it was packed in, such as `es`. There is none for a
    /// language that a program made up, or in a pack of release 1.1.0.
    pub fn language(&self) -> Option<&'d str> {
        let code = self.after_alphabet().get(..CODE_BYTES)?;
        let is_code = code.iter().all(u8::is_ascii_lowercase);
        str::from_utf8(code).ok().filter(|_| is_code)
    }

    /// Whose its words are, and under what terms, or nothing. A line is a paragraph, to be wrapped,
    /// and the line feed is the only control code.
    pub fn notices(&self) -> &'d str {
        let bytes = self.after_alphabet().get(CODE_BYTES..).unwrap_or_default();
        let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        let is_plain = |text: &&str| text.chars().all(|c| c == '\n' || !c.is_control());
        str::from_utf8(text).ok().filter(is_plain).unwrap_or("")
    }

    fn after_alphabet(&self) -> &'d [u8] {
        let section: &[u8] = bytemuck::must_cast_slice(self.dictionary.section(header::ALPHABET));
        section.get(Alphabet::BYTES..).unwrap_or_default()
    }

    /// A checksum of its alphabet and its words alone, which is never zero. A pack that was
    /// shortened to fit a handheld has the whole one's.
    pub const fn id(&self) -> u32 {
        self.id
    }
}

/// Why some bytes are not a [`Pack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// They do not start with [`Pack::MAGIC`].
    NotAPack,
    /// The pack has this version, which this release does not know.
    UnknownVersion(u32),
    /// They end before the pack does.
    CutShort,
    /// The checksum is wrong.
    Damaged,
    /// The parts do not agree with one another.
    Malformed,
    /// On a bare chip, they do not start at a multiple of four.
    Misaligned,
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAPack => "this is not a pack; `pocketwords pack` makes one from a word list",
            Self::UnknownVersion(version) => {
                return write!(
                    f,
                    "the pack has version {version}, and this release reads {VERSION}"
                );
            }
            Self::CutShort => "the pack is cut short",
            Self::Damaged => "the pack is damaged: its checksum is wrong",
            Self::Malformed => "the pack is damaged: its parts do not agree",
            Self::Misaligned => "the pack does not start at a multiple of four bytes",
        })
    }
}

impl core::error::Error for PackError {}
