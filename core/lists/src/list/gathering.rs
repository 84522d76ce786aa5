//! Takes a list's entries one by one, and counts those that make no word.

use std::collections::BTreeMap;

use super::{Orthography, Span, WordList, counts};
use crate::text::{fields, unquote};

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
/// Any language borrows a few words with their letters, but not one in this many.
const ENTRIES_PER_FOREIGN: usize = 20;
/// A board of two letters takes up to milliseconds to search for each long word that is made of
/// them. A language has a few such words, and this many take a second.
const MAX_MONOTONOUS: usize = 2000;

/// A list that is being read.
pub struct Gathering<'l> {
    language: &'l dyn Orthography,
    is_encoding_assumed: bool,
    /// What was assumed or left out.
    pub notes: Vec<String>,
    /// Whether a heading says that the numbers are counts.
    pub has_named_counts: bool,
    letters: String,
    spans: Vec<Span>,
    /// The words that look like names.
    names: Vec<Span>,
    meanings: Vec<(Span, String)>,
    counts: Vec<(Span, f64)>,
    tallies: Tallies,
}

#[derive(Default)]
struct Tallies {
    entries: usize,
    skipped: Tally,
    without_tiles: Tally,
    names: Tally,
    too_short: Tally,
    too_long: Tally,
    with_spaces: Tally,
    monotonous: Tally,
    foreign: Tally,
    foreign_letters: BTreeMap<char, usize>,
}

/// The entries of one kind.
#[derive(Default)]
struct Tally {
    count: usize,
    first: Option<String>,
}

impl Tally {
    fn add(&mut self, entry: &str, line: Option<usize>) {
        self.count += 1;
        self.first.get_or_insert_with(|| quote(entry, line));
    }
}

impl<'l> Gathering<'l> {
    /// `assumption` says which encoding was guessed, if one was.
    pub fn new(language: &'l dyn Orthography, assumption: Option<String>) -> Self {
        Self {
            language,
            is_encoding_assumed: assumption.is_some(),
            notes: Vec::from_iter(assumption),
            has_named_counts: false,
            letters: String::new(),
            spans: Vec::new(),
            names: Vec::new(),
            meanings: Vec::new(),
            counts: Vec::new(),
            tallies: Tallies::default(),
        }
    }

    /// Takes every word of a line.
    pub fn add_line(&mut self, number: Option<usize>, line: &str) {
        let has_letters = |entry: &str| entry.contains(char::is_alphabetic);
        let skipped = self.tallies.skipped.count;
        let mut entries = 0;
        for entry in fields(line).filter(|entry| has_letters(entry)) {
            self.add(entry, number);
            entries += 1;
        }
        // Beside a word, a number is no loss.
        if self.tallies.skipped.count == skipped + entries {
            for entry in fields(line).filter(|entry| !has_letters(entry)) {
                self.add(entry, number);
            }
        }
    }

    /// Takes one entry, with what its row says of it.
    pub fn add_row(
        &mut self,
        line: Option<usize>,
        entry: &str,
        meaning: Option<&str>,
        count: Option<f64>,
    ) {
        let entry = Some(unquote(entry)).filter(|entry| !entry.is_empty());
        let Some(word) = entry.and_then(|entry| self.add(entry, line)) else {
            return;
        };
        let meaning = meaning.filter(|meaning| !meaning.is_empty());
        self.meanings
            .extend(meaning.map(|meaning| (word, meaning.into())));
        self.counts.extend(count.map(|count| (word, count)));
    }

    /// Notes a line whose words only spaces part, as they may be prose.
    pub fn doubt(&mut self, number: usize, line: &str) {
        self.tallies.with_spaces.add(line.trim(), Some(number));
    }

    pub fn note_title(&mut self, last_line: usize) {
        self.notes.push(format!(
            "all down to line {last_line} was taken for a title"
        ));
    }

    /// Takes one entry. Gives its word, unless it makes none.
    pub fn add(&mut self, entry: &str, line: Option<usize>) -> Option<Span> {
        let tallies = &mut self.tallies;
        tallies.entries += 1;
        let comment = entry.bytes().position(|byte| byte == b'#');
        let bare = entry[..comment.unwrap_or(entry.len())].trim_end_matches(MARKS);
        let foreign = self.language.foreign_letters(bare);
        if !foreign.is_empty() {
            tallies.foreign.add(entry, line);
            foreign
                .into_iter()
                .for_each(|c| *tallies.foreign_letters.entry(c).or_default() += 1);
        }

        let is_garbled = self.is_encoding_assumed && !entry.is_ascii() && looks_garbled(entry);
        let dropped = match self.language.fold(bare) {
            Err(_) => &mut tallies.without_tiles,
            Ok(word) if is_garbled || !word.bytes().all(|b| b.is_ascii_lowercase()) => {
                &mut tallies.skipped
            }
            Ok(word) if word.len() < MIN_LETTERS => &mut tallies.too_short,
            Ok(word) if !fits_a_board(&word) => &mut tallies.too_long,
            Ok(word) => {
                if is_monotonous(&word) {
                    tallies.monotonous.add(entry, line);
                }
                // A list's limits keep its letters far under 4 GiB.
                let start = self.letters.len() as u32;
                self.letters.push_str(&word);
                let end = self.letters.len() as u32;
                let span = Span { start, end };
                if self.language.is_name(entry) {
                    tallies.names.add(entry, line);
                    self.names.push(span);
                } else {
                    self.spans.push(span);
                }
                return Some(span);
            }
        };
        dropped.add(entry, line);
        None
    }

