//! `pocketwords words`: every word on a Boggle board.

use std::io::{self, BufWriter, Write};

use pocketwords_core::boggle::{Board, Found, Solver};
use serde_json::{Value, json};

use crate::input::DictionaryOption;
use crate::program::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 or 25 letters, row by row; q is the tile Qu
    #[arg(required = true)]
    board: Vec<String>,
    #[command(flatten)]
    lists: DictionaryOption,
    /// Write one JSON object, with a path for each word
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let board: Board = super::board_argument(&arguments.board)?;
    let lists = arguments.lists.load()?;
    let words: Vec<Found> = Solver::new(lists.dictionary(), &board).collect();

    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.json {
        let report = json!({
            "board": board.to_string(),
            "points": words.iter().map(Found::points).sum::<u32>(),
            "words": words.iter().map(describe).collect::<Value>(),
        });
        writeln!(output, "{report}")?;
    } else {
        for found in &words {
            writeln!(output, "{} {}", found.word(), found.points())?;
        }
    }
    Ok(output.flush()?)
}

fn describe(found: &Found) -> Value {
    let cells = found.path().cells().iter();
    json!({
        "word": found.word(),
        "points": found.points(),
        "path": cells.map(|cell| json!([cell.row(), cell.column()])).collect::<Value>(),
    })
}
