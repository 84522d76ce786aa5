//! The block list that applies to a language's lists, unless their folder has its own.

use std::collections::BTreeSet;
use std::string::String;
use std::vec::Vec;

use pocketwords_lists::folder::BlockList;

use super::Language;
use super::packed::builtin_block_list;
use crate::dictionary::{Folder, WordList};
use crate::text::fields;

const CREDIT: &str = "Blocked words: in part from the List of Dirty, Naughty, Obscene, and Otherwise \
    Bad Words, by Shutterstock and its contributors, under CC BY 4.0.";

macro_rules! block_lists {
    ($($code:literal)*) => {
        [$(($code, concat!(
            include_str!(concat!("../../../dictionaries/languages/", $code, "/public.txt")),
            include_str!(concat!("../../../dictionaries/languages/", $code, "/blocked.txt")),
        ))),*]
    };
}

const LISTS: [(&str, &str); 9] = block_lists!("da" "de" "es" "fr" "it" "nl" "no" "pt" "sv");

/// The words to block in `folder`, and the notice that a pack then owes. Each language has its own,
/// as an obscenity may be a harmless word elsewhere.
pub fn usual(language: &Language, folder: &Folder) -> (BlockList, &'static str) {
    if *language == Language::ENGLISH {
        return (builtin_block_list(), "");
    }
    let Some((_, text)) = LISTS.iter().find(|list| language.code() == Some(list.0)) else {
        return Default::default();
    };
    let entries = text.lines().flat_map(fields);
    let entries = entries.filter_map(|entry| language.alphabet().encode_text(entry).ok());
    let entries = Vec::from_iter(entries);
    let spared = entries.iter().filter_map(|entry| entry.strip_prefix('!'));
    let spared = Vec::from_iter(spared.map(Pattern::new));
    let patterns = entries.iter().filter(|entry| !entry.starts_with('!'));
    let patterns = Vec::from_iter(patterns.map(|entry| Pattern::new(entry)));

    // These need not be accepted words: a scrambled row may spell one.
    let mut blocked = BTreeSet::from_iter(patterns.iter().map(|pattern| pattern.letters));
    for list in folder.accepted() {
        let words = Vec::from_iter(list.words());
        blocked.extend(patterns.iter().flat_map(|pattern| pattern.among(&words)));
    }
    blocked.retain(|word| !spared.iter().any(|pattern| pattern.matches(word)));

    let text = String::from_iter(blocked.into_iter().flat_map(|word| [word, "\n"]));
    let block_list = BlockList {
        words: WordList::parse("", text.as_bytes()).expect("each block list has words"),
        ..BlockList::default()
    };
    (block_list, CREDIT)
}

/// Letters, with a `*` at either end for any run of others. It stands for all of a word's forms and
/// compounds, whichever of them a list has.
struct Pattern<'t> {
    letters: &'t str,
    is_open_before: bool,
    is_open_after: bool,
}

impl<'t> Pattern<'t> {
    fn new(text: &'t str) -> Self {
        Self {
            letters: text.trim_matches('*'),
            is_open_before: text.starts_with('*'),
            is_open_after: text.ends_with('*'),
        }
    }

    fn matches(&self, word: &str) -> bool {
        match (self.is_open_before, self.is_open_after) {
            (false, false) => word == self.letters,
            (false, true) => word.starts_with(self.letters),
            (true, false) => word.ends_with(self.letters),
            (true, true) => word.contains(self.letters),
        }
    }

    /// Those that match, of some sorted words.
    fn among<'w>(&self, mut words: &[&'w str]) -> impl Iterator<Item = &'w str> {
        if !self.is_open_before {
            words = &words[words.partition_point(|&word| word < self.letters)..];
            words = &words[..words.partition_point(|word| word.starts_with(self.letters))];
        }
        words.iter().copied().filter(|word| self.matches(word))
    }
}
