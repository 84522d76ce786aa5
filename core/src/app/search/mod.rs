//! Searches, run a slice at a time so that presses are served in between.

mod listing;
mod tally;

use core::task::Poll::Ready;

use self::{listing::Lister, tally::Counter};
pub(crate) use self::{
    listing::{Listing, MAX_ROWS},
    tally::{Count, LONG, SHORTEST, Tally, owned},
};
use crate::{
    across::{self, Deal, DealError, Puzzle, Scramble, Solution},
    boggle::{self, Round, Shake},
    deal::{DealNumber, Origin},
    dictionary::Dictionary,
    save::SaveData,
    settings::Settings,
};

/// Coarse steps leave the time to the search rather than to drawing.
const PROGRESS_STEP: u8 = 5;

#[allow(
    clippy::large_enum_variant,
    reason = "there is one search, and no heap to box it on"
)]
enum Search<'a> {
    Shake(Shake<'a>),
    Scramble(Result<Scramble<'a>, DealError>),
    Tally(Counter<'a>),
    Listing(Lister<'a>),
    Solve(across::Solver<'a>),
    /// From this start.
    Par(across::Solver<'a>, across::Board),
}

/// What the open page is told.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Board(boggle::Board),
    Deal(Result<Deal, DealError>),
    Solution(Option<Solution>),
    /// The tally, the listing, the progress or the puzzle's par is new.
    Noted,
}

/// The one search that is running, and what earlier ones found out about the round in hand.
pub(crate) struct Searches<'a> {
    dictionary: Dictionary<'a>,
    running: Option<Search<'a>>,
    /// `None` until the board's words have been counted.
    pub tally: Option<Tally>,
    pub listing: Listing,
    /// How far the AcrossWords solver has come.
    pub percent: u8,
}

impl<'a> Searches<'a> {
    pub fn new(dictionary: Dictionary<'a>) -> Self {
        Self {
            dictionary,
            running: None,
            tally: None,
            listing: Listing::default(),
            percent: 0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Ends a search that only the open page wants. A tally or a par serves several.
    pub fn cancel(&mut self) {
        if !matches!(self.running, Some(Search::Tally(_) | Search::Par(..))) {
            self.running = None;
        }
    }

    /// Making a search takes some kilobytes of stack, which a caller would hold through all its
    /// other calls if this were inlined.
    #[inline(never)]
    fn begin(&mut self, make: impl FnOnce(Dictionary<'a>) -> Search<'a>) {
        self.running = Some(make(self.dictionary));
        self.percent = 0;
    }

    pub fn shake(&mut self, number: DealNumber, settings: Settings) {
        self.begin(|words| Search::Shake(Shake::new(words, number, settings.size, settings.rolls)));
    }

    pub fn scramble(&mut self, origin: Origin, Settings { list, level, .. }: Settings) {
        self.begin(|words| Search::Scramble(Scramble::new(words, list, level, origin)));
    }

    pub fn count_words(&mut self, round: &Round) {
        self.begin(|words| Search::Tally(Counter::new(words, round)));
    }

    pub fn list_words(&mut self, round: &Round, first: usize) {
        let wanted = self.listing.moved_to(first);
        self.begin(|words| Search::Listing(Lister::new(words, round, wanted)));
    }

    pub fn solve(&mut self, puzzle: &Puzzle) {
        self.begin(|words| {
            Search::Solve(across::Solver::with_everyday(
                words,
                puzzle.list(),
                puzzle.board(),
            ))
        });
    }

    /// A deal's par is by its own list. This looks for a shorter way through the everyday words.
    pub fn shorten(&mut self, deal: &Deal) {
        let moves = deal
            .par()
            .map_or(0, |par| usize::from(par).saturating_sub(1));
        self.begin(|words| {
            let solver = across::Solver::with_everyday(words, deal.list(), deal.board());
            Search::Solve(solver.any_steps().at_most(moves))
        });
    }

    pub fn find_par(&mut self, puzzle: &Puzzle) {
        let start = puzzle.start;
        self.begin(|words| {
            Search::Par(
                across::Solver::with_everyday(words, puzzle.list(), start).any_steps(),
                start,
            )
        });
    }

    pub fn step(&mut self, data: &mut SaveData) -> Option<Outcome> {
        let outcome = match (self.running.as_mut()?, data.round()) {
            (Search::Shake(shake), _) => shake.step().map(Outcome::Board),
            (Search::Scramble(Ok(scramble)), _) => scramble.step().map(Outcome::Deal),
            (Search::Scramble(Err(error)), _) => Ready(Outcome::Deal(Err(*error))),
            (Search::Tally(counter), Some(round)) => counter.step(round).map(|tally| {
                self.tally = Some(tally);
                Outcome::Noted
            }),
            (Search::Listing(lister), Some(round)) => lister
                .step(round, &mut self.listing)
                .map(|()| Outcome::Noted),
            (Search::Tally(_) | Search::Listing(_), None) => Ready(Outcome::Noted),
            (Search::Solve(solver), _) => solver.step().map(Outcome::Solution),
            (Search::Par(solver, start), _) => solver.step().map(|solution| {
                let puzzle = data.puzzle_mut().filter(|puzzle| puzzle.start == *start);
                if let Some((puzzle, solution)) = puzzle.zip(solution) {
                    puzzle.set_par(solution.moves().len() as u8);
                }
                Outcome::Noted
            }),
        };
        let Ready(outcome) = outcome else {
            return self.note_progress();
        };
        self.running = None;
        Some(outcome)
    }

    fn note_progress(&mut self) -> Option<Outcome> {
        let Some(Search::Solve(solver) | Search::Par(solver, _)) = &self.running else {
            return None;
        };
        let percent = solver.progress() / PROGRESS_STEP * PROGRESS_STEP;
        (core::mem::replace(&mut self.percent, percent) != percent).then_some(Outcome::Noted)
    }
}
