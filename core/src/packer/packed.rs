//! A dictionary and definitions packed at run time, by the packers that the build uses.

use core::fmt;
use std::vec::Vec;

use pocketwords_lists::folder::BlockList;
use pocketwords_lists::list::English;
use pocketwords_lists::write::{ENGLISH_FACES, Packed};

use crate::dictionary::{Definitions, Dictionary, Folder, WordList};

const BUILTIN_BLOCKED: &str = include_str!(concat!(env!("OUT_DIR"), "/blocked.txt"));
const BUILTIN_PLACEHOLDERS: &str = include_str!(concat!(env!("OUT_DIR"), "/placeholders.txt"));

pub(super) fn builtin_block_list() -> BlockList {
    // The build wrote these, so the only refusal is that one is empty.
    let parse = |text: &str| WordList::parse("", text.as_bytes()).unwrap_or_default();
    BlockList {
        words: parse(BUILTIN_BLOCKED),
        placeholders: parse(BUILTIN_PLACEHOLDERS),
    }
}

/// The built-in block list, which [`PackedDictionary::from_list`] applies.
pub fn blocked_words() -> WordList {
    builtin_block_list().words
}

/// Owns the bytes of a [`Dictionary`] made from other lists than the built-in ones.
///
/// ```
/// use pocketwords_core::dictionary::{PackedDictionary, WordList};
///
/// let packed = PackedDictionary::from_list(&WordList::parse("pets", b"cat dog newt")?);
/// assert_eq!(packed.dictionary().len(), 3);
/// assert!(packed.dictionary().lookup("newt").is_some());
/// # Ok::<(), pocketwords_core::dictionary::ListError>(())
/// ```
#[derive(Clone)]
pub struct PackedDictionary(Packed);

impl PackedDictionary {
    /// Packs one list as all three, with the built-in block list.
    pub fn from_list(list: &WordList) -> Self {
        Self::from_folder(&list.clone().into())
    }

    /// Packs a folder's lists. If it has no block list, the built-in one applies.
    pub fn from_folder(folder: &Folder) -> Self {
        Self(folder.pack(&builtin_block_list(), &ENGLISH_FACES))
    }

    /// The dictionary, for as long as this value lives.
    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary::of(&self.0)
    }
}

impl fmt::Debug for PackedDictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PackedDictionary")
            .field(&self.dictionary())
            .finish()
    }
}

/// Owns the bytes of [`Definitions`] made from a folder's `definitions.txt`.
#[derive(Clone)]
pub struct PackedDefinitions(Vec<u8>);

impl PackedDefinitions {
    /// Packs all of the folder's definitions, but for those that would show a blocked word.
    pub fn from_folder(folder: &Folder) -> Self {
        Self::within(folder, usize::MAX)
    }

    /// Packs as many as fit in `bytes`: the everyday words first, then those met most on boards.
    pub fn within(folder: &Folder, bytes: usize) -> Self {
        Self(
            folder
                .definitions(&builtin_block_list(), &English)
                .pack_within(bytes),
        )
    }

    /// The definitions, for as long as this value lives.
    pub fn definitions(&self) -> Definitions<'_> {
        Definitions::from_bytes(&self.0)
    }
}

impl fmt::Debug for PackedDefinitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PackedDefinitions")
            .field(&self.definitions())
            .finish()
    }
}
