//! The word lists, packed into one sorted array that is searched by binary search, and what their
//! words mean.

mod alphabet;
mod array;
mod definitions;
mod entry;
mod four_letter;
mod index;
mod number;
pub(crate) mod pack;
mod query;
mod word;

use core::fmt;

#[cfg(feature = "std")]
#[doc(inline)]
pub use pocketwords_lists::{
    folder::Folder,
    list::{Layout, ListError, WordList},
};
pub(crate) use pocketwords_lists::{layout, symbol};
use rand_core::Rng;

pub use alphabet::Alphabet;
pub(crate) use array::Array;
pub use definitions::{Definition, Definitions};
pub use entry::{Entry, ListSize, ListSizeError};
pub(crate) use four_letter::FourLetterWords;
pub(crate) use index::{Index, Node, Symbols};
use layout::header;
use number::{Number, value};
pub(crate) use pack::CHECKSUM;
pub use pack::{Pack, PackCheck, PackError};
pub use query::{Matches, Tier};
use symbol::Spelling;
pub use word::{Word, WordError};

use crate::deal::below;
// Making a pack takes the solvers, so it lives above them. Users find it here.
#[cfg(feature = "std")]
pub use crate::packer::{
    Language, LanguageError, PackFile, PackedDefinitions, PackedDictionary, Packer, SetList,
    blocked_words,
};

static BUILTIN_ARRAY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/dictionary.bin"));
static BUILTIN_TABLES: &[u32] = &include!(concat!(env!("OUT_DIR"), "/dictionary_tables.rs"));

/// The words of the three lists and the extra words, read in place from flash or memory. It is
/// cheap to copy.
///
/// ```
/// use pocketwords_core::dictionary::{Dictionary, ListSize};
///
/// let dictionary = Dictionary::builtin();
/// assert!(dictionary.lookup("House").is_some_and(|entry| entry.is_in(ListSize::Small)));
/// assert!(dictionary.lookup("syzygies").is_some_and(|entry| !entry.is_common()));
/// assert!(dictionary.lookup("hous").is_none());
/// ```
#[derive(Clone, Copy)]
pub struct Dictionary<'d> {
    array: &'d [u8],
    tables: &'d [Number],
}

impl Dictionary<'static> {
    /// The lists that were packed at build time: the project's own, or those in the folder that
    /// `POCKETWORDS_DICTIONARIES` named.
    pub const fn builtin() -> Self {
        Self {
            array: BUILTIN_ARRAY,
            tables: bytemuck::must_cast_slice(BUILTIN_TABLES),
        }
    }
}

impl<'d> Dictionary<'d> {
    /// The words of a pack, checked as [`Pack::from_bytes`] checks them.
    pub fn from_pack(bytes: &'d [u8]) -> Result<Self, PackError> {
        Pack::from_bytes(bytes).map(|pack| pack.dictionary())
    }

    /// What the packer has just written.
    #[cfg(feature = "std")]
    pub(crate) fn of(packed: &'d pocketwords_lists::write::Packed) -> Self {
        Self {
            array: &packed.array,
            tables: bytemuck::must_cast_slice(&packed.tables),
        }
    }

    /// The letters that its words' codes stand for. Every other method takes and gives codes.
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::from_bytes(bytemuck::must_cast_slice(self.section(header::ALPHABET)))
    }

    /// The marks of `word`, in any letter case, if it is accepted: a list holds it, or it is extra.
    pub fn lookup(&self, word: &str) -> Option<Entry> {
        Some(self.search(word)).filter(|entry| entry.is_listed())
    }

    /// Whether `word` is on the block list, even if no other list holds it.
    pub fn is_blocked(&self, word: &str) -> bool {
        self.search(word).is_blocked()
    }

    /// How many words are accepted.
    pub fn len(&self) -> usize {
        self.number(header::WORD_COUNT)
    }

    /// Whether the lists hold no word at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many four-letter words `list` holds, blocked ones included.
    pub fn four_letter_count(&self, list: ListSize) -> usize {
        self.number(header::FOUR_LETTER_COUNTS + list as usize)
    }

    /// The bytes that the dictionary takes, with its marks and every index.
    pub fn packed_size(&self) -> usize {
        size_of_val(self.array) + size_of_val(self.tables)
    }

    /// Every accepted word with its marks, in the order of their codes.
    pub fn words(&self) -> impl Iterator<Item = (Word, Entry)> + use<'d> {
        self.array()
            .entries_from(0)
            .filter_map(|(spelling, marks)| {
                let entry = Entry::from_marks(marks);
                let word = || (Word::from_symbols(spelling.as_slice()), entry);
                entry.is_listed().then(word)
            })
    }

    fn search(&self, word: &str) -> Entry {
        let blocks = self.section(header::BLOCKS);
        Entry::from_marks(Spelling::of(word).map_or(0, |word| self.array().search(blocks, &word)))
    }

    pub(crate) fn array(&self) -> Array<'d> {
        let pieces = self.tables[header::PIECES..].first_chunk();
        Array {
            bytes: self.array,
            pieces: pieces.expect("the packer writes a piece for each byte"),
        }
    }

    pub(crate) fn index(&self) -> Index<'d> {
        Index(self.section(header::INDEX).as_chunks().0)
    }

    pub(crate) fn four_letter_words(&self, list: ListSize) -> FourLetterWords<'d> {
        FourLetterWords {
            rings: self.section(header::RINGS + 2 * list as usize),
            more_rings: &[],
            filter: self.section(header::FILTERS + 2 * list as usize),
            blocked: self.section(header::BLOCKED_ROWS),
        }
    }

    pub(crate) fn four_letter_words_with_everyday(&self, list: ListSize) -> FourLetterWords<'d> {
        FourLetterWords {
            more_rings: self.section(header::EVERYDAY_RINGS),
            ..self.four_letter_words(list)
        }
    }

    /// None for the classic dice.
    pub(crate) fn dice(&self) -> &'d [u8] {
        bytemuck::must_cast_slice(self.section(header::DICE))
    }

    /// How many times a roll is to [`draw`](Self::draw) a word and lay it on the board.
    pub(crate) fn planted_words(&self) -> u32 {
        value(self.tables[header::PLANTED])
    }

    /// A word with the marks that are wanted, each as likely as any other, unless a few tries meet
    /// none. Every word ends at one byte, which tells its marks, so a try is to draw a byte.
    pub(crate) fn draw(
        &self,
        rng: &mut impl Rng,
        wants: impl Fn(Entry) -> bool,
    ) -> Option<Spelling> {
        const TRIES: usize = 256;
        let (array, len) = (self.array(), self.array.len().max(1) as u32);
        let mut offsets = (0..TRIES).map(|_| below(rng, len) as usize);
        let marks = |offset| array.get(offset).map_or(0, |piece| piece.marks());
        let end = offsets.find(|&at| marks(at) != 0 && wants(Entry::from_marks(marks(at))))?;
        array.ending_at(self.section(header::BLOCKS), end)
    }

    fn number(&self, place: usize) -> usize {
        value(self.tables[place]) as usize
    }

    fn section(&self, bounds: usize) -> &'d [Number] {
        &self.tables[self.number(bounds)..self.number(bounds + 1)]
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
