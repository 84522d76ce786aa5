//! The `pocketwords` program: the window, scripts, and the commands.

mod define;
mod score;
mod solve;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pocketwords_core::deal::DealNumber;

use crate::program::{self, Result};
use crate::{script, window};

/// Boggle and AcrossWords on a simulated handheld. With no command, opens the window.
#[derive(Parser)]
#[command(name = "pocketwords", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
In the window: arrows, Enter (A), Backspace (B), Esc (X), Tab (Y), typing and the mouse.
To play in the terminal, run `boggle` or `acrosswords`.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Start from this deal number
    #[arg(long, value_name = "N")]
    seed: Option<DealNumber>,
    /// Keep scores, settings and unfinished games in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play this script with no window; saves nothing without --save
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Record the script as an animated GIF
    #[arg(long, value_name = "FILE", requires = "script")]
    gif: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// List every word on a Boggle board, with its points
    Words(words::Arguments),
    /// Count the words and points of each Boggle board in a file
    Score(score::Arguments),
    /// Find a shortest solution of an AcrossWords board
    Solve(solve::Arguments),
    /// Say what words mean, and whether the games take them
    Define(define::Arguments),
}

pub fn main() -> ExitCode {
    program::run(run)
}

fn run(arguments: Arguments) -> Result {
    let (seed, save) = (arguments.seed, arguments.save.as_deref());
    match (arguments.command, arguments.script) {
        (Some(Command::Words(arguments)), _) => words::run(&arguments),
        (Some(Command::Score(arguments)), _) => score::run(&arguments),
        (Some(Command::Solve(arguments)), _) => solve::run(&arguments),
        (Some(Command::Define(arguments)), _) => define::run(&arguments),
        (None, Some(script)) => script::run(&script, seed, save, arguments.gif.as_deref()),
        (None, None) => window::run(seed, save),
    }
}

/// A board from the command line, where its rows may be separate arguments.
fn board_argument<B>(rows: &[String]) -> Result<B>
where
    B: std::str::FromStr<Err: std::fmt::Display> + std::fmt::Display,
{
    let text = rows.join(" ");
    crate::input::board(&text).map_err(|error| program::Stop::about(program::quoted(&text), error))
}
