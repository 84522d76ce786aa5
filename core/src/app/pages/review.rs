//! A finished round's words, each drawn on the board.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::List,
        nav::Nav,
        page::{Event, Page, Subject},
        search::Listing,
    },
    dictionary::Word,
};

#[derive(Default)]
pub(crate) struct Review {
    pub list: List,
    /// Where the selection goes once the words there are at hand.
    wanted: Option<usize>,
}

impl Review {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let mut page = Self::default();
        let _ = page.start_over(false, cx);
        page
    }

    pub fn word<'c>(&self, cx: &'c Context<'_>) -> Option<&'c Word> {
        let listing = &cx.searches.listing;
        listing.get(self.list.selected(listing.len()))
    }

    fn start_over(&mut self, is_of_bonus: bool, cx: &mut Context<'_>) -> Nav {
        cx.searches.listing = Listing::new(is_of_bonus);
        self.list.select(0);
        self.wanted = None;
        cx.list_words(0);
        Nav::STAY
    }

    /// The screen stays as it is until the words for the next one have been found.
    fn browse(&mut self, event: Event, cx: &mut Context<'_>) {
        let len = cx.searches.listing.len();
        let from = self.list.selected(len);
        self.list.handle(event, || len);
        let in_view = self.list.in_view(len);
        if !cx.searches.listing.holds(in_view.clone()) {
            self.wanted = Some(self.list.selected(len));
            self.list.select(from);
            cx.list_words(in_view.start);
        }
    }
}

impl Page for Review {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let other = if cx.searches.listing.is_of_bonus {
            "Everyday"
        } else {
            "Bonus"
        };
        Bindings::<Self>::new()
            .a(cx.meaning_label(), |page, cx| match page.word(cx) {
                Some(&word) if !cx.definitions.is_empty() => Nav::open(Route::Meaning(word)),
                _ => Nav::BACK,
            })
            .y(other, |page, cx| {
                page.start_over(!cx.searches.listing.is_of_bonus, cx)
            })
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(_) => self
                .wanted
                .take()
                .into_iter()
                .for_each(|at| self.list.select(at)),
            // What covered the page ended its search.
            Event::Shown if !cx.searches.listing.is_ready() => cx.list_words(0),
            Event::Shown => self.wanted = None,
            // A held direction must not restart a long search before it can finish.
            _ if cx.searches.is_busy() => {}
            _ => self.browse(event, cx),
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
