//! The words found so far.

use crate::app::{
    bindings::Bindings,
    context::Context,
    list::List,
    nav::Nav,
    page::{Event, Page, Subject},
    results::own_words,
};

#[derive(Default)]
pub(crate) struct Found {
    pub list: List,
}

impl Found {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }
}

impl Page for Found {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().a("", |_, _| Nav::BACK).back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.list.handle(event, || own_words(cx.round()).count());
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
