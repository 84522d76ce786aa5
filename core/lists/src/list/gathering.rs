//! Takes a list's entries one by one, and counts those that make no word.

use std::collections::BTreeMap;

use super::{Orthography, Span, WordList, counts};
use crate::text::{fields, unquote};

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
/// Any language borrows a few words with their letters, but not one in this many.
const ENTRIES_PER_FOREIGN: usize = 20;
/// A board of two letters takes up to milliseconds to search for each long word that is made of
/// them. A language has a few such words, and this many take a second.
const MAX_MONOTONOUS: usize = 2000;

// What may be amiss with an entry. Those that are dropped are reported in these words.
const SKIPPED: &str = "with other characters";
pub const NO_TILE: &str = "with a letter that has no tile";
const NAME: &str = "taken for names";
const SHORT: &str = "under three letters";
const LONG: &str = "over 25 tiles";
const SPACED: &str = "spaced";
const MONOTONOUS: &str = "monotonous";
const FOREIGN: &str = "foreign";

/// A list that is being read.
pub struct Gathering<'l> {
    language: &'l dyn Orthography,
    is_encoding_assumed: bool,
    /// What was assumed or left out.
    pub notes: Vec<String>,
    /// Whether a heading says that the numbers are counts.
    pub has_named_counts: bool,
    list: WordList,
    /// The words that look like names.
    names: Vec<Span>,
    counts: Vec<(Span, f64)>,
    entries: usize,
    /// For each thing that is amiss, how often, and the first entry.
    tallies: BTreeMap<&'static str, (usize, String)>,
    foreign_letters: BTreeMap<char, usize>,
}

impl<'l> Gathering<'l> {
    /// `assumption` says which encoding was guessed, if one was.
    pub fn new(language: &'l dyn Orthography, assumption: Option<String>) -> Self {
        Self {
            language,
            is_encoding_assumed: assumption.is_some(),
            notes: Vec::from_iter(assumption),
            has_named_counts: false,
            list: WordList::default(),
            names: Vec::new(),
            counts: Vec::new(),
            entries: 0,
            tallies: BTreeMap::new(),
            foreign_letters: BTreeMap::new(),
        }
    }

    fn tally(&mut self, kind: &'static str, entry: &str, line: Option<usize>) {
        let first = || {
            let text = String::from_iter(entry.chars().take(QUOTED_CHARS)).replace('\t', " ");
            let place = line.map_or(String::new(), |line| format!(" on line {line}"));
            (0, format!("\"{text}\"{place}"))
        };
        self.tallies.entry(kind).or_insert_with(first).0 += 1;
    }

    /// Takes every word of a line.
    pub fn add_line(&mut self, number: usize, line: &str, may_be_prose: bool) {
        if may_be_prose {
            self.tally(SPACED, line.trim(), Some(number));
        }
        // Beside a word, a number is no loss.
        let has_word = fields(line).any(|entry| entry.chars().all(char::is_alphabetic));
        for entry in fields(line).filter(|entry| !has_word || entry.contains(char::is_alphabetic)) {
            self.add(entry, Some(number));
        }
    }

    /// Takes one entry, with what its row says of it.
    pub fn add_row(&mut self, line: Option<usize>, entry: &str, meaning: &str, count: Option<f64>) {
        let entry = Some(unquote(entry.trim())).filter(|entry| !entry.is_empty());
        if let Some(word) = entry.and_then(|entry| self.add(entry, line)) {
            self.list
                .meanings
                .extend((!meaning.is_empty()).then(|| (word, meaning.into())));
            self.counts.extend(count.map(|count| (word, count)));
        }
    }

    pub fn note_title(&mut self, last_line: Option<usize>) {
        let note = |line| format!("all down to line {line} was taken for a title");
        self.notes.extend(last_line.map(note));
    }

    /// Takes one entry. Gives its word, unless it makes none.
    pub fn add(&mut self, entry: &str, line: Option<usize>) -> Option<Span> {
        self.entries += 1;
        let is_plain = entry.bytes().all(|byte| byte.is_ascii_alphabetic());
        let unmarked = || {
            entry
                .split('#')
                .next()
                .unwrap_or("")
                .trim_end_matches(MARKS)
        };
        let bare = if is_plain { entry } else { unmarked() };
        let foreign = self.language.foreign_letters(bare);
        if !foreign.is_empty() {
            self.tally(FOREIGN, entry, line);
        }
        for letter in foreign {
            *self.foreign_letters.entry(letter).or_default() += 1;
        }

        let is_garbled = self.is_encoding_assumed && !entry.is_ascii() && looks_garbled(entry);
        let reason = match self.language.fold(bare) {
            Err(_) => NO_TILE,
            Ok(word)
                if !is_plain && (is_garbled || !word.bytes().all(|b| b.is_ascii_lowercase())) =>
            {
                SKIPPED
            }
            Ok(word) if word.len() < MIN_LETTERS => SHORT,
            Ok(word) if !fits_a_board(&word) => LONG,
            Ok(word) => {
                if is_monotonous(&word) {
                    self.tally(MONOTONOUS, entry, line);
                }
                let span = self.list.store(&word);
                if self.language.is_name(entry) {
                    self.tally(NAME, entry, line);
                    self.names.push(span);
                } else {
                    self.list.spans.push(span);
                }
                return Some(span);
            }
        };
        self.tally(reason, entry, line);
        None
    }

