//! `pocketwords solve`: a solution of an AcrossWords board.

use std::io::{self, Write};

use pocketwords_core::across::{Board, Effort, Solution, Solver, Way, Wayfinder};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::play::Kind;
use serde_json::{Value, json};

use crate::lists::{ListOptions, Lists};
use crate::program::{Result, Stop};
use crate::{boards, games};

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 letters, row by row, or a link to a puzzle
    #[arg(required = true)]
    board: Vec<String>,
    /// The list that the rows must be in: small, medium or large
    #[arg(long, default_value_t = ListSize::Large)]
    size: ListSize,
    #[command(flatten)]
    lists: ListOptions,
    /// Past five moves, print some solution, which may not be a shortest one
    #[arg(long)]
    any: bool,
    /// Write one JSON object, with the board after each move
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let text = arguments.board.join(" ");
    if let Some(game) = games::linked(&text, &lists, Kind::Puzzle)? {
        let way = game.wayfinder(&lists, Effort::Thorough).finish();
        let way = way.map_err(|cause| format!("that game has no solution: {cause}"));
        return report(game.puzzle().board(), way, arguments.json, &lists);
    }
    let board: Board = boards::argument(&text, &lists)?;
    let shown = lists.show(board);
    if let Some(file) = arguments.lists.file() {
        crate::across::count_words(&lists.dictionary, arguments.size, file.display())?;
    }
    let solver = Solver::new(lists.dictionary, arguments.size, board);
    // This command promises the fewest moves, so it avoids a blocked word only if that is free.
    let solution = solver.clone().any_steps().finish().map(|shortest| {
        let is_as_short = |clean: &Solution| clean.moves().len() == shortest.moves().len();
        solver.finish().filter(is_as_short).unwrap_or(shortest)
    });
    let way = match solution {
        Some(solution) => Ok(Way::from(solution)),
        None if arguments.any => {
            Wayfinder::new(lists.dictionary, arguments.size, board, Effort::Thorough)
                .finish()
                .map_err(|cause| format!("\"{shown}\" has no solution: {cause}"))
        }
        None => Err(format!(
            "\"{shown}\" has no solution within {} moves; --any looks further",
            Solver::MAX_MOVES
        )),
    };

    report(board, way, arguments.json, &lists)
}

fn report(board: Board, way: Result<Way, String>, as_json: bool, lists: &Lists) -> Result {
    if as_json {
        let moves = way.as_ref().ok().map(|way| describe(board, way, lists));
        let report = json!({ "board": lists.show(board), "moves": moves });
        writeln!(io::stdout(), "{report}")?;
    } else if let Ok(way) = way {
        writeln!(io::stdout(), "{way}")?;
    }
    way.map(drop).map_err(Stop::NoSolution)
}

fn describe(mut board: Board, way: &Way, lists: &Lists) -> Value {
    let moves = way.moves().iter().map(|&rotation| {
        board = board.rotated(rotation);
        json!({
            "move": rotation.to_string(),
            "line": rotation.line().to_string(),
            "distance": rotation.distance(),
            "board": lists.show(board),
        })
    });
    moves.collect()
}
