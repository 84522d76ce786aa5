//! `pocketwords score`: the totals of any number of Boggle boards, as they arrive.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget};
use pocketwords_core::boggle::{Board, Scorer, Solver};
use pocketwords_core::text::Lines;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::long_run::{Threads, progress_line};
use crate::lists::{ListOptions, Lists};
use crate::program::{Result, Stop, warn};
use crate::{boards, input};

/// The most boards that are read before their results are written.
const BATCH_BOARDS: usize = 4096;
/// What a thread takes at a time. A batch no longer than this is not shared out.
const SHARE_BOARDS: usize = 32;
/// The index repays its building after some hundreds of rich boards, or thousands of rolled ones.
const INDEX_BOARDS: u64 = 1000;
/// Shorter runs show no progress.
const QUIET_START: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    /// Boards, one a line; - for standard input
    file: PathBuf,
    #[command(flatten)]
    lists: ListOptions,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> Result {
    let mut source = Source {
        lines: input::open(&arguments.file, input::BOARDS)?,
        may_wait: arguments.file.as_os_str() == "-" || !arguments.file.is_file(),
        lists: arguments.lists.load()?,
    };
    let mut crew = Crew::new(source.lists, arguments.threads.count());
    let progress = Progress::start(arguments);

    let outcome = score_all(&mut source, &mut crew, &progress);
    progress.line.finish_and_clear();
    source.lines.warning().into_iter().for_each(warn);
    if outcome? == 0 {
        warn(format_args!("{}: has no boards", source.lines.name()));
    }
    Ok(())
}

/// Gives the number of boards.
fn score_all(source: &mut Source, crew: &mut Crew, progress: &Progress) -> Result<u64> {
    let write = |results: String| {
        let mut output = io::stdout();
        progress
            .line
            .suspend(|| output.write_all(results.as_bytes()).and(output.flush()))
    };
    let mut count = 0;
    let mut batch = source.batch(progress);
    loop {
        let bytes_read = source.lines.bytes_read();
        count += batch.boards.len() as u64;
        crew.prepare(count, batch.boards.len());
        if let Some(end) = batch.end {
            // The boards before a bad one keep their results.
            crew.score(&batch.boards, write, || ())?;
            return end.map(|()| count);
        }
        batch = crew.score(&batch.boards, write, || source.batch(progress))?;
        progress.show(count, bytes_read);
    }
}

struct Source {
    lines: Lines<'static>,
    /// Whether the sender may be waiting for results before it sends more. A file is not.
    may_wait: bool,
    lists: Lists,
}

struct Batch {
    boards: Vec<Board>,
    /// How the input ended, if no batch follows.
    end: Option<Result>,
}

impl Source {
    fn batch(&mut self, progress: &Progress) -> Batch {
        let mut boards = Vec::new();
        let end = loop {
            match self.read_line(&mut boards, progress) {
                Ok(true) => {}
                end => break Some(end.map(drop)),
            }
            if boards.len() == BATCH_BOARDS || self.may_wait && !self.lines.has_line_ready() {
                break None;
            }
        };
        Batch { boards, end }
    }

    /// Adds the next line's board, unless the line is blank. False at the end.
    fn read_line(&mut self, boards: &mut Vec<Board>, progress: &Progress) -> Result<bool> {
        let Some(line) = self.lines.next_line()? else {
            return Ok(false);
        };
        if !input::is_blank(line) {
            let read = boards::parse_with_doubt(line, &self.lists);
            let (name, number) = (self.lines.name(), self.lines.line_number());
            let (board, doubt) = read.map_err(|error| Stop::on_line(name, number, error))?;
            if let Some(doubt) = doubt {
                progress
                    .line
                    .suspend(|| warn(format_args!("{name}: line {number}: {doubt}")));
            }
            boards.push(board);
        }
        Ok(true)
    }
}

/// Scores boards. It builds the index and starts threads only when there is work enough for them.
struct Crew {
    lists: Lists,
    scorer: Option<Scorer<'static>>,
    /// The number of threads, until it is time to start them.
    unstarted: Option<usize>,
    pool: Option<ThreadPool>,
}

impl Crew {
    fn new(lists: Lists, threads: usize) -> Self {
        Self {
            lists,
            scorer: None,
            unstarted: Some(threads),
            pool: None,
        }
    }

    fn prepare(&mut self, boards_in_all: u64, boards_in_batch: usize) {
        if boards_in_all >= INDEX_BOARDS {
            self.scorer
                .get_or_insert_with(|| Scorer::new(self.lists.dictionary));
        }
        if let Some(threads) = self.unstarted.take_if(|_| boards_in_batch > SHARE_BOARDS) {
            let pool = ThreadPoolBuilder::new().num_threads(threads);
            // This thread is one of them. If the system refuses the others, it works alone.
            let start = || pool.use_current_thread().build().ok();
            self.pool = (threads > 1).then(start).flatten();
        }
    }

    /// Scores `boards`, writes their results and calls `read`. The results never wait for `read`.
    fn score<T>(
        &self,
        boards: &[Board],
        write: impl FnOnce(String) -> io::Result<()> + Send,
        read: impl FnOnce() -> T,
    ) -> io::Result<T> {
        let Some(pool) = self.pool.as_ref().filter(|_| boards.len() > SHARE_BOARDS) else {
            return write(self.results(boards)).map(|()| read());
        };
        let shares = boards.par_chunks(SHARE_BOARDS).with_max_len(1);
        let mut written = Ok(());
        let next = pool.in_place_scope(|scope| {
            scope.spawn(|_| written = write(shares.map(|share| self.results(share)).collect()));
            read()
        });
        written.map(|()| next)
    }

    fn results(&self, boards: &[Board]) -> String {
        const LINE_BYTES: usize = 40;
        let mut text = String::with_capacity(boards.len() * LINE_BYTES);
        for board in boards {
            let totals = match &self.scorer {
                Some(scorer) => scorer.totals(board),
                None => Solver::new(self.lists.dictionary, board).totals(),
            };
            let _ = writeln!(text, "{board} {} {}", totals.words(), totals.points());
        }
        self.lists.show(text)
    }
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
            line: progress_line(),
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
        self.line
            .set_message(format!("{share}{boards} boards, {rate:.0} a second"));
    }
}
