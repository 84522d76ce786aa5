//! The wait for a deal. The game in hand stays until it is ready, so cancelling loses nothing.

use super::Route;
use crate::{
    across::{Deal, Solution},
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page},
        route::{Question, Start},
        search::Outcome,
        start::{start, start_puzzle},
    },
    deal::{DealNumber, Origin},
    save::Game,
};

pub(crate) struct Dealing {
    pub game: Game,
    origin: Origin,
    /// A puzzle whose par is being checked.
    deal: Option<Deal>,
    redeals: u8,
}

/// Enough to make a puzzle that is too easy rare, and few enough for lists that have no other.
const MAX_REDEALS: u8 = 4;

impl Dealing {
    pub fn open(cx: &mut Context<'_>, game: Game, number: Option<DealNumber>) -> Self {
        let origin = number.map_or_else(|| cx.next_deal(game), Origin::Chosen);
        let settings = cx.data.settings();
        match game {
            Game::Boggle => cx
                .searches
                .shake(origin.number().expect("a deal has a number"), settings),
            Game::AcrossWords => cx.searches.scramble(origin, settings),
        }
        Self {
            game,
            origin,
            deal: None,
            redeals: 0,
        }
    }

    /// A numbered deal stands, with its true par. A fresh one that is too easy makes way.
    fn take(&mut self, mut deal: Deal, shorter: Option<Solution>, cx: &mut Context<'_>) -> Nav {
        let is_too_easy = shorter.is_some() || deal.board().is_accepted(&cx.dictionary);
        if is_too_easy && self.origin.is_dealt() && self.redeals < MAX_REDEALS {
            *self = Self {
                redeals: self.redeals + 1,
                ..Self::open(cx, self.game, None)
            };
            return Nav::STAY;
        }
        deal.par = shorter
            .map(|solution| solution.moves().len() as u8)
            .or(deal.par);
        start_puzzle(cx, deal)
    }

    fn leave(&self) -> Nav {
        Nav::root(Route::lobby(self.game))
    }
}

impl Page for Dealing {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new().b("Cancel", |page, _| page.leave())
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(Outcome::Board(board)) => start(cx, Start::Round(board, self.origin)),
            Event::Searched(Outcome::Deal(Ok(deal))) => {
                cx.searches.shorten(self.deal.insert(deal));
                Nav::STAY
            }
            Event::Searched(Outcome::Solution(shorter)) => self
                .deal
                .map_or(Nav::STAY, |deal| self.take(deal, shorter, cx)),
            Event::Searched(Outcome::Deal(Err(_))) => {
                self.leave().then(Route::Question(Question::CannotDeal))
            }
            _ => Nav::STAY,
        }
    }
}
