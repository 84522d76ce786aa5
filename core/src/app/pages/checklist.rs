//! The words of a board to clear, in alphabetical order, with blanks for the missing.

use crate::app::{
    bindings::Bindings,
    browser::Browser,
    context::Context,
    nav::Nav,
    page::{Event, Page, Subject},
    search::Selection,
};

pub(crate) struct Checklist(pub Browser);

impl Checklist {
    pub fn open(cx: &mut Context<'_>) -> Self {
        Self(Browser::new(cx, Selection::Alphabetical))
    }
}

impl Page for Checklist {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        let bindings = match self.0.word(cx) {
            Some(word) if !cx.round().finders(word).is_empty() => {
                bindings.a(cx.meaning_label(), |page, cx| page.0.explain(cx))
            }
            _ => bindings,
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
