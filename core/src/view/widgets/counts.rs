//! How many of a board's words have been found.

use embedded_graphics::pixelcolor::Rgb565;

use crate::{
    line::text,
    play::{Count, LONG},
    view::{
        area::Area,
        ui::{
            Align::{self, *},
            Ui,
        },
    },
};

pub fn percent(part: u32, whole: u32) -> u32 {
    part.saturating_mul(100).checked_div(whole).unwrap_or(0)
}

/// A bar filled to `percent`.
pub fn gauge(ui: &mut Ui<'_>, mut area: Area, percent: u32, colour: Rgb565) {
    match ui.is_monochrome {
        true => ui.scene.panel(area.centred(area.width(), 1), 0, colour),
        false => ui.scene.panel(area, ui.gap, ui.palette.surface),
    }
    let filled = (area.width() as u32 * percent.min(100) / 100) as i16;
    ui.scene.panel(area.take_left(filled), ui.gap & !1, colour);
}

/// Found out of total, or as a share on a board too rich for that to fit.
pub fn count(ui: &mut Ui<'_>, area: Area, align: Align, count: Count) {
    let (Count { found, total }, palette) = (count, ui.palette);
    let (colour, short) = match count.is_complete() {
        true => (palette.good, text!("✓")),
        false => (
            palette.text,
            text!("{}%", percent(found.into(), total.into())),
        ),
    };
    ui.optional(area, align, colour, &[&text!("{found}/{total}"), &short]);
}

pub fn count_of_length(ui: &mut Ui<'_>, mut line: Area, letters: usize, of_length: Count) {
    let (plus, palette) = (if letters == LONG { "+" } else { "" }, ui.palette);
    let chip = line.take_left(ui.small_font.width(&text!("8{plus}")) + ui.gap.max(2) * 3 / 4);
    let ground = chip.inset(0, (ui.gap / 2).min(1));
    ui.scene.panel(ground, ui.radius() / 2, palette.dim);
    ui.small(chip, Centre, palette.ink, &text!("{letters}{plus}"));
    // A window's columns are so wide that a count at the right would seem the next one's.
    let (space, align) = if ui.is_window() {
        (ui.gap, Left)
    } else {
        (1, Right)
    };
    line.left += space;
    count(ui, line, align, of_length);
}
