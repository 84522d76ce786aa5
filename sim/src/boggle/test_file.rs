//! `boggle TESTFILE`: a board and words in, `result.txt` out.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use pocketwords_core::boggle::{Board, Round};
use pocketwords_core::text::{Lines, fields, fold, printable};

use crate::input::{self, DictionaryOption};
use crate::program::{Result, Stop, counted};

const RESULT_FILE: &str = "result.txt";

pub fn run(file: &Path, lists: &DictionaryOption) -> Result {
    let mut lines = input::open(file, input::TEST_FILE)?;
    let mut round = Round::new(read_board(&mut lines)?);
    let lists = lists.load()?;
    let dictionary = lists.dictionary();

    let mut invalid = String::new();
    let mut invalid_count = 0;
    while let Some(line) = lines.next_line()? {
        for word in fields(line).filter(|word| round.submit(&dictionary, &fold(word)).is_err()) {
            invalid += if invalid_count == 0 { "" } else { "," };
            invalid += &printable(word);
            invalid_count += 1;
        }
    }

    let result = Path::new(RESULT_FILE);
    replace(result, &format!("{invalid}\n{}\n", round.score()))
        .map_err(|error| Stop::not_written(result, error))?;
    let (invalid, score) = (
        counted(invalid_count, "invalid word"),
        counted(round.score(), "point"),
    );
    Ok(writeln!(
        io::stdout(),
        "Wrote {RESULT_FILE}: {invalid}, {score}."
    )?)
}

fn read_board(lines: &mut Lines<'_>) -> Result<Board> {
    while let Some(line) = lines.next_line()? {
        if !input::is_blank(line) {
            return input::board(line)
                .map_err(|error| Stop::on_line(lines.name(), lines.line_number(), error));
        }
    }
    Err(Stop::on_line(
        lines.name(),
        1,
        "the file is empty, but it must start with a board",
    ))
}

/// Leaves the old file whole if the new one cannot be written.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let draft = file.with_extension(format!("{}.tmp", std::process::id()));
    let write = |mut draft: File| {
        draft
            .write_all(text.as_bytes())
            .and_then(|()| draft.sync_all())
    };
    File::create(&draft)
        .and_then(write)
        .and_then(|()| fs::rename(&draft, file))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
