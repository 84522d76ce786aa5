//! The four words that were dealt.

use crate::app::{
    assist::mark_assisted,
    bindings::Bindings,
    context::Context,
    nav::Nav,
    page::{Page, Subject},
};

pub(crate) struct Unveiled;

impl Unveiled {
    pub fn open(cx: &mut Context<'_>) -> Self {
        mark_assisted(cx);
        Self
    }
}

impl Page for Unveiled {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().a("", |_, _| Nav::BACK).back("Back")
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }
}
