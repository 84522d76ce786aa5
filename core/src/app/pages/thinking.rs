//! The AcrossWords solver at work.

use super::Route;
use crate::{
    across::Solution,
    app::{
        assist::{mark_assisted, way_back},
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Advice, Aid, Message, Question},
        search::Outcome,
        tray::Tray,
    },
};

/// After a wait this long, the player may be about to cancel it, and on the board B is undo.
const LONG_WAIT_MS: u32 = 400;

pub(crate) struct Thinking {
    pub tray: Tray,
    aid: Aid,
    since: u32,
}

impl Thinking {
    pub fn open(cx: &mut Context<'_>, aid: Aid) -> Self {
        search_when_free(cx);
        Self {
            tray: Tray::new(cx, None),
            aid,
            since: cx.now,
        }
    }

    fn finish(&self, solution: Option<Solution>, cx: &mut Context<'_>) -> Nav {
        if cx.now.wrapping_sub(self.since) >= LONG_WAIT_MS {
            cx.await_stillness(LONG_WAIT_MS);
        }
        let next = match solution {
            Some(solution) => solution.moves().first().copied().map(Advice::Rotate),
            None => way_back(cx.puzzle()),
        };
        match (self.aid, next) {
            (_, None) => Nav::BACK.then(Route::Question(Question::NoSolution)),
            (Aid::Hint, Some(advice)) => {
                mark_assisted(cx);
                Nav::BACK.with(Message::Advise(Some(advice)))
            }
            _ if solution.is_some() => Nav::BACK.then(Route::Playback(solution)),
            _ => Nav::BACK.then(Route::Question(Question::TakeBack)),
        }
    }
}

/// An entered board's par comes first, or help would take the search's place and lose it.
fn search_when_free(cx: &mut Context<'_>) {
    if let Some(puzzle) = cx.data.puzzle().filter(|_| !cx.searches.is_busy()) {
        cx.searches.solve(puzzle);
    }
}

impl Page for Thinking {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().back("Cancel")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched(Outcome::Solution(solution)) => return self.finish(solution, cx),
            Event::Searched(_) => search_when_free(cx),
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }
}
