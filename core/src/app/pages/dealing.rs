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
        start::{start, start_puzzle, start_round},
    },
    deal::Origin,
    save::Game,
};

pub(crate) struct Dealing {
    pub how: Start,
    /// A puzzle whose par is being checked.
    deal: Option<Deal>,
    redeals: u8,
}

/// Enough to make a puzzle that is too easy rare, and few enough for lists that have no other.
const MAX_REDEALS: u8 = 4;

/// A match is never in Clear mode.
pub(crate) fn is_to_clear(how: Start, cx: &Context<'_>) -> bool {
    cx.data.options().is_clear && matches!(how, Start::Deal(Game::Boggle, _))
}

impl Dealing {
    pub fn open(cx: &mut Context<'_>, how: Start) -> Self {
        let (game, number) = match how {
            Start::Deal(game, number) => (game, number),
            _ => (Game::Boggle, None),
        };
        let origin =
            |cx: &mut Context<'_>| number.map_or_else(|| cx.next_deal(game), Origin::Chosen);
        let settings = cx.data.settings();
        match game {
            Game::Boggle if is_to_clear(how, cx) => {
                let origin = origin(cx);
                cx.searches.shake_to_clear(origin);
            }
            Game::Boggle => cx.searches.shake(number, settings),
            Game::AcrossWords => {
                let origin = origin(cx);
                cx.searches.scramble(origin, settings);
            }
        }
        Self {
            how,
            deal: None,
            redeals: 0,
        }
    }

    /// A numbered deal stands, with its true par. A fresh one that is too easy makes way.
    fn take(&mut self, mut deal: Deal, shorter: Option<Solution>, cx: &mut Context<'_>) -> Nav {
        let is_too_easy = shorter.is_some() || deal.board().is_accepted(&cx.dictionary);
        if is_too_easy && deal.origin().is_dealt() && self.redeals < MAX_REDEALS {
            *self = Self {
                redeals: self.redeals + 1,
                ..Self::open(cx, self.how)
            };
            return Nav::STAY;
        }
        deal.par = shorter
            .map(|solution| solution.moves().len() as u8)
            .or(deal.par);
        start_puzzle(cx, deal)
    }

    fn leave(&self) -> Nav {
        Nav::root(Route::lobby(self.how.game()))
    }
}

impl Page for Dealing {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new().b("Cancel", |page, _| page.leave())
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(Outcome::Board(origin, board)) => match self.how {
                Start::Match(terms, seats) => start_round(cx, board, origin, terms, seats),
                _ => start(cx, Start::Round(board, origin, is_to_clear(self.how, cx))),
            },
            Event::Searched(Outcome::Deal(Ok(deal))) => {
                cx.searches.shorten(self.deal.insert(deal));
                Nav::STAY
            }
            Event::Searched(Outcome::Shorter(shorter)) => self
                .deal
                .map_or(Nav::STAY, |deal| self.take(deal, shorter, cx)),
            Event::Searched(Outcome::Deal(Err(_))) => {
                self.leave().then(Route::Question(Question::CannotDeal))
            }
            _ => Nav::STAY,
        }
    }
}
