//! The screen, as a handheld's pixels or as a window's shapes. Tables go to the page as text: a
//! line for each row, with tabs between its fields.

use pocketwords_core::embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use pocketwords_core::embedded_graphics::{prelude::*, primitives::Rectangle};
use pocketwords_core::view::Layout;
use pocketwords_core::view::window::{Form, Manner, Mark, Role, Window};

use crate::frame::Frame;
use crate::handheld::{answer_text, with};
use crate::parcel;

pub enum Screen {
    Handheld(Layout, Frame),
    Window(Window),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Window(Window::new(Size::zero(), Manner::default()))
    }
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
    let window = Window::new(Size::new(width, height), Manner { is_light, has_keys });
    set(Screen::Window(window));
    let Size { width, height } = window.size();
    answer_text(Some(format!("{width}\t{height}\t{}\n", window.scale())))
}

/// If the screen has changed, answers with every pixel, or with the ground's colour and the marks.
#[unsafe(no_mangle)]
extern "C" fn draw() -> isize {
    with(|on| match &mut on.screen {
        Screen::Handheld(layout, frame) => {
            let Ok(drew) = on.renderer.draw_with(layout, &on.app, frame);
            parcel::answer(drew.then(|| frame.bytes().to_vec()))
        }
        Screen::Window(window) => answer_text(on.renderer.lay_out(window, &on.app).then(|| {
            let marks = String::from_iter(on.renderer.marks().map(mark));
            format!("{}\n{marks}", colour(on.renderer.ground()))
        })),
    })
}

fn colour(colour: Rgb565) -> String {
    format!("#{:06x}", Rgb888::from(colour).into_storage())
}

fn area(Rectangle { top_left, size }: Rectangle) -> String {
    format!(
        "{} {} {} {}",
        top_left.x, top_left.y, size.width, size.height
    )
}

fn mark(mark: Mark<'_>) -> String {
    let (form, measure, text) = match mark.form {
        Form::Panel(radius) => ("panel", radius, ""),
        Form::Slant(true, half_width) => ("fall", half_width, ""),
        Form::Slant(false, half_width) => ("rise", half_width, ""),
        Form::Arrow(eighths) => ("arrow", eighths, ""),
        Form::Text(text, em) => ("text", em, text),
    };
    let (frame, clip) = (area(mark.frame), mark.clip.map(area).unwrap_or_default());
    format!(
        "{form}\t{}\t{frame}\t{clip}\t{measure}\t{text}\n",
        colour(mark.colour)
    )
}

#[unsafe(no_mangle)]
extern "C" fn controls() -> isize {
    with(|on| {
        let rows = on.renderer.controls().map(|control| {
            let tile = match control.role {
                Role::Tile(row, column) => format!("{row} {column}"),
                Role::Button => String::new(),
            };
            let (area, is_current) = (area(control.area), control.is_current);
            format!("{area}\t{tile}\t{is_current}\t{}\n", control.name)
        });
        answer_text(Some(String::from_iter(rows)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn actions() -> isize {
    with(|on| {
        let actions = on.renderer.actions(&on.app).into_iter();
        let rows = actions.map(|action| format!("{}\t{}\n", action.button as u8, action.label));
        answer_text(Some(String::from_iter(rows)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn text() -> isize {
    with(|on| answer_text(Some(on.renderer.text())))
}
