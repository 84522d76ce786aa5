//! Lists with one word in each row, beside its meaning or its count.

use super::cell::{self, Kind};
use super::heading::{self, Columns};
use super::rows::{Row, Separator};
use super::{Layout, Refusal, SAMPLE_ROWS, TITLE_ROWS, in_two_minds};
use crate::list::gathering::Gathering;
use crate::text::fold;

pub struct Table {
    separator: Separator,
    columns: Columns,
    /// The rows above the first word's, and the line of the last of them if it is no header.
    skipped: usize,
    title_end: Option<usize>,
    has_named_counts: bool,
    decimal: char,
    note: Option<String>,
}

impl Table {
    /// `None` for a plain list.
    pub fn find(text: &str, layout: Layout) -> Result<Option<Self>, Refusal> {
        if layout == Layout::Words {
            return Ok(None);
        }
        let end = text.match_indices('\n').nth(2 * SAMPLE_ROWS);
        let start = &text[..end.map_or(text.len(), |(end, _)| end)];
        // So long a line is a whole list.
        if start.lines().any(|line| line.len() > 1 << 16) {
            return Ok(None);
        }
        for separator in Separator::ALL {
            let rows = Vec::from_iter(separator.rows(start).take(SAMPLE_ROWS));
            let table = match Self::with_header(separator, &rows, layout)? {
                Some(table) => Some(table),
                None => Self::without_header(separator, &rows, layout)?,
            };
            if let Some(mut table) = table {
                let counts = rows[table.skipped..].iter();
                let counts = counts.filter_map(|row| Some(row.cell(table.columns.count?)));
                table.decimal = cell::decimal_mark(counts);
                return Ok(Some(table));
            }
        }
        if layout == Layout::Rows {
            return Ok(Some(Self::new(Separator::Mark, Columns::default(), 0)));
        }
        Ok(None)
    }

    fn new(separator: Separator, columns: Columns, skipped: usize) -> Self {
        Self {
            separator,
            columns,
            skipped,
            title_end: None,
            has_named_counts: false,
            decimal: '.',
            note: None,
        }
    }

    /// A header is text above a number, or else names the words' column and others that are usual.
    fn with_header(
        separator: Separator,
        rows: &[Row],
        layout: Layout,
    ) -> Result<Option<Self>, Refusal> {
        let is_spaces = separator == Separator::Spaces;
        for (place, header) in rows.iter().enumerate().take(TITLE_ROWS) {
            let body = &rows[place + 1..];
            let headings = Vec::from_iter(header.columns(Kind::is_text));
            let is_row = |row: &Row| (2..=header.cells.len()).contains(&row.cells.len());
            let has_number = header.columns(|kind| kind == Kind::Number).next().is_some();
            if headings.len() < 2 || has_number || !most(body, is_row) {
                continue;
            }
            let is_number = |row: &Row, at| row.kind(at) == Kind::Number;
            let above_number = (headings.iter())
                .any(|&at| is_number(&body[0], at) && most(body, |row| is_number(row, at)));
            let has_numbers = most(body, |row| {
                row.columns(|kind| kind == Kind::Number).count() > 0
            });
            // A title such as "Word counts" looks like the header below it.
            if is_spaces && has_numbers && !above_number {
                continue;
            }
            let known = headings
                .iter()
                .filter(|&&at| heading::is_known(header.cell(at)));
            let has_phrases = most(body, |row| {
                row.columns(|kind| kind == Kind::Phrase).count() > 0
            });
            let enough = if has_phrases { 2 } else { headings.len() };
            let is_sure = above_number || known.count() >= enough || layout == Layout::Rows;

            let (named, guessed) = (Columns::named(&header.cells), guess_columns(body));
            let unnamed_count = guessed
                .count
                .filter(|&at| !heading::is_known(header.cell(at)));
            let columns = match named {
                Some(named) if is_sure => Columns {
                    count: named.count.or(unnamed_count),
                    ..named
                },
                None if above_number && most(body, |row| row.kind(guessed.word) == Kind::Word) => {
                    guessed
                }
                _ if is_spaces || has_numbers || header.kind(headings[0]) == Kind::Phrase => {
                    continue;
                }
                Some(Columns { word, .. })
                    if !has_phrases && (word == 0 || heading::is_sure(header.cell(word))) =>
                {
                    let (line, name) = (header.line, header.cell(word));
                    return Err(in_two_minds(format!(
                        "line {line} may be words, or a header with a column called \"{name}\""
                    )));
                }
                // No header comes below a row of words.
                _ => break,
            };
            let (line, name) = (header.line, header.cell(columns.word));
            let is_unread = |at| at != columns.word && Some(at) != columns.meaning;
            let has_unread = most(body, |row| row.columns(Kind::is_text).any(is_unread));
            return Ok(Some(Self {
                title_end: place.checked_sub(1).map(|above| rows[above].line),
                has_named_counts: named.is_some_and(|named| named.count.is_some()),
                note: (has_unread || named.is_none()).then(|| {
                    format!("line {line} was taken for a header, and only the column \"{name}\" has words")
                }),
                ..Self::new(separator, columns, place + 1)
            }));
        }
        Ok(None)
    }

