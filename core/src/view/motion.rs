//! Where things are while they move: a function of the state and of the time since an event.
//!
//! A frame costs its changed pixels, so only a few things move at once.

use super::{area::Area, scene::Voice, ui::Ui, widgets::tile::Grid};
use crate::app::{
    context::Context,
    motion::{Motion, Shift},
};
use crate::boggle::Cell;

/// All of a way or a time.
pub const WHOLE: i32 = 256;

/// How much of the `millis` from `start` on have gone by.
pub fn share(age: u32, start: u32, millis: u32) -> i32 {
    (age.saturating_sub(start).min(millis) * WHOLE as u32 / millis) as i32
}

/// Fast at first, and then settling.
pub fn eased(share: i32) -> i32 {
    WHOLE - (WHOLE - share).pow(2) / WHOLE
}

pub fn between(from: i16, to: i16, share: i32) -> i16 {
    from + (i32::from(to - from) * share / WHOLE) as i16
}

/// How far to the right a refusal is shown.
pub fn shake(ui: &Ui<'_>, cx: &Context<'_>) -> i16 {
    match cx.motion() {
        Some((Motion::Shake, age)) => {
            [1, 2, 1, 0, -1, -2, -1, 0][(age / 16 % 8) as usize] * ui.gap.max(2) / 2
        }
        _ => 0,
    }
}

/// Scraps that are thrown up from `from` and fall.
pub fn confetti(ui: &mut Ui<'_>, from: (i16, i16), age: u32) {
    let (palette, reach, time) = (ui.palette, i32::from(ui.page.width()), age as i32);
    for scrap in 0..16 {
        let (right, up) = (2 * scrap - 15, 4 + scrap * scrap * 3 % 11);
        let x = right * time * reach / 30_000;
        let y = (time * time / 48 - up * time) * reach / 12_000;
        let colour = [palette.accent, palette.good, palette.bad, palette.text][scrap as usize % 4];
        let area = Area::around(
            (from.0 + x as i16, from.1 + y.min(2000) as i16),
            ui.gap + 1 + (scrap % 3) as i16,
        );
        ui.scene.panel(area.overlap(ui.page), 0, colour);
    }
}

/// What is moving on a board.
#[derive(Clone, Copy, Default)]
pub struct Moving {
    motion: Option<(Motion, u32)>,
    shift: Option<Shift>,
}

impl Moving {
    /// `pull` is the line that a finger holds.
    pub fn new(cx: &Context<'_>, pull: Option<Shift>) -> Self {
        let settling = match cx.motion() {
            Some((Motion::Slide { shift, .. }, age)) if age < Motion::SLIDE_MS => Some(Shift {
                offset: shift.offset * (WHOLE - eased(share(age, 0, Motion::SLIDE_MS))) / WHOLE,
                ..shift
            }),
            _ => None,
        };
        Self {
            motion: cx.motion(),
            shift: pull.or(settling),
        }
    }

    /// How far right and down of its place a tile is, in 256ths of one, and whether it wraps round.
    fn offset(self, row: u8, column: u8) -> Option<(i32, i32, bool)> {
        match (self.shift, self.motion) {
            (
                Some(Shift {
                    is_row: true,
                    index,
                    offset,
                }),
                _,
            ) => (index == row).then_some((offset, 0, true)),
            (Some(Shift { index, offset, .. }), _) => {
                (index == column).then_some((0, offset, true))
            }
            (_, Some((Motion::Fall(fall), age))) => {
                let (rows, time) = (
                    i32::from(fall.rows(Cell::new(row, column)?)),
                    share(age, 0, Motion::FALL_MS),
                );
                (rows > 0).then_some((0, -rows * (WHOLE - time * time / WHOLE), false))
            }
            _ => None,
        }
    }

    pub fn is_in_place(self, row: u8, column: u8) -> bool {
        self.offset(row, column).is_none()
    }

    /// Whether a row that has become a word is lit at this tile, as the light runs along it.
    pub fn is_lit(self, row: u8, column: u8) -> bool {
        let Some((Motion::Slide { made, .. }, age)) = self.motion else {
            return false;
        };
        let start = Motion::SLIDE_MS + 48 * u32::from(column);
        made >> row & 1 != 0 && (start..start + 144).contains(&age)
    }

    /// A tile that is in its place, which swells as it joins a word.
    pub fn area(self, grid: Grid, row: u8, column: u8) -> Area {
        let swell = match self.motion {
            Some((motion @ Motion::Pop(cell), age))
                if (cell.row(), cell.column()) == (row, column) =>
            {
                between(
                    (grid.pitch - grid.tile).max(1),
                    0,
                    share(age, 16, motion.millis() - 16),
                )
            }
            _ => 0,
        };
        grid.at(row, column).inset(-swell, -swell)
    }

    /// Draws a tile if it is out of place. One that wraps round shows at both ends, and is read out where it belongs.
    pub fn draw_displaced(
        self,
        ui: &mut Ui<'_>,
        grid: Grid,
        (row, column): (u8, u8),
        letters: &str,
        draw: &mut dyn FnMut(&mut Ui<'_>, Area),
    ) {
        let Some((right, down, wraps)) = self.offset(row, column) else {
            return;
        };
        let home = grid.at(row, column);
        ui.scene
            .caption(home.middle(), ui.body_font, &ui.capitals(letters));
        let screen = core::mem::replace(&mut ui.scene.clip, grid.area);
        for laps in [0, i32::from(grid.side) * WHOLE]
            .into_iter()
            .take(1 + usize::from(wraps && right + down != 0))
        {
            let pixels = |offset: i32| {
                ((offset - offset.signum() * laps) * i32::from(grid.pitch) / WHOLE) as i16
            };
            ui.in_voice(Voice::Silent, |ui| {
                draw(ui, home.moved(pixels(right), pixels(down)))
            });
        }
        ui.scene.clip = screen;
    }
}
