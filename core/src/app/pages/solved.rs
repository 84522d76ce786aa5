//! A puzzle that has been won.

use super::Route;
use crate::{
    across::Rotation,
    app::{
        bindings::Bindings,
        button::{Target, wrapped},
        context::Context,
        nav::Nav,
        owner::{is_owner_known, owner, owning_player},
        page::{Event, Page, Subject},
        progress::{count_known_puzzle, credit_puzzle},
        results::{ask_for_name, count_result, is_on_record},
        search::owned,
        start::deal,
        tray::Tray,
    },
    occasion::Occasion,
    save::Game::AcrossWords,
};

pub(crate) struct Solved {
    pub tray: Tray,
    /// The row that has been picked out, to see what it means.
    pub row: Option<u8>,
}

impl Solved {
    pub fn open(cx: &mut Context<'_>, last_move: Option<Rotation>) -> Self {
        if cx.data.puzzle().is_some() && is_owner_known(cx, AcrossWords) {
            credit_puzzle(cx, owner(cx, AcrossWords));
        }
        Self {
            tray: Tray::new(cx, last_move),
            row: None,
        }
    }

    fn explain(&mut self, cx: &mut Context<'_>) -> Nav {
        let word = cx.puzzle().board().row(self.row.unwrap_or(0));
        Nav::open(Route::Meaning(owned(&word)))
    }
}

fn count(cx: &mut Context<'_>, nav: Nav) -> Nav {
    count_known_puzzle(cx);
    nav
}

fn go_on(cx: &mut Context<'_>) -> Nav {
    match cx.occasion(AcrossWords) {
        Occasion::Free => count_result(cx, AcrossWords, owning_player(cx, AcrossWords)),
        occasion => count(cx, Nav::root(Route::after(AcrossWords, occasion))),
    }
}

impl Page for Solved {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        if self.row.is_some() {
            return bindings.a("Meaning", Self::explain).b("Back", |page, _| {
                page.row = None;
                Nav::STAY
            });
        }
        let bindings = bindings.pad(if cx.definitions.is_empty() {
            ""
        } else {
            "Words"
        });
        let is_on_record = is_on_record(cx.puzzle());
        if cx.occasion(AcrossWords) != Occasion::Free
            || is_on_record && is_owner_known(cx, AcrossWords)
        {
            bindings
                .a("Next", |_, cx| go_on(cx))
                .b("Title", |_, cx| count(cx, Nav::HOME))
        } else if is_on_record {
            bindings
                .a("Record", |_, cx| ask_for_name(Nav::STAY, cx, AcrossWords))
                .b("Later", |_, _| Nav::HOME)
        } else {
            bindings
                .a("Next", |_, cx| {
                    cx.data.discard_puzzle();
                    deal(AcrossWords)
                })
                .b("Options", |_, cx| count_result(cx, AcrossWords, None))
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Tick(millis) => self.tray.elapse(millis),
            // No row at all is the fifth place in the ring.
            Event::Step((down, 0)) if !cx.definitions.is_empty() => {
                let row = wrapped(self.row.unwrap_or(4).into(), down, 5) as u8;
                self.row = (row < 4).then_some(row);
            }
            Event::Pointed(Target::Row(row, _)) => self.row = Some(row as u8),
            _ => {}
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
