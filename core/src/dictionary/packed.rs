//! A dictionary packed at run time, by the packer that the build uses.

use core::fmt;

use super::pack::{Packed, pack};
use super::{Dictionary, WordList};

const BUILTIN_BLOCKED: &str = include_str!(concat!(env!("OUT_DIR"), "/blocked.txt"));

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
    /// Packs the small, medium and large lists with a block list.
    pub fn pack(lists: [&WordList; 3], blocked: &WordList) -> Self {
        Self(pack(lists, blocked.words()))
    }

    /// Packs the small, medium and large lists with the built-in block list.
    pub fn from_lists(lists: [&WordList; 3]) -> Self {
        Self(pack(lists, BUILTIN_BLOCKED.lines()))
    }

    /// Packs one list as all three, with the built-in block list.
    pub fn from_list(list: &WordList) -> Self {
        Self::from_lists([list; 3])
    }

    /// The dictionary, for as long as this value lives.
    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary {
            array: &self.0.array,
            tables: &self.0.tables,
        }
    }
}

impl fmt::Debug for PackedDictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PackedDictionary")
            .field(&self.dictionary())
            .finish()
    }
}
