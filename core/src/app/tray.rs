//! An AcrossWords board as it is shown: which rows are words, and which line is on the move.

use super::{context::Context, signals::Cue};
use crate::across::Rotation;

pub(crate) const SLIDE_MS: u32 = 140;
pub(crate) const FRAME_MS: u32 = 20;

#[derive(Default)]
pub(crate) struct Tray {
    pub rows_made: [bool; 4],
    pub slide: Option<Slide>,
}

/// A line on its way to where the board already has it.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub rotation: Rotation,
    pub age_ms: u32,
}

impl Tray {
    /// The puzzle in hand, at rest or just after `rotation`.
    pub fn new(cx: &Context<'_>, rotation: Option<Rotation>) -> Self {
        let Some(puzzle) = cx.data.puzzle() else {
            return Self::default();
        };
        Self {
            rows_made: [0, 1, 2, 3].map(|row| puzzle.board().row_is_accepted(row, &cx.dictionary)),
            slide: rotation.map(|rotation| Slide {
                rotation,
                age_ms: 0,
            }),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.rows_made == [true; 4]
    }

    /// Shows and sounds a rotation that the puzzle has just had.
    pub fn show(&mut self, rotation: Rotation, cx: &mut Context<'_>) {
        let before = core::mem::replace(self, Self::new(cx, Some(rotation))).rows_made;
        let is_new_word = |row: usize| self.rows_made[row] && !before[row];
        cx.cue(if self.is_solved() {
            Cue::Won
        } else if (0..4).any(is_new_word) {
            Cue::RowMade
        } else {
            Cue::Slide
        });
    }

    pub fn elapse(&mut self, millis: u32) {
        if let Some(slide) = &mut self.slide {
            slide.age_ms = slide.age_ms.saturating_add(millis);
        }
        self.slide.take_if(|slide| slide.age_ms >= SLIDE_MS);
    }

    pub fn next_frame_in(&self) -> Option<u32> {
        self.slide.map(|slide| FRAME_MS - slide.age_ms % FRAME_MS)
    }
}
