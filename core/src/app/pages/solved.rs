//! A puzzle that has been won.

use crate::{
    across::Rotation,
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        results::{ask_for_name, count_result, is_on_record},
        start::deal,
        tray::Tray,
    },
    save::Game::AcrossWords,
};

pub(crate) struct Solved {
    pub tray: Tray,
}

impl Solved {
    pub fn open(cx: &mut Context<'_>, last_move: Option<Rotation>) -> Self {
        Self {
            tray: Tray::new(cx, last_move),
        }
    }
}

impl Page for Solved {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        if is_on_record(cx.puzzle()) {
            Bindings::new()
                .a("Add to records", |_, cx| {
                    ask_for_name(Nav::STAY, cx, AcrossWords)
                })
                .b("Later", |_, _| Nav::HOME)
        } else {
            Bindings::new()
                .a("Next puzzle", |_, cx| {
                    cx.data.discard_puzzle();
                    deal(AcrossWords)
                })
                .b("Options", |_, cx| count_result(cx, AcrossWords, None))
        }
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        if let Event::Tick(millis) = event {
            self.tray.elapse(millis);
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        self.tray.next_frame_in()
    }
}
