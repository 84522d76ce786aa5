//! The words of a finished round, a page at a time.
//!
//! A board can hold thousands of words and RAM is short, so no list is kept: each page is picked
//! out of a fresh run of the solver.

use core::{cmp::Reverse, task::Poll};

use heapless::Vec;

use super::{
    App, Button,
    job::Job,
    screen::Screen,
    survey::{is_found, is_listable, owned},
};
use crate::{
    boggle::{Round, Solver},
    dictionary::Word,
};

pub(crate) const ROWS: usize = 9;

#[derive(Default)]
pub(crate) struct Review {
    /// The rare words that were missed, rather than the common and the found.
    pub shows_rare: bool,
    pub page: Vec<Word, ROWS>,
    pub selected: usize,
    /// The words before this page, and in all.
    pub skipped: usize,
    pub total: usize,
    pub is_ready: bool,
}

/// Longest first, then by the alphabet.
fn rank(word: &str) -> (Reverse<usize>, &str) {
    (Reverse(word.len()), word)
}

#[derive(Clone, Copy)]
enum Wanted {
    First,
    After(Word),
    Before(Word),
    Last,
}

pub(super) struct PageSearch<'a> {
    solver: Solver<'a>,
    wanted: Wanted,
    review: Review,
    /// The words on the wanted side of the page that was shown.
    candidates: usize,
}

impl PageSearch<'_> {
    /// Replaces `shown` when the page is complete.
    pub fn step(&mut self, round: &Round, shown: &mut Review) -> Poll<()> {
        let Self {
            solver,
            wanted,
            review,
            candidates,
        } = self;
        let goes_back = matches!(wanted, Wanted::Before(_) | Wanted::Last);
        let progress = solver.step(|word, entry| {
            if !is_listable(round, word, entry)
                || (entry.is_common() || is_found(round, word)) == review.shows_rare
            {
                return;
            }
            review.total += 1;
            match wanted {
                Wanted::After(edge) if rank(word) <= rank(edge) => {}
                Wanted::Before(edge) if rank(word) >= rank(edge) => {}
                _ => {
                    *candidates += 1;
                    keep_nearest(&mut review.page, word, goes_back);
                }
            }
        });
        progress.map(|()| {
            if goes_back {
                // The last page is the short one, whichever way it is reached.
                let rows = candidates.saturating_sub(1) % ROWS + 1;
                review.page.truncate(rows);
                review.page.reverse();
                review.skipped = *candidates - review.page.len();
                review.selected = review.page.len().saturating_sub(1);
            } else {
                review.skipped = review.total - *candidates;
            }
            review.is_ready = true;
            core::mem::swap(shown, review);
        })
    }
}

/// Keeps `page` the words nearest the edge that the search started from, nearest first.
fn keep_nearest(page: &mut Vec<Word, ROWS>, word: &str, goes_back: bool) {
    let place = page.partition_point(|kept| (rank(kept) < rank(word)) != goes_back);
    if place < ROWS {
        page.truncate(ROWS - 1);
        page.insert(place, owned(word)).expect("room was made");
    }
}

impl App<'_> {
    pub(super) fn open_review(&mut self) {
        self.review = Review::default();
        self.open(Screen::Review);
        self.find_page(Wanted::First, false);
    }

    fn find_page(&mut self, wanted: Wanted, shows_rare: bool) {
        let review = Review {
            shows_rare,
            ..Review::default()
        };
        self.begin_job(|app| {
            Some(Job::Page(PageSearch {
                solver: Solver::new(app.dictionary, &app.board()?),
                wanted,
                review,
                candidates: 0,
            }))
        });
    }

    pub(super) fn press_in_review(&mut self, button: Button) {
        let review = &mut self.review;
        let has_more = review.skipped + review.page.len() < review.total;
        let wanted = match button {
            Button::A | Button::B | Button::X => return self.close_review(),
            Button::Y => return self.find_page(Wanted::First, !self.review.shows_rare),
            // A held direction must not restart a long search before it can finish.
            _ if self.job.is_some() => return,
            Button::Up if review.selected > 0 => return review.selected -= 1,
            Button::Down if review.selected + 1 < review.page.len() => return review.selected += 1,
            Button::Up | Button::Left if review.skipped > 0 => Wanted::Before(review.page[0]),
            Button::Up | Button::Left => Wanted::Last,
            Button::Down | Button::Right if has_more => {
                Wanted::After(review.page[review.page.len() - 1])
            }
            Button::Down | Button::Right => Wanted::First,
        };
        self.find_page(wanted, self.review.shows_rare);
    }

    fn close_review(&mut self) {
        if self.boggle.tally.is_some() {
            self.close();
        } else {
            // The review was opened before the summary's survey had ended.
            self.show_round();
        }
    }
}
