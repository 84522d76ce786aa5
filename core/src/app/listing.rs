//! A round's words, a screenful at a time.
//!
//! A board can hold thousands of words and RAM is short, so no list is kept. The solver gives
//! words alphabetically, so once those of each length are counted, another run knows each word's
//! place as it comes.

use core::{ops::Range, task::Poll};

use crate::{
    boggle::{Board, Solver},
    dictionary::{Dictionary, Word},
    play::Game,
};

/// A window scrolls, and so may show this many rows on either side of the selected one's page.
pub(crate) const MARGIN: usize = if cfg!(feature = "std") { 20 } else { 0 };
/// As many as the tallest screen shows.
pub(crate) const MAX_ROWS: usize = if MARGIN == 0 { 11 } else { 3 * MARGIN };
/// Words of this length and more are listed together.
const LONGEST: usize = 26;

type ByLength = [u16; LONGEST + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// The everyday words and those that were found, longest first.
    Everyday,
    /// The same words, by the alphabet alone.
    Alphabetical,
    /// All the others, longest first.
    Bonus,
    /// Those that were found, longest first.
    Found,
    /// The goals of a day's board, which is not in play.
    Answers(Board),
}

#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub selection: Selection,
    /// `None` until the first run has ended.
    counts: Option<ByLength>,
    first: usize,
    words: [Option<Word>; MAX_ROWS],
}

impl Listing {
    pub fn new(selection: Selection) -> Self {
        Self {
            selection,
            counts: None,
            first: 0,
            words: [None; MAX_ROWS],
        }
    }

    /// A few words that need no search.
    pub fn of(words: impl Iterator<Item = Word>) -> Self {
        let (mut listing, mut counts) = (Self::new(Selection::Everyday), ByLength::default());
        for (place, word) in listing.words.iter_mut().zip(words) {
            (*place, counts[0]) = (Some(word), counts[0] + 1);
        }
        Self {
            counts: Some(counts),
            ..listing
        }
    }

    pub fn is_ready(&self) -> bool {
        self.counts.is_some()
    }

    pub fn len(&self) -> usize {
        self.counts.into_iter().flatten().map(usize::from).sum()
    }

    /// The word at this place in the whole list, if it is at hand.
    pub fn get(&self, index: usize) -> Option<&Word> {
        self.words.get(index.checked_sub(self.first)?)?.as_ref()
    }

    pub fn holds(&self, places: Range<usize>) -> bool {
        self.first <= places.start && places.end <= self.first + MAX_ROWS
    }

    pub(super) fn moved_to(&self, first: usize) -> Self {
        Self {
            first,
            words: [None; MAX_ROWS],
            ..*self
        }
    }
}

pub(super) struct Lister<'a> {
    dictionary: Dictionary<'a>,
    board: Board,
    solver: Solver<'a>,
    listing: Listing,
    /// The words met in this run.
    met: ByLength,
}

impl<'a> Lister<'a> {
    pub fn new(dictionary: Dictionary<'a>, board: Board, listing: Listing) -> Self {
        Self {
            dictionary,
            board,
            solver: Solver::new(dictionary, &board),
            listing,
            met: ByLength::default(),
        }
    }

    /// Replaces `shown` when the screenful is complete.
    pub fn step(&mut self, game: Option<&Game>, shown: &mut Listing) -> Poll<()> {
        let (solver, listing, met) = (&mut self.solver, &mut self.listing, &mut self.met);
        let game = game.filter(|_| !matches!(listing.selection, Selection::Answers(_)));
        let min_letters = game.map_or(4, Game::min_letters);
        core::task::ready!(solver.step(|word, entry| {
            let is_found = || game.is_some_and(|game| game.has_found(word));
            let is_selected = match listing.selection {
                Selection::Found => is_found(),
                selection => (entry.is_everyday() || is_found()) != (selection == Selection::Bonus),
            };
            if !is_selected || entry.is_blocked() || word.len() < min_letters {
                return;
            }
            let length = match listing.selection {
                Selection::Alphabetical => 0,
                _ => word.len().min(LONGEST),
            };
            if let Some(counts) = &listing.counts {
                let before = counts[length + 1..].iter().chain([&met[length]]);
                let place: usize = before.map(|&count| usize::from(count)).sum();
                if let Some(row) = listing.words.get_mut(place.wrapping_sub(listing.first)) {
                    *row = word.parse().ok();
                }
            }
            met[length] = met[length].saturating_add(1);
        }));
        if self.listing.is_ready() {
            *shown = self.listing;
            return Poll::Ready(());
        }
        self.run_again();
        Poll::Pending
    }

    /// Apart, so that a new solver's stack is not held through every step.
    #[inline(never)]
    fn run_again(&mut self) {
        self.listing.counts = Some(core::mem::take(&mut self.met));
        self.solver = Solver::new(self.dictionary, &self.board);
    }
}
