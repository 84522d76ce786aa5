//! What a word means.

use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page},
    },
    dictionary::{Definition, Word},
};

pub(crate) struct Meaning {
    pub word: Word,
    pub definition: Option<Definition>,
    pub pager: Pager,
}

impl Meaning {
    pub fn open(cx: &mut Context<'_>, word: Word) -> Self {
        Self {
            word,
            definition: cx.definitions.get(&word),
            pager: Pager::default(),
        }
    }
}

impl Page for Meaning {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .pad(self.pager.label())
            .a("", |_, _| Nav::BACK)
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }
}
