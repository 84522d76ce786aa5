//! Word lists as people keep them, read for the build and for `--dictionary` alike.

mod gathering;
mod shapes;

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use self::gathering::{Gathering, NO_TILE};
use crate::text::{Limits, Lines, TextError, fold, printable};

const MAX_BYTES: u64 = 64 << 20;
/// A whole list may stand on one line.
const LIMITS: Limits = Limits::new(MAX_BYTES, MAX_BYTES);

/// How a language's entries become words.
pub trait Orthography {
    /// `text` with its letters as codes, or a letter that has no tile.
    fn fold<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, char>;

    /// Whether, in a long list, an entry's capitals make it a name or an abbreviation.
    fn is_name(&self, entry: &str) -> bool;
}

pub struct English;

impl Orthography for English {
    fn fold<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, char> {
        Ok(fold(text))
    }

    fn is_name(&self, _: &str) -> bool {
        false
    }
}

/// The usable words of one list, sorted and each once.
///
/// The text may be in any usual encoding, case and order, with accents, quotes, `#` comments and
/// several words a line. It may also be JSON, a table with a header, or a hunspell dictionary.
///
/// ```
/// use pocketwords_lists::list::WordList;
///
/// let list = WordList::parse("drinks.txt", "Tea, café\ntea; x-ray".as_bytes())?;
/// assert!(list.words().eq(["cafe", "tea"]));
/// assert!(list.warning().is_some_and(|warning| warning.contains("x-ray")));
/// # Ok::<(), pocketwords_lists::list::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    name: String,
    /// Every word end to end, so that a list costs little more than its file.
    letters: String,
    spans: Vec<Span>,
    notes: Vec<String>,
    /// Each reason for which entries made no word, with their count.
    dropped: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
struct Span {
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
        Self::read_block_list(path)?.unless_empty()
    }

    /// Reads a list from memory. Messages call it `name`.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, ListError> {
        Self::parse_in(name, bytes, &English)
    }

    pub fn parse_in(
        name: &str,
        bytes: &[u8],
        language: &dyn Orthography,
    ) -> Result<Self, ListError> {
        Self::gather(Lines::new(name, bytes, LIMITS), language)?.unless_empty()
    }

    /// Reads a file of blocked words, which may have none.
    pub fn read_block_list(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::read_in(path.as_ref(), &English)
    }

    /// The list may be empty.
    pub fn read_in(path: &Path, language: &dyn Orthography) -> Result<Self, ListError> {
        Ok(Self::gather(Lines::open(path, LIMITS)?, language)?)
    }

    /// The words in alphabetical order: `a` to `z`, from three letters to 25 tiles.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.spans.iter().map(|span| span.of(&self.letters))
    }

    /// One line on whatever may have been lost or misread: a guessed encoding, parts left out,
    /// lines that may be prose, and the share of entries skipped for having other characters.
    pub fn warning(&self) -> Option<String> {
        let notes = self.notes.join("; ");
        (!notes.is_empty()).then(|| printable(&format!("{}: {notes}", self.name)).into())
    }

    /// The list's name, then a line for each reason for which entries made no word.
    pub fn dropped(&self) -> Option<String> {
        let reasons = self
            .dropped
            .iter()
            .map(|reason| format!("\n  {}", printable(reason)));
        let reasons = Some(String::from_iter(reasons)).filter(|reasons| !reasons.is_empty())?;
        Some(format!("from {}:{reasons}", printable(&self.name)))
    }

    /// The words whose places in the list pass a test.
    pub fn filtered(&self, keeps: impl Fn(usize) -> bool) -> Self {
        let places = (0..self.spans.len()).filter(|&place| keeps(place));
        Self {
            letters: self.letters.clone(),
            spans: places.map(|place| self.spans[place]).collect(),
            ..Self::default()
        }
    }

    /// Keeps only the words that pass a test.
    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.spans.retain(|span| keeps(span.of(&self.letters)));
    }

    fn gather(mut lines: Lines<'_>, language: &dyn Orthography) -> Result<Self, TextError> {
        let mut text = String::new();
        while let Some(line) = lines.next_line()? {
            text.extend([line, "\n"]);
        }
        let mut gathering = Gathering::new(lines.assumption().is_some());
        let shape = shapes::read(&text, &mut |at, line| {
            gathering.add_line(at, line, language)
        });
        let notes = [
            lines.assumption(),
            shape,
            gathering.doubt(),
            gathering.loss(),
        ];
        Ok(Self {
            name: lines.name().into(),
            dropped: gathering.finish(),
            letters: gathering.letters,
            spans: gathering.spans,
            notes: notes.into_iter().flatten().collect(),
        })
    }

    pub fn unless_empty(mut self) -> Result<Self, ListError> {
        if !self.spans.is_empty() {
            return Ok(self);
        }
        self.dropped.retain(|reason| reason.contains(NO_TILE));
        self.notes.append(&mut self.dropped);
        Err(ListError(Fault::NoWords(self.name, self.notes)))
    }
}

/// A word list that cannot be used. Its message names the file and the cause.
#[derive(Debug)]
pub struct ListError(Fault);

#[derive(Debug)]
enum Fault {
    Text(TextError),
    NoWords(String, Vec<String>),
}

impl From<TextError> for ListError {
    fn from(error: TextError) -> Self {
        Self(Fault::Text(error))
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Fault::Text(error) => error.fmt(f),
            Fault::NoWords(name, notes) => {
                let name = printable(name);
                write!(
                    f,
                    "{name}: has no usable word (three or more letters, a to z)"
                )?;
                (notes.iter()).try_for_each(|note| write!(f, "; {}", printable(note)))
            }
        }
    }
}

impl core::error::Error for ListError {}
