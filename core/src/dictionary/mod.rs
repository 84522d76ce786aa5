//! The word lists, packed into one sorted array that is searched by binary search, and what their
//! words mean.

mod array;
#[cfg(feature = "std")]
mod definition_list;
mod definitions;
mod entry;
#[cfg(feature = "std")]
mod folder;
mod four_letter;
mod index;
pub(crate) mod layout;
#[cfg(feature = "std")]
mod list;
#[cfg(feature = "std")]
mod pack;
#[cfg(feature = "std")]
mod packed;
pub(crate) mod symbol;
mod word;

use core::fmt;

pub(crate) use array::Array;
pub use definitions::{Definition, Definitions};
pub use entry::{Entry, ListSize, ListSizeError};
#[cfg(feature = "std")]
pub use folder::Folder;
pub(crate) use four_letter::FourLetterWords;
pub(crate) use index::{Index, Node, Symbols};
use layout::header;
#[cfg(feature = "std")]
pub use list::{ListError, WordList};
#[cfg(feature = "std")]
pub use packed::{PackedDefinitions, PackedDictionary};
use symbol::Spelling;
pub use word::Word;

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
    tables: &'d [u32],
}

impl Dictionary<'static> {
    /// The lists that were packed at build time: the project's own, or those in the folder that
    /// `POCKETWORDS_DICTIONARIES` named.
    pub const fn builtin() -> Self {
        Self {
            array: BUILTIN_ARRAY,
            tables: BUILTIN_TABLES,
        }
    }
}

impl<'d> Dictionary<'d> {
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
        self.tables[header::WORD_COUNT] as usize
    }

    /// Whether the lists hold no word at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many four-letter words `list` holds, blocked ones included.
    pub fn four_letter_count(&self, list: ListSize) -> usize {
        self.tables[header::FOUR_LETTER_COUNTS + list as usize] as usize
    }

    /// The bytes that the dictionary takes, with its marks and every index.
    pub fn packed_size(&self) -> usize {
        size_of_val(self.array) + size_of_val(self.tables)
    }

    /// Every accepted word with its marks, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = (Word, Entry)> + use<'d> {
        self.array().entries().filter_map(|(spelling, marks)| {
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

    fn section(&self, bounds: usize) -> &'d [u32] {
        &self.tables[self.tables[bounds] as usize..self.tables[bounds + 1] as usize]
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
