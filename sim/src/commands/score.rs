//! `pocketwords score`: the totals of any number of Boggle boards, as they arrive.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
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
    let progress = Progress::start(arguments);

    let outcome = score_all(&mut boards, lists.dictionary(), &mut output, &progress);
    progress.line.finish_and_clear();
    boards.warning().into_iter().for_each(warn);
    // The boards before a bad one keep their results.
    output.flush()?;
    outcome
}

fn score_all(
    boards: &mut Lines<'_>,
    dictionary: Dictionary<'_>,
    output: &mut impl Write,
    progress: &Progress,
) -> Result {
    let mut scored = 0;
    while let Some(line) = boards.next_line()? {
        if !input::is_blank(line) {
            let read = input::board_and_doubt::<Board>(line);
            let (name, number) = (boards.name(), boards.line_number());
            let (board, doubt) = read.map_err(|error| Stop::on_line(name, number, error))?;
            if let Some(doubt) = doubt {
                (progress.line).suspend(|| warn(format_args!("{name}: line {number}: {doubt}")));
            }
            let totals = Solver::new(dictionary, &board).totals();
            writeln!(output, "{board} {} {}", totals.words(), totals.points())?;
            scored += 1;
        }
        // Whoever feeds the boards may be waiting for these results before sending more.
        if !boards.has_line_ready() {
            progress.line.suspend(|| output.flush())?;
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
    line: ProgressBar,
    is_wanted: bool,
    file_bytes: u64,
}

impl Progress {
    fn start(arguments: &Arguments) -> Self {
        let is_typed = arguments.file.as_os_str() == "-" && io::stdin().is_terminal();
        Self {
            line: ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden())
                .with_style(ProgressStyle::with_template("{wide_msg}").expect("it is a template")),
            is_wanted: io::stderr().is_terminal() && !is_typed,
            file_bytes: arguments.file.metadata().map_or(0, |file| file.len()),
        }
    }

    fn show(&self, boards: u64, bytes_read: u64) {
        let elapsed = self.line.elapsed();
        if !self.is_wanted || elapsed < QUIET_START {
            return;
        }
        if self.line.is_hidden() {
            self.line.set_draw_target(ProgressDrawTarget::stderr());
        }
        let share = (bytes_read * 100)
            .checked_div(self.file_bytes)
            .map_or_else(String::new, |percent| format!("{percent}%, "));
        let rate = boards as f64 / elapsed.as_secs_f64();
        (self.line).set_message(format!("{share}{boards} boards, {rate:.0} a second"));
    }
}
