//! Both solvers, with no graphics: `cargo run --example solver -- eush tnew bliv okko`.

use std::process::ExitCode;

use pocketwords_core::dictionary::{Dictionary, ListSize};
use pocketwords_core::{across, boggle};

fn main() -> ExitCode {
    let letters: String = std::env::args().skip(1).collect();
    let board: boggle::Board = match letters.parse() {
        Ok(board) => board,
        Err(error) => {
            eprintln!("{error}\nFor example: cargo run --example solver -- eush tnew bliv okko");
            return ExitCode::from(2);
        }
    };
    let dictionary = Dictionary::builtin();

    println!("As a Boggle board:");
    for found in boggle::Solver::new(dictionary, &board) {
        if found.entry().is_common() && !found.entry().is_blocked() {
            let start = found.path().cells()[0];
            let (row, column) = (start.row() + 1, start.column() + 1);
            println!("  {:<12} from row {row}, column {column}", found.word());
        }
    }
    let totals = boggle::Solver::new(dictionary, &board).totals();
    let (words, points) = (totals.words(), totals.points());
    println!("  With the rare words: {words} words, {points} points.");

    if let Ok(board) = letters.parse::<across::Board>() {
        println!("As an AcrossWords board:");
        match across::Solver::new(dictionary, ListSize::Small, board).finish() {
            Some(solution) if solution.moves().is_empty() => println!("  Solved already."),
            Some(solution) => println!("  Solved by {solution}."),
            None => println!("  No solution in {} moves.", across::Solver::MAX_MOVES),
        }
    }
    ExitCode::SUCCESS
}
