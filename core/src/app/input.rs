//! Buttons and typing, and which screen gets them.

use super::{App, screen::Screen};
use crate::save::Game;

const FIRST_REPEAT_MS: u32 = 400;
const NEXT_REPEAT_MS: u32 = 90;

/// The d-pad and the four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Button {
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// Chooses.
    A,
    /// Goes back.
    B,
    /// Opens the pause menu.
    X,
    /// Does what the legend says.
    Y,
}

impl Button {
    /// All eight, in the order above.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
    ];

    /// The rows down and the columns to the right that a direction goes.
    pub(crate) const fn step(self) -> Option<(i8, i8)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// `index` moved by `step` round a ring of `len`.
pub(super) fn wrapped(index: usize, step: i8, len: usize) -> usize {
    (index as isize + isize::from(step))
        .checked_rem_euclid(len as isize)
        .unwrap_or(0) as usize
}

#[derive(Default)]
pub(super) struct Held {
    buttons: u8,
    /// A button that acts again if it stays down this much longer.
    pub long_press: Option<(Button, u32)>,
    /// For this long, presses are taken to be meant for a game that has just ended.
    pub deaf_ms: u32,
    pub pointer: Option<super::pointer::Drag>,
}

impl App<'_> {
    /// A button went down. [Tick](Self::tick) up to the moment of the press first.
    /// Pressing a button that is already down does nothing.
    pub fn press(&mut self, button: Button) {
        if self.held.buttons & button.bit() != 0 {
            return;
        }
        self.held.buttons |= button.bit();
        if self.begin_input() {
            if button.step().is_some() && self.stack.top().is_list() {
                self.held.long_press = Some((button, FIRST_REPEAT_MS));
            }
            self.act_on(button);
        }
    }

    /// A button came up.
    pub fn release(&mut self, button: Button) {
        self.held.buttons &= !button.bit();
        self.held.long_press.take_if(|(held, _)| *held == button);
        if button == Button::A && self.across.loosen_grip() {
            self.touch();
        }
    }

    /// A character was typed, where there is a keyboard: for words, moves, names and numbers.
    pub fn type_char(&mut self, character: char) {
        if character.is_control() || !self.begin_input() {
            return;
        }
        match self.stack.top() {
            Screen::Boggle => self.type_in_boggle(character),
            Screen::Across => self.type_in_across(character),
            Screen::Picker(game) => self.type_in_picker(game, character),
            Screen::Editor => self.type_in_editor(character),
            _ => {}
        }
    }

    /// The player has looked away: the device is going to sleep, or the window lost focus.
    /// A round on the clock is paused, and all buttons count as up.
    pub fn suspend(&mut self) {
        self.held = Held::default();
        self.across.let_go();
        if self.clock_is_running() {
            self.pause(Game::Boggle);
        }
        self.touch();
    }

    /// What every input starts with. False if it is to be ignored.
    pub(super) fn begin_input(&mut self) -> bool {
        self.touch();
        self.dismiss_read_notice();
        self.held.long_press = None;
        self.held.deaf_ms == 0
    }

    pub(super) fn act_on_long_press(&mut self, button: Button) {
        self.touch();
        if self.stack.top() == Screen::Boggle {
            self.boggle.tracer.clear();
        } else {
            self.held.long_press = Some((button, NEXT_REPEAT_MS));
            self.act_on(button);
        }
    }

    pub(super) fn act_on(&mut self, button: Button) {
        match self.stack.top() {
            Screen::Menu(menu) => self.press_in_menu(menu, button),
            Screen::Question(question) => self.press_in_question(question, button),
            Screen::Help => self.press_in_help(button),
            Screen::Lesson(game) => self.press_in_lesson(game, button),
            Screen::Editor => self.press_in_editor(button),
            Screen::Scores(purpose) => self.press_in_scores(purpose, button),
            Screen::Card(player) => self.press_in_card(player, button),
            Screen::Picker(game) => self.press_in_picker(game, button),
            Screen::Records { .. } => self.press_in_records(button),
            Screen::Dealing(game) => self.press_while_dealing(game, button),
            Screen::Handover => self.press_in_handover(button),
            Screen::Boggle => self.press_in_boggle(button),
            Screen::Found => self.press_in_found(button),
            Screen::Summary => self.press_in_summary(button),
            Screen::Review => self.press_in_review(button),
            Screen::Across => self.press_in_across(button),
            Screen::Thinking => self.press_while_thinking(button),
            Screen::Playback => self.press_in_playback(button),
            Screen::Unveiled => self.press_in_unveiled(button),
        }
    }
}
