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
                entered_line(ui, area.take_top(field), self);
                // The window's front end has a keyboard.
                if ui.is_touch || ui.has_keys() {
                    return;
                }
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
                let finger = ui.tappable(0);
                let part = match ui.is_wide() {
                    true if ui.is_window() => {
                        area.take_left(area.width() - 7 * finger).inset(ui.gap, 0)
                    }
                    false if ui.is_window() => {
                        area = area.between(0, ui.page.right);
                        area.take_top(area.height() - 4 * finger - 3 * ui.gap)
                            .inset(3 * ui.gap, ui.gap)
                    }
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
                let count = text!("{} of {}", editor.text.len(), editor.limit);
                heading(ui, "Enter a board", &count);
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
    ui.small(ui.header, Left, ui.palette.bad, &text!("✗ {problem}"));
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
    let text = ui.label(room, Centre, font, ui.palette.text, shown);
    let left = text.right + ui.gap / 2;
    let caret = field.between(left, left + (ui.gap / 2).max(1));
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
    let (keys, mut columns) = editor.keys();
    // A phone is seven fingers wide.
    if ui.is_touch && columns == 9 {
        columns = 7;
    }
    let (across, down) = (
        columns as i16,
        keys.chars().count().div_ceil(columns) as i16,
    );
    let width = area.width() / across;
    let tallest = if ui.is_window() { width } else { width * 8 / 5 };
    let height = (area.height() / down).min(ui.tappable(tallest));
    let first = area
        .centred(width * across, height * down)
        .sized(width, height);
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
            _ if index == editor.selected && (!ui.is_touch || key == DONE) => {
                (ui.palette.accent, ui.palette.ink)
            }
            DONE => (ui.palette.surface, ui.palette.good),
            _ => (ui.palette.surface, ui.palette.text),
        };
        ui.scene
            .target(area, Target::Row(index as u16, Some(Button::A)));
        let cap = area.between(area.left + seam, area.right - ui.gap / 4);
        ui.scene.panel(cap.inset(0, seam), ui.gap, ground);
        let mut key = line(editor.cased(key));
        if !editor.is_name() {
            key = ui.letters(&key);
        }
        ui.label(area, Centre, font, colour, &key);
    }
}
