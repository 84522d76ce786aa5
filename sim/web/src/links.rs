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

/// Answers with the result on the screen, or the one that Share was just chosen for: its lines, and
/// then the query of a link to it.
#[unsafe(no_mangle)]
extern "C" fn result(is_chosen: bool) -> isize {
    let share = with_app(|app| {
        if is_chosen {
            app.take_share()
        } else {
            app.share()
        }
    });
    answer_text(share.map(|share| format!("{share}\n{}", share.link())))
}

#[unsafe(no_mangle)]
extern "C" fn bookmark() -> isize {
    parcel::answer(Some(with_app(|app| app.bookmark())))
}

#[unsafe(no_mangle)]
extern "C" fn go_to() {
    with_app(|app| app.go_to(&parcel::take()));
}
