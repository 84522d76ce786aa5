//! A list over the round's listing, whose words are searched for as they come into view.

use super::{
    context::Context,
    list::List,
    nav::Nav,
    page::Event,
    pages::Route,
    search::{Listing, Selection},
};
use crate::dictionary::Word;

#[derive(Default)]
pub(crate) struct Browser {
    pub list: List,
    /// Where the selection goes once the words there are at hand.
    wanted: Option<usize>,
}

impl Browser {
    pub fn new(cx: &mut Context<'_>, selection: Selection) -> Self {
        cx.searches.listing = Listing::new(selection);
        cx.list_words(0);
        Self::default()
    }

    pub fn word<'c>(&self, cx: &'c Context<'_>) -> Option<&'c Word> {
        let listing = &cx.searches.listing;
        listing.get(self.list.selected(listing.len()))
    }

    /// Shows what the selected word means, or else closes the page.
    pub fn explain(&self, cx: &Context<'_>) -> Nav {
        match self.word(cx) {
            Some(&word) if !cx.definitions.is_empty() => Nav::open(Route::Meaning(word)),
            _ => Nav::BACK,
        }
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context<'_>) {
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
