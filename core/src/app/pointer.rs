//! A mouse or a finger, once the view has said what it is on.

use super::{App, Button, Cue, screen::Screen};
use crate::boggle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// A legend's entry, or anything else that stands for a button.
    Button(Button),
    /// A row or key: pointing selects it and then presses the button, if there is one.
    Row(u16, Option<Button>),
    Tile {
        row: u8,
        column: u8,
    },
}

/// A pointer that came down on a tile.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    /// Letting go enters the word.
    enters_word: bool,
}

impl App<'_> {
    pub(crate) fn pointer_down(&mut self, target: Option<Target>) {
        let Some(target) = target.filter(|_| self.begin_input()) else {
            return;
        };
        match (target, self.stack.top()) {
            (Target::Button(button), _) => self.click(button),
            (Target::Row(row, _), Screen::Review) => {
                self.review.selected =
                    usize::from(row).min(self.review.page.len().saturating_sub(1))
            }
            (Target::Row(row, button), _) => {
                self.stack.select(row.into());
                button.into_iter().for_each(|button| self.click(button));
            }
            (Target::Tile { row, column }, Screen::Boggle) => {
                if let Some(cell) = Cell::new(row, column) {
                    self.point_at_die(cell);
                }
            }
            (Target::Tile { row, column }, Screen::Across) if !self.across.is_solved() => {
                self.across.let_go();
                self.across.cursor = (row, column);
                self.across.hold(true);
                self.held.pointer = Some(Drag { enters_word: false });
            }
            (Target::Tile { .. }, _) => {}
        }
    }

    fn click(&mut self, button: Button) {
        self.act_on(button);
        self.held.long_press = None;
        self.across.loosen_grip();
    }

    /// Clicks spell a word tile by tile, and a second click on its end enters it.
    fn point_at_die(&mut self, cell: Cell) {
        self.boggle.remark = None;
        let tracer = &mut self.boggle.tracer;
        let enters_word =
            tracer.path.cells().len() > 1 && tracer.path.cells().last() == Some(&cell);
        if !enters_word {
            if !tracer.add(cell) {
                tracer.clear();
                tracer.add(cell);
            }
            self.cue(Cue::Step);
        }
        self.held.pointer = Some(Drag { enters_word });
    }

    pub(crate) fn pointer_drag(&mut self, target: Option<Target>) {
        let (Some(Target::Tile { row, column }), Some(_)) = (target, self.held.pointer) else {
            return;
        };
        self.touch();
        match (self.stack.top(), Cell::new(row, column)) {
            (Screen::Boggle, Some(cell)) => self.drag_over_die(cell),
            (Screen::Across, _) => {
                while self.across.is_gripping() && self.across.cursor != (row, column) {
                    let (down, right) = (
                        row as i8 - self.across.cursor.0 as i8,
                        column as i8 - self.across.cursor.1 as i8,
                    );
                    self.drag(if right == 0 {
                        (down.signum(), 0)
                    } else {
                        (0, right.signum())
                    });
                }
            }
            _ => {}
        }
    }

    fn drag_over_die(&mut self, cell: Cell) {
        let Some(board) = self.board() else { return };
        let tracer = &mut self.boggle.tracer;
        if tracer.path.cells().iter().nth_back(1) == Some(&cell) {
            tracer.take_back(&board);
        } else if tracer.add(cell) {
            self.cue(Cue::Step);
        } else {
            return;
        }
        self.held.pointer = Some(Drag {
            enters_word: self.boggle.tracer.path.cells().len() > 1,
        });
    }

    pub(crate) fn pointer_up(&mut self) {
        let Some(drag) = self.held.pointer.take() else {
            return;
        };
        self.touch();
        self.across.let_go();
        if drag.enters_word && !self.boggle.tracer.is_empty() {
            self.enter_word();
        }
    }
}
