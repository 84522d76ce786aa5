//! The journey's map.

use super::prelude::*;
use crate::{
    app::pages::map::{COLUMNS, Map},
    play::{CHAPTERS, LEVELS, Mode, modes::Level, stars},
    view::widgets::{
        list::{ground, scroll_bar},
        tile::{blank_tile, cursor_ring, face, ring_width},
    },
};

impl Draw for Map {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (journey, chapter) = (&cx.progress.journey, self.selected / 10);
        let name = |chapter: usize| text!("{}. {}", chapter + 1, CHAPTERS[chapter]);
        let title = if ui.is_window() {
            line("Journey")
        } else {
            name(chapter)
        };
        heading(
            ui,
            &title,
            &text!("★ {} of {}", journey.total(), 3 * LEVELS),
        );
        match Level::spec(self.selected).map(|spec| spec.mode) {
            Some(Mode::Level(level)) if self.can_play(cx) => {
                let numbered = text!("{} · {}", self.selected + 1, level.task());
                ui.foot(ui.palette.text, &[&numbered, &level.task(), ""]);
            }
            _ => ui.foot(
                ui.palette.dim,
                &["Win a star to go further", "Not open yet"],
            ),
        }
        let area = ground(ui, ui.body);
        let levels = |ui: &mut Ui<'_>, area: Area, first: usize, rows: usize| {
            let cell = area.sized(area.width() / COLUMNS as i16, area.height() / rows as i16);
            for (at, level) in (first..first + rows * COLUMNS).enumerate() {
                let (cell, is_selected) = (
                    cell.row(at / COLUMNS).column(at % COLUMNS),
                    level == self.selected,
                );
                let target = Target::Row(level as u16, is_selected.then_some(Button::A));
                ui.scene.target(cell, target);
                let stars = journey.is_open(level).then(|| journey.stars(level));
                level_tile(ui, cell, level, stars, is_selected);
            }
        };
        // A chapter is two rows.
        if let Some(top) = ui.begin_scroll(ui.body) {
            let first = area.sized(area.width(), ui.row + 2 * ui.tappable(2 * ui.row));
            for at in 0..CHAPTERS.len() {
                let mut block = first.row(at).moved(0, -top as i16);
                if !block.overlap(area).is_empty() {
                    ui.small(
                        block.take_top(ui.row).inset(ui.gap, 0),
                        Left,
                        ui.palette.dim,
                        &name(at),
                    );
                    levels(ui, block, 10 * at, 2);
                }
            }
            let [top, bottom, height] = [chapter, chapter + 1, CHAPTERS.len()]
                .map(|at| at as i32 * i32::from(first.height()));
            return ui.end_scroll(height, top..bottom, false);
        }
        let rows = ((ui.body.height() / (2 * ui.line + ui.gap)) as usize).clamp(2, 6) & !1;
        let top = (self.selected / COLUMNS / rows * rows).min(LEVELS / COLUMNS - rows);
        scroll_bar(ui, ui.body, top..top + rows, LEVELS / COLUMNS);
        levels(ui, area, top * COLUMNS, rows);
    }
}

/// `stars` is `None` for a level that is not open yet.
fn level_tile(ui: &mut Ui<'_>, cell: Area, level: usize, stars: Option<u8>, is_selected: bool) {
    let (palette, margin) = (ui.palette, ring_width(ui) * i16::from(!ui.is_monochrome));
    let tile = cell.inset((margin + 1) / 2, (margin + 1) / 2);
    let colours = match stars {
        _ if is_selected && ui.is_monochrome => palette.accent_tile,
        _ if is_selected => palette.cursor_tile,
        _ if ui.is_monochrome => palette.tile,
        None => palette.faint_tile(),
        Some(0) => palette.tile,
        Some(3) => palette.accent_tile,
        Some(_) => palette.good_tile,
    };
    if is_selected && !ui.is_monochrome {
        cursor_ring(ui, tile);
    }
    blank_tile(ui, tile, colours);
    let mut upper = face(ui, tile);
    let lower = upper.take_bottom(stars.map_or(0, |_| upper.height() / 2));
    let number = ui.body(upper, Centre, colours.letter, &line(level + 1));
    let Some(stars) = stars.map(stars::shown) else {
        return;
    };
    ui.scene
        .caption((number.right, number.middle().1), ui.small_font, stars);
    let pitch = ui.small_font.width("★").min((lower.width() - 2) / 3);
    for (place, star) in (-1..).zip(stars.chars()) {
        let (x, y) = lower.middle();
        // In one colour a row of them would be a blur.
        let is_dot = ui.is_monochrome && star == '☆';
        let (middle, star) = (
            (x + place * pitch, y - ui.gap / 4),
            if is_dot { '·' } else { star },
        );
        ui.ornament(middle, ui.small_font, colours.letter, star);
    }
}
