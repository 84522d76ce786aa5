//! Large cards in two columns.

use super::{
    list::side_button,
    tile::{blank_tile, face},
};
use crate::{
    app::{Button, Target, list::Cards},
    view::{
        scene::Voice,
        ui::{Align::*, Ui},
    },
};

/// Draws the one at `at` of `len` cards that share the body. What follows its name is left out where
/// there is no room, and only a window has the `button`, which presses Y.
pub fn card(
    ui: &mut Ui<'_>,
    cards: &Cards,
    (at, len): (usize, usize),
    [name, words, figure, button]: [&str; 4],
) {
    let (palette, rows) = (ui.palette, len.div_ceil(Cards::COLUMNS) as i16);
    let area = ui.body.inset(ui.gap / 2, 0);
    let height = (area.height() / rows).min(if ui.is_window() { 6 } else { 5 } * ui.row);
    let first = area.sized(area.width() / Cards::COLUMNS as i16, height);
    let cell = first.row(at / Cards::COLUMNS).column(at % Cards::COLUMNS);
    let (tile, is_selected) = (cell.inset(ui.gap / 2, ui.gap / 2), at == cards.selected);
    let (colours, main, bright) = match is_selected {
        true => (
            palette.accent_tile,
            palette.accent_tile.letter,
            palette.accent_tile.letter,
        ),
        false => (palette.sunken_tile, palette.text, palette.accent),
    };
    ui.scene
        .target(cell, Target::Row(at as u16, Some(Button::A)));
    blank_tile(ui, tile, colours);

    let mut inner = face(ui, tile).inset(ui.gap.max(2) - 1, 0);
    if ui.is_window() && !button.is_empty() {
        let width = ui.small_font.width(button) + 5 * ui.gap;
        let place = match ui.is_tall() {
            true => inner.take_bottom(ui.tappable(0)),
            false => inner.take_right(width),
        };
        side_button(ui, place.centred(width, ui.tappable(0)), at, button);
    }
    let (pitch, name_height) = (ui.line - ui.gap / 2, ui.row.min(ui.line + ui.gap));
    let lines = [(words, main), (figure, bright)].into_iter();
    let lines = lines.filter(|(text, _)| !text.is_empty() && ui.fits(inner, text));
    let room = ((inner.height() - name_height) / pitch).max(0) as usize;
    let lines: heapless::Vec<_, 2> = lines.take(room).collect();
    let mut text = inner.centred(inner.width(), name_height + pitch * lines.len() as i16);
    let font = if inner.height() >= 3 * ui.row {
        ui.heading_font
    } else {
        ui.body_font
    };
    let name = ui.fitting(inner, &[name, name.trim_end_matches("Words")]);
    ui.scene.begin_block();
    ui.in_voice(Voice::of(is_selected), |ui| {
        ui.label(text.take_top(name_height), Centre, font, main, name);
    });
    for (words, colour) in lines {
        ui.small(text.take_top(pitch), Centre, colour, words);
    }
}
