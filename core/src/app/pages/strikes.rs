//! Strikes out the words that several seats found, one by one, as at the table.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        results::shared_words,
        signals::Cue,
    },
    boggle::{Round, points},
};

const WORD_MS: u32 = 900;
/// With many words each gets less, so that all take about this long.
const ALL_MS: u32 = 8000;

pub(crate) struct Strikes {
    /// The last of them is the one shown.
    pub struck: usize,
    wait_ms: u32,
}

impl Strikes {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self {
            struck: 0,
            wait_ms: WORD_MS,
        }
    }

    /// A seat's score with the words struck so far taken off.
    pub fn score(&self, round: &Round, seat: u8) -> u32 {
        let own = shared_words(round)
            .take(self.struck)
            .filter(|(_, finders)| finders.contains(seat));
        round.raw_score(seat) - own.map(|(word, _)| points(word.len())).sum::<u32>()
    }
}

impl Page for Strikes {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Skip", |_, _| Nav::root(Route::Summary))
            .b("", |_, _| Nav::root(Route::Summary))
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let Event::Tick(millis) = event else {
            return Nav::STAY;
        };
        self.wait_ms = self.wait_ms.saturating_sub(millis);
        if self.wait_ms > 0 {
            return Nav::STAY;
        }
        let words = shared_words(cx.round()).count();
        if self.struck >= words {
            // A press that was meant to skip must not skip the summary.
            cx.await_stillness(WORD_MS / 2);
            return Nav::root(Route::Summary);
        }
        self.struck += 1;
        self.wait_ms = if self.struck == words {
            WORD_MS
        } else {
            WORD_MS.min(ALL_MS / words as u32 + 1)
        };
        cx.cue(Cue::Slide);
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        Some(self.wait_ms)
    }
}
