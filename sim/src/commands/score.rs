//! `pocketwords score`: the totals of any number of Boggle boards, as they arrive.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pocketwords_core::boggle::{Board, Solver};
use pocketwords_core::dictionary::Dictionary;
use pocketwords_core::text::Lines;

use crate::input::{self, DictionaryOption};
use crate::program::{Result, Stop, warn};

/// Holds the results of a whole read, so that none is written under the progress line.
const OUTPUT_BYTES: usize = 64 << 10;
/// Shorter runs show no progress.
const QUIET_START: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    /// Boards, one a line; - for standard input
    file: PathBuf,
    #[command(flatten)]
    lists: DictionaryOption,
}

pub fn run(arguments: &Arguments) -> Result {
    let mut boards = input::open(&arguments.file, input::BOARDS)?;
    let lists = arguments.lists.load()?;
    let mut output = BufWriter::with_capacity(OUTPUT_BYTES, io::stdout().lock());
    let mut progress = Progress::start(arguments);

    let outcome = score_all(&mut boards, lists.dictionary(), &mut output, &mut progress);
    progress.erase();
    // The boards before a bad one keep their results.
    output.flush()?;
    outcome
}

fn score_all(
    boards: &mut Lines<'_>,
    dictionary: Dictionary<'_>,
    output: &mut impl Write,
    progress: &mut Progress,
) -> Result {
    let mut scored = 0;
    while let Some(line) = boards.next_line()? {
        if !input::is_blank(line) {
            let board: Board = input::board(line)
                .map_err(|error| Stop::on_line(boards.name(), boards.line_number(), error))?;
            let totals = Solver::new(dictionary, &board).totals();
            writeln!(output, "{board} {} {}", totals.words(), totals.points())?;
            scored += 1;
        }
        // Whoever feeds the boards may be waiting for these results before sending more.
        if !boards.has_line_ready() {
            progress.erase();
            output.flush()?;
            progress.show(scored, boards.bytes_read());
        }
    }
    if scored == 0 {
        warn(format_args!("{}: has no boards", boards.name()));
    }
    Ok(())
}

/// A line on the terminal that is written over as the run goes on.
struct Progress {
    is_wanted: bool,
    started: Instant,
    file_bytes: u64,
    shown_width: usize,
}

impl Progress {
    fn start(arguments: &Arguments) -> Self {
        let is_typed = arguments.file.as_os_str() == "-" && io::stdin().is_terminal();
        Self {
            is_wanted: io::stderr().is_terminal() && !is_typed,
            started: Instant::now(),
            file_bytes: arguments.file.metadata().map_or(0, |file| file.len()),
            shown_width: 0,
        }
    }

    fn show(&mut self, boards: u64, bytes_read: u64) {
        let elapsed = self.started.elapsed();
        if !self.is_wanted || elapsed < QUIET_START {
            return;
        }
        let share = (bytes_read * 100)
            .checked_div(self.file_bytes)
            .map_or_else(String::new, |percent| format!("{percent}%, "));
        let rate = boards as f64 / elapsed.as_secs_f64();
        let line = format!("{share}{boards} boards, {rate:.0} a second");
        self.shown_width = line.len();
        let _ = io::stderr().write_all(line.as_bytes());
    }

    fn erase(&mut self) {
        if self.shown_width > 0 {
            let blank = format!("\r{}\r", " ".repeat(self.shown_width));
            let _ = io::stderr().write_all(blank.as_bytes());
            self.shown_width = 0;
        }
    }
}
