//! Searches, run a slice at a time so that presses are served in between.

use core::task::Poll::Ready;

use super::{
    context::Context,
    listing::{Lister, Selection},
};
use crate::{
    across::{Effort, NoWay, Way, Wayfinder},
    deal::Dealer,
    dictionary::Dictionary,
    play::{Dealing, DealingError, Dealt, Kind, Spec, Study},
    sets::Set,
};

/// Coarse steps leave the time to the search rather than to drawing.
const PROGRESS_STEP: u8 = 5;

#[allow(
    clippy::large_enum_variant,
    reason = "there is one search, and no heap to box it on"
)]
pub(super) enum Search<'a> {
    Deal(Spec, Dealing<'a>),
    Study(Study<'a>),
    Listing(Lister<'a>),
    Way(Wayfinder<'a>),
}

/// A deal that nothing has been spent on until it is begun.
pub(crate) struct Prepared {
    pub asked: Spec,
    pub dealt: Result<Dealt, DealingError>,
    pub dealer: Dealer,
}

/// What the solver has found of the way on from the puzzle's board.
#[derive(Clone, Copy)]
pub(crate) enum Guidance {
    /// So many percent of the search.
    Searching(u8),
    Found(Result<Way, NoWay>),
}

impl<'a> Context<'a> {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Making a search takes some kilobytes of stack, which a caller would hold through all its other
    /// calls if this were inlined.
    #[inline(never)]
    fn begin(&mut self, make: impl FnOnce(&Self, Dictionary<'a>) -> Search<'a>) {
        self.search = Some(make(self, self.words.dictionary));
    }

    /// One dealer for each kind of game, so that a deal number starts any.
    pub fn dealer(&mut self, kind: Kind) -> &mut Dealer {
        &mut self.dealers[kind as usize]
    }

    /// Deals a game, unless that has been done or begun.
    pub fn prepare(&mut self, spec: Spec) {
        let is_dealing = matches!(&self.search, Some(Search::Deal(asked, _)) if *asked == spec);
        if !is_dealing && self.dealt(spec).is_none() {
            let dealer = self.dealer(spec.kind()).clone();
            self.begin(|cx, _| {
                let collected = |set: Set<'_>| cx.collected(set);
                Search::Deal(spec, Dealing::new(spec, &cx.words, dealer, &collected))
            });
        }
    }

    /// That game, if it has been prepared.
    pub fn dealt(&self, spec: Spec) -> Option<&Result<Dealt, DealingError>> {
        Some(
            &self
                .prepared
                .as_ref()
                .filter(|own| own.asked == spec)?
                .dealt,
        )
    }

    /// Plays any computers' turns, and brings the tally up to date.
    pub fn study(&mut self) {
        if self.kind() != Kind::Puzzle {
            self.begin(|cx, words| Search::Study(Study::new(words, cx.game())));
        }
    }

    /// Does the rest of a study now, for a press that cannot be answered without it.
    pub fn finish_study(&mut self) {
        while matches!(self.search, Some(Search::Study(_))) {
            self.work();
        }
    }

    /// Fills the listing, from its word number `first`.
    pub fn list_words(&mut self, first: usize) {
        self.finish_study();
        let board = match self.listing.selection {
            Selection::Answers(board) => board,
            _ => self.game().round().board(),
        };
        self.begin(|cx, words| {
            Search::Listing(Lister::new(words, board, cx.listing.moved_to(first)))
        });
    }

    /// With a chip's effort everywhere, so that every device gives the same hints.
    pub fn find_way(&mut self) {
        self.guidance = Guidance::Searching(0);
        self.begin(|cx, _| Search::Way(cx.game().wayfinder(&cx.words, Effort::Quick)));
    }

    /// Ends a search that only the open page wants.
    pub fn cancel_search(&mut self) {
        if matches!(self.search, Some(Search::Listing(_) | Search::Way(_))) {
            self.search = None;
        }
    }

    /// Does one slice of the running search, and tells whether it has news.
    pub fn work(&mut self) -> bool {
        let Some(search) = &mut self.search else {
            return false;
        };
        let progress = match (search, self.data.game_mut()) {
            (Search::Deal(asked, dealing), _) => dealing.step().map(|dealt| {
                self.prepared = Some(Prepared {
                    asked: *asked,
                    dealt,
                    dealer: dealing.dealer.clone(),
                });
            }),
            (Search::Study(study), Some(game)) => {
                study.step(game).map(|tally| self.tally = Some(tally))
            }
            (Search::Study(_), None) => Ready(()),
            (Search::Listing(lister), game) => lister.step(game.as_deref(), &mut self.listing),
            (Search::Way(finder), _) => {
                let way = finder.step();
                let percent = finder.progress() / PROGRESS_STEP * PROGRESS_STEP;
                if way.is_pending()
                    && !matches!(self.guidance, Guidance::Searching(shown) if shown == percent)
                {
                    self.guidance = Guidance::Searching(percent);
                    return true;
                }
                way.map(|way| self.guidance = Guidance::Found(way))
            }
        };
        if progress.is_ready() {
            self.search = None;
        }
        progress.is_ready()
    }
}
