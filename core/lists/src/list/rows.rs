//! Cuts text into rows of cells, and tells what each cell holds.

use crate::text::{fields, without_comment};

/// What people type between a word and its meaning.
const MARKS: [&str; 5] = [":", "=", " - ", " – ", " — "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Number,
    Word,
    Phrase,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        let digits = without_comment(cell).trim().trim_start_matches(['(', '-']);
        let suits = |c: char| c.is_numeric() || c.is_whitespace() || ".,'’_%)eE+-".contains(c);
        let is_date = digits.matches('-').count() > 1;
        if digits.starts_with(char::is_numeric) && digits.chars().all(suits) && !is_date {
            Self::Number
        } else if !digits.contains(char::is_alphabetic) {
            Self::Empty
        } else if headword(cell).contains(|c: char| c.is_whitespace() || ",;".contains(c)) {
            Self::Phrase
        } else {
            Self::Word
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Word | Self::Phrase)
    }
}

/// The entries that have a letter.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    fields(text).filter(|entry| entry.contains(char::is_alphabetic))
}

/// `duck`, of `3. duck (noun)`.
pub fn headword(cell: &str) -> &str {
    let cell = without_comment(cell).trim();
    let (lead, rest) = cell.split_at(cell.find(char::is_alphabetic).unwrap_or(0));
    let is_bullet = lead.ends_with([' ', '\t', ')']) || lead.len() > 1 && lead.ends_with('.');
    let cell = if is_bullet { rest } else { cell };
    cell.split_once(" (").map_or(cell, |(word, _)| word).trim()
}

/// Without the spaces and the quotes that stand round it.
pub fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let quoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
    let quoted = quoted.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    quoted.map_or(cell.into(), |inner| inner.replace("\"\"", "\""))
}

pub struct Row {
    pub line: usize,
    /// With any spaces round them.
    pub cells: Vec<String>,
    kinds: Vec<Kind>,
    /// Whether it is like `duck: a bird` or `DUCK a bird`.
    pub is_marked: bool,
}

impl Row {
    pub fn new(line: usize, mut cells: Vec<String>) -> Self {
        let marked = (cells.len() == 1).then(|| split_at_mark(cells[0].trim()));
        let marked = marked.flatten().map(|parts| parts.map(String::from));
        let is_marked = marked.is_some();
        cells = marked.map_or(cells, Vec::from);
        // The mark in `Pet #1` starts no comment.
        let has_comment = |cell: &String| cell.trim().starts_with('#') || cell.contains(" # ");
        let comment = cells.iter().position(has_comment);
        let kinds = cells.iter().take(comment.map_or(usize::MAX, |at| at + 1));
        Self {
            line,
            kinds: kinds.map(|cell| Kind::of(&tidy(cell))).collect(),
            cells,
            is_marked,
        }
    }

    pub fn cell(&self, column: usize) -> String {
        tidy(self.cells.get(column).map_or("", String::as_str))
    }

    pub fn kind(&self, column: usize) -> Kind {
        self.kinds.get(column).copied().unwrap_or(Kind::Empty)
    }

    /// Whether a cell has spaces between its words.
    pub fn is_prose(&self, column: usize) -> bool {
        self.kind(column) == Kind::Phrase && self.cell(column).contains(' ')
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    /// The columns that have text.
    pub fn texts(&self) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(|&column| self.kind(column).is_text())
    }
}

fn split_at_mark(line: &str) -> Option<[&str; 2]> {
    // Most lines are one word, and each search for a mark is slow to set up.
    if line.chars().all(char::is_alphabetic) {
        return None;
    }
    let marked = MARKS.iter().filter_map(|mark| line.split_once(mark));
    let capitals = line.split_once(' ').filter(|(word, rest)| {
        let is_capitals =
            word.matches(char::is_uppercase).count() > 1 && !word.contains(char::is_lowercase);
        is_capitals && without_comment(rest).contains(char::is_lowercase)
    });
    let parts = marked.min_by_key(|(word, _)| word.len());
    let parts = parts.filter(|(word, _)| capitals.is_none() || Kind::of(word) == Kind::Word);
    let parts = parts.or(capitals);
    let parts = parts.filter(|(word, _)| !word.contains(['\t', ',', ';', '|', '#']));
    parts
        .filter(|_| !line.starts_with("sep="))
        .map(<[&str; 2]>::from)
}

/// The rows that have something in them. A space as the delimiter stands for any run of spaces.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .quoting(delimiter != b' ')
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, delimiter) = (csv::StringRecord::new(), char::from(delimiter));
    let next = move || {
        let start = reader.position().clone();
        reader.read_record(&mut record).ok()?.then_some(())?;
        let read = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let written = read.trim_start_matches(['\n', '\r']);
        let line = start.line() as usize + read[..read.len() - written.len()].matches('\n').count();

        // In `"Meow," it says` the quotes are text, which the library would drop.
        let is_csv = record
            .iter()
            .all(|cell| written.contains(cell) || written.contains(&cell.replace('"', "\"\"")));
        let parts: Vec<_> = match delimiter {
            ' ' => written.split_whitespace().collect(),
            _ if is_csv => record.iter().collect(),
            _ => written.trim_end().split(delimiter).collect(),
        };
        let mut cells: Vec<String> = Vec::new();
        for part in parts {
            match cells.last_mut() {
                // Nor does it see a quote that a space comes before.
                Some(last) if last.starts_with(" \"") && last.matches('"').count() % 2 == 1 => {
                    last.push(delimiter);
                    last.push_str(part);
                }
                _ => cells.push(part.into()),
            }
        }
        Some(Row::new(line, cells))
    };
    std::iter::from_fn(next).filter(|row| {
        let first = row.cell(0);
        let is_markup = first.starts_with("sep=") || first.starts_with("```");
        (row.has(Kind::Number) || row.texts().next().is_some()) && !is_markup
    })
}
