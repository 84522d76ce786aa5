//! Makes sets for the Wordbook from someone's own words and clues.

mod rows;

use core::fmt;
use std::format;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

use pocketwords_lists::folder::BlockList;
use pocketwords_lists::write::ENGLISH_FACES;
use unicode_normalization::UnicodeNormalization;

use self::rows::Row;
use super::{Language, Packer};
use crate::characters::{is_invisible, steers_text};
use crate::dictionary::pack::CHECKSUM;
use crate::dictionary::{Folder, WordList};
use crate::sets::{Set, Sets};
use crate::text::{Limits, Lines, TextError, fields, fold, printable};

const LIMITS: Limits = Limits::new(64 << 10, 128 << 10);
const WORD_HEADINGS: [&str; 5] = ["word", "term", "spelling", "spelling word", "answer"];
const CLUE_HEADINGS: [&str; 5] = ["clue", "definition", "meaning", "hint", "sentence"];

/// A spelling list: a word on each line, and perhaps its clue in a second column.
///
/// ```
/// use pocketwords_core::{dictionary::SetList, sets::Set};
///
/// let list = SetList::parse("pets.csv", b"Cat,It purrs\nnewt\n")?;
/// let text = list.text();
/// let set = Set::all_in(&text).next().unwrap();
/// assert_eq!(set.name(), "pets");
/// assert!(set.words().eq([("cat", "It purrs"), ("newt", "")]));
/// # Ok::<(), pocketwords_core::dictionary::SetListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SetList {
    name: String,
    words: Vec<(String, String)>,
    warnings: Vec<String>,
}

impl SetList {
    /// The most words in one. Past [`Set::MAX_WORDS`] it makes several sets, which are numbered.
    pub const MAX_WORDS: usize = Sets::MAX_OWN * Set::MAX_WORDS;

    /// Reads a file, and takes its name.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, SetListError> {
        Self::of(Lines::open(path.as_ref(), LIMITS)?)
    }

    /// Reads from memory, as if from a file called `name`.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, SetListError> {
        Self::of(Lines::new(name, bytes, LIMITS))
    }

    fn of(mut lines: Lines<'_>) -> Result<Self, SetListError> {
        let mut text = String::new();
        while let Some(line) = lines.next_line()? {
            text.extend([line, "\n"]);
        }
        let file = printable(lines.name());
        let mut list = Self {
            name: "Words".into(),
            words: Vec::new(),
            warnings: Vec::from_iter(lines.warning()),
        };
        let mut notes = Vec::new();
        for (line, word, clue) in entries(&rows::read(&text), &mut notes) {
            let added = list.add(word, clue);
            added.map_err(|cause| SetListError(format!("{file}: line {line}: {cause}")))?;
        }
        if list.words.is_empty() {
            return Err(SetListError(format!("{file}: has no words")));
        }
        (list.warnings).extend(notes.iter().map(|note| format!("{file}: {note}")));
        let stem = Path::new(lines.name()).file_stem().unwrap_or_default();
        Ok(list.named(&stem.to_string_lossy()))
    }

    fn add(&mut self, written: &str, clue: &str) -> Result<(), String> {
        let (word, clue) = (fold(written), plain(clue));
        if !Set::can_hold(&word) {
            let rule = match word.contains(' ') {
                true => {
                    "a line has one word and then, after a comma, its clue; a title needs a # before it"
                }
                false => "a word has 2 to 25 letters from a to z, with a u after any q",
            };
            let shown = String::from_iter(printable(written).chars().take(60));
            return Err(format!("no board can spell \"{shown}\": {rule}"));
        }
        match self.words.iter_mut().find(|(known, _)| *known == word) {
            Some((_, known)) if known.is_empty() => *known = clue,
            Some((_, known)) if clue.is_empty() || *known == clue => {}
            Some(_) => return Err(format!("\"{word}\" has another clue already")),
            None => self.words.push((word.into(), clue)),
        }
        match self.words.len() > Self::MAX_WORDS {
            true => Err(format!(
                "the Wordbook has room for {} words of your own",
                Self::MAX_WORDS
            )),
            false => Ok(()),
        }
    }

    /// Sets what the Wordbook calls it, as far as there is room.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        let number = if self.words.len() > Set::MAX_WORDS {
            " 1"
        } else {
            ""
        };
        let mut name = plain(name.trim_start_matches(['#', ' ']));
        while name.len() + number.len() > Set::MAX_NAME {
            name.pop();
        }
        if !name.is_empty() {
            self.name = name.trim_end().into();
        }
        self
    }

    /// A line for each thing that was skipped or assumed in reading it.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Its sets, as [`Set::all_in`] reads them.
    pub fn text(&self) -> String {
        let len = self.words.len();
        let count = len.div_ceil(Set::MAX_WORDS);
        let mut text = String::new();
        for at in 0..count {
            text += &match count {
                1 => format!("# {}\n", self.name),
                _ => format!("# {} {}\n", self.name, at + 1),
            };
            for (word, clue) in &self.words[at * len / count..(at + 1) * len / count] {
                text.extend([format!("{word}\t{clue}").trim_end(), "\n"]);
            }
        }
        text
    }

    /// The bytes of a pack that has these [sets](crate::dictionary::Pack::sets).
    pub fn pack(&self) -> Vec<u8> {
        // The format needs a word.
        let token = WordList::parse("", b"set").expect("that is a list");
        let (text, token) = (self.text(), Folder::from(token));
        let packed = token.pack(&BlockList::default(), &ENGLISH_FACES);
        let packer = Packer::new(token, Language::ENGLISH, Path::new("")).named(&self.name);
        let id = CHECKSUM.checksum(text.as_bytes()).max(1);
        packer.assemble(id, &packed, text.as_bytes())
    }
}

