//! A floor of the Tower, and its charms.

use super::{
    prelude::*,
    stage::{Stage, diagonals, grip_arrows},
};
use crate::{
    app::{
        Pad,
        motion::Motion,
        pages::{
            charms::{Charms, HeldCharms},
            tower::Tower,
        },
    },
    boggle::Cell,
    play::tower::Run,
    view::{
        motion::{Moving, WHOLE, shake, share},
        widgets::{
            boggle_board::{Marks, boggle_board},
            counts::{gauge, percent},
        },
    },
};

impl Draw for Tower {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (run, stage, palette) = (cx.game().run(), Stage::new(ui, 5, 0), ui.palette);
        let mut status = stage.status;
        status.left = ui
            .small(
                status,
                Align::Left,
                palette.text,
                &text!("Floor {}", run.floor()),
            )
            .right
            + ui.gap;
        match (run.twist(run.floor()), run.twist(run.floor() + 1)) {
            (Some(twist), _) => ui.optional(status, Align::Right, palette.bad, &[twist.name, "!"]),
            (_, Some(twist)) => ui.optional(
                status,
                Align::Right,
                palette.dim,
                &[&text!("Next: {}", twist.name)],
            ),
            _ => ui.optional(status, Align::Right, palette.dim, &[&cx.game().label()]),
        };
        word_bar(ui, stage.word, self, cx);

        let moving = Moving::new(cx, self.grip.as_ref().and_then(|grip| grip.pull()));
        let cursor = Some(self.tracer.cursor).filter(|_| cx.pad != Pad::Touch);
        boggle_board(
            ui,
            stage.grid,
            &run.board(),
            &self.tracer.path,
            cursor,
            Marks {
                run: Some(run),
                moving,
                ..Marks::default()
            },
        );
        stage.grid.targets(ui);
        diagonals(ui, stage.grid, &self.tracer, &run.board());
        let gripped = self
            .grip
            .as_ref()
            .filter(|_| !cx.is_touch())
            .and_then(|grip| Cell::new(grip.cursor.0, grip.cursor.1));
        if let Some(cell) = gripped.filter(|cell| moving.is_in_place(cell.row(), cell.column())) {
            grip_arrows(ui, stage.grid, (cell.row(), cell.column()));
        }
        side_panel(ui, stage.side, run, cx);
    }
}

fn word_bar(ui: &mut Ui<'_>, area: Area, page: &Tower, cx: &Context<'_>) {
    let (run, palette, path) = (cx.game().run(), ui.palette, &page.tracer.path);
    let word = ui.capitals(&page.tracer.word(&run.board()));
    let tail = ui.small_font.tail(&word, area.width());
    let say = |ui: &mut Ui<'_>, choices: &[&str]| {
        ui.message(area, ui.small_font, palette.accent, choices)
    };
    match &page.remark {
        Some((remark, true)) => ui.message(area, ui.body_font, palette.good, &[remark, "✓"]),
        Some((remark, false)) => ui.message(
            area.inset(ui.gap.max(2), 0).moved(shake(ui, cx), 0),
            ui.body_font,
            palette.bad,
            &[remark, "✗"],
        ),
        None if page.grip.is_some() && cx.is_touch() => {
            say(ui, &["Drag a row or a column", "Drag a line"])
        }
        None if page.grip.is_some() => say(ui, &["Slide its row or its column", "Slide a line"]),
        None if !word.is_empty() && run.check(cx.words.dictionary, path).is_ok() => {
            let worth = run.worth(path);
            let sum = text!("{}×{} = {}", worth.letters, worth.factor, worth.points());
            ui.message(
                area,
                ui.body_font,
                palette.good,
                &[&text!("{word} {sum}"), &sum, "✓"],
            );
        }
        None if !word.is_empty() => {
            _ = ui.label(area, Align::Centre, ui.heading_font, palette.text, tail)
        }
        // The first floor teaches by doing.
        None if run.floor() == 1 && run.score() == 0 => {
            say(
                ui,
                &[&text!(
                    "Score {} in {}",
                    run.target(),
                    Counted(run.words_left().into(), "word")
                )],
            );
        }
        None if run.floor() == 1 => say(
            ui,
            &["Slide a line for a longer word", "Slides make long words"],
        ),
        None => say(
            ui,
            &[run.twist(run.floor()).map_or("", |twist| twist.text), ""],
        ),
    }
}

