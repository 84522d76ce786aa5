//! Searches, run a slice at a time so that presses are served in between.

mod listing;
mod rival;
mod tally;

use core::task::Poll::Ready;

use self::{listing::Lister, rival::Rival, tally::Counter};
pub(crate) use self::{
    listing::{Listing, MAX_ROWS, Selection},
    rival::pace_score,
    tally::{Count, LONG, SHORTEST, Tally, owned},
};
use crate::{
    across::{self, Deal, DealError, Effort, NoWay, Puzzle, Scramble, Solution, Way, Wayfinder},
    boggle::{self, Chooser, ClearShake, Round, Shake, Strength},
    daily,
    date::Date,
    deal::{DealNumber, Dealer, Origin},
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
    Shake(Shake<'a>, Origin),
    Choose(Chooser<'a>),
    Clear(ClearShake<'a>, Origin),
    Scramble(Result<Scramble<'a>, DealError>),
    Tally(Counter<'a>),
    Listing(Lister<'a>),
    Rival(Rival<'a>),
    Shorten(across::Solver<'a>),
    Way(Wayfinder<'a>),
    /// From this start.
    Par(across::Solver<'a>, across::Board),
}

/// What the open page is told.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Board(Origin, boggle::Board),
    Deal(Result<Deal, DealError>),
    Shorter(Option<Solution>),
    Way(Result<Way, NoWay>),
    TurnPlayed,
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

    pub fn use_words(&mut self, dictionary: Dictionary<'a>) {
        (self.dictionary, self.tally) = (dictionary, None);
        self.running = None;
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

    /// The numbered board, or else a good one.
    pub fn shake(&mut self, number: Option<DealNumber>, Settings { size, rolls, .. }: Settings) {
        self.begin(|words| match number {
            Some(number) => Search::Shake(
                Shake::new(words, number, size, rolls),
                Origin::Chosen(number),
            ),
            None => Search::Choose(Chooser::new(words, size, rolls)),
        });
    }

    pub fn shake_to_clear(&mut self, origin: Origin) {
        let number = origin.number().expect("a deal has a number");
        self.begin(|words| Search::Clear(ClearShake::new(words, number), origin));
    }

    pub fn shake_for(&mut self, date: Date) {
        self.begin(|words| Search::Clear(daily::shake(words, date), Origin::Entered));
    }

    pub fn scramble_for(&mut self, date: Date, redeals: u8) {
        self.begin(|words| Search::Scramble(daily::scramble(words, date, redeals)));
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

    pub fn play_rival(&mut self, round: &Round, strength: Strength) {
        self.begin(|words| Search::Rival(Rival::new(words, round, strength)));
    }

    /// With a chip's effort everywhere, so that every device gives the same hints.
    pub fn find_way(&mut self, puzzle: &Puzzle) {
        let (list, board) = (puzzle.list(), puzzle.board());
        self.begin(|words| {
            Search::Way(Wayfinder::with_everyday(words, list, board, Effort::Quick))
        });
    }

    pub fn shorten(&mut self, deal: &Deal) {
        self.begin(|words| Search::Shorten(deal.shortcut(words)));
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

    pub fn step(&mut self, data: &mut SaveData, boggle_dealer: &mut Dealer) -> Option<Outcome> {
        let outcome = match (self.running.as_mut()?, data.round()) {
            (Search::Shake(shake, origin), _) => {
                shake.step().map(|board| Outcome::Board(*origin, board))
            }
            (Search::Clear(shake, origin), _) => {
                shake.step().map(|board| Outcome::Board(*origin, board))
            }
            (Search::Choose(chooser), _) => chooser
                .step(boggle_dealer)
                .map(|(origin, board)| Outcome::Board(origin, board)),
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
            (Search::Rival(rival), _) => match data.round_mut() {
                Some(round) => rival.step(round).map(|()| Outcome::TurnPlayed),
                None => Ready(Outcome::Noted),
            },
            (Search::Shorten(solver), _) => solver.step().map(Outcome::Shorter),
            (Search::Way(finder), _) => finder.step().map(Outcome::Way),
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
        let percent = match self.running.as_ref()? {
            Search::Way(finder) => finder.progress(),
            Search::Par(solver, _) => solver.progress(),
            _ => return None,
        };
        let percent = percent / PROGRESS_STEP * PROGRESS_STEP;
        (core::mem::replace(&mut self.percent, percent) != percent).then_some(Outcome::Noted)
    }
}
