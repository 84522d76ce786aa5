//! Turns buttons, keys and a pointer into events for the open page.

use embedded_graphics::prelude::Point;

use super::{App, Button, Pad, Target, page::Event, stack::AnyPage};
use crate::line::Line;

const FIRST_REPEAT_MS: u32 = 400;
const NEXT_REPEAT_MS: u32 = 90;
const HOLD_MS: u32 = 500;
/// A notice outlasts any presses for this long, so that a quick player still reads it.
const NOTICE_MS: u32 = 3000;

/// What is down.
#[derive(Default)]
pub(super) struct Input {
    buttons: u8,
    /// A button that acts again if it stays down this much longer.
    held: Option<(Button, u32)>,
    /// With six buttons, B cannot act until it is known to be a tap. This is what holding it stands for.
    pending: Option<Button>,
    press: Option<Press>,
}

/// A pointer that is down.
#[derive(Clone, Copy)]
struct Press {
    start: Point,
    last: Point,
    /// The pixels of a swipe that scroll one row, or of a pull that move one tile.
    pitch: i32,
    /// For a finger that may yet swipe: what it taps if it does not.
    tap: Option<Option<Target>>,
}

impl Press {
    fn new(start: Point, pitch: i32, tap: Option<Option<Target>>) -> Self {
        Self {
            start,
            last: start,
            pitch,
            tap,
        }
    }
}

impl Input {
    pub fn wake_in(&self) -> Option<u32> {
        self.held.map(|(_, left)| left)
    }

    pub fn forget_gestures(&mut self) {
        *self = Self {
            buttons: self.buttons,
            ..Self::default()
        };
    }
}