fn side_panel(ui: &mut Ui<'_>, mut area: Area, run: &Run, cx: &Context<'_>) {
    let palette = ui.palette;
    let score = match cx.motion() {
        Some((motion @ Motion::Fall(fall), age)) => {
            let to_come = u64::from(fall.points) * (WHOLE - share(age, 0, motion.millis())) as u64
                / WHOLE as u64;
            run.score().saturating_sub(to_come as u32)
        }
        _ => run.score(),
    };
    let target = run.target();
    if area.width() >= 5 * ui.line {
        ui.name(
            area.take_top(ui.row),
            Align::Centre,
            ui.heading_font,
            palette.accent,
            &text!("{score}/{target}"),
        );
    } else {
        ui.name(
            area.take_top(ui.row),
            Align::Centre,
            ui.heading_font,
            palette.accent,
            &line(score),
        );
        ui.optional(
            area.take_top(ui.line),
            Align::Centre,
            palette.dim,
            &[&text!("of {target}"), &line(target)],
        );
    }
    gauge(
        ui,
        area.take_top(ui.gap.max(3)),
        percent(score, target),
        palette.good,
    );
    area.take_top(ui.gap);
    let left = [
        Counted(run.words_left().into(), "word"),
        Counted(run.slides_left().into(), "slide"),
    ]
    .map(line);
    let names = run.charms().map(|charm| (line(charm.name), palette.dim));
    for (words, colour) in left.into_iter().zip([palette.text; 2]).chain(names) {
        if area.height() >= ui.line {
            let short = words
                .strip_suffix("ords")
                .map_or(Line::new(), |start| text!("{start}ds"));
            ui.optional(
                area.take_top(ui.line),
                Align::Centre,
                colour,
                &[&words, &short],
            );
        }
    }
}

impl Draw for Charms {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (run, palette) = (cx.game().run(), ui.palette);
        heading(
            ui,
            if self.taken.is_some() {
                "Give up which?"
            } else {
                "Take a charm"
            },
            &text!("Floor {} ✓", run.floors_cleared()),
        );
        let next = run.twist(run.floors_cleared() + 1);
        if let Some(twist) = next.filter(|_| !ui.is_monochrome) {
            ui.foot(
                palette.bad,
                &[
                    &text!("Next: {}", twist.text),
                    &text!("Next: {}", twist.name),
                ],
            );
        }
        let text = |row| self.charm(row, cx).map_or("", |charm| charm.text);
        let height = ui.row
            + ui.height_of(
                ui.body.inset(3 * ui.gap, 0),
                "Far too many words for any one line here",
            );
        let is_roomy = 3 * height + ui.row <= ui.body.height() && self.taken.is_none();
        if !is_roomy {
            let spare = ui.body.height() - self.len() as i16 * ui.row - ui.gap;
            let foot = ui.body.take_bottom(spare.max(2 * ui.line));
            let (text, foot) = (text(self.list.selected(self.len())), foot.inset(ui.gap, 0));
            ui.excerpt(
                foot.centred(foot.width(), ui.height_of(foot, text).min(foot.height())),
                palette.accent,
                text,
            );
        }
        let height = if is_roomy {
            ui.body.height() / 4
        } else {
            ui.row
        };
        Rows {
            height,
            ..Rows::choices(ui, ui.body, self.len())
        }
        .draw(ui, &self.list, &mut |ui, row| {
            let mut area = row.area;
            let name = self.charm(row.index, cx).map_or("None", |charm| charm.name);
            ui.body(
                area.take_top(ui.row.min(height)),
                Align::Centre,
                row.main,
                name,
            );
            ui.excerpt(area, row.lesser, text(row.index));
        });
    }
}

impl Draw for HeldCharms {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let run = cx.game().run();
        heading(
            ui,
            "Charms",
            if run.charms().next().is_none() {
                "None yet"
            } else {
                ""
            },
        );
        let mut sheet = Sheet::new(ui, ui.body, &self.0);
        let twists = [run.floor(), run.floor() + 1]
            .into_iter()
            .filter_map(|floor| Some((floor, run.twist(floor)?)));
        let twists = twists.map(|(floor, twist)| (text!("Floor {floor}"), twist.text));
        for (name, text) in run
            .charms()
            .map(|charm| (line(charm.name), charm.text))
            .chain(twists)
        {
            sheet.keep_together(3 * ui.line);
            if let Some(area) = sheet.take(ui.line) {
                ui.small(area, Align::Left, ui.palette.accent, &name);
            }
            sheet.paragraph(ui, 0, text);
            sheet.skip(ui.gap);
        }
        sheet.finish(ui);
    }
}
