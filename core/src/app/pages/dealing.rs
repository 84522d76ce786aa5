//! The wait for a deal. The game in hand stays until it is ready, so cancelling loses nothing.

use super::Route;
use crate::{
    across::{Deal, Solution},
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page},
        progress::is_on_time,
        route::{Question, Start},
        search::Outcome,
        start::{start_puzzle, start_round},
    },
    boggle::{Clock, Seats, Size, Terms},
    deal::Origin,
    occasion::Occasion,
    redeal::MAX_REDEALS,
    save::Game,
    settings::Settings,
};

pub(crate) struct Dealing {
    pub how: Start,
    pub settings: Settings,
    pub is_clear: bool,
    /// A puzzle whose par is being checked.
    deal: Option<Deal>,
    redeals: u8,
}

impl Dealing {
    pub fn open(cx: &mut Context<'_>, how: Start) -> Self {
        Self::attempt(cx, how, 0)
    }

    fn attempt(cx: &mut Context<'_>, how: Start, redeals: u8) -> Self {
        let (game, own) = (how.game(), cx.data.settings());
        let (number, settings, is_clear) = match how {
            Start::Deal(_, number) => (number, own, cx.data.options().is_clear),
            Start::Linked(_, number, settings, is_clear) => (Some(number), settings, is_clear),
            Start::Day(..) => (
                None,
                Settings {
                    size: Size::Four,
                    clock: Clock::ThreeMinutes,
                    seats: Seats::ONE,
                    ..own
                },
                false,
            ),
            _ => (None, own, false),
        };
        let origin =
            |cx: &mut Context<'_>| number.map_or_else(|| cx.next_deal(game), Origin::Chosen);
        match (how, game) {
            (Start::Day(_, date), Game::Boggle) => cx.searches.shake_for(date),
            (Start::Day(_, date), Game::AcrossWords) => cx.searches.scramble_for(date, redeals),
            (_, Game::Boggle) if is_clear => {
                let origin = origin(cx);
                cx.searches.shake_to_clear(origin);
            }
            (_, Game::Boggle) => cx.searches.shake(number, settings),
            (_, Game::AcrossWords) => {
                let origin = origin(cx);
                cx.searches.scramble(origin, settings);
            }
        }
        Self {
            how,
            settings,
            is_clear,
            deal: None,
            redeals,
        }
    }

    fn occasion(&self, cx: &Context<'_>) -> Occasion {
        match self.how {
            Start::Day(_, date) => Occasion::Day {
                date,
                is_on_time: is_on_time(cx, date),
            },
            _ => Occasion::Free,
        }
    }

    /// A numbered deal stands, with its true par. A fresh one or a day's that is too easy makes way.
    fn take(&mut self, mut deal: Deal, shorter: Option<Solution>, cx: &mut Context<'_>) -> Nav {
        let is_too_easy = deal.take_shortcut(shorter, &cx.dictionary);
        let may_change = deal.origin().is_dealt() || matches!(self.how, Start::Day(..));
        if is_too_easy && may_change && self.redeals < MAX_REDEALS {
            *self = Self::attempt(cx, self.how, self.redeals + 1);
            return Nav::STAY;
        }
        start_puzzle(cx, deal, self.occasion(cx))
    }

    fn leave(&self, cx: &Context<'_>) -> Nav {
        Nav::root(Route::after(self.how.game(), self.occasion(cx)))
    }
}

impl Page for Dealing {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new().b("Cancel", |page, cx| page.leave(cx))
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(Outcome::Board(origin, board)) => {
                let (is_clear, occasion) = (self.is_clear, self.occasion(cx));
                let (terms, seats) = match self.how {
                    Start::Match(terms, seats) => (terms, seats),
                    _ => (
                        Terms {
                            is_clear,

                            ..Terms::PLAIN
                        },
                        self.settings.seats,
                    ),
                };
                start_round(
                    cx,
                    board,
                    origin,
                    terms,
                    self.settings.clock,
                    seats,
                    occasion,
                )
            }
            Event::Searched(Outcome::Deal(Ok(deal))) => {
                cx.searches.shorten(self.deal.insert(deal));
                Nav::STAY
            }
            Event::Searched(Outcome::Shorter(shorter)) => self
                .deal
                .map_or(Nav::STAY, |deal| self.take(deal, shorter, cx)),
            Event::Searched(Outcome::Deal(Err(_))) => {
                self.leave(cx).then(Route::Question(Question::CannotDeal))
            }
            _ => Nav::STAY,
        }
    }
}
