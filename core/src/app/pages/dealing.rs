//! The wait for a game that was not dealt ahead.

use super::prelude::*;

pub(crate) struct Dealing(pub Spec);

impl Dealing {
    pub fn open(cx: &mut Context<'_>, spec: Spec) -> Self {
        cx.finish_study();
        cx.prepare(spec);
        Self(spec)
    }
}

impl Page for Dealing {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().back("Cancel")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let is_ready = cx.dealt(self.0).is_some();
        match event {
            Event::Searched | Event::Tick(_) if is_ready => start::deal(cx, self.0),
            _ => Nav::STAY,
        }
    }

    fn upcoming(&self, _: &Context<'_>) -> Option<Spec> {
        Some(self.0)
    }
}
