//! `pocketwords words`: every word on a Boggle board.

use std::io::{self, BufWriter, Write};

use pocketwords_core::boggle::{Board, Found, Solver};
use serde_json::{Value, json};

use crate::games;
use crate::lists::{ListOptions, Lists};
use crate::program::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 or 25 letters, row by row; q is the tile Qu. Or a link to a game
    #[arg(required = true)]
    board: Vec<String>,
    #[command(flatten)]
    lists: ListOptions,
    /// Write one JSON object, with a path for each word
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let board: Board = games::boggle_board(&arguments.board.join(" "), &lists)?;
    let mut words: Vec<Found> = Solver::new(lists.dictionary(), &board).collect();
    // A pack's letters are not in the order of their codes.
    words.sort_by_cached_key(|found| lists.show(found.word()));

    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.json {
        let report = json!({
            "board": lists.show(board),
            "points": words.iter().map(Found::points).sum::<u32>(),
            "words": words.iter().map(|found| describe(found, &lists)).collect::<Value>(),
        });
        writeln!(output, "{report}")?;
    } else {
        for found in &words {
            writeln!(output, "{} {}", lists.show(found.word()), found.points())?;
        }
    }
    Ok(output.flush()?)
}

fn describe(found: &Found, lists: &Lists) -> Value {
    let cells = found.path().cells().iter();
    json!({
        "word": lists.show(found.word()),
        "points": found.points(),
        "path": cells.map(|cell| json!([cell.row(), cell.column()])).collect::<Value>(),
    })
}
