//! The app and its screen. Each export hands one call on to the core.

use std::cell::RefCell;
use std::fmt::Display;

use pocketwords_core::app::{App, Button, Pad};
use pocketwords_core::dictionary::{Definitions, Dictionary};
use pocketwords_core::embedded_graphics::prelude::Point;
use pocketwords_core::save::SaveData;
use pocketwords_core::sets::Sets;
use pocketwords_core::view::{Pointer, Renderer};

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
        screen: Screen::default(),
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

fn point(pointer: Pointer) {
    with(|handheld| handheld.renderer.point(&mut handheld.app, pointer));
}

#[unsafe(no_mangle)]
extern "C" fn set_definitions() {
    with_app(|app| app.set_definitions(Definitions::from_bytes(parcel::take().leak())));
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
extern "C" fn press(button: usize) {
    with_app(|app| app.press(Button::ALL[button]));
}

#[unsafe(no_mangle)]
extern "C" fn release(button: usize) {
    with_app(|app| app.release(Button::ALL[button]));
}

#[unsafe(no_mangle)]
extern "C" fn type_char(code: u32) {
    if let Some(character) = char::from_u32(code) {
        with_app(|app| app.type_char(character));
    }
}

#[unsafe(no_mangle)]
extern "C" fn pointer_down(x: i32, y: i32) {
    point(Pointer::Down(Point::new(x, y)));
}

#[unsafe(no_mangle)]
extern "C" fn touch(x: i32, y: i32) {
    point(Pointer::Touch(Point::new(x, y)));
}

#[unsafe(no_mangle)]
extern "C" fn pointer_drag(x: i32, y: i32) {
    point(Pointer::Drag(Point::new(x, y)));
}

#[unsafe(no_mangle)]
extern "C" fn pointer_up() {
    point(Pointer::Up);
}

#[unsafe(no_mangle)]
extern "C" fn scroll(rows: i32) {
    point(Pointer::Scroll(rows));
}

#[unsafe(no_mangle)]
extern "C" fn suspend() {
    with_app(App::suspend);
}

#[unsafe(no_mangle)]
extern "C" fn tick(millis: u32) {
    with_app(|app| app.tick(millis));
}

#[unsafe(no_mangle)]
extern "C" fn wake_in() -> f64 {
    with_app(|app| app.wake_in().map_or(f64::INFINITY, f64::from))
}

#[unsafe(no_mangle)]
extern "C" fn is_busy() -> bool {
    with_app(|app| app.is_busy())
}

#[unsafe(no_mangle)]
extern "C" fn is_settled() -> bool {
    with_app(|app| app.is_settled())
}

#[unsafe(no_mangle)]
extern "C" fn work() {
    with_app(App::work);
}

#[unsafe(no_mangle)]
extern "C" fn is_moving() -> bool {
    with_app(|app| app.is_moving())
}

#[unsafe(no_mangle)]
extern "C" fn end_motion() {
    with_app(|app| app.end_motion());
}

#[unsafe(no_mangle)]
extern "C" fn depth() -> usize {
    with_app(|app| app.depth())
}

#[unsafe(no_mangle)]
extern "C" fn back() {
    with_app(|app| app.back());
}

#[unsafe(no_mangle)]
extern "C" fn takes_board() -> bool {
    with_app(|app| app.takes_board())
}

#[unsafe(no_mangle)]
extern "C" fn name_being_typed() -> isize {
    with_app(|app| answer_text(app.name_being_typed()))
}

/// Answers with the next cue's notes: hertz and milliseconds in turn, 32 bits each.
#[unsafe(no_mangle)]
extern "C" fn take_tune() -> isize {
    parcel::answer(with_app(App::take_cue).map(|cue| {
        let notes = cue.notes().iter();
        let numbers = notes.flat_map(|&(hertz, millis)| [hertz.into(), millis]);
        numbers.flat_map(u32::to_le_bytes).collect()
    }))
}
