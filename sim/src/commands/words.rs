//! `pocketwords words`: every word on a Boggle board.

use std::io::{self, BufWriter, IsTerminal, Write};

use pocketwords_core::boggle::{Board, Found, Solver};
use serde_json::{Value, json};

use super::selection::Selection;
use crate::games;
use crate::lists::{ListOptions, Lists};
use crate::program::{Result, counted};

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 or 25 letters, row by row; q is the tile Qu. Or a link to a game
    #[arg(required = true)]
    board: Vec<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    lists: ListOptions,
    /// Write one JSON object, with a path for each word
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let board: Board = games::boggle_board(&arguments.board.join(" "), &lists)?;
    let mut words: Vec<Found> = Solver::new(lists.dictionary, &board).collect();
    let (all, selection) = (totals(&words), &arguments.selection);
    words.retain(|found| {
        selection.takes_length(found.word()) && selection.takes_tier(found.entry())
    });
    selection.sort(&mut words, lists.alphabet(), Found::word);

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
        if io::stdout().is_terminal() {
            match totals(&words) {
                listed if listed == all => writeln!(output, "\n{all}")?,
                listed => writeln!(output, "\n{listed}, of the board's {all}")?,
            }
        }
    }
    Ok(output.flush()?)
}

fn totals(words: &[Found]) -> String {
    let points = counted(words.iter().map(Found::points).sum::<u32>(), "point");
    format!("{} and {points}", counted(words.len(), "word"))
}

fn describe(found: &Found, lists: &Lists) -> Value {
    let cells = found.path().cells().iter();
    json!({
        "word": lists.show(found.word()),
        "points": found.points(),
        "path": cells.map(|cell| json!([cell.row(), cell.column()])).collect::<Value>(),
    })
}