    /// Why the list as a whole is of no use, if it is not.
    pub fn refusal(&self) -> Option<String> {
        match &self.tallies.monotonous {
            Tally {
                count,
                first: Some(first),
            } if *count > MAX_MONOTONOUS => Some(format!(
                "has {count} long words that are mostly two letters, as {first}: a board would \
                 take too long to search for more than {MAX_MONOTONOUS}"
            )),
            _ => self.foreignness(),
        }
    }

    fn foreignness(&self) -> Option<String> {
        let Tallies {
            entries, foreign, ..
        } = &self.tallies;
        let first = foreign.first.as_ref()?;
        let mut letters = Vec::from_iter(&self.tallies.foreign_letters);
        letters.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
        let letters = Vec::from_iter(letters.iter().take(10).map(|(c, _)| c.to_string()));
        let language = self.language.name();
        (foreign.count >= 2 + entries / ENTRIES_PER_FOREIGN).then(|| {
            format!(
                "is not in {language}: {} of its {entries} entries have letters that {language} \
                 does not use ({}), as {first}. Name its language with --language, or write those \
                 words with plain letters",
                foreign.count,
                letters.join(" "),
            )
        })
    }

    pub fn finish(mut self, name: &str) -> WordList {
        if self.tallies.entries < MIN_ENTRIES_WITH_NAMES.max(self.names.len() * ENTRIES_PER_NAME) {
            self.spans.append(&mut self.names);
            self.tallies.names = Tally::default();
        }
        let (letters, taken) = (&self.letters, self.spans.len());
        self.spans.sort_unstable_by_key(|span| span.of(letters));
        self.spans.dedup_by_key(|span| span.of(letters));
        let place = |word: &Span| {
            (self.spans)
                .binary_search_by_key(&word.of(letters), |span| span.of(letters))
                .ok()
        };

        let lengths = Vec::from_iter(
            self.counts
                .iter()
                .map(|(word, count)| (word.of(letters).len(), *count)),
        );
        let mut counts = Vec::new();
        if 2 * lengths.len() > taken && (self.has_named_counts || counts::are_counts(&lengths)) {
            counts.resize(self.spans.len(), 0.0);
            for (word, count) in &self.counts {
                place(word)
                    .into_iter()
                    .for_each(|place| counts[place] += count);
            }
        }
        if !counts.is_empty() && lengths.len() < taken {
            let uncounted = taken - lengths.len();
            self.notes.push(format!(
                "took the words with no count for rare ones ({uncounted} of {taken})"
            ));
        }
        self.meanings.retain(|(word, _)| place(word).is_some());
        self.notes.extend(self.tallies.notes());
        WordList {
            name: name.into(),
            dropped: self.tallies.dropped(taken - self.spans.len()),
            letters: self.letters,
            spans: self.spans,
            counts,
            meanings: self.meanings,
            notes: self.notes,
        }
    }
}

impl Tallies {
    /// Each reason for which entries were dropped, with their count.
    fn dropped(&self, repeats: usize) -> Vec<String> {
        let reasons = [
            (&self.skipped, "with other characters"),
            (&self.without_tiles, NO_TILE),
            (&self.names, "taken for names"),
            (&self.too_short, "under three letters"),
            (&self.too_long, "over 25 tiles"),
        ];
        let explain = |(tally, reason): (&Tally, _)| {
            Some(format!(
                "{} {reason}, as {}",
                tally.count,
                tally.first.as_ref()?
            ))
        };
        let repeated = (repeats > 0).then(|| format!("{repeats} repeated"));
        reasons
            .into_iter()
            .filter_map(explain)
            .chain(repeated)
            .collect()
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let doubt = self.with_spaces.first.as_ref().map(|first| {
            format!("took all of several words that only spaces part (first in {first})")
        });
        let loss = self.skipped.first.as_ref().map(|first| {
            let (skipped, all) = (self.skipped.count, self.entries);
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
        });
        doubt.into_iter().chain(loss)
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

/// Whether two letters make three quarters of a long word.
fn is_monotonous(word: &str) -> bool {
    word.len() >= 14 && {
        let mut uses = [0; 26];
        word.bytes()
            .for_each(|letter| uses[usize::from(letter - b'a')] += 1);
        uses.sort_unstable();
        4 * (uses[24] + uses[25]) >= 3 * word.len()
    }
}
