//! `boggle TESTFILE`: a board and words in, `result.txt` out.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use pocketwords_core::boggle::{Board, BoardError, points};
use pocketwords_core::text::{Lines, fields, printable};

use crate::lists::{ListOptions, Lists};
use crate::output::{Kind, Outputs};
use crate::program::{Result, Stop, counted, warn};
use crate::{boards, input};

const RESULT_FILE: &str = "result.txt";

pub fn run(file: &Path, lists: &ListOptions, save: Option<&Path>) -> Result {
    let outputs = Outputs::sparing([Some(file), lists.file(), save]);
    let mut lines = input::open(file, input::TEST_FILE)?;
    let lists = lists.load()?;
    let board = read_board(&mut lines, &lists)?;
    let mut found = HashSet::new();
    // A look-up is far quicker than the worst trace, so it comes first.
    let is_playable = |word: &str| {
        word.len() >= board.size().min_letters()
            && lists.dictionary.lookup(word).is_some()
            && board.trace(word).is_some()
    };
    let mut is_valid = |written: &str| {
        lists
            .encode(written)
            .is_some_and(|word| is_playable(&word) && found.insert(word.to_ascii_lowercase()))
    };
    let mut invalid = Vec::new();
    while let Some(line) = lines.next_line()? {
        let refused = fields(line).filter(|word| !is_valid(word));
        invalid.extend(refused.map(|word| printable(word).to_string()));
    }
    lines.warning().into_iter().for_each(warn);

    let score: u32 = found.iter().map(|word| points(word.len())).sum();
    let result = format!("{}\n{score}\n", invalid.join(","));
    outputs.write(Path::new(RESULT_FILE), Kind::Text, result.as_bytes())?;
    let invalid = counted(invalid.len(), "invalid word");
    let report = format!(
        "Wrote {RESULT_FILE}: {invalid}, {}.",
        counted(score, "point")
    );
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Reads a board on one line, or a grid with a row on each.
fn read_board(lines: &mut Lines<'_>, lists: &Lists) -> Result<Board> {
    let Some(mut text) = next_content(lines)? else {
        let cause = "the file is empty, but it must start with a board";
        return Err(Stop::on_line(lines.name(), 1, cause));
    };
    let first = lines.line_number();
    let codes = |text: &str, lines: &Lines<'_>| match boards::codes(text, lists) {
        Ok(codes) => Ok(codes.into_owned()),
        Err(cause) => Err(Stop::on_line(lines.name(), lines.line_number(), cause)),
    };
    let mut rows = usize::from(is_row(&codes(&text, lines)?));
    while (1..5).contains(&rows) && codes(&text, lines)?.parse::<Board>().is_err() {
        match next_content(lines)? {
            Some(row) if is_row(&codes(&row, lines)?) => text = format!("{text}/{row}"),
            _ => {
                let (rows, line) = (counted(rows, "row"), lines.line_number());
                let cause = format!(
                    "a board needs 16 or 25 letters, but line {line} ends this grid after {rows}"
                );
                return Err(Stop::on_line(lines.name(), first, cause));
            }
        }
        rows += 1;
    }
    let (board, doubt) = boards::parse_with_doubt(&text, lists)
        .map_err(|error| Stop::on_line(lines.name(), first, error))?;
    if let Some(doubt) = doubt {
        warn(format_args!("{}: line {first}: {doubt}", lines.name()));
    }
    Ok(board)
}

/// The fields of the next line that has any.
fn next_content(lines: &mut Lines<'_>) -> Result<Option<String>> {
    while let Some(line) = lines.next_line()? {
        if !input::is_blank(line) {
            let fields: Vec<_> = input::plain_fields(line).collect();
            return Ok(Some(fields.join(" ")));
        }
    }
    Ok(None)
}

/// Whether a line has four or five tiles, with its `qu` as one or as two.
fn is_row(text: &str) -> bool {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    match text.parse::<Board>() {
        Err(BoardError::WrongLength(tiles)) => tiles <= 5 && letters >= 4,
        _ => false,
    }
}
