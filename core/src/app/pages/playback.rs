//! A solution that plays itself.

use super::Route;
use crate::{
    across::Solution,
    app::{
        assist::{give_aid, mark_assisted, way_back},
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject, soonest},
        route::{Advice, Aid, Message},
        tray::Tray,
    },
};

/// Long enough to read a move and see the board after it.
const MOVE_MS: u32 = 1400;
/// There may be a thousand of the player's own moves to take back.
const TAKE_BACK_MS: u32 = 300;
const FIRST_MOVE_MS: u32 = 700;
/// One A too many must not skip the solved board.
const END_STILLNESS_MS: u32 = 400;

pub(crate) struct Playback {
    pub tray: Tray,
    /// `None` follows the way back.
    pub solution: Option<Solution>,
    pub steps_taken: usize,
    pub last_step: Option<Advice>,
    wait_ms: u32,
}

impl Playback {
    pub fn open(cx: &mut Context<'_>, solution: Option<Solution>) -> Self {
        mark_assisted(cx);
        Self {
            tray: Tray::new(cx, None),
            solution,
            steps_taken: 0,
            last_step: None,
            wait_ms: FIRST_MOVE_MS,
        }
    }

    fn stop(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.tray.is_solved() {
            cx.await_stillness(END_STILLNESS_MS);
            Nav::root(Route::Solved(None))
        } else {
            Nav::BACK.with(Message::Advise(None))
        }
    }

    fn next_step(&self, cx: &Context<'_>) -> Option<Advice> {
        match self.solution {
            Some(solution) => solution
                .moves()
                .get(self.steps_taken)
                .copied()
                .map(Advice::Rotate),
            // Once the moves are taken back, a search knows a better way than the deal's own.
            None => way_back(cx.puzzle())
                .filter(|step| self.steps_taken == 0 || !matches!(step, Advice::Rotate(_))),
        }
    }

    fn play_on(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.tray.is_solved() {
            return self.stop(cx);
        }
        let Some(step) = self.next_step(cx) else {
            return give_aid(Aid::Solve);
        };
        self.steps_taken += 1;
        self.last_step = Some(step);
        self.wait_ms = if step == Advice::Undo {
            TAKE_BACK_MS
        } else {
            MOVE_MS
        };
        let puzzle = cx.puzzle_mut();
        let rotation = match step {
            Advice::Rotate(rotation) => {
                puzzle.rotate(rotation);
                Some(rotation)
            }
            Advice::Undo => puzzle.undo(),
            Advice::Restart => {
                puzzle.restart();
                None
            }
        };
        match rotation {
            Some(rotation) => self.tray.show(rotation, cx),
            None => self.tray = Tray::new(cx, None),
        }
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