    /// Why the list as a whole is of no use, if it is not.
    fn refusal(&self) -> Option<String> {
        let over = |kind, most| self.tallies.get(kind).filter(|(count, _)| *count > most);
        if let Some((count, first)) = over(MONOTONOUS, MAX_MONOTONOUS) {
            return Some(format!(
                "has {count} long words that are mostly two letters, as {first}: a board would \
                 take too long to search for more than {MAX_MONOTONOUS}"
            ));
        }
        let (entries, language) = (self.entries, self.language.name());
        let (count, first) = over(FOREIGN, 1 + entries / ENTRIES_PER_FOREIGN)?;
        let mut letters = Vec::from_iter(&self.foreign_letters);
        letters.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
        let letters = Vec::from_iter(letters.iter().take(10).map(|(c, _)| c.to_string())).join(" ");
        Some(format!(
            "is not in {language}: {count} of its {entries} entries have letters that {language} \
             does not use ({letters}), as {first}. Name its language with --language, or write \
             those words with plain letters"
        ))
    }

    pub fn finish(mut self, name: &str) -> Result<WordList, String> {
        self.refusal().map_or(Ok(()), Err)?;
        let mut list = self.list;
        if self.entries < MIN_ENTRIES_WITH_NAMES.max(self.names.len() * ENTRIES_PER_NAME) {
            list.spans.append(&mut self.names);
            self.tallies.remove(NAME);
        }
        let (letters, taken, counted) = (&list.letters, list.spans.len(), self.counts.len());
        // Most long lists come in order, which one pass shows.
        let words = list.spans.iter().map(|span| span.of(letters));
        if !words.is_sorted_by(|word, next| word < next) {
            list.spans.sort_by_key(|span| span.of(letters));
            list.spans.dedup_by_key(|span| span.of(letters));
        }
        let place = |word: &Span| {
            list.spans
                .binary_search_by_key(&word.of(letters), |span| span.of(letters))
        };
        list.meanings.retain(|(word, _)| place(word).is_ok());

        let lengths = self
            .counts
            .iter()
            .map(|(word, count)| (word.of(letters).len(), *count));
        if 2 * counted > taken
            && (self.has_named_counts || counts::are_counts(&Vec::from_iter(lengths)))
        {
            list.counts.resize(list.spans.len(), 0.0);
            for (word, count) in &self.counts {
                place(word)
                    .into_iter()
                    .for_each(|at| list.counts[at] += count);
            }
            let note =
                |bare| format!("took the words with no count for rare ones ({bare} of {taken})");
            self.notes
                .extend((counted < taken).then(|| note(taken - counted)));
        }
        if let Some((_, first)) = self.tallies.get(SPACED) {
            let note =
                format!("took all of several words that only spaces part (first in {first})");
            self.notes.push(note);
        }
        self.notes.extend(
            self.tallies
                .get(SKIPPED)
                .map(|(count, first)| loss(*count, self.entries, first)),
        );

        let explain = |reason| {
            let (count, first) = self.tallies.get(reason)?;
            Some(format!("{count} {reason}, as {first}"))
        };
        let repeats = taken - list.spans.len();
        list.dropped.extend(
            [SKIPPED, NO_TILE, NAME, SHORT, LONG]
                .into_iter()
                .filter_map(explain),
        );
        list.dropped
            .extend((repeats > 0).then(|| format!("{repeats} repeated")));
        (list.name, list.notes) = (name.into(), self.notes);
        Ok(list)
    }
}

fn loss(skipped: usize, all: usize, first: &str) -> String {
    let (entries, lead) = match skipped {
        1 => ("entry", ""),
        _ => ("entries", "the first is "),
    };
    let share = match (200 * skipped as u64 / all as u64).div_ceil(2) {
        0 => "under 1".into(),
        percent => format!("{percent}"),
    };
    format!(
        "skipped {skipped} {entries} of {all} ({share}%) with characters other than letters ({lead}{first})"
    )
}

/// No word has a capital out of place, as in `cafŽ` (Mac Roman's `café` in Windows-1252), or
/// accents on all its letters, as in `ñòîë` (Cyrillic).
fn looks_garbled(entry: &str) -> bool {
    let rest = || entry.chars().skip(1);
    let has_odd_case = rest().any(char::is_uppercase) && rest().any(char::is_lowercase);
    has_odd_case || !entry.contains(|c: char| c.is_ascii_alphabetic())
}

fn fits_a_board(word: &str) -> bool {
    word.len() <= MAX_TILES || word.len() - word.matches("qu").count() <= MAX_TILES
}

/// Whether two letters make three quarters of a long word.
fn is_monotonous(word: &str) -> bool {
    word.len() >= 14 && {
        let mut uses = [0; 26];
        word.bytes()
            .for_each(|letter| uses[usize::from(letter - b'a')] += 1);
        let top =
            |(first, second): (usize, usize), &own| (first.max(own), second.max(first.min(own)));
        let (first, second) = uses.iter().fold((0, 0), top);
        4 * (first + second) >= 3 * word.len()
    }
}
