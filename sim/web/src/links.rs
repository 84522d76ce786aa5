//! Today's date, links to deals, and results to share.

use std::cell::Cell;

use pocketwords_core::date::Date;
use pocketwords_core::play::Spec;

use crate::handheld::{answer_text, with_app};
use crate::parcel;

thread_local! {
    static TODAY: Cell<Option<Date>> = const { Cell::new(None) };
}

/// A clock that is outside the core's years counts as none, and the app asks for the date.
#[unsafe(no_mangle)]
extern "C" fn set_today(year: u16, month: u8, day: u8) {
    if let Some(date) = Date::new(year, month, day) {
        TODAY.set(Some(date));
        with_app(|app| app.set_today(date));
    }
}

/// Answers with what is wrong with the query, if anything is.
#[unsafe(no_mangle)]
extern "C" fn open_link() -> isize {
    let spec = Spec::from_link(&String::from_utf8_lossy(&parcel::take()), TODAY.get());
    answer_text(spec.map(|spec| with_app(|app| app.open(spec))).err())
}

#[unsafe(no_mangle)]
extern "C" fn result() -> isize {
    with_app(|app| answer_text(app.share()))
}

#[unsafe(no_mangle)]
extern "C" fn link() -> isize {
    with_app(|app| answer_text(app.share().as_ref().map(|share| share.link())))
}

/// Answers with the query of the unfinished game that is on the screen.
#[unsafe(no_mangle)]
extern "C" fn game_on_screen() -> isize {
    with_app(|app| answer_text(app.game_on_screen()))
}

/// Goes on with that game if the player still has it in hand, and deals nothing.
#[unsafe(no_mangle)]
extern "C" fn resume() {
    if let Ok(spec) = String::from_utf8_lossy(&parcel::take()).parse() {
        with_app(|app| app.resume(spec));
    }
}
