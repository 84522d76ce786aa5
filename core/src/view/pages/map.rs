//! The journey's map.

use super::prelude::*;
use crate::{
    app::pages::map::{COLUMNS, Map},
    play::{CHAPTERS, LEVELS, Mode, modes::Level, stars},
    view::{
        palette::TileColours,
        widgets::{
            list::{ground, scroll_bar},
            tile::{blank_tile, cursor_ring, face, ring_width},
        },
    },
};

impl Draw for Map {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (journey, chapter) = (&cx.progress.journey, self.selected / 10);
        heading(
            ui,
            &text!("{}. {}", chapter + 1, CHAPTERS[chapter]),
            &text!("★ {} of {}", journey.total(), 3 * LEVELS),
        );
        match Level::spec(self.selected).map(|spec| spec.mode) {
            Some(Mode::Level(level)) if self.can_play(cx) => {
                ui.foot(
                    ui.palette.text,
                    &[
                        &text!("{} · {}", self.selected + 1, level.task()),
                        &level.task(),
                        "",
                    ],
                );
            }
            _ => ui.foot(
                ui.palette.dim,
                &["Win a star to go further", "Not open yet"],
            ),
        }
        // A chapter is two rows.
        let rows = ((ui.body.height() / (2 * ui.line + ui.gap)) as usize).clamp(2, 6) & !1;
        let top = (self.selected / COLUMNS / rows * rows).min(LEVELS / COLUMNS - rows);
        scroll_bar(ui, ui.body, top..top + rows, LEVELS / COLUMNS);
        let area = ground(ui, ui.body);
        let first = Area::new(
            area.left,
            area.top,
            area.width() / COLUMNS as i16,
            area.height() / rows as i16,
        );
        for at in 0..rows * COLUMNS {
            let (level, cell) = (
                top * COLUMNS + at,
                first.row(at / COLUMNS).column(at % COLUMNS),
            );
            ui.scene.target(
                cell,
                Target::Row(level as u16, (level == self.selected).then_some(Button::A)),
            );
            level_tile(
                ui,
                cell,
                level,
                journey.is_open(level).then(|| journey.stars(level)),
                level == self.selected,
            );
        }
    }
}

/// `stars` is `None` for a level that is not open yet.
fn level_tile(ui: &mut Ui<'_>, cell: Area, level: usize, stars: Option<u8>, is_selected: bool) {
    let (palette, margin) = (ui.palette, ring_width(ui) * i16::from(!ui.is_monochrome));
    let tile = cell.inset((margin + 1) / 2, (margin + 1) / 2);
    let colours = match stars {
        _ if is_selected && ui.is_monochrome => palette.accent_tile,
        _ if is_selected => palette.cursor_tile,
        None => TileColours {
            letter: palette.dim,
            ..palette.sunken_tile
        },
        Some(0) => palette.tile,
        Some(3) => palette.accent_tile,
        Some(_) => palette.good_tile,
    };
    let colours = if ui.is_monochrome && !is_selected {
        palette.tile
    } else {
        colours
    };
    if is_selected && !ui.is_monochrome {
        cursor_ring(ui, tile);
    }
    blank_tile(ui, tile, colours);
    let mut upper = face(ui, tile);
    let lower = upper.take_bottom(stars.map_or(0, |_| upper.height() / 2));
    let number = ui.body(
        upper,
        Align::Centre,
        colours.letter,
        &text!("{}", level + 1),
    );
    let Some(stars) = stars.map(stars::shown) else {
        return;
    };
    ui.scene
        .caption((number.right, number.middle().1), ui.small_font, stars);
    let pitch = ui.small_font.width("★").min((lower.width() - 2) / 3);
    for (place, star) in (-1..).zip(stars.chars()) {
        let (x, y) = lower.middle();
        // In one colour a row of them would be a blur.
        let star = if ui.is_monochrome && star == '☆' {
            '·'
        } else {
            star
        };
        ui.ornament(
            (x + place * pitch, y - ui.gap / 4),
            ui.small_font,
            colours.letter,
            star,
        );
    }
}
