//! Says that the clock has run out, until the player's hands have stopped.

use crate::app::{
    bindings::Bindings,
    context::Context,
    nav::Nav,
    page::{Event, Page, Subject},
    start::show_round,
};

/// Longer than the pause between two words of someone who is typing with their head down.
const STILLNESS_MS: u32 = 1500;

pub(crate) struct TimeUp {
    /// For a word that was complete at the buzzer.
    pub last_points: Option<u32>,
}

impl TimeUp {
    pub fn open(cx: &mut Context<'_>, last_points: Option<u32>) -> Self {
        cx.await_stillness(STILLNESS_MS);
        Self { last_points }
    }
}

impl Page for TimeUp {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Tick(_) if cx.stillness_left() == 0 => show_round(cx),
            _ => Nav::STAY,
        }
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }

    fn wake_in(&self, cx: &Context<'_>) -> Option<u32> {
        Some(cx.stillness_left())
    }
}
