//! A table's rows and cells, whether a spreadsheet saved it or someone typed it.

use std::string::String;
use std::vec::Vec;

const SEPARATORS: [&str; 7] = ["\t", ";", ",", "|", ": ", " - ", " – "];

pub struct Row {
    /// Where it starts, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

/// The rows that are neither empty nor a comment. Every line of `text` ends with a line feed.
pub fn read(mut text: &str) -> Vec<Row> {
    let (mut rows, mut line) = (Vec::new(), 1);
    while let Some((first, after)) = text.split_once('\n') {
        let start = first.trim_start_matches([' ', '\t', '"']);
        let (cells, rest) = match ["#", "sep=", "```"]
            .iter()
            .any(|mark| start.starts_with(mark))
        {
            true => (Vec::new(), after),
            false => cells(text),
        };
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells });
        }
        line += text[..text.len() - rest.len()].matches('\n').count();
        text = rest;
    }
    rows
}

/// The first row's cells, and the text after that row.
fn cells(mut text: &str) -> (Vec<String>, &str) {
    let mut cells: Vec<String> = Vec::new();
    // A word holds no separator, so the row's first is the one that it uses.
    let mut separators = &SEPARATORS[..];
    loop {
        text = text.trim_start_matches(' ');
        let is_clue = cells.iter().any(|cell| cell.contains(char::is_alphabetic));
        let ends_cell = |rest: &str| {
            // A spreadsheet puts no space after a separator, and a sentence does.
            let is_prose = !rest.starts_with('\t') && rest.chars().take(2).any(|c| c == ' ');
            let is_separator = separators.iter().any(|mark| rest.starts_with(mark));
            rest.starts_with('\n') || is_separator && !(is_clue && is_prose)
        };
        let whole = quoted(text).filter(|(_, rest)| ends_cell(rest));
        let (cell, rest) = whole.unwrap_or_else(|| {
            let mut places = text.char_indices().map(|(at, _)| at);
            let end = places.find(|&at| ends_cell(&text[at..]));
            let (cell, rest) = text.split_at(end.unwrap_or(text.len()));
            (cell.into(), rest)
        });
        cells.push(cell.trim().into());
        let Some(mark) = separators.iter().find(|&mark| rest.starts_with(mark)) else {
            return (cells, rest.get(1..).unwrap_or(""));
        };
        (separators, text) = (core::slice::from_ref(mark), &rest[mark.len()..]);
    }
}

/// What stands in quotes at the start, where `""` is one quote, and the text after it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut cell, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        match after.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some((cell, after)),
        }
        cell.push('"');
    }
}
