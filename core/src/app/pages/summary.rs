//! A finished round's score.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        matches::{is_match, next_terms},
        nav::Nav,
        owner::owning_player,
        page::{Event, Page, Subject},
        progress::count_known_seats,
        results::{ask_for_name, has_unfinished},
        route::{Message, Start},
    },
    occasion::Occasion,
    save::Game::Boggle,
};

#[derive(Default)]
pub(crate) struct Summary {
    pub pager: Pager,
    /// A was pressed while the board's words were still being counted.
    wants_next: bool,
}

impl Summary {
    pub fn open(cx: &mut Context<'_>) -> Self {
        if cx.searches.tally.is_some() && cx.data.round().is_some() {
            count_known_seats(cx);
        }
        Self::default()
    }

    fn go_on(&mut self, cx: &mut Context<'_>) -> Nav {
        self.wants_next = cx.searches.tally.is_none();
        let round = cx.round();
        let mut back = Nav::root(Route::after(Boggle, round.terms.outset.occasion));
        match next_terms(round) {
            _ if self.wants_next => Nav::STAY,
            _ if round.terms.outset.occasion != Occasion::Free => back,
            Some(terms) => Nav::root(Route::Dealing(Start::Match(terms, round.state.seats))),
            None if is_match(round) => back.then(Route::Lineup),
            None if has_unfinished(cx, Boggle) => ask_for_name(Nav::STAY, cx, Boggle),
            None => {
                back.message = owning_player(cx, Boggle).map(Message::Select);
                back
            }
        }
    }
}

impl Page for Summary {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let leave = if has_unfinished(cx, Boggle) {
            "Later"
        } else {
            "Title"
        };
        Bindings::new()
            .a("Next", Self::go_on)
            .y("All words", |_, _| Nav::open(Route::Review))
            .b(leave, |_, _| Nav::HOME)
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        match (event, cx.searches.tally.is_some()) {
            (Event::Searched(_), true) => {
                count_known_seats(cx);
                if self.wants_next {
                    return self.go_on(cx);
                }
            }
            (Event::Shown, true) => count_known_seats(cx),
            // The review may have been opened before the count had ended.
            (Event::Shown, false) if !cx.searches.is_busy() => cx.count_words(),
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
