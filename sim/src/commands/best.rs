//! `pocketwords best`: a search for the Boggle board with the most points.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget};
use pocketwords_core::boggle::{Board, Scorer, Size, Totals};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::long_run::{Threads, progress_line};
use crate::lists::{ListOptions, Lists};
use crate::program::{Result, Stop, counted, entropy};

/// How often each thread adds its boards to the count, and shows it.
const REPORTS: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Arguments {
    /// The tiles along one side: 4 or 5
    #[arg(long, value_name = "N", default_value = "4", value_parser = size)]
    size: Size,
    /// Search for this long
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Stop sooner, at a board with this many points or more
    #[arg(long, value_name = "POINTS")]
    until: Option<u32>,
    /// Try the same boards as any other run with this seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    lists: ListOptions,
    #[command(flatten)]
    threads: Threads,
}

fn size(text: &str) -> Result<Size, &'static str> {
    let mut sizes = Size::ALL.iter().copied();
    sizes
        .find(|size| text.parse() == Ok(size.side()))
        .ok_or("a side has 4 or 5 tiles")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    seconds.map(time).ok_or("it must be a number above 0")
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let search = Search {
        arguments,
        lists,
        start: Instant::now(),
        is_over: Arc::default(),
        boards: AtomicU64::new(0),
        best: Mutex::new(None),
        line: progress_line(),
    };
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&search.is_over))
            .map_err(|error| Stop::about("cannot listen for Ctrl+C", error))?;
    }
    search.line.set_draw_target(ProgressDrawTarget::stderr());

    let scorer = Scorer::new(lists.dictionary);
    let seed = arguments.seed.unwrap_or_else(|| entropy() >> 32);
    // Far apart, so that runs with neighbouring seeds share no work.
    let work = |thread: usize| search.work(&scorer, seed ^ (thread as u64).reverse_bits());
    thread::scope(|scope| {
        for thread in 1..arguments.threads.count() {
            // If the system refuses a thread, the rest do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(thread));
        }
        work(0);
    });
    search.line.finish_and_clear();

    let (board, totals) = search
        .best()
        .expect("a thread scores a board before it stops");
    let mut output = io::stdout();
    if output.is_terminal() {
        let boards = counted(search.boards.load(Relaxed), "board");
        let seconds = search.start.elapsed().as_secs_f64();
        writeln!(
            output,
            "\nThe best of {boards} in {seconds:.1} s, from seed {seed}:\n"
        )?;
        writeln!(output, "{}", lists.show(grid(&board)))?;
    }
    let (words, points) = (totals.words(), totals.points());
    Ok(writeln!(output, "{} {words} {points}", lists.show(board))?)
}

fn grid(board: &Board) -> String {
    let mut text = String::new();
    for cell in board.cells() {
        let (first, rest) = board.tile(cell).unwrap_or_default().split_at(1);
        let is_last = cell.column() + 1 == board.size().side();
        text += &format!(" {}{rest:1}", first.to_ascii_uppercase());
        text.extend(is_last.then_some('\n'));
    }
    text
}

/// What the threads share.
struct Search<'a> {
    arguments: &'a Arguments,
    lists: Lists,
    start: Instant,
    is_over: Arc<AtomicBool>,
    boards: AtomicU64,
    best: Mutex<Option<(Board, Totals)>>,
    line: ProgressBar,
}

impl Search<'_> {
    fn work(&self, scorer: &Scorer<'_>, seed: u64) {
        let (mut own_best, mut boards, mut report_at) = (None, 0, REPORTS);
        scorer.search_for_best(self.arguments.size, seed, |board, totals| {
            boards += 1;
            if Some(totals.points()) > own_best {
                own_best = Some(totals.points());
                self.offer(board, totals);
            }
            let elapsed = self.start.elapsed();
            if elapsed >= report_at {
                report_at = elapsed + REPORTS;
                self.report(std::mem::take(&mut boards), elapsed);
            }
            match elapsed >= self.arguments.seconds || self.is_over.load(Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        self.boards.fetch_add(boards, Relaxed);
    }

    fn offer(&self, board: &Board, totals: Totals) {
        let mut best = self.best.lock().expect("no thread panics");
        if best.is_none_or(|(_, best)| totals.points() > best.points()) {
            *best = Some((*board, totals));
        }
        if self
            .arguments
            .until
            .is_some_and(|enough| totals.points() >= enough)
        {
            self.is_over.store(true, Relaxed);
        }
    }

    fn best(&self) -> Option<(Board, Totals)> {
        *self.best.lock().expect("no thread panics")
    }

    fn report(&self, new_boards: u64, elapsed: Duration) {
        let boards = self.boards.fetch_add(new_boards, Relaxed) + new_boards;
        if let Some((board, totals)) = self.best() {
            let (points, board) = (counted(totals.points(), "point"), self.lists.show(board));
            let seconds = elapsed.as_secs();
            self.line.set_message(format!(
                "{seconds} s, {points}: {board}, of {boards} boards"
            ));
        }
    }
}
