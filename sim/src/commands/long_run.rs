//! What the commands that work for long share: their threads, and a line that shows progress.

use std::num::NonZeroUsize;
use std::thread;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

#[derive(clap::Args)]
pub struct Threads {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(cores, |limit| cores.min(limit.get()))
    }
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("it must be a whole number, 1 or more"))
}

/// A line that each message writes over. It is hidden until it is given somewhere to draw.
pub fn progress_line() -> ProgressBar {
    ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template("{wide_msg}").expect("it is a template"))
}
