//! The journey's map, and the end of a level.

use super::Draw;
use crate::{
    app::{
        Button, Target,
        context::Context,
        goal::Stars,
        pages::journey::{COLUMNS, Journey},
    },
    journey::{Goal, Level, is_open},
    occasion::LEVELS,
    view::{
        area::Area,
        palette::TileColours,
        ui::{Align, Ui},
        widgets::{
            frame::heading,
            list::{ground, scroll_bar},
            tile::{blank_tile, cursor_ring, face, ring_width},
        },
        words::{self, line, text},
    },
};

impl Draw for Journey {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let profile = cx.data.profile();
        heading(
            ui,
            "Journey",
            text!("★ {} of {}", profile.journey_stars(), 3 * LEVELS),
        );
        let mut area = ui.body;
        let foot = area.take_bottom(ui.line + ui.gap);

        let rows = (area.height() / (2 * ui.line + ui.gap)) as usize;
        let top = (self.selected / COLUMNS / rows * rows).min(LEVELS / COLUMNS - rows);
        scroll_bar(ui, area, top..top + rows, LEVELS / COLUMNS);
        let area = ground(ui, area);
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
            let stars = is_open(&profile.journey, level).then_some(profile.journey[level]);
            ui.scene.target(
                cell,
                Target::Row(level as u16, (level == self.selected).then_some(Button::A)),
            );
            level_tile(ui, cell, level, stars, level == self.selected);
        }

        let (colour, [words, short]) = match self.can_play(cx) {
            true => (
                ui.palette.text,
                words::goal(Level::get(self.selected as u8)),
            ),
            false => (
                ui.palette.dim,
                ["Win a star to go further", "Not open yet"].map(line),
            ),
        };
        let numbered = line(format_args!("{} · {words}", self.selected + 1));
        ui.small(
            foot,
            Align::Centre,
            colour,
            ui.fitting(foot, &[&numbered, &words, &short]),
        );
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
    let number = ui.body(upper, Align::Centre, colours.letter, text!("{}", level + 1));
    let Some(stars) = stars.map(words::stars) else {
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

pub(super) fn level_result(ui: &mut Ui<'_>, level: &Level, cx: &Context<'_>) {
    let round = cx.round();
    heading(
        ui,
        &words::deal(round.origin(), round.terms.outset.occasion),
        "",
    );
    let Some(stars) = cx
        .searches
        .tally
        .as_ref()
        .map(|tally| Stars::of(round, tally))
    else {
        return;
    };
    let (progress, whole) = (stars.progress, stars.marks[2]);
    let verdict = match (stars.next_in(), round.terms.outset.occasion.goal()) {
        (None, _) if round.is_hinted() => line("Done, with a hint"),
        (None, _) => line("Well done!"),
        (_, Some(Goal::Beat(_))) => line(format_args!("{progress} to its {}", whole - 1)),
        (_, Some(Goal::Longest(..))) => line(format_args!("Yours had {progress}")),
        _ => line(format_args!("{progress} of {whole}")),
    };
    let height = (ui.body.height() / 4).min(2 * ui.row);
    let mut area = ui.body.centred(ui.body.width() - 2 * ui.gap, 4 * height);
    let (x, y) = area.take_top(height * 3 / 2).middle();
    ui.scene
        .caption((x, y), ui.small_font, words::stars(stars.earned));
    for (place, star) in (-1..).zip(words::stars(stars.earned).chars()) {
        let (middle, side) = ((x + place * height * 5 / 4, y), height);
        let is_earned = star == '★';
        let colours = if is_earned {
            ui.palette.accent_tile
        } else {
            TileColours {
                letter: ui.palette.dim,
                ..ui.palette.sunken_tile
            }
        };
        let tile = Area::around(middle, side);
        blank_tile(ui, tile, colours);
        ui.ornament(
            face(ui, tile).middle(),
            ui.heading_font,
            colours.letter,
            star,
        );
    }
    let colour = if stars.next_in().is_none() {
        ui.palette.good
    } else {
        ui.palette.text
    };
    ui.label(
        area.take_top(height),
        Align::Centre,
        ui.heading_font,
        colour,
        &verdict,
    );
    let [full, short] = words::goal(level);
    ui.message(area, ui.small_font, ui.palette.dim, &[&full, &short]);
}
