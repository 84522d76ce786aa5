//! Both solvers, with no graphics: `cargo run --example solver -- eush tnew bliv okko`.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use pocketwords_core::dictionary::{Dictionary, ListSize};
use pocketwords_core::{across, boggle};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let letters = arguments.join(" ".as_ref()).to_string_lossy().into_owned();
    let trouble = match letters.parse().map(|board| report(&board, &letters)) {
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => error.to_string(),
        Ok(_) => return ExitCode::SUCCESS,
        Err(error) => {
            format!("{error}\nFor example: cargo run --example solver -- eush tnew bliv okko")
        }
    };
    eprintln!("{trouble}");
    ExitCode::from(2)
}

fn report(board: &boggle::Board, letters: &str) -> io::Result<()> {
    let mut out = io::stdout();
    let dictionary = Dictionary::builtin();

    writeln!(out, "As a Boggle board:")?;
    for found in boggle::Solver::new(dictionary, board) {
        if found.entry().is_common() && !found.entry().is_blocked() {
            let start = found.path().cells()[0];
            let (row, column) = (start.row() + 1, start.column() + 1);
            writeln!(
                out,
                "  {:<12} from row {row}, column {column}",
                found.word()
            )?;
        }
    }
    let totals = boggle::Solver::new(dictionary, board).totals();
    let (words, points) = (totals.words(), totals.points());
    writeln!(
        out,
        "  With the rare words: {words} words, {points} points."
    )?;

    if let Ok(board) = letters.parse::<across::Board>() {
        writeln!(out, "As an AcrossWords board:")?;
        match across::Solver::new(dictionary, ListSize::Small, board).finish() {
            Some(solution) if solution.moves().is_empty() => writeln!(out, "  Solved already.")?,
            Some(solution) => writeln!(out, "  Solved by {solution}.")?,
            None => writeln!(out, "  No solution in {} moves.", across::Solver::MAX_MOVES)?,
        }
    }
    Ok(())
}
