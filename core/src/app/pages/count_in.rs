//! Three, two, one, before a player's clock starts.

use super::Route;
use crate::app::{
    bindings::Bindings,
    context::Context,
    nav::Nav,
    page::{Event, Page, Subject},
    signals::Cue,
};

pub(crate) struct CountIn {
    left_ms: u32,
}

impl CountIn {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.cue(Cue::TimeLow);
        Self { left_ms: 3000 }
    }

    pub fn seconds_left(&self) -> u32 {
        self.left_ms.div_ceil(1000)
    }
}

impl Page for CountIn {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().back("Not yet")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Tick(millis) if millis >= self.left_ms => return Nav::root(Route::Boggle),
            Event::Tick(millis) => {
                let before = self.seconds_left();
                self.left_ms -= millis;
                if self.seconds_left() != before {
                    cx.cue(Cue::TimeLow);
                }
            }
            Event::Suspend => return Nav::BACK,
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        Some((self.left_ms - 1) % 1000 + 1)
    }
}
