//! The app and its screen. Each export hands one call on to the core.

use std::cell::RefCell;
use std::fmt::Display;

use pocketwords_core::app::{App, Button, Cue, Pad};
use pocketwords_core::dictionary::{Definitions, Dictionary};
use pocketwords_core::embedded_graphics::prelude::{Point, Size};
use pocketwords_core::save::SaveData;
use pocketwords_core::sets::Sets;
use pocketwords_core::view::{Pointer, Renderer, window::Window};

use crate::parcel;
use crate::screen::Screen;

pub struct Handheld {
    pub app: App<'static>,
    pub renderer: Box<Renderer>,
    pub screen: Screen,
}

thread_local! {
    static HANDHELD: RefCell<Option<Handheld>> = const { RefCell::new(None) };
}

pub fn switch_on(data: Box<SaveData>, entropy: u64) {
    let mut app = App::new(Dictionary::builtin(), Box::leak(data), entropy);
    app.set_sets(Sets::builtin());
    HANDHELD.set(Some(Handheld {
        app,
        renderer: Box::default(),
        screen: Screen::Window(Window::new(Size::zero(), false, false)),
    }));
}

pub fn with<T>(act: impl FnOnce(&mut Handheld) -> T) -> T {
    HANDHELD.with_borrow_mut(|on| act(on.as_mut().expect("the page loads the save first")))
}

pub fn with_app<T>(act: impl FnOnce(&mut App<'static>) -> T) -> T {
    with(|handheld| act(&mut handheld.app))
}

pub fn answer_text(text: Option<impl Display>) -> isize {
    parcel::answer(text.map(|text| text.to_string().into_bytes()))
}

#[unsafe(no_mangle)]
extern "C" fn set_definitions() {
    with_app(|app| app.set_definitions(Definitions::from_bytes(parcel::take().leak())));
}

/// Exports the app's methods under their own names.
macro_rules! hand_on {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)?;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) $(-> $answer)? {
            with_app(|app| app.$name($($argument),*))
        }
    )*};
}

hand_on! {
    suspend();
    tick(millis: u32);
    is_busy() -> bool;
    is_settled() -> bool;
    is_moving() -> bool;
    work();
    end_motion();
    depth() -> usize;
    visit() -> u32;
    back();
    takes_board() -> bool;
}

#[unsafe(no_mangle)]
extern "C" fn set_touch(is_touch: bool) {
    with_app(|app| {
        app.set_pad(if is_touch {
            Pad::Touch
        } else {
            Pad::EightButtons
        })
    });
}

#[unsafe(no_mangle)]
extern "C" fn hold(button: usize, is_down: bool) {
    with_app(|app| match is_down {
        true => app.press(Button::ALL[button]),
        false => app.release(Button::ALL[button]),
    });
}

#[unsafe(no_mangle)]
extern "C" fn type_char(code: u32) {
    if let Some(character) = char::from_u32(code) {
        with_app(|app| app.type_char(character));
    }
}

/// `POINTERS` in `page/core.js` has the same order.
#[unsafe(no_mangle)]
extern "C" fn point(kind: usize, x: i32, y: i32) {
    use Pointer::*;
    let at = Point::new(x, y);
    let pointer = [Down(at), Touch(at), Drag(at), Up, Scroll(y)][kind];
    with(|on| on.renderer.point(&mut on.app, pointer));
}

#[unsafe(no_mangle)]
extern "C" fn wake_in() -> f64 {
    with_app(|app| app.wake_in().map_or(f64::INFINITY, f64::from))
}

#[unsafe(no_mangle)]
extern "C" fn name_being_typed() -> isize {
    with_app(|app| answer_text(app.name_being_typed()))
}

/// Answers with a row for each note of the next cue: its hertz and its milliseconds.
#[unsafe(no_mangle)]
extern "C" fn take_tune() -> isize {
    let notes = with_app(App::take_cue).map_or(&[][..], Cue::notes).iter();
    let rows = notes.map(|(hertz, millis)| format!("{hertz}\t{millis}\n"));
    answer_text(Some(String::from_iter(rows)))
}
