//! The screen, as a handheld's pixels or as a window's tables.

use pocketwords_core::embedded_graphics::prelude::*;
use pocketwords_core::view::{Layout, window::Window};

use crate::frame::Frame;
use crate::handheld::{answer_text, with};
use crate::parcel;

pub enum Screen {
    Handheld(Layout, Frame),
    Window(Window),
}

fn set(screen: Screen) {
    with(|on| {
        on.screen = screen;
        on.renderer.invalidate();
    });
}

#[unsafe(no_mangle)]
extern "C" fn set_handheld(width: u32, height: u32) {
    let size = Size::new(width, height);
    let layout = Layout::fitting(size).expect("the page offers only sizes that fit");
    set(Screen::Handheld(layout, Frame::new(size)));
}

/// Answers with its width and its height in units, and the pixels to a unit.
#[unsafe(no_mangle)]
extern "C" fn set_window(width: u32, height: u32, is_light: bool, has_keys: bool) -> isize {
    let window = Window::new(Size::new(width, height), is_light, has_keys);
    set(Screen::Window(window));
    let Size { width, height } = window.size();
    answer_text(Some(format!("{width} {height} {}", window.scale)))
}

/// If the screen has changed, answers with every pixel, or with the ground's colour and the marks.
#[unsafe(no_mangle)]
extern "C" fn draw() -> isize {
    with(|on| match &mut on.screen {
        Screen::Handheld(layout, frame) => {
            let Ok(drew) = on.renderer.draw_with(layout, &on.app, frame);
            parcel::answer(drew.then(|| frame.bytes().to_vec()))
        }
        Screen::Window(window) => {
            let is_new = on.renderer.lay_out(window, &on.app);
            answer_text(is_new.then(|| on.renderer.marks()))
        }
    })
}

#[unsafe(no_mangle)]
extern "C" fn scroll_room() -> isize {
    with(|on| answer_text(Some(on.renderer.scroll_room())))
}

#[unsafe(no_mangle)]
extern "C" fn scroll_by(units: i32) {
    with(|on| on.renderer.scroll_by(&mut on.app, units));
}

#[unsafe(no_mangle)]
extern "C" fn controls() -> isize {
    with(|on| answer_text(Some(on.renderer.controls())))
}

#[unsafe(no_mangle)]
extern "C" fn actions() -> isize {
    with(|on| answer_text(Some(on.renderer.actions(&on.app))))
}

#[unsafe(no_mangle)]
extern "C" fn text() -> isize {
    with(|on| answer_text(Some(on.renderer.text())))
}
