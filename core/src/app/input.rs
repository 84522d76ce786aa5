//! Turns buttons, keys and a pointer into events for the open page.

use embedded_graphics::prelude::Point;

use super::{
    App, Button, Target, bindings::Key, nav::Nav, page::Event, pages::Route, stack::AnyPage,
};

const FIRST_REPEAT_MS: u32 = 400;
const NEXT_REPEAT_MS: u32 = 90;
const HOLD_MS: u32 = 500;
/// A notice outlasts any presses for this long, so that a quick player still reads it.
const NOTICE_MS: u32 = 3000;

#[derive(Default)]
pub(super) struct Hands {
    buttons: u8,
    /// A button that acts again if it stays down this much longer.
    held: Option<(Button, u32)>,
    /// With six buttons, B cannot act until it is known to be a tap.
    b_is_pending: bool,
    /// Where the pointer is, while it is down.
    pointer: Option<Point>,
    touch: Option<Touch>,
}

/// A finger that is down, and may be about to tap or to swipe.
#[derive(Clone, Copy)]
struct Touch {
    point: Point,
    /// What it taps, until it has swiped.
    target: Option<Target>,
    /// The pixels of a swipe that scroll one row.
    pitch: i32,
}

impl Hands {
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
    /// A button went down. [Tick](Self::tick) up to the moment of the press first.
    /// Pressing a button that is already down does nothing.
    pub fn press(&mut self, button: Button) {
        if self.hands.buttons & button.bit() != 0 {
            return;
        }
        self.hands.buttons |= button.bit();
        self.cx.is_pointing = false;
        if !self.begin_input() {
            return;
        }
        if button.step().is_some() {
            self.hands.held = Some((button, FIRST_REPEAT_MS));
        } else if button == Button::B {
            self.hands.held = Some((button, HOLD_MS));
            self.hands.b_is_pending = self.stack.legend(&self.cx).label(Key::HoldB).is_some();
            if self.hands.b_is_pending {
                return;
            }
        }
        self.act_on(button);
    }

    /// A button came up.
    pub fn release(&mut self, button: Button) {
        self.hands.buttons &= !button.bit();
        self.hands.held.take_if(|(held, _)| *held == button);
        if button == Button::B && core::mem::take(&mut self.hands.b_is_pending) {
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
        match &self.stack.top().1 {
            AnyPage::Editor(editor) if editor.is_name() => Some(&editor.text),
            _ => None,
        }
    }

    /// The player has looked away: the device is going to sleep, or the window lost focus.
    /// A round on the clock is paused, and all buttons count as up.
    pub fn suspend(&mut self) {
        self.hands = Hands::default();
        // A handheld may sleep for days.
        self.cx.today = self.cx.today.filter(|_| self.cx.has_clock);
        self.mark_changed();
        self.send(Event::Suspend);
    }

    /// What every input starts with. False if it is to be ignored.
    fn begin_input(&mut self) -> bool {
        // A quick player's next press may come before B is up again.
        if core::mem::take(&mut self.hands.b_is_pending) {
            self.act_on(Button::B);
        }
        self.mark_changed();
        let now = self.cx.now;
        self.notice
            .take_if(|(_, raised)| now.wrapping_sub(*raised) >= NOTICE_MS);
        self.hands.held = None;
        self.cx.admit_input()
    }

    fn act_on(&mut self, button: Button) {
        self.mark_changed();
        self.with_stack(|stack, cx| stack.press(button, cx));
    }

    pub(super) fn age_held_button(&mut self, elapsed_ms: u32) {
        let Some((button, left)) = self.hands.held.take() else {
            return;
        };
        if elapsed_ms < left {
            self.hands.held = Some((button, left - elapsed_ms));
            return;
        }
        self.mark_changed();
        if let Some(step) = button.step() {
            self.hands.held = Some((button, NEXT_REPEAT_MS));
            self.send(Event::Repeat(step));
        } else if core::mem::take(&mut self.hands.b_is_pending) {
            self.offer_missing_buttons();
        } else {
            self.send(Event::HeldB);
        }
    }

    /// Does what X or Y would do, and asks which if the page has a use for both.
    fn offer_missing_buttons(&mut self) {
        let legend = self.stack.legend_with_all_buttons(&self.cx);
        match [Key::X, Key::Y].map(|key| legend.label(key)) {
            [Some(x), Some(y)] => {
                self.with_stack(|stack, cx| stack.go(Nav::open(Route::More([x, y])), cx));
            }
            [Some(_), None] => self.act_on(Button::X),
            [None, Some(_)] => self.act_on(Button::Y),
            [None, None] => {}
        }
    }

    pub(crate) fn pointer_down(&mut self, point: Point, target: Option<Target>) {
        let Some(target) = target.filter(|_| self.begin_input()) else {
            return;
        };
        (self.hands.pointer, self.cx.is_pointing) = (Some(point), true);
        self.send(Event::Pointed(target));
        match target {
            Target::Button(button) | Target::Row(_, Some(button)) => {
                self.act_on(button);
                self.send(Event::LetGo);
            }
            Target::More => self.offer_missing_buttons(),
            _ => {}
        }
    }

    pub(crate) fn touch(&mut self, point: Point, target: Option<Target>, pitch: i32) {
        self.hands.touch = Some(Touch {
            point,
            target,
            pitch,
        });
    }

    /// Scrolls, if a finger has come that far.
    pub(crate) fn swipe(&mut self, to: Point) {
        let Some(touch) = &mut self.hands.touch else {
            return;
        };
        let rows = (touch.point.y - to.y) / touch.pitch;
        if rows != 0 {
            (touch.point.y, touch.target) = (touch.point.y - rows * touch.pitch, None);
            self.scroll(rows);
        }
    }

    /// Notes where the pointer is now, and gives where it was if it is down on this page.
    pub(crate) fn move_pointer(&mut self, to: Point) -> Option<Point> {
        // A drag that began before the buzzer is still a hand at work.
        self.cx.admit_input();
        self.hands
            .pointer
            .as_mut()
            .map(|from| core::mem::replace(from, to))
    }

    pub(crate) fn pointer_over(&mut self, target: Target) {
        if self.hands.pointer.is_some() {
            self.mark_changed();
            self.send(Event::Dragged(target));
        }
    }

    pub(crate) fn pointer_up(&mut self) {
        if let Some(Touch { point, target, .. }) = self.hands.touch.take() {
            self.pointer_down(point, target);
        }
        if self.hands.pointer.take().is_some() {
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
