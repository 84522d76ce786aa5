//! A solution that plays itself.

use super::Route;
use crate::{
    across::Way,
    app::{
        assist::mark_assisted,
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject, soonest},
        route::Message,
        tray::Tray,
    },
};

/// Long enough to read a move and see the board after it.
const MOVE_MS: u32 = 1400;
const FIRST_MOVE_MS: u32 = 700;
/// One A too many must not skip the solved board.
const END_STILLNESS_MS: u32 = 400;

pub(crate) struct Playback {
    pub tray: Tray,
    pub way: Way,
    pub steps_taken: usize,
    wait_ms: u32,
}

impl Playback {
    pub fn open(cx: &mut Context<'_>, way: Way) -> Self {
        mark_assisted(cx);
        Self {
            tray: Tray::new(cx, None),
            way,
            steps_taken: 0,
            wait_ms: FIRST_MOVE_MS,
        }
    }

    fn stop(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.tray.is_solved() {
            cx.await_stillness(END_STILLNESS_MS);
            Nav::root(Route::Solved(None))
        } else {
            Nav::BACK.with(Message::TilesMoved)
        }
    }

    fn play_on(&mut self, cx: &mut Context<'_>) -> Nav {
        let next = self.way.moves().get(self.steps_taken);
        let Some(&rotation) = next.filter(|_| !self.tray.is_solved()) else {
            return self.stop(cx);
        };
        (self.steps_taken, self.wait_ms) = (self.steps_taken + 1, MOVE_MS);
        cx.puzzle_mut().rotate(rotation);
        self.tray.show(rotation, cx);
        Nav::STAY
    }
}

impl Page for Playback {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Faster", Self::play_on)
            .b("Stop", Self::stop)
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let Event::Tick(millis) = event else {
            return Nav::STAY;
        };
        self.tray.elapse(millis);
        self.wait_ms = self.wait_ms.saturating_sub(millis);
        if self.wait_ms == 0 {
            self.play_on(cx)
        } else {
            Nav::STAY
        }
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        soonest([Some(self.wait_ms), self.tray.next_frame_in()])
    }
}
