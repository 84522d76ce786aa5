//! Playing an AcrossWords puzzle.

use super::{
    App, Button, Cue,
    assist::{Advice, Aim, Playback},
    input::wrapped,
    menu::Item,
    screen::Screen,
    start::Start,
};
use crate::{
    across::{Line, Puzzle, Rotation},
    deal::Origin,
    dictionary::Entry,
    save::Game,
};

pub(crate) const SLIDE_MS: u32 = 140;
pub(crate) const FRAME_MS: u32 = 20;
/// The press that would have let go of the tile must not skip the win.
const WIN_DEAF_MS: u32 = 400;

#[derive(Default)]
pub(crate) struct AcrossPlay {
    /// Row and column.
    pub cursor: (u8, u8),
    pub slide: Option<Slide>,
    pub rows_made: [bool; 4],
    /// Everyday words that the chosen list lacks. Unexplained, their missing tick looks like a fault.
    pub rows_unlisted: [bool; 4],
    pub advice: Option<Advice>,
    /// A move's letter was typed, and its distance is still to come.
    pub typed_line: Option<Line>,
    pub playback: Playback,
    /// How far the solver has come.
    pub percent: u8,
    grip: Grip,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Free,
    /// A is down. Letting go before any shift latches.
    Held {
        has_shifted: bool,
    },
    Latched,
}

/// A line on its way to where the board already has it.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub rotation: Rotation,
    pub age_ms: u32,
}

/// The short way round: 1 or 2 to the right or down, or -1 to the left or up.
pub(crate) fn tiles_moved(rotation: Rotation) -> i8 {
    match rotation.distance() {
        3 => -1,
        distance => distance as i8,
    }
}

/// Whether a win would go into a player's records.
pub(crate) fn is_on_record(puzzle: &Puzzle) -> bool {
    !puzzle.is_assisted() && puzzle.origin() != Origin::Entered
}

impl AcrossPlay {
    pub fn is_solved(&self) -> bool {
        self.rows_made == [true; 4]
    }

    pub fn is_gripping(&self) -> bool {
        self.grip != Grip::Free
    }

    pub(super) fn hold(&mut self, has_shifted: bool) {
        self.grip = Grip::Held { has_shifted };
    }

    pub(super) fn let_go(&mut self) {
        self.grip = Grip::Free;
        self.typed_line = None;
    }

    /// A came up. Tells whether that let go of the tile.
    pub(super) fn loosen_grip(&mut self) -> bool {
        let Grip::Held { has_shifted } = self.grip else {
            return false;
        };
        self.grip = if has_shifted {
            Grip::Free
        } else {
            Grip::Latched
        };
        has_shifted
    }

    /// Tells whether a new frame is due.
    pub(super) fn age_slide(&mut self, elapsed_ms: u32) -> bool {
        let is_due = self.next_frame_in().is_some_and(|wait| elapsed_ms >= wait);
        let aged = |slide: Slide| Slide {
            age_ms: slide.age_ms.saturating_add(elapsed_ms),
            ..slide
        };
        self.slide = self.slide.map(aged).filter(|slide| slide.age_ms < SLIDE_MS);
        is_due
    }

    pub(super) fn next_frame_in(&self) -> Option<u32> {
        self.slide.map(|slide| FRAME_MS - slide.age_ms % FRAME_MS)
    }
}

