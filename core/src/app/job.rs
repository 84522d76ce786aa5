//! Searches, run a slice at a time so that presses are served in between.

use core::task::Poll::Ready;

use super::{App, assist::Search, review::PageSearch, start::Start, survey::Survey};
use crate::{across::Scramble, boggle::Shake, deal::Origin};

#[allow(
    clippy::large_enum_variant,
    reason = "there is one job, and no heap to box it on"
)]
pub(super) enum Job<'a> {
    Shake(Shake<'a>, Origin),
    Scramble(Scramble<'a>),
    Survey(Survey<'a>),
    Page(PageSearch<'a>),
    Solve(Search<'a>),
}

impl<'a> App<'a> {
    /// Replaces the job with the one that `make` gives. Making one takes some kilobytes of stack,
    /// which a caller would hold through all its other calls if this were inlined.
    #[inline(never)]
    pub(super) fn begin_job(&mut self, make: impl FnOnce(&Self) -> Option<Job<'a>>) {
        self.job = make(self);
    }

    /// Whether a deal or a search is waiting for [`work`](Self::work).
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Does one slice of a deal or a search: about a millisecond's worth on an RP2040.
    pub fn work(&mut self) {
        match (&mut self.job, self.data.round()) {
            (Some(Job::Shake(shake, origin)), _) => {
                if let Ready(board) = shake.step() {
                    let start = Start::Round(board, *origin);
                    self.finish_job();
                    self.start(start);
                }
            }
            (Some(Job::Scramble(scramble)), _) => {
                if let Ready(deal) = scramble.step() {
                    self.finish_job();
                    self.take_puzzle(deal);
                }
            }
            (Some(Job::Survey(survey)), Some(round)) => {
                if let Ready(tally) = survey.step(round) {
                    self.finish_job();
                    self.take_tally(tally);
                }
            }
            (Some(Job::Page(search)), Some(round)) => {
                if search.step(round, &mut self.review).is_ready() {
                    self.finish_job();
                }
            }
            (Some(Job::Solve(search)), _) => match search.step() {
                Ready(outcome) => {
                    self.finish_job();
                    self.take_solution(outcome);
                }
                _ => {
                    let percent = search.percent();
                    self.show_progress(percent);
                }
            },
            (Some(_), None) => self.finish_job(),
            (None, _) => {}
        }
    }

    fn finish_job(&mut self) {
        self.job = None;
        self.touch();
    }
}
