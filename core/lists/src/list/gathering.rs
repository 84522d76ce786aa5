//! Takes a list's entries one by one, and counts those that make no word.

use super::{Orthography, Span};
use crate::text::fields;

pub const NO_TILE: &str = "with a letter that has no tile";

const MIN_LETTERS: usize = 3;
/// The tiles of the largest board.
const MAX_TILES: usize = 25;
/// As much of an entry or a line as a warning quotes.
const QUOTED_CHARS: usize = 60;
/// Scrabble lists put these after a word to say which edition has it.
const MARKS: [char; 3] = ['+', '$', '*'];
/// In a shorter list, or one with more capitals, a capital is no sign of a name.
const MIN_ENTRIES_WITH_NAMES: usize = 1000;
const ENTRIES_PER_NAME: usize = 3;

/// A list that is being read.
#[derive(Default)]
pub struct Gathering {
    pub letters: String,
    pub spans: Vec<Span>,
    /// The words that look like names.
    names: Vec<Span>,
    first_name: Option<String>,
    is_encoding_assumed: bool,
    too_short: Count,
    too_long: Count,
    without_tiles: Count,
    entries: usize,
    skipped: Count,
    first_with_spaces: Option<String>,
}

/// The entries that were dropped for one reason.
#[derive(Default)]
struct Count {
    count: usize,
    first: Option<String>,
}

impl Count {
    fn add(&mut self, entry: &str, line: Option<usize>) {
        self.count += 1;
        self.first.get_or_insert_with(|| quote(entry, line));
    }
}

impl Gathering {
    pub fn new(is_encoding_assumed: bool) -> Self {
        Self {
            is_encoding_assumed,
            ..Self::default()
        }
    }

    pub fn add_line(&mut self, number: Option<usize>, line: &str, language: &dyn Orthography) {
        let has_letters = |entry: &&str| entry.contains(char::is_alphabetic);
        let mut has_word = false;
        for entry in fields(line).filter(has_letters) {
            has_word |= self.add(entry, number, language);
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
    fn add(&mut self, entry: &str, line: Option<usize>, language: &dyn Orthography) -> bool {
        let bare = entry.split_once('#').map_or(entry, |(bare, _)| bare);
        let Ok(word) = language.fold(bare.trim_end_matches(MARKS)) else {
            self.entries += 1;
            self.without_tiles.add(entry, line);
            return true;
        };
        let is_garbled = self.is_encoding_assumed && !entry.is_ascii() && looks_garbled(entry);
        if is_garbled || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.skip(entry, line);
            return false;
        }
        self.entries += 1;
        if word.len() < MIN_LETTERS {
            self.too_short.add(entry, line);
        } else if !fits_a_board(&word) {
            self.too_long.add(entry, line);
        } else {
            // Folding at most doubles the 64 MiB of a list, so an offset fits.
            let start = self.letters.len() as u32;
            self.letters.push_str(&word);
            let end = self.letters.len() as u32;
            if language.is_name(entry) {
                self.first_name.get_or_insert_with(|| quote(entry, line));
                self.names.push(Span { start, end });
            } else {
                self.spans.push(Span { start, end });
            }
        }
        true
    }

    fn skip(&mut self, entry: &str, line: Option<usize>) {
        self.entries += 1;
        self.skipped.add(entry, line);
    }

    /// Sorts the words, and gives each reason for which entries were dropped, with their count.
    pub fn finish(&mut self) -> Vec<String> {
        if self.entries < MIN_ENTRIES_WITH_NAMES.max(self.names.len() * ENTRIES_PER_NAME) {
            self.spans.append(&mut self.names);
        }
        let (letters, taken) = (&self.letters, self.spans.len());
        self.spans.sort_unstable_by_key(|span| span.of(letters));
        self.spans.dedup_by_key(|span| span.of(letters));

        let counted = |count: &Count| (count.count, count.first.clone());
        let reasons = [
            (counted(&self.skipped), "with other characters"),
            (counted(&self.without_tiles), NO_TILE),
            (
                (self.names.len(), self.first_name.take()),
                "taken for names",
            ),
            (counted(&self.too_short), "under three letters"),
            (counted(&self.too_long), "over 25 tiles"),
            ((taken - self.spans.len(), None), "repeated"),
        ];
        let reasons = reasons.into_iter().filter(|((count, _), _)| *count > 0);
        let explain = |((count, first), reason)| match first {
            Some(first) => format!("{count} {reason}, as {first}"),
            None => format!("{count} {reason}"),
        };
        reasons.map(explain).collect()
    }

    pub fn doubt(&self) -> Option<String> {
        let first = self.first_with_spaces.as_ref()?;
        Some(format!(
            "took all of several words that only spaces part (first in {first})"
        ))
    }

    pub fn loss(&self) -> Option<String> {
        let first = self.skipped.first.as_ref()?;
        let (skipped, all) = (self.skipped.count, self.entries);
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
