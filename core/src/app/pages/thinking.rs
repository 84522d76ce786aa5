//! The AcrossWords solver at work.

use super::Route;
use crate::{
    across::{NoWay, Way},
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Message, Question},
        search::Outcome,
        tray::Tray,
    },
};

/// After a wait this long, the player may be about to cancel it, and on the board B is undo.
const LONG_WAIT_MS: u32 = 400;

pub(crate) struct Thinking {
    pub tray: Tray,
    /// Rather than give a hint from it.
    plays_way: bool,
    since: u32,
}

impl Thinking {
    pub fn open(cx: &mut Context<'_>, plays_way: bool) -> Self {
        search_when_free(cx);
        Self {
            tray: Tray::new(cx, None),
            plays_way,
            since: cx.now,
        }
    }

    fn finish(&self, way: Result<Way, NoWay>, cx: &mut Context<'_>) -> Nav {
        if cx.now.wrapping_sub(self.since) >= LONG_WAIT_MS {
            cx.await_stillness(LONG_WAIT_MS);
        }
        match way {
            Ok(way) if self.plays_way => Nav::BACK.then(Route::Playback(way)),
            Ok(way) => Nav::BACK.with(Message::Guide(way)),
            Err(_) => Nav::BACK.then(Route::Question(Question::NoSolution)),
        }
    }
}

/// An entered board's par comes first, or help would take the search's place and lose it.
fn search_when_free(cx: &mut Context<'_>) {
    if let Some(puzzle) = cx.data.puzzle().filter(|_| !cx.searches.is_busy()) {
        cx.searches.find_way(puzzle);
    }
}

impl Page for Thinking {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().back("Cancel")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(Outcome::Way(way)) => return self.finish(way, cx),
            Event::Searched(_) => search_when_free(cx),
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }
}
