//! A finished round's score.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        matches::{is_match, next_terms},
        nav::Nav,
        page::{Event, Page, Subject},
        results::ask_for_name,
        route::Start,
    },
    save::Game,
};

#[derive(Default)]
pub(crate) struct Summary {
    pub pager: Pager,
}

impl Summary {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    fn go_on(&mut self, cx: &mut Context<'_>) -> Nav {
        let round = cx.round();
        match next_terms(round) {
            Some(terms) => Nav::root(Route::Dealing(Start::Match(terms, round.state.seats))),
            None if is_match(round) => Nav::root(Route::lobby(Game::Boggle)).then(Route::Lineup),
            None => ask_for_name(Nav::STAY, cx, Game::Boggle),
        }
    }
}

impl Page for Summary {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Next", Self::go_on)
            .y("All words", |_, _| Nav::open(Route::Review))
            .b("Later", |_, _| Nav::HOME)
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        // The review may have been opened before the count had ended.
        if matches!(event, Event::Shown) && cx.searches.tally.is_none() {
            cx.count_words();
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
