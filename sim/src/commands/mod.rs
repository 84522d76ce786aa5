//! The `pocketwords` program: the window, scripts, and the commands.

mod best;
mod define;
mod find;
mod long_run;
mod manual;
mod pack;
mod score;
mod selection;
mod sets;
mod solve;
mod stats;
mod today;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pocketwords_core::app::Pad;
use pocketwords_core::date::Date;
use pocketwords_core::deal::DealNumber;
use pocketwords_core::embedded_graphics::prelude::Size;
use pocketwords_core::view::Layout;

use crate::handheld::Setup;
use crate::packs::Shelf;
use crate::program::{self, Result};
use crate::{calendar, games, script};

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
    /// Start on the game of this link, or go on with it if it is in hand
    #[arg(long, value_name = "LINK")]
    open: Option<String>,
    /// Take this as today [default: the local date; a script knows none]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Play with this pack's words and alphabet
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Keep scores, settings and unfinished games in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play this script with no window; saves nothing without --save
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Record the script as an animated GIF
    #[arg(long, value_name = "FILE", requires = "script")]
    gif: Option<PathBuf>,
    /// The screen's size in pixels; 128x64 has one colour
    #[arg(long, value_name = "WxH", default_value = "240x240", value_parser = layout)]
    screen: Layout,
    /// The handheld's buttons: 8, or 6 for a d-pad with A and B
    #[arg(long, value_name = "N", default_value = "8", value_parser = pad)]
    buttons: Pad,
}

#[derive(Subcommand)]
enum Command {
    /// List every word on a Boggle board, with its points
    Words(words::Arguments),
    /// Count the words and points of each Boggle board in a file
    Score(score::Arguments),
    /// Search for the Boggle board with the most points
    Best(best::Arguments),
    /// List the words that fit a crossword pattern, or that a rack of letters spells
    Find(find::Arguments),
    /// Find a shortest solution of an AcrossWords board
    Solve(solve::Arguments),
    /// Show a day's board and puzzle
    Today(today::Arguments),
    /// Show the players and the games in hand that a save holds
    Stats(stats::Arguments),
    /// List the Wordbook's sets, with their clues
    Sets(sets::Arguments),
    /// Say what words mean, and whether the games take them
    Define(define::Arguments),
    /// Turn a word list, in any of ten languages, into a pack; or a spelling list into a set
    Pack(pack::Arguments),
    /// Write a script with which a shell completes commands and options
    Completions(manual::Completions),
    /// Write the manual page, in roff
    Manual(manual::Subject),
}

pub fn main() -> ExitCode {
    program::run(run)
}

fn run(arguments: Arguments) -> Result {
    let mut shelf = Shelf::with(arguments.pack.as_deref())?;
    // A script with no save shows the same screens on every machine.
    if arguments.command.is_none() && (arguments.script.is_none() || arguments.save.is_some()) {
        shelf.add_data_folder();
    }
    let today = arguments.date.or_else(calendar::today);
    let open = arguments
        .open
        .map(|link| games::on_shelf(&link, today, &shelf))
        .transpose()?;
    let setup = &Setup {
        open,
        layout: arguments.screen,
        pad: arguments.buttons,
        seed: arguments.seed,
        date: arguments.date,
        shelf,
    };
    let save = arguments.save.as_deref();
    match (arguments.command, arguments.script) {
        (Some(Command::Words(arguments)), _) => words::run(&arguments),
        (Some(Command::Score(arguments)), _) => score::run(&arguments),
        (Some(Command::Best(arguments)), _) => best::run(&arguments),
        (Some(Command::Find(arguments)), _) => find::run(&arguments),
        (Some(Command::Solve(arguments)), _) => solve::run(&arguments),
        (Some(Command::Today(arguments)), _) => today::run(&arguments),
        (Some(Command::Stats(arguments)), _) => stats::run(&arguments),
        (Some(Command::Sets(arguments)), _) => sets::run(&arguments),
        (Some(Command::Define(arguments)), _) => define::run(&arguments),
        (Some(Command::Pack(arguments)), _) => pack::run(&arguments),
        (Some(Command::Completions(arguments)), _) => manual::write_completions(&arguments),
        (Some(Command::Manual(subject)), _) => manual::write_page(&subject),
        (None, Some(script)) => script::run(&script, setup, save, arguments.gif.as_deref()),
        #[cfg(feature = "window")]
        (None, None) => crate::window::run(setup, save),
        #[cfg(not(feature = "window"))]
        (None, None) => Err(program::no_window(
            "this program was built without the feature `window`",
        )),
    }
}

fn layout(text: &str) -> Result<Layout, String> {
    /// Beyond this a picture would be all margin.
    const LONGEST_SIDE: u32 = 1024;
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|&side| side <= LONGEST_SIDE)
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or(format!(
            "a size is a width and a height of up to {LONGEST_SIDE}, as in 128x64"
        ))?;
    Layout::fitting(size).map_err(|error| error.to_string())
}

fn pad(text: &str) -> Result<Pad, &'static str> {
    match text {
        "6" => Ok(Pad::SixButtons),
        "8" => Ok(Pad::EightButtons),
        _ => Err("a handheld has 6 or 8"),
    }
}
