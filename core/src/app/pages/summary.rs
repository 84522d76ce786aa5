//! A finished round's score.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page, Subject},
        results::ask_for_name,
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
}

impl Page for Summary {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Next", |_, cx| ask_for_name(Nav::STAY, cx, Game::Boggle))
            .y("All words", |_, _| Nav::open(Route::Review))
            .back("Later")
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
