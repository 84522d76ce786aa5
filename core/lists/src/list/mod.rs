//! Word lists as people keep them, read for the build, for packs and for `--dictionary` alike.

mod affixes;
mod counts;
mod gathering;
mod heading;
mod hunspell;
mod json;
mod rows;
mod shape;
pub mod table;

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use self::gathering::{Gathering, NO_TILE};
pub use self::shape::Layout;
use crate::text::{Limits, Lines, TextError, fold, printable};

const MAX_BYTES: u64 = 64 << 20;
/// A whole list may stand on one line.
const LIMITS: Limits = Limits::new(MAX_BYTES, MAX_BYTES);

/// How a language's entries become words.
pub trait Orthography {
    fn name(&self) -> &str;

    /// `text` with its letters as codes, or a letter that has no tile.
    fn fold<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, char>;

    /// Whether, in a long list, an entry's capitals make it a name or an abbreviation.
    fn is_name(&self, _entry: &str) -> bool {
        false
    }

    /// The letters of an entry that show it to be of another language.
    fn foreign_letters(&self, _entry: &str) -> Vec<char> {
        Vec::new()
    }
}

/// Folds whatever it is given to the letters `a` to `z`.
pub struct English;

impl Orthography for English {
    fn name(&self) -> &str {
        "English"
    }

    fn fold<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, char> {
        Ok(fold(text))
    }
}

/// The usable words of one list, sorted and each once, with any meanings and counts that it gives.
///
/// The text may be in any usual encoding, case and order, with accents, quotes, `#` comments and
/// several words a line. It may also be a table, JSON, or a hunspell dictionary.
///
/// ```
/// # use pocketwords_lists::list::{ListError, WordList};
/// let list = WordList::parse("drinks.txt", "Tea, café\ntea; x-ray".as_bytes())?;
/// assert!(list.words().eq(["cafe", "tea"]));
/// assert!(list.warning().is_some_and(|warning| warning.contains("x-ray")));
/// # Ok::<(), ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    name: String,
    /// Every word end to end, so that a list costs little more than its file.
    letters: String,
    spans: Vec<Span>,
    /// One for each word, or none.
    counts: Vec<f64>,
    meanings: Vec<(Span, String)>,
    notes: Vec<String>,
    /// Each reason for which entries made no word, with their count.
    dropped: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn of(self, letters: &str) -> &str {
        &letters[self.start as usize..self.end as usize]
    }
}

