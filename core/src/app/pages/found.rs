//! The words found so far.

use super::Route;
use crate::app::{
    bindings::Bindings,
    context::Context,
    list::List,
    nav::Nav,
    page::{Event, Page, Subject},
    results::own_words,
    search::owned,
};

#[derive(Default)]
pub(crate) struct Found {
    pub list: List,
}

impl Found {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    fn explain(&mut self, cx: &mut Context<'_>) -> Nav {
        let row = self.list.selected(own_words(cx.round()).count());
        match own_words(cx.round()).nth(row) {
            Some(word) if !cx.definitions.is_empty() => Nav::open(Route::Meaning(owned(word))),
            _ => Nav::BACK,
        }
    }
}

impl Page for Found {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let has_words = own_words(cx.round()).next().is_some();
        Bindings::new()
            .a(
                if has_words { cx.meaning_label() } else { "" },
                Self::explain,
            )
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.list.handle(event, || own_words(cx.round()).count());
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
