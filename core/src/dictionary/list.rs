//! Word lists as people keep them, read for the build and for `--dictionary` alike.

use std::path::Path;
use std::string::String;
use std::vec::Vec;
use std::{fmt, format};

use crate::text::{Limits, Lines, TextError, fields, fold, printable};

const MAX_BYTES: u64 = 64 << 20;
/// A whole list may stand on one line.
const LIMITS: Limits = Limits::new(MAX_BYTES, MAX_BYTES);
const MIN_LETTERS: usize = 3;
/// The tiles of the largest board.
const MAX_TILES: usize = 25;
/// As much of a skipped entry as a warning quotes.
const QUOTED_CHARS: usize = 30;

/// The usable words of one list, sorted and each once.
///
/// The text may be UTF-8, UTF-16 or Windows-1252, in any case and order, with accents, quotes, `#`
/// comments, and several words a line.
///
/// ```
/// use pocketwords_core::dictionary::WordList;
///
/// let list = WordList::parse("drinks.txt", "Tea, café\ntea; x-ray".as_bytes())?;
/// assert!(list.words().eq(["cafe", "tea"]));
/// assert!(list.warning().is_some_and(|warning| warning.contains("x-ray")));
/// # Ok::<(), pocketwords_core::dictionary::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    name: String,
    /// Every word end to end, so that a list costs little more than its file.
    letters: String,
    spans: Vec<Span>,
    skipped: usize,
    first_skipped: Option<(u64, String)>,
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
        Self::gather(Lines::new(name, bytes, LIMITS))?.unless_empty()
    }

    /// Reads a file of blocked words, which may have none.
    pub fn read_block_list(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Ok(Self::gather(Lines::open(path.as_ref(), LIMITS)?)?)
    }

    /// The words in alphabetical order: `a` to `z`, from three letters to 25 tiles.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.spans.iter().map(|span| span.of(&self.letters))
    }

    /// One line that counts the entries skipped for having other characters, if there were any.
    pub fn warning(&self) -> Option<String> {
        let (line, entry) = self.first_skipped.as_ref()?;
        let (entries, first) = match self.skipped {
            1 => ("entry", ""),
            _ => ("entries", "the first is "),
        };
        Some(format!(
            "{}: skipped {} {entries} with characters other than letters ({first}\"{}\" on line {line})",
            printable(&self.name),
            self.skipped,
            printable(entry),
        ))
    }

    fn gather(mut lines: Lines<'_>) -> Result<Self, TextError> {
        let mut list = Self {
            name: lines.name().into(),
            ..Self::default()
        };
        let mut number = 0;
        while let Some(line) = lines.next_line()? {
            number += 1;
            fields(line).for_each(|entry| list.add(entry, number));
        }
        let letters = &list.letters;
        list.spans.sort_unstable_by_key(|span| span.of(letters));
        list.spans.dedup_by_key(|span| span.of(letters));
        Ok(list)
    }

    fn add(&mut self, entry: &str, line: u64) {
        let word = fold(entry);
        if !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.skipped += 1;
            self.first_skipped
                .get_or_insert_with(|| (line, entry.chars().take(QUOTED_CHARS).collect()));
        } else if word.len() >= MIN_LETTERS && fits_a_board(&word) {
            // Folding at most doubles the 64 MiB of a list, so an offset fits.
            let start = self.letters.len() as u32;
            self.letters.push_str(&word);
            let end = self.letters.len() as u32;
            self.spans.push(Span { start, end });
        }
    }

    fn unless_empty(self) -> Result<Self, ListError> {
        match self.spans.is_empty() {
            true => Err(ListError(Fault::NoWords(self.name))),
            false => Ok(self),
        }
    }
}

fn fits_a_board(word: &str) -> bool {
    word.len() <= MAX_TILES || word.len() - word.matches("qu").count() <= MAX_TILES
}

/// A word list that cannot be used. Its message names the file and the cause.
#[derive(Debug)]
pub struct ListError(Fault);

#[derive(Debug)]
enum Fault {
    Text(TextError),
    NoWords(String),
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
            Fault::NoWords(name) => write!(
                f,
                "{}: has no usable word (three or more letters, a to z)",
                printable(name)
            ),
        }
    }
}

impl core::error::Error for ListError {}
