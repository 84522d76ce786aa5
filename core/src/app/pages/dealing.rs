//! The wait for a deal. The game in hand stays until it is ready, so cancelling loses nothing.

use super::Route;
use crate::{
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
}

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
        Self { game, origin }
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
            Event::Searched(Outcome::Deal(Ok(deal))) => start_puzzle(cx, deal),
            Event::Searched(Outcome::Deal(Err(_))) => {
                self.leave().then(Route::Question(Question::CannotDeal))
            }
            _ => Nav::STAY,
        }
    }
}
