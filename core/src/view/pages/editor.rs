//! The grid of keys, and what has been entered on it.

use super::prelude::*;
use crate::{
    app::pages::{
        editor::{DONE, Editor, Field, Problem},
        play,
    },
    view::widgets::tile::{Grid, blank_tile, hollow, tile},
};

impl Draw for Editor {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        title(ui, self, cx);
        let mut area = ui.body.inset(ui.gap, ui.gap / 2);
        let field = ui.row + 2 * (ui.gap - 1);
        match self.field {
            Field::NewPlayer | Field::Rename(_) | Field::Seat => {
                entered_line(ui, area.take_top(field), self)
            }
            Field::Number => {
                let mut part = match ui.is_wide() {
                    true => area.take_left(area.width() / 2),
                    false => area.take_top(field + ui.row),
                };
                entered_line(ui, part.take_top(field), self);
                // What a deal number depends on.
                let options = super::home::options_of(play::way(cx), cx);
                ui.message(part, ui.small_font, ui.palette.dim, &[&options, ""]);
                area = area.centred(area.width().min(7 * ui.row), area.height());
            }
            Field::Letters | Field::Reset => {
                let part = match ui.is_wide() {
                    true => area.take_left(area.height()).inset(ui.gap, 0),
                    false => area.take_top(area.height() - 3 * (ui.row + ui.gap / 2) - ui.gap),
                };
                entered_board(ui, part, self, self.has_qu(cx));
            }
        }
        area.take_top(ui.gap - 1);
        keys(ui, area, self);
    }
}

fn title(ui: &mut Ui<'_>, editor: &Editor, cx: &Context<'_>) {
    let Some(problem) = editor.problem else {
        return match editor.field {
            Field::NewPlayer | Field::Seat => heading(ui, "Who plays?", ""),
            Field::Rename(id) if id == cx.player => heading(ui, "Your name", ""),
            Field::Rename(_) => heading(ui, "Rename", ""),
            Field::Number => heading(ui, "Deal number", &play::spec(cx).title()),
            Field::Letters | Field::Reset => {
                heading(
                    ui,
                    "Enter a board",
                    &text!("{} of {}", editor.text.len(), editor.limit),
                );
            }
        };
    };
    let problem = match problem {
        Problem::Incomplete if editor.text.trim().is_empty() => "Nothing is entered",
        Problem::Incomplete => "Fill every tile",
        Problem::Full => "There is no room",
        Problem::Unwanted if editor.field == Field::Number => "Digits only",
        Problem::Unwanted => "Letters only",
        Problem::NumberTooLarge => "At most 4294967295",
        Problem::NameTaken => "That name is taken",
        Problem::ScoreboardFull => "Scoreboard is full",
    };
    heading(ui, "", "");
    ui.small(
        ui.header,
        Align::Left,
        ui.palette.bad,
        &text!("✗ {problem}"),
    );
}

fn entered_line(ui: &mut Ui<'_>, field: Area, editor: &Editor) {
    let room = field.inset(2 * ui.gap + 1, 0);
    // Of a name too wide to show, the end is what is being typed.
    let shown = ui.small_font.tail(&editor.text, room.width());
    ui.scene.panel(field, ui.radius(), ui.palette.surface);
    let font = if ui.is_monochrome {
        ui.body_font
    } else {
        ui.heading_font
    };
    let text = ui.label(room, Align::Centre, font, ui.palette.text, shown);
    let caret = Area::new(
        text.right + ui.gap / 2,
        field.top,
        (ui.gap / 2).max(1),
        field.height(),
    );
    ui.scene
        .panel(caret.inset(0, field.height() / 6), 0, ui.palette.accent);
}

fn entered_board(ui: &mut Ui<'_>, area: Area, editor: &Editor, has_qu: bool) {
    let grid = Grid::new(area, editor.limit.isqrt() as u8);
    for (at, (row, column)) in grid.places().enumerate() {
        let area = grid.at(row, column);
        match editor.text.get(at..=at) {
            Some("q") if has_qu => tile(ui, area, ui.palette.tile, "qu"),
            Some(letter) => tile(ui, area, ui.palette.tile, letter),
            None if at == editor.text.len() => blank_tile(ui, area, ui.palette.accent_tile),
            None => hollow(ui, area),
        }
    }
}

fn keys(ui: &mut Ui<'_>, area: Area, editor: &Editor) {
    let (keys, columns) = editor.keys();
    let (across, down) = (columns as i16, (keys.chars().count() / columns) as i16);
    let width = area.width() / across;
    let height = (area.height() / down).min(width * 8 / 5);
    let first = area
        .centred(width * across, height * down)
        .take_top(height)
        .take_left(width);
    let font = if columns > 3 || ui.is_monochrome {
        ui.body_font
    } else {
        ui.heading_font
    };
    let seam = i16::from(!ui.is_monochrome);
    ui.scene.begin_block();
    for (index, key) in keys.chars().enumerate() {
        let area = first.row(index / columns).column(index % columns);
        let (ground, colour) = match key {
            _ if index == editor.selected => (ui.palette.accent, ui.palette.ink),
            DONE => (ui.palette.surface, ui.palette.good),
            _ => (ui.palette.surface, ui.palette.text),
        };
        ui.scene
            .target(area, Target::Row(index as u16, Some(Button::A)));
        ui.scene.panel(
            area.inset(seam, seam)
                .between(area.left + seam, area.right - ui.gap / 4),
            ui.gap,
            ground,
        );
        let key = line(editor.cased(key));
        let key = if editor.is_name() {
            key
        } else {
            ui.letters(&key)
        };
        ui.label(area, Align::Centre, font, colour, &key);
    }
}
