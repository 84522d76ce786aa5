//! What one cell of a table holds.

use crate::text::fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Number,
    Word,
    Phrase,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        if number(cell, '.').is_some() {
            Self::Number
        } else if !cell.contains(char::is_alphabetic) {
            Self::Empty
        } else if fields(headword(cell)).nth(1).is_none() {
            Self::Word
        } else {
            Self::Phrase
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Word | Self::Phrase)
    }
}

/// The entries that have a letter.
pub fn words(cell: &str) -> impl Iterator<Item = &str> {
    fields(cell).filter(|entry| entry.contains(char::is_alphabetic))
}

/// `duck`, of `3. duck (noun)`.
pub fn headword(cell: &str) -> &str {
    let cell = cell.trim();
    let cell = match cell.split_once(char::is_whitespace) {
        Some((bullet, rest)) if !bullet.contains(char::is_alphabetic) => rest,
        _ => cell,
    };
    cell.split_once(" (").map_or(cell, |(word, _)| word).trim()
}

/// `1,234`, `0,5` or `12%`. Any mark but `decimal` only groups the digits.
pub fn number(cell: &str, decimal: char) -> Option<f64> {
    let cell = cell
        .trim()
        .trim_end_matches(['%', ')', '.'])
        .trim_start_matches('(');
    if !cell.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
        return None;
    }
    let groups = |c: char| c != decimal && (".,'’_".contains(c) || c.is_whitespace());
    let digits = cell.replace(groups, "").replace(decimal, ".");
    let number = digits.parse().or_else(|_| digits.replace('.', "").parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// The mark that some of these numbers have where it cannot be one between thousands.
pub fn decimal_mark<'c>(cells: impl Iterator<Item = &'c str> + Clone) -> char {
    let is_decimal = |&mark: &char| {
        let mut parts = cells.clone().filter_map(|cell| cell.rsplit_once(mark));
        parts.any(|(whole, rest)| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            digits != 3 || whole == "0"
        })
    };
    ['.', ','].into_iter().find(is_decimal).unwrap_or('\0')
}