impl App<'_> {
    /// A button went down. [Tick](Self::tick) up to the moment of the press first. Pressing a button
    /// that is already down does nothing.
    pub fn press(&mut self, button: Button) {
        if self.input.buttons & button.bit() != 0 {
            return;
        }
        self.input.buttons |= button.bit();
        self.cx.is_pointing = false;
        if !self.begin_input() {
            return;
        }
        if button.step().is_some() {
            self.input.held = Some((button, FIRST_REPEAT_MS));
        } else if button == Button::B {
            self.input.held = Some((button, HOLD_MS));
            let held_b = self.page().legend(&self.cx).held_b();
            if let (Some((other, _)), Pad::SixButtons) = (held_b, self.cx.pad) {
                self.input.pending = Some(other);
                return;
            }
        }
        self.act_on(button);
    }

    /// A button came up.
    pub fn release(&mut self, button: Button) {
        self.input.buttons &= !button.bit();
        self.input.held.take_if(|(held, _)| *held == button);
        if button == Button::B && self.input.pending.take().is_some() {
            self.act_on(button);
        } else if button == Button::A {
            self.mark_changed();
            self.send(Event::LetGo);
        }
    }

    /// A character was typed, where there is a keyboard: for words, moves, names and numbers.
    pub fn type_char(&mut self, character: char) {
        if !character.is_control() && self.begin_input() {
            self.send(Event::Typed(character));
        }
    }

    /// The name so far, while the screen asks for one: the moment for a phone to show its keyboard.
    pub fn name_being_typed(&self) -> Option<&str> {
        match self.stack.top() {
            AnyPage::Editor(editor) if editor.is_name() => Some(&editor.text),
            _ => None,
        }
    }

    /// The text of each row or card on this page.
    pub fn labels(&self) -> impl Iterator<Item = Line> {
        (0..)
            .map_while(|row| self.page().label(row, &self.cx))
            .filter(|label| !label.is_empty())
    }

    /// Moves to the row or card whose text is `label`, or else starts with it, in any letter case.
    /// False if there is none.
    pub fn select(&mut self, label: &str) -> bool {
        fn lower(text: &str) -> impl Iterator<Item = char> {
            text.chars().flat_map(char::to_lowercase)
        }
        let rows = (0..).map_while(|row| Some((row, self.page().label(row.into(), &self.cx)?)));
        let rows = rows.filter(|(_, own)| {
            !own.is_empty() && lower(own).take(lower(label).count()).eq(lower(label))
        });
        let Some((row, _)) = rows.min_by_key(|(_, own)| !lower(own).eq(lower(label))) else {
            return false;
        };
        self.select_row(row);
        true
    }

    pub(crate) fn select_row(&mut self, row: u16) {
        self.mark_changed();
        self.send(Event::Pointed(Target::Row(row, None)));
    }

    /// The player has looked away: the device is going to sleep, or the window lost focus. A round on
    /// the clock is paused, and all buttons count as up.
    pub fn suspend(&mut self) {
        self.input = Input::default();
        // A handheld may sleep for days.
        self.cx.today = self.cx.today.filter(|_| self.cx.has_clock);
        self.end_motion();
        self.mark_changed();
        self.send(Event::Suspend);
    }

    /// What every input starts with. False if it is to be ignored.
    fn begin_input(&mut self) -> bool {
        // A quick player's next press may come before B is up again.
        if self.input.pending.take().is_some() {
            self.act_on(Button::B);
        }
        self.mark_changed();
        let (now, visit) = (self.cx.now, self.stack.visit);
        self.notice
            .take_if(|(_, raised)| now.wrapping_sub(*raised) >= NOTICE_MS);
        self.input.held = None;
        self.end_motion();
        self.stack.visit == visit && self.cx.admit_input()
    }

    fn act_on(&mut self, button: Button) {
        self.mark_changed();
        self.go(|page, cx| page.press(button, cx));
    }

    pub(super) fn age_held_button(&mut self, elapsed_ms: u32) {
        let Some((button, left)) = self.input.held.take() else {
            return;
        };
        if elapsed_ms < left {
            self.input.held = Some((button, left - elapsed_ms));
            return;
        }
        self.mark_changed();
        if let Some(step) = button.step() {
            self.input.held = Some((button, NEXT_REPEAT_MS));
            self.send(Event::Repeat(step));
        } else if let Some(button) = self.input.pending.take() {
            self.act_on(button);
        } else {
            self.send(Event::HeldB);
        }
    }

    pub(crate) fn pointer_down(&mut self, point: Point, target: Option<Target>, pitch: i32) {
        let Some(target) = target.filter(|_| self.begin_input()) else {
            return;
        };
        self.input.press = Some(Press::new(point, pitch, None));
        self.cx.is_pointing = true;
        self.send(Event::Pointed(target));
        if let Target::Button(button) | Target::Row(_, Some(button)) = target {
            self.act_on(button);
            self.send(Event::LetGo);
        }
    }

    pub(crate) fn touch(&mut self, point: Point, target: Option<Target>, pitch: i32) {
        self.input.press = Some(Press::new(point, pitch, Some(target)));
    }

    /// Notes where the pointer is now, and gives where it was if it is dragging on this page.
    pub(crate) fn move_pointer(&mut self, to: Point) -> Option<Point> {
        // A drag that began before the buzzer is still a hand at work.
        self.cx.admit_input();
        let press = self.input.press.as_mut()?;
        let (way, pitch) = (to - press.start, press.pitch);
        let last = core::mem::replace(&mut press.last, to);
        if press.tap.is_none() {
            self.mark_changed();
            self.send(Event::Pulled(256 * way.y / pitch, 256 * way.x / pitch));
            return Some(last);
        }
        let rows = way.y / pitch;
        if rows != 0 {
            (press.start.y, press.tap) = (press.start.y + rows * pitch, Some(None));
            self.scroll(-rows);
        }
        None
    }

    pub(crate) fn pointer_over(&mut self, target: Target) {
        if self.input.press.is_some() {
            self.send(Event::Dragged(target));
        }
    }

    pub(crate) fn pointer_up(&mut self) {
        if let Some(press) = self.input.press.take_if(|press| press.tap.is_some()) {
            self.pointer_down(press.start, press.tap.flatten(), press.pitch);
        }
        if self.input.press.take().is_some() {
            self.mark_changed();
            self.send(Event::Lifted);
        }
    }

    pub(crate) fn scroll(&mut self, rows: i32) {
        if self.begin_input() {
            self.send(Event::Scrolled(rows));
        }
    }
}
