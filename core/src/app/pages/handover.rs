//! Hides the board between two players' turns.

use super::Route;
use crate::app::{
    bindings::Bindings,
    context::Context,
    nav::Nav,
    page::{Page, Subject},
};

pub(crate) struct Handover;

impl Handover {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self
    }
}

impl Page for Handover {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Ready", |_, cx| match cx.round().remaining_ms() {
                Some(_) => Nav::open(Route::CountIn),
                None => Nav::root(Route::Boggle),
            })
            .b("Leave", |_, _| Nav::HOME)
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
