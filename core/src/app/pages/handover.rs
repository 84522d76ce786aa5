//! Hides the board between two players' turns, and counts the next one in.

use super::prelude::*;

const COUNT_IN_MS: u32 = 3000;

pub(crate) struct Handover {
    /// Until the clock starts, once the player is ready.
    left_ms: Option<u32>,
}

impl Handover {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.await_reading();
        Self { left_ms: None }
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.left_ms.map(|millis| millis.div_ceil(1000))
    }

    fn count_in(&mut self, cx: &mut Context<'_>) -> Nav {
        let clock = cx.game().round().remaining_ms();
        self.set_count(Some(clock.map_or(0, |_| COUNT_IN_MS)), cx)
    }

    fn set_count(&mut self, left_ms: Option<u32>, cx: &mut Context<'_>) -> Nav {
        let before = self.seconds_left();
        self.left_ms = left_ms;
        if left_ms == Some(0) {
            return Nav::root(Route::Boggle);
        }
        if left_ms.is_some() && self.seconds_left() != before {
            cx.cue(Cue::TimeLow);
        }
        Nav::STAY
    }
}

impl Page for Handover {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        match self.left_ms {
            Some(_) => bindings.b("Not yet", |page, cx| page.set_count(None, cx)),
            None => bindings.a("Ready", Self::count_in).back("Leave"),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Tick(millis) => {
                self.set_count(self.left_ms.map(|left| left.saturating_sub(millis)), cx)
            }
            Event::Suspend => self.set_count(None, cx),
            _ => Nav::STAY,
        }
    }

    fn label(&self, row: usize, _: &Context<'_>) -> Option<Line> {
        (row == 0).then(|| line("Ready"))
    }

    fn needs_game(&self) -> bool {
        true
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        self.left_ms.map(|left| left.saturating_sub(1) % 1000 + 1)
    }
}
