//! The words that a game is played with.

use crate::bits::hash;
use crate::dictionary::{Definitions, Dictionary, Entry, Pack};
use crate::sets::Sets;

/// A language's words, their meanings and its sets.
#[derive(Clone, Copy, Debug)]
pub struct Lexicon<'a> {
    /// The words.
    pub dictionary: Dictionary<'a>,
    /// What they mean.
    pub definitions: Definitions<'a>,
    /// The Wordbook's sets, and the days' secrets.
    pub sets: Sets<'a>,
    /// The pack that they are from, if any.
    pub pack: Option<Pack<'a>>,
}

impl<'a> Lexicon<'a> {
    /// The built-in lists and sets, without definitions.
    pub fn builtin() -> Self {
        Self {
            sets: Sets::builtin(),
            ..Self::new(Dictionary::builtin())
        }
    }

    /// Words alone.
    pub const fn new(dictionary: Dictionary<'a>) -> Self {
        Self {
            dictionary,
            definitions: Definitions::none(),
            sets: Sets::none(),
            pack: None,
        }
    }

    /// A language pack's words.
    pub fn of_pack(pack: Pack<'a>) -> Self {
        Self {
            definitions: pack.definitions(),
            pack: Some(pack),
            ..Self::new(pack.dictionary())
        }
    }

    /// What a link calls these very words: the pack's id, or 0.
    pub fn id(&self) -> u32 {
        self.pack.map_or(0, |pack| pack.id())
    }

    /// What records are kept under: 0 for the built-in words.
    pub fn language(&self) -> u32 {
        self.pack.as_ref().map_or(0, Self::language_of)
    }

    /// It goes by the name, so that records outlive edits to the list.
    pub(crate) fn language_of(pack: &Pack<'_>) -> u32 {
        Self::language_named(pack.name())
    }

    /// The [language](Self::language) of any pack with that name.
    pub fn language_named(name: &str) -> u32 {
        hash(name.bytes().map(|byte| byte.to_ascii_lowercase())).max(1)
    }

    /// Whether a word can be a goal. Any other that scores is a bonus.
    pub fn is_everyday(&self, word: &str) -> bool {
        self.dictionary.lookup(word).is_some_and(Entry::is_everyday)
    }
}