    /// Most rows must have a word and then a count, or a word and then a meaning.
    fn without_header(
        separator: Separator,
        rows: &[Row],
        layout: Layout,
    ) -> Result<Option<Self>, Refusal> {
        let mut columns = guess_columns(rows);
        let (word, next) = (columns.word, columns.word + 1);
        let has_word = |row: &Row| match row.kind(word) {
            // Flash cards have phrases too, which are skipped.
            Kind::Phrase => {
                separator == Separator::Csv(b'\t') && !row.cell(word).contains([',', ';'])
            }
            kind => kind == Kind::Word,
        };
        let has_count = |row: &Row| {
            let count = columns.count.filter(|&at| row.kind(at) == Kind::Number);
            // A number before several words only numbers the line.
            count.is_some_and(|at| at > word || row.columns(Kind::is_text).count() == 1)
        };
        let has_meaning = |row: &Row| match (row.kind(next), separator) {
            (Kind::Empty | Kind::Number, _) => false,
            _ if layout == Layout::Rows => true,
            (_, Separator::Mark | Separator::Capitals) => true,
            (Kind::Word, Separator::Csv(b'\t')) => row.columns(Kind::is_text).count() == 2,
            (kind, _) => kind == Kind::Phrase && row.cell(next).contains(' '),
        };
        let fits = |row: &Row| has_word(row) && (has_count(row) || has_meaning(row));
        // Where only the hard words are explained, the others stand alone.
        let is_explained = |row: &Row| fits(row) && row.kind(next) == Kind::Phrase;
        let explains_some = matches!(
            separator,
            Separator::Mark | Separator::Capitals | Separator::Csv(b'\t')
        ) && rows.iter().skip(1).any(is_explained)
            && most(rows, |row| {
                fits(row) || row.cells.len() == 1 && row.kind(0) == Kind::Word
            });
        if !explains_some && !most(rows, fits) {
            return Ok(None);
        }
        if explains_some || most(rows, has_meaning) {
            columns.meaning = Some(next);
        }
        let is_group = |row: &Row| {
            let mut parts = row.cell(next).split(',');
            parts.clone().count() > 1 && parts.all(|part| Kind::of(part) == Kind::Word)
        };
        if layout == Layout::Auto && separator == Separator::Mark && most(rows, is_group) {
            let line = rows
                .iter()
                .find(|row| is_group(row))
                .map_or(1, |row| row.line);
            return Err(in_two_minds(format!(
                "line {line} may name a group of words, or be a word and its meaning"
            )));
        }

        let is_title = |row: &&Row| {
            !fits(row) && row.cells.iter().flat_map(|cell| cell::words(cell)).count() > 1
        };
        let mut table = Self::new(separator, columns, rows.iter().take_while(is_title).count());
        table.title_end = table.skipped.checked_sub(1).map(|last| rows[last].line);
        let could_be_words = most(rows, |row| row.kind(next) == Kind::Word);
        table.note = (layout == Layout::Auto && could_be_words).then(|| {
            "only the first word of each row was taken (--layout words takes them all)".into()
        });
        Ok(Some(table))
    }

    pub fn read(self, text: &str, list: &mut Gathering<'_>) -> Result<(), Refusal> {
        let Columns {
            word,
            meaning,
            count,
        } = self.columns;
        self.title_end
            .into_iter()
            .for_each(|line| list.note_title(line));
        list.notes.extend(self.note);
        list.has_named_counts = self.has_named_counts;

        let has_open_quote = text.matches('"').count() % 2 == 1;
        let (mut sum, mut capitals) = (0.0, 0);
        for row in self.separator.rows(text).skip(self.skipped) {
            if has_open_quote && row.cells.iter().any(|cell| cell.contains('\n')) {
                return Err(format!(
                    "line {}: a quotation mark is never closed",
                    row.line
                ));
            }
            let count = count.and_then(|at| cell::number(row.cell(at), self.decimal));
            // A total is told from the word "total" by its sum, or by being the one capital.
            let label = row
                .cells
                .iter()
                .find(|cell| !cell.is_empty())
                .map_or("", String::as_str);
            let is_capital = label.starts_with(char::is_uppercase);
            let is_sum = count.is_some_and(|count| sum > 0.0 && (count - sum).abs() <= sum / 1e3);
            if names_a_total(label) && (is_sum || is_capital && capitals < row.line / 3) {
                continue;
            }
            sum += count.unwrap_or(0.0);
            capitals += usize::from(is_capital);

            let entry = match self.separator {
                // Prose among counts is no word and its count.
                Separator::Spaces
                    if meaning.is_none() && count.is_none() && self.columns.count.is_some() =>
                {
                    row.cells.join(" ")
                }
                _ if row.cells.len() == 1 => row.cell(0).into(),
                _ => row.cell(word).into(),
            };
            let meaning = meaning.map(|at| match self.separator {
                Separator::Spaces => row.cells.get(at..).unwrap_or_default().join(" "),
                _ => row.cell(at).into(),
            });
            list.add_row(
                Some(row.line),
                cell::headword(&entry),
                meaning.as_deref(),
                count,
            );
        }
        Ok(())
    }
}

fn names_a_total(label: &str) -> bool {
    let names = ["total", "totals", "grand total", "subtotal", "sum"];
    names.contains(&fold(label).trim_end_matches(':'))
}

/// The first column of text has the words. The next numbers, or else those before, are the counts.
fn guess_columns(rows: &[Row]) -> Columns {
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.cells.len());
    let mostly =
        |is: fn(Kind) -> bool| (0..width).filter(move |&at| most(rows, |row| is(row.kind(at))));
    let word = mostly(Kind::is_text).next().unwrap_or(0);
    let numbers = || mostly(|kind| kind == Kind::Number);
    let after = numbers().find(|&at| at > word);
    Columns {
        word,
        meaning: None,
        count: after.or_else(|| numbers().next_back()),
    }
}

fn most(rows: &[Row], is: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| is(row)).count() > rows.len()
}
