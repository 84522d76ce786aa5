//! `pocketwords solve`: a shortest solution of an AcrossWords board.

use std::io::{self, Write};

use pocketwords_core::across::{Board, Solution, Solver};
use pocketwords_core::dictionary::ListSize;
use serde_json::{Value, json};

use crate::input::DictionaryOption;
use crate::program::{Result, Stop};

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 letters, row by row
    #[arg(required = true)]
    board: Vec<String>,
    /// The built-in list that the rows must be in: small, medium or large
    #[arg(long, default_value_t = ListSize::Large)]
    size: ListSize,
    #[command(flatten)]
    lists: DictionaryOption,
    /// Write one JSON object, with the board after each move
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let board: Board = super::board_argument(&arguments.board)?;
    let lists = arguments.lists.load()?;
    if let Some(file) = &arguments.lists.dictionary {
        crate::across::count_words(&lists.dictionary(), arguments.size, file.display())?;
    }
    let solver = Solver::new(lists.dictionary(), arguments.size, board);
    // This command promises the fewest moves, so it avoids a blocked word only if that is free.
    let solution = solver.clone().any_steps().finish().map(|shortest| {
        let is_as_short = |clean: &Solution| clean.moves().len() == shortest.moves().len();
        solver.finish().filter(is_as_short).unwrap_or(shortest)
    });

    if arguments.json {
        let moves = solution.map(|solution| describe(board, &solution));
        let report = json!({ "board": board.to_string(), "moves": moves });
        writeln!(io::stdout(), "{report}")?;
    } else if let Some(solution) = solution {
        writeln!(io::stdout(), "{solution}")?;
    }
    match solution {
        Some(_) => Ok(()),
        None => Err(Stop::NoSolution(format!(
            "\"{board}\" has no solution within {} moves",
            Solver::MAX_MOVES
        ))),
    }
}

fn describe(mut board: Board, solution: &Solution) -> Value {
    let moves = solution.moves().iter().map(|&rotation| {
        board = board.rotated(rotation);
        json!({
            "move": rotation.to_string(),
            "line": rotation.line().to_string(),
            "distance": rotation.distance(),
            "board": board.to_string(),
        })
    });
    moves.collect()
}
