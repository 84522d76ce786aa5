//! Word lists as people keep them, read for the build and for `--dictionary` alike.

use std::path::Path;
use std::string::String;
use std::vec::Vec;
use std::{fmt, format};

use crate::text::{self, Limits, Lines, TextError, fields, fold, printable};

const MAX_BYTES: u64 = 64 << 20;
/// A whole list may stand on one line.
const LIMITS: Limits = Limits::new(MAX_BYTES, MAX_BYTES);
const MIN_LETTERS: usize = 3;
/// The tiles of the largest board.
const MAX_TILES: usize = 25;
/// As much of an entry or a line as a warning quotes.
const QUOTED_CHARS: usize = 60;
/// Scrabble lists put these after a word to say which edition has it.
const MARKS: [char; 3] = ['+', '$', '*'];

/// The usable words of one list, sorted and each once.
///
/// The text may be in any usual encoding, case and order, with accents, quotes, `#` comments and
/// several words a line. It may also be JSON, a table with a header, or a hunspell dictionary.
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
    notes: Vec<String>,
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

    /// One line on whatever may have been lost or misread: a guessed encoding, parts left out,
    /// lines that may be prose, and the share of entries skipped for having other characters.
    pub fn warning(&self) -> Option<String> {
        let notes = self.notes.join("; ");
        (!notes.is_empty()).then(|| printable(&format!("{}: {notes}", self.name)).into())
    }

    fn gather(mut lines: Lines<'_>) -> Result<Self, TextError> {
        let mut text = String::new();
        while let Some(line) = lines.next_line()? {
            text.extend([line, "\n"]);
        }
        let mut gathering = Gathering {
            is_encoding_assumed: lines.assumption().is_some(),
            ..Gathering::default()
        };
        let shape = text::list::read(&text, &mut |number, line| gathering.add_line(number, line));
        let notes = [
            lines.assumption(),
            shape,
            gathering.doubt(),
            gathering.loss(),
        ];
        let Gathering {
            letters, mut spans, ..
        } = gathering;
        spans.sort_unstable_by_key(|span| span.of(&letters));
        spans.dedup_by_key(|span| span.of(&letters));
        Ok(Self {
            name: lines.name().into(),
            letters,
            spans,
            notes: notes.into_iter().flatten().collect(),
        })
    }

    fn unless_empty(self) -> Result<Self, ListError> {
        match self.spans.is_empty() {
            true => Err(ListError(Fault::NoWords(self.name, self.notes))),
            false => Ok(self),
        }
    }
}

/// A list that is being read.
#[derive(Default)]
struct Gathering {
    letters: String,
    spans: Vec<Span>,
    is_encoding_assumed: bool,
    entries: usize,
    skipped: usize,
    first_skipped: Option<String>,
    first_with_spaces: Option<String>,
}

impl Gathering {
    fn add_line(&mut self, number: Option<usize>, line: &str) {
        let has_letters = |entry: &&str| entry.contains(char::is_alphabetic);
        let mut has_word = false;
        for entry in fields(line).filter(has_letters) {
            has_word |= self.add(entry, number);
        }
        if !has_word {
            // Beside a word, a number is its count or rank, and no loss.
            for entry in fields(line).filter(|entry| !has_letters(entry)) {
                self.skip(entry, number);
            }
        }
        let has_several = |cell| fields(cell).filter(has_letters).nth(1).is_some();
        if self.first_with_spaces.is_none() && line.split(['\t', ',', ';']).any(has_several) {
            self.first_with_spaces = Some(quote(line.trim(), number));
        }
    }

    /// False if the entry had to be skipped.
    fn add(&mut self, entry: &str, line: Option<usize>) -> bool {
        let bare = entry.split_once('#').map_or(entry, |(bare, _)| bare);
        let word = fold(bare.trim_end_matches(MARKS));
        let is_garbled = self.is_encoding_assumed && !entry.is_ascii() && looks_garbled(entry);
        if is_garbled || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.skip(entry, line);
            return false;
        }
        self.entries += 1;
        if word.len() >= MIN_LETTERS && fits_a_board(&word) {
            // Folding at most doubles the 64 MiB of a list, so an offset fits.
            let start = self.letters.len() as u32;
            self.letters.push_str(&word);
            let end = self.letters.len() as u32;
            self.spans.push(Span { start, end });
        }
        true
    }

    fn skip(&mut self, entry: &str, line: Option<usize>) {
        self.entries += 1;
        self.skipped += 1;
        self.first_skipped.get_or_insert_with(|| quote(entry, line));
    }

    fn doubt(&self) -> Option<String> {
        let first = self.first_with_spaces.as_ref()?;
        Some(format!(
            "took all of several words that only spaces part (first in {first})"
        ))
    }

    fn loss(&self) -> Option<String> {
        let first = self.first_skipped.as_ref()?;
        let (skipped, all) = (self.skipped, self.entries);
        let (entries, lead) = match skipped {
            1 => ("entry", ""),
            _ => ("entries", "the first is "),
        };
        let share = match (200 * skipped as u64 / all as u64).div_ceil(2) {
            0 => "under 1".into(),
            percent => format!("{percent}"),
        };
        Some(format!(
            "skipped {skipped} {entries} of {all} ({share}%) with characters other than letters ({lead}{first})"
        ))
    }
}

/// No word has a capital out of place, as in `cafŽ` (Mac Roman's `café` in Windows-1252), or
/// accents on all its letters, as in `ñòîë` (Cyrillic).
fn looks_garbled(entry: &str) -> bool {
    let rest = || entry.chars().skip(1);
    let has_odd_case = rest().any(char::is_uppercase) && rest().any(char::is_lowercase);
    has_odd_case || !entry.contains(|c: char| c.is_ascii_alphabetic())
}

fn quote(text: &str, line: Option<usize>) -> String {
    let text: String = text.chars().take(QUOTED_CHARS).collect();
    let place = line.map(|line| format!(" on line {line}"));
    format!(
        "\"{}\"{}",
        text.replace('\t', " "),
        place.unwrap_or_default()
    )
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
