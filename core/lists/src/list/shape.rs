//! The shapes that word lists come in: plain, a table, JSON, or a hunspell dictionary.

use std::str::FromStr;

use super::gathering::Gathering;
use super::heading::{Columns, is_known};
use super::rows::words;
use super::table::{SAMPLE_ROWS, TITLE_ROWS, Table, Verdict};
use super::{ListError, counts, hunspell, json};
use crate::text::{fields, fold, without_comment};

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

/// Hands the words of `text` to `list`, with their meanings and counts.
pub fn read(text: &str, layout: Layout, list: &mut Gathering<'_>) -> Result<(), ListError> {
    // Web pages and word processors put other spaces between words.
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if !text.is_ascii() && text.contains(is_odd_space) {
        return read(&text.replace(is_odd_space, " "), layout, list);
    } else if let Some(json) = json::find(text) {
        return json::read(&json, layout, list);
    } else if hunspell::is_dictionary(text) {
        return hunspell::read(text, None, list);
    }
    let (table, spaced) = (Table::of(text), Table::parted_by(text, b' '));
    match (layout, table.verdict, spaced.verdict) {
        (Layout::Words, ..) => read_plain(text, layout, list),
        (_, Verdict::Table, _) => read_table(&table, list),
        (_, _, Verdict::Table) => read_table(&spaced, list),
        (Layout::Rows, Verdict::Plain, _) if table.fit.0 == 0 => read_table(&spaced, list),
        (Layout::Rows, ..) => read_table(&table, list),
        (_, Verdict::Doubt(line), _) => Err(in_doubt(line)),
        _ => read_plain(text, layout, list),
    }
}

fn in_doubt(line: usize) -> ListError {
    ListError::in_doubt(&format!(
        "line {line} may be several words, or a table's row with one word in it"
    ))
}

fn read_table(table: &Table<'_>, list: &mut Gathering<'_>) -> Result<(), ListError> {
    let Columns {
        word,
        meaning,
        count,
    } = table.columns;
    let sample = Vec::from_iter(table.entries().flatten().take(SAMPLE_ROWS));
    let has_prose = sample.iter().any(|entry| entry.meaning.contains(' '));
    list.note_title(table.title);
    if table.headings.is_empty() && meaning.is_some_and(|at| at < word || !has_prose) {
        let note = format!(
            "took column {} for the words, and the other for their meanings",
            word + 1
        );
        list.notes.push(note);
    }
    let heading = count.and_then(|at| table.headings.get(at));
    list.has_named_counts = heading.is_some_and(|name| is_known(name));
    let decimal =
        counts::decimal_mark(&Vec::from_iter(sample.into_iter().map(|entry| entry.count)));

    let (mut sum, mut capitals, mut wide) = (0.0, 0, None);
    for entry in table.entries() {
        let entry = entry?;
        let count = counts::number(&entry.count, decimal);
        // A total is told from the word "total" by its sum, or by being the one capital.
        let totals = ["total", "totals", "grand total", "subtotal", "sum"];
        let is_capital = entry.word.starts_with(char::is_uppercase);
        let is_sum = count.is_some_and(|count| sum > 0.0 && (count - sum).abs() <= sum / 1e3);
        if totals.contains(&fold(&entry.word).trim_end_matches(':'))
            && (is_sum || is_capital && capitals < entry.line / 3)
        {
            continue;
        }
        sum += count.unwrap_or(0.0);
        capitals += usize::from(is_capital);
        wide = wide.or(entry.has_more.then_some(entry.line));
        list.add_row(Some(entry.line), &entry.word, &entry.meaning, count);
    }
    let note = |line| format!("left out the text in other columns, as on line {line}");
    list.notes.extend(wide.map(note));
    Ok(())
}

/// The lines that have an entry, with their numbers and without their comments.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = (1..).zip(text.lines().map(without_comment));
    lines.filter(|(_, line)| fields(line).next().is_some())
}

fn read_plain(text: &str, layout: Layout, list: &mut Gathering<'_>) -> Result<(), ListError> {
    let is_wary = layout != Layout::Words;
    let sample = Vec::from_iter(lines(text).take(if is_wary { SAMPLE_ROWS } else { 0 }));
    let (title, body) = sample.split_at(title_len(&sample));
    // No list of words would have these.
    let is_prose = |(_, line): &&(_, &str)| {
        let mut after = words(cells(line).next().unwrap_or_default()).skip(1);
        after.any(|word| ["a", "to", "of"].contains(&word))
    };
    let prose = Vec::from_iter(body.iter().filter(is_prose));
    if 2 * prose.len() > body.len() {
        return Err(in_doubt(prose[0].0));
    }
    list.note_title(title.last().map(|&(number, _)| number));
    // A number on its own first is the count of the words.
    let has_count = text
        .lines()
        .next()
        .is_some_and(|line| line.trim().parse::<u32>().is_ok());
    let top = title.last().map_or(has_count.into(), |&(number, _)| number);
    let mut start = 0;
    let ends = text.bytes().enumerate().filter(|&(_, byte)| byte == b'\n');
    for (number, (end, _)) in (1..).zip(ends) {
        let line = &text[std::mem::replace(&mut start, end + 1)..end];
        if number <= top {
            continue;
        } else if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            // Nearly every line of a long list is such, and needs no other look.
            list.add(line, Some(number));
        } else {
            list.add_line(number, line, is_wary && has_phrase(without_comment(line)));
        }
    }
    Ok(())
}

/// A title starts with a capital, and is a phrase or stands alone in a wide row. No other line may.
fn title_len(sample: &[(usize, &str)]) -> usize {
    let stands_out = |(_, line): &(_, &str)| {
        has_phrase(line) || words(line).count() == 1 && cells(line).count() > 2
    };
    let len = sample.iter().rposition(stands_out).map_or(0, |at| at + 1);
    let has_capital = |line: &str| {
        line.chars()
            .find(|c| c.is_alphabetic())
            .is_some_and(char::is_uppercase)
    };
    let is_title =
        |row: &(_, &str)| has_capital(row.1) && (row.1.trim().contains(' ') || stands_out(row));
    let stands_above = len < TITLE_ROWS && 2 * len <= sample.len();
    usize::from(stands_above && sample[..len].iter().all(is_title)) * len
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(['\t', ',', ';'])
}

fn has_phrase(line: &str) -> bool {
    cells(line).any(|cell| words(cell).nth(1).is_some())
}