/// Each word as it was written, with its line and its clue.
fn entries<'r>(rows: &'r [Row], notes: &mut Vec<String>) -> Vec<(usize, &'r str, &'r str)> {
    let header = rows.iter().enumerate().find_map(|(at, row)| {
        let (word, clue) = (column(row, WORD_HEADINGS), column(row, CLUE_HEADINGS));
        // Further down, or alone in small letters, it is one of the words.
        let is_alone = at == 0
            && matches!(&row.cells[..], [cell] if cell.starts_with('W'))
            && rows
                .get(1)
                .is_some_and(|next| next.cells[0].starts_with(char::is_lowercase));
        (clue.is_some() || is_alone).then_some((at, word?, clue))
    });
    let cell = |row: &'r Row, at: usize| row.cells.get(at).map_or("", String::as_str);
    if let Some((at, word, clue)) = header {
        notes.extend((at > 0).then(|| {
            format!(
                "all above the header on line {} was left out",
                rows[at].line
            )
        }));
        let entry = |row: &'r Row| {
            (
                row.line,
                cell(row, word),
                clue.map_or("", |at| cell(row, at)),
            )
        };
        return rows[at + 1..].iter().map(entry).collect();
    }
    if is_run_of_words(rows) {
        let words = |row: &'r Row| words_of(row).map(|word| (row.line, word, ""));
        return rows.iter().flat_map(words).collect();
    }
    let mut wide = None;
    let entries = Vec::from_iter(rows.iter().map(|row| {
        let at = row
            .cells
            .iter()
            .position(|cell| has_letters(cell))
            .unwrap_or(0);
        if row.cells.iter().skip(at + 2).any(|cell| !cell.is_empty()) {
            wide.get_or_insert(row.line);
        }
        (row.line, without_bullet(cell(row, at)), cell(row, at + 1))
    }));
    notes.extend(
        wide.map(|line| format!("columns after the clue were left out, as on line {line}")),
    );
    entries
}

fn column(row: &Row, headings: [&str; 5]) -> Option<usize> {
    (row.cells.iter()).position(|cell| headings.contains(&fold(cell).trim_end_matches('s')))
}

/// Whether the list is like `cat, dog, newt`, with no clues.
fn is_run_of_words(rows: &[Row]) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    cells.all(|cell| {
        cell.split([',', ';'])
            .all(|part| !part.trim().contains(' '))
    }) && rows.iter().any(|row| words_of(row).count() > 2)
}

fn words_of(row: &Row) -> impl Iterator<Item = &str> {
    (row.cells.iter().flat_map(|cell| fields(cell))).filter(|word| has_letters(word))
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// The word of `3. cat` or `- cat`.
fn without_bullet(cell: &str) -> &str {
    let unnumbered = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = unnumbered.strip_prefix(['.', ')', ' ', '-', '*', '•']);
    word.map_or(cell, str::trim_start)
}

/// On one line, with nothing that steers a terminal or a screen.
fn plain(text: &str) -> String {
    let mut runs = text.split("\x1b[");
    let mut text = String::from(runs.next().unwrap_or(""));
    // A colour code ends with its first letter.
    text.extend(runs.map(|run| {
        run.split_once(char::is_alphabetic)
            .map_or("", |(_, rest)| rest)
    }));
    let joins_emoji = |c| matches!(c, '\u{200d}' | '\u{fe0f}');
    let is_kept =
        |&c: &char| c.is_whitespace() || joins_emoji(c) || !(steers_text(c) || is_invisible(c));
    let kept = String::from_iter(text.nfc().filter(is_kept));
    Vec::from_iter(kept.split_whitespace()).join(" ")
}

/// Why a list makes no set. Its message names the file, and the line if one is at fault.
#[derive(Debug)]
pub struct SetListError(String);

impl From<TextError> for SetListError {
    fn from(error: TextError) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for SetListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for SetListError {}
