//! How many of a board's words have been found.

use embedded_graphics::pixelcolor::Rgb565;

use crate::{
    app::search::{Count, LONG, Tally},
    view::{
        area::Area,
        ui::{Align, Ui},
        words::{percent, text},
    },
};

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
    let (Count { found, total }, is_complete) = (count, count.is_complete());
    let colour = if is_complete {
        ui.palette.good
    } else {
        ui.palette.text
    };
    let share = percent(found.into(), total.into());
    match is_complete {
        true => ui.small(
            area,
            align,
            colour,
            ui.fitting(area, &[text!("{found}/{total}"), "✓"]),
        ),
        false => ui.small(
            area,
            align,
            colour,
            ui.fitting(
                area,
                &[
                    text!("{found}/{total}"),
                    text!("{share}%"),
                    text!("{found}"),
                    "",
                ],
            ),
        ),
    };
}

pub fn count_of_length(ui: &mut Ui<'_>, mut line: Area, letters: usize, tally: &Tally) {
    let (plus, widest) = if letters == LONG {
        ("+", "8+")
    } else {
        ("", "8")
    };
    let chip = line.take_left(ui.small_font.width(widest) + ui.gap.max(2) * 3 / 4);
    ui.scene.panel(
        chip.inset(0, (ui.gap / 2).min(1)),
        ui.radius() / 2,
        ui.palette.dim,
    );
    ui.small(
        chip,
        Align::Centre,
        ui.palette.ink,
        text!("{letters}{plus}"),
    );
    count(
        ui,
        line.between(line.left + 1, line.right),
        Align::Right,
        tally.of_length(letters),
    );
}
