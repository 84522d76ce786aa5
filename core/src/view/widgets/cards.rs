//! Large cards in two columns.

use super::tile::{blank_tile, face};
use crate::{
    app::{Button, Target, list::Cards},
    view::{
        area::Area,
        palette::TileColours,
        scene::Voice,
        ui::{Align, Ui},
    },
};

pub struct Card<'t> {
    pub name: &'t str,
    /// These two are left out where there is no room.
    pub words: &'t str,
    pub figure: &'t str,
}

/// Draws the one at `at` of `len` cards that share `area`.
pub fn card(ui: &mut Ui<'_>, area: Area, cards: &Cards, (at, len): (usize, usize), card: Card<'_>) {
    let (palette, rows) = (ui.palette, len.div_ceil(Cards::COLUMNS) as i16);
    let first = Area::new(
        area.left,
        area.top,
        area.width() / Cards::COLUMNS as i16,
        (area.height() / rows).min(if ui.is_window() { 6 } else { 5 } * ui.row),
    );
    let cell = first.row(at / Cards::COLUMNS).column(at % Cards::COLUMNS);
    let (tile, is_selected) = (cell.inset(ui.gap / 2, ui.gap / 2), at == cards.selected);
    let (colours, lesser, bright) = match is_selected {
        true => (
            palette.accent_tile,
            palette.accent_tile.letter,
            palette.accent_tile.letter,
        ),
        false => (
            TileColours {
                letter: palette.text,
                ..palette.sunken_tile
            },
            palette.text,
            palette.accent,
        ),
    };
    ui.scene
        .target(cell, Target::Row(at as u16, Some(Button::A)));
    blank_tile(ui, tile, colours);

    let inner = face(ui, tile).inset(ui.gap.max(2) - 1, 0);
    let lines = [card.words, card.figure].into_iter().zip([lesser, bright]);
    let room =
        ((inner.height() - ui.row.min(ui.line + ui.gap)) / (ui.line - ui.gap / 2)).max(0) as usize;
    let lines: heapless::Vec<_, 2> = lines
        .filter(|(text, _)| !text.is_empty() && ui.fits(inner, text))
        .take(room)
        .collect();
    let (pitch, name_height) = (ui.line - ui.gap / 2, ui.row.min(ui.line + ui.gap));
    let mut text = inner.centred(inner.width(), name_height + pitch * lines.len() as i16);
    ui.scene.begin_block();
    let font = if inner.height() >= 3 * ui.row {
        ui.heading_font
    } else {
        ui.body_font
    };
    ui.in_voice(
        if is_selected {
            Voice::Selected
        } else {
            Voice::Plain
        },
        |ui| {
            ui.label(
                text.take_top(name_height),
                Align::Centre,
                font,
                colours.letter,
                ui.fitting(inner, &[card.name, card.name.trim_end_matches("Words")]),
            );
        },
    );
    for (words, colour) in lines {
        ui.small(text.take_top(pitch), Align::Centre, colour, words);
    }
}
