//! The shapes that word lists come in: plain, a table, JSON, or a hunspell dictionary.

mod affixes;
mod cell;
mod heading;
pub mod hunspell;
mod json;
mod rows;
mod table;

use std::str::FromStr;

use self::cell::Kind;
use self::table::Table;
use super::gathering::Gathering;
use crate::text::{fields, without_comment};

/// The rows by which a list's shape is told.
const SAMPLE_ROWS: usize = 500;
/// The most rows that a title takes.
const TITLE_ROWS: usize = 10;

/// Which way to take a list that can be read in two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// The list must show which.
    #[default]
    Auto,
    /// Every entry is a word, however many a line has.
    Words,
    /// Each row has one word. The rest is its meaning or count, and a header may name the columns.
    Rows,
}

impl FromStr for Layout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "auto" => Ok(Self::Auto),
            "words" => Ok(Self::Words),
            "rows" => Ok(Self::Rows),
            _ => Err("a layout is words, rows or auto"),
        }
    }
}

/// Why a list is refused, without its name.
pub type Refusal = String;

fn in_two_minds(doubt: String) -> Refusal {
    format!(
        "{doubt}. Give --layout words to take all the words, or --layout rows to take one from \
         each row, or save the list with one word a line"
    )
}

/// Hands the words of `text` to `list`, with their meanings and counts.
pub fn read(text: &str, layout: Layout, list: &mut Gathering<'_>) -> Result<(), Refusal> {
    // Web pages and word processors put other spaces between words.
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if !text.is_ascii() && text.contains(is_odd_space) {
        read(&text.replace(is_odd_space, " "), layout, list)
    } else if let Some(json) = json::find(text) {
        json::read(&json, layout, list)
    } else if hunspell::is_dictionary(text) {
        hunspell::read_stems(text, list);
        Ok(())
    } else if let Some(table) = Table::find(text, layout)? {
        table.read(text, list)
    } else {
        read_plain(text, layout, list)
    }
}

/// The lines that have an entry, with their numbers and without their comments.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n')).filter_map(|(number, line)| {
        if is_bare_word(line) {
            return Some((number, line));
        }
        let line = without_comment(line);
        fields(line).next().map(|_| (number, line))
    })
}

/// Nearly every line of a long list is one, and needs no other look.
fn is_bare_word(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn read_plain(text: &str, layout: Layout, list: &mut Gathering<'_>) -> Result<(), Refusal> {
    let sample = Vec::from_iter(lines(text).take(SAMPLE_ROWS));
    let mut title = 0;
    if layout != Layout::Words {
        title = title_len(&sample);
        let sample = &sample[title..];
        let prose = Vec::from_iter(sample.iter().filter(|(_, line)| is_prose(line)));
        if 2 * prose.len() > sample.len() {
            let line = prose[0].0;
            let doubt = format!("line {line} may be several words, or a word and its meaning");
            return Err(in_two_minds(doubt));
        }
    }
    let width = |line: &str| cell::words(line).count();
    let has_columns = |columns| {
        sample
            .iter()
            .all(|(_, line)| width(line) == columns && !has_phrase(line))
    };
    if layout == Layout::Auto && sample.len() > 2 && (has_columns(2) || has_columns(3)) {
        let note = "took every column for words (--layout rows takes only the first)";
        list.notes.push(note.into());
    }
    if title > 0 {
        list.note_title(sample[title - 1].0);
    }
    // A number on its own first is the count of the words.
    let is_count =
        |&(number, line): &(usize, &str)| number == 1 && line.trim().parse::<u32>().is_ok();
    for (number, line) in lines(text).skip(title).skip_while(is_count) {
        if is_bare_word(line) {
            list.add(line, Some(number));
            continue;
        }
        if layout != Layout::Words && has_phrase(line) {
            list.doubt(number, line);
        }
        list.add_line(Some(number), line);
    }
    Ok(())
}

/// Leading phrases are a title if they start with a capital, and no other line has a phrase.
fn title_len(sample: &[(usize, &str)]) -> usize {
    let len = sample
        .iter()
        .rposition(|(_, line)| has_phrase(line))
        .map_or(0, |last| last + 1);
    let is_title = |(_, line): &(_, &str)| {
        let first = line.chars().find(|c| c.is_alphabetic());
        line.trim().contains(' ') && first.is_some_and(char::is_uppercase)
    };
    let stands_above = len < TITLE_ROWS && 2 * len <= sample.len();
    usize::from(stands_above && sample[..len].iter().all(is_title)) * len
}

fn has_phrase(line: &str) -> bool {
    line.split(['\t', ',', ';'])
        .any(|cell| cell::words(cell).nth(1).is_some())
}

/// Whether a word is followed by others that no list of words would have.
fn is_prose(line: &str) -> bool {
    let is_glue = |word: &str| ["a", "to", "of"].contains(&word);
    let first = line.split(['\t', ',', ';']).next().unwrap_or_default();
    Kind::of(first) == Kind::Phrase && cell::words(first).skip(1).any(is_glue)
}
