//! A finished round's words, each drawn on the board.

use crate::app::{
    bindings::Bindings,
    browser::Browser,
    context::Context,
    nav::Nav,
    page::{Event, Page, Subject},
    search::Selection,
};

pub(crate) struct Review(pub Browser);

impl Review {
    pub fn open(cx: &mut Context<'_>) -> Self {
        Self(Browser::new(cx, Selection::Everyday))
    }

    fn switch(&mut self, selection: Selection, cx: &mut Context<'_>) -> Nav {
        self.0 = Browser::new(cx, selection);
        Nav::STAY
    }
}

impl Page for Review {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new().a(cx.meaning_label(), |page, cx| page.0.explain(cx));
        let bindings = match cx.searches.listing.selection {
            Selection::Bonus => {
                bindings.y("Everyday", |page, cx| page.switch(Selection::Everyday, cx))
            }
            _ => bindings.y("Bonus", |page, cx| page.switch(Selection::Bonus, cx)),
        };
        bindings.back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.0.handle(event, cx);
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