impl App<'_> {
    pub(super) fn show_puzzle(&mut self) {
        self.across = AcrossPlay::default();
        self.job = None;
        self.check_rows();
        self.go_to(Screen::Across);
        self.find_missing_par();
    }

    fn check_rows(&mut self) {
        if let Some(puzzle) = self.data.puzzle() {
            let entries = [0, 1, 2, 3].map(|row| self.dictionary.lookup(&puzzle.board().row(row)));
            let is_made = |entry: Entry| entry.is_in(puzzle.list());
            let is_unlisted =
                |entry: Entry| entry.is_common() && !entry.is_blocked() && !is_made(entry);
            self.across.rows_made = entries.map(|entry| entry.is_some_and(is_made));
            self.across.rows_unlisted = entries.map(|entry| entry.is_some_and(is_unlisted));
        }
    }

    pub(super) fn press_in_across(&mut self, button: Button) {
        if self.data.puzzle().is_none() {
            return self.go_to_title();
        }
        if self.across.is_solved() {
            return self.press_after_win(button);
        }
        let play = &mut self.across;
        let was_typing = play.typed_line.take().is_some();
        match (button, button.step()) {
            (_, Some(step)) if play.is_gripping() => self.drag(step),
            (_, Some(step)) => play.cursor = stepped(play.cursor, step),
            (Button::A | Button::B, _) if was_typing => {}
            (Button::A, _) if play.is_gripping() => play.let_go(),
            (Button::A, _) => play.hold(false),
            (Button::B, _) => self.step_through_history(Puzzle::undo),
            (Button::Y, _) => self.step_through_history(Puzzle::redo),
            _ => self.pause(Game::AcrossWords),
        }
    }

    fn press_after_win(&mut self, button: Button) {
        let is_on_record = self.data.puzzle().is_some_and(is_on_record);
        match button {
            Button::A if is_on_record => self.ask_for_name(Game::AcrossWords),
            Button::A => {
                self.data.discard_puzzle();
                self.start(Start::Deal(Game::AcrossWords, None));
            }
            Button::B | Button::X if is_on_record => self.go_to_title(),
            Button::B | Button::X => self.count_result(Game::AcrossWords, None),
            _ => {}
        }
    }

    /// A move is typed as in the terminal: `d2`. So are `u`, `s` and `r`.
    pub(super) fn type_in_across(&mut self, character: char) {
        if self.across.is_solved() || character == ' ' {
            return;
        }
        let line = self.across.typed_line;
        self.across.let_go();
        match character.to_ascii_lowercase() {
            letter @ 'a'..='h' => {
                self.across.typed_line = Some(Line::ALL[usize::from(letter as u8 - b'a')])
            }
            'u' => self.ask_for_help(Aim::Unveil),
            's' => self.choose(Item::AutoSolve),
            'r' => self.choose(Item::Reset),
            other => match line
                .zip(other.to_digit(10))
                .and_then(|(line, distance)| Rotation::new(line, distance as u8))
            {
                Some(rotation) => self.rotate(rotation),
                None => self.cue(Cue::Refused),
            },
        }
    }

    /// Moves the gripped tile one place, and its line with it.
    pub(super) fn drag(&mut self, (down, right): (i8, i8)) {
        let (row, column) = self.across.cursor;
        let line = if down == 0 {
            Line::row(row)
        } else {
            Line::column(column)
        };
        let distance = if down + right > 0 { 1 } else { 3 };
        self.across.cursor = stepped((row, column), (down, right));
        if self.across.grip != Grip::Latched {
            self.across.hold(true);
        }
        self.rotate(
            line.and_then(|line| Rotation::new(line, distance))
                .expect("the cursor is on the board"),
        );
    }

    pub(super) fn rotate(&mut self, rotation: Rotation) {
        if let Some(puzzle) = self.data.puzzle_mut() {
            puzzle.rotate(rotation);
            self.show_rotation(rotation);
        }
    }

    pub(super) fn step_through_history(&mut self, step: fn(&mut Puzzle) -> Option<Rotation>) {
        self.across.let_go();
        match self.data.puzzle_mut().and_then(step) {
            Some(rotation) => self.show_rotation(rotation),
            None => self.cue(Cue::Refused),
        }
    }

    fn show_rotation(&mut self, rotation: Rotation) {
        let before = self.across.rows_made;
        self.check_rows();
        let play = &mut self.across;
        play.slide = Some(Slide {
            rotation,
            age_ms: 0,
        });
        play.advice = play.advice.and_then(|advice| advice.after(rotation));
        if play.is_solved() {
            play.let_go();
            self.held.deaf_ms = WIN_DEAF_MS;
            self.cue(Cue::Won);
        } else if play
            .rows_made
            .iter()
            .zip(before)
            .any(|(&now, before)| now && !before)
        {
            self.cue(Cue::RowMade);
        } else {
            self.cue(Cue::Slide);
        }
    }

    pub(super) fn restart_puzzle(&mut self) {
        self.back_to_start();
        self.show_puzzle();
    }

    pub(super) fn back_to_start(&mut self) {
        if let Some(puzzle) = self.data.puzzle_mut() {
            puzzle.restart();
        }
        self.check_rows();
    }
}

fn stepped((row, column): (u8, u8), (down, right): (i8, i8)) -> (u8, u8) {
    (
        wrapped(row.into(), down, 4) as u8,
        wrapped(column.into(), right, 4) as u8,
    )
}