impl WordList {
    /// Reads a file. One with no usable word, or over 64 MiB, is refused.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::read_as(path, Layout::Auto)
    }

    /// Reads a file that could be taken in two ways.
    pub fn read_as(path: impl AsRef<Path>, layout: Layout) -> Result<Self, ListError> {
        Self::read_in(path.as_ref(), &English, layout)?.unless_empty()
    }

    /// Reads a list from memory. Messages call it `name`.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, ListError> {
        Self::parse_in(name, bytes, &English, Layout::Auto)
    }

    #[doc(hidden)]
    pub fn parse_in(
        name: &str,
        bytes: &[u8],
        language: &dyn Orthography,
        layout: Layout,
    ) -> Result<Self, ListError> {
        let lines = Lines::new(name, bytes, LIMITS);
        Self::gather(lines, language, |text, list| {
            shape::read(text, layout, list)
        })?
        .unless_empty()
    }

    /// The list may be empty.
    #[doc(hidden)]
    pub fn read_in(
        path: &Path,
        language: &dyn Orthography,
        layout: Layout,
    ) -> Result<Self, ListError> {
        let lines = Lines::open(path, LIMITS)?;
        let rules = path.with_extension("aff");
        if path.extension().is_none_or(|kind| kind != "dic") || !rules.exists() {
            return Self::gather(lines, language, |text, list| {
                shape::read(text, layout, list)
            });
        }
        let encoding = hunspell::encoding(&Lines::open(&rules, LIMITS)?.rest()?);
        let rules = Lines::open(&rules, LIMITS)?.stated(encoding).rest()?;
        Self::gather(lines.stated(encoding), language, |text, list| {
            hunspell::read(text, Some(&rules), list)
        })
    }

    fn gather(
        mut lines: Lines<'_>,
        language: &dyn Orthography,
        read: impl FnOnce(&str, &mut Gathering<'_>) -> Result<(), ListError>,
    ) -> Result<Self, ListError> {
        let text = lines.rest()?;
        let mut list = Gathering::new(language, lines.assumption());
        let list = read(&text, &mut list).and_then(|()| Ok(list.finish(lines.name())?));
        list.map_err(|error| error.about(lines.name()))
    }

    /// Keeps a word's letters. A list's limits keep them far under 4 GiB.
    fn store(&mut self, word: &str) -> Span {
        let start = self.letters.len() as u32;
        self.letters.push_str(word);
        let end = self.letters.len() as u32;
        Span { start, end }
    }

    #[doc(hidden)]
    pub fn unless_empty(self) -> Result<Self, ListError> {
        if !self.spans.is_empty() {
            return Ok(self);
        }
        let mut cause = String::from("has no usable word (three or more letters, a to z)");
        let without_tiles = self
            .dropped
            .iter()
            .filter(|reason| reason.contains(NO_TILE));
        self.notes
            .iter()
            .chain(without_tiles)
            .for_each(|note| cause.extend(["; ", note]));
        Err(ListError::from(cause).about(&self.name))
    }

    /// The words in alphabetical order: `a` to `z`, from three letters to 25 tiles.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.spans.iter().map(|span| span.of(&self.letters))
    }

    /// The words that the list explains, with their meanings, in the order of the file.
    pub fn meanings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.meanings
            .iter()
            .map(|(word, meaning)| (word.of(&self.letters), meaning.as_str()))
    }

    /// The words that are everyday ones by their counts, if the list has counts.
    pub fn commonest(&self) -> Option<Self> {
        let floor = counts::everyday_floor(&self.counts)?;
        Some(self.filtered(|place| self.counts[place] >= floor))
    }

    /// One line on whatever may have been lost or misread: a guessed encoding, parts left out,
    /// lines that may be prose, and the share of entries skipped for having other characters.
    pub fn warning(&self) -> Option<String> {
        let notes = self.notes.join("; ");
        (!notes.is_empty()).then(|| printable(&format!("{}: {notes}", self.name)).into())
    }

    /// The list's name, then a line for each reason for which entries made no word.
    pub(crate) fn dropped(&self) -> Option<String> {
        let reasons = self
            .dropped
            .iter()
            .map(|reason| format!("\n  {}", printable(reason)));
        let reasons = Some(String::from_iter(reasons)).filter(|reasons| !reasons.is_empty())?;
        Some(format!("from {}:{reasons}", printable(&self.name)))
    }

    /// The words whose places in the list pass a test.
    #[doc(hidden)]
    pub fn filtered(&self, keeps: impl Fn(usize) -> bool) -> Self {
        let places = (0..self.spans.len()).filter(|&place| keeps(place));
        Self {
            letters: self.letters.clone(),
            spans: places.map(|place| self.spans[place]).collect(),
            ..Self::default()
        }
    }

    /// Adds words, which are in codes.
    pub(crate) fn extend<'w>(&mut self, words: impl Iterator<Item = &'w str>) {
        self.counts.clear();
        for word in words {
            let span = self.store(word);
            self.spans.push(span);
        }
        self.spans.sort_by_key(|span| span.of(&self.letters));
        self.spans.dedup_by_key(|span| span.of(&self.letters));
    }

    /// Keeps only the words that pass a test.
    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.counts.clear();
        self.spans.retain(|span| keeps(span.of(&self.letters)));
    }
}

/// A word list that cannot be used. Its message names the file and the cause.
#[derive(Debug)]
pub struct ListError {
    message: String,
    is_doubt: bool,
}

impl ListError {
    /// Whether the list can be read in two ways, so that a [`Layout`] would settle it.
    pub fn is_doubt(&self) -> bool {
        self.is_doubt
    }

    fn in_doubt(doubt: &str) -> Self {
        Self {
            message: format!(
                "{doubt}. Save the list with one word a line, or as \"word: meaning\""
            ),
            is_doubt: true,
        }
    }

    #[doc(hidden)]
    pub fn about(mut self, name: &str) -> Self {
        self.message = printable(&format!("{name}: {}", self.message)).into();
        self
    }
}

impl From<String> for ListError {
    fn from(message: String) -> Self {
        let is_doubt = false;
        Self { message, is_doubt }
    }
}

impl From<TextError> for ListError {
    fn from(error: TextError) -> Self {
        error.to_string().into()
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for ListError {}
