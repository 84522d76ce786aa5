//! Cuts text into rows of cells.

use super::cell::Kind;
use crate::text::without_comment;

/// What may stand between a word and its meaning.
const MARKS: [&str; 5] = [":", "=", " - ", " – ", " — "];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// `duck: a bird`
    Mark,
    Csv(u8),
    /// `DUCK a bird`
    Capitals,
    Spaces,
}

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn kind(&self, column: usize) -> Kind {
        Kind::of(self.cell(column))
    }

    /// The columns whose cells are of a kind.
    pub fn columns(&self, is: impl Fn(Kind) -> bool) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&column| is(self.kind(column)))
    }
}

impl Separator {
    /// In the order to try them, since a meaning may have any of the later ones in it.
    pub const ALL: [Self; 7] = [
        Self::Mark,
        Self::Csv(b'\t'),
        Self::Csv(b';'),
        Self::Csv(b','),
        Self::Csv(b'|'),
        Self::Capitals,
        Self::Spaces,
    ];

    /// The rows that have something in them, without their comments.
    pub fn rows(self, text: &str) -> Box<dyn Iterator<Item = Row> + '_> {
        let Self::Csv(delimiter) = self else {
            return Box::new(super::lines(text).map(move |(line, text)| Row {
                line,
                cells: Vec::from_iter(self.split(text.trim()).into_iter().map(tidy)),
            }));
        };
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        // Text that is cut at ASCII has no fault to report.
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let rows = records.map(|record| {
            let (start, line) = record
                .position()
                .map_or((0, 0), |at| (at.byte(), at.line()));
            let blank_lines = text[start as usize..].bytes().take_while(|&b| b == b'\n');
            let cells = record
                .iter()
                .take_while(|cell| !cell.trim().starts_with('#'));
            Row {
                line: line as usize + blank_lines.count(),
                cells: cells.map(|cell| tidy(without_comment(cell))).collect(),
            }
        });
        let has_entry = |row: &Row| {
            row.cells
                .iter()
                .any(|cell| cell.contains(char::is_alphanumeric))
        };
        Box::new(rows.filter(move |row| has_entry(row) && !row.cell(0).starts_with("sep=")))
    }

    fn split(self, line: &str) -> Vec<&str> {
        let parts = match self {
            Self::Mark => (MARKS.iter().filter_map(|mark| line.split_once(mark)))
                .min_by_key(|(word, _)| word.len())
                .filter(|(word, _)| !word.contains(['\t', ',', ';', '|'])),
            Self::Capitals => line.split_once(' ').filter(|(word, rest)| {
                let is_in_capitals = word.matches(char::is_uppercase).count() > 1
                    && !word.contains(char::is_lowercase);
                is_in_capitals && !word.contains([',', ';']) && rest.contains(char::is_lowercase)
            }),
            _ => return line.split_whitespace().collect(),
        };
        parts.map_or(vec![line], |(word, rest)| vec![word, rest])
    }
}

fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(cell).trim().into()
}
