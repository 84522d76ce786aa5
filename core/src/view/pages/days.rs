//! The week above a day's games, the calendar, and a past day's answers.

use super::prelude::*;
use crate::{
    app::pages::{calendar::Calendar, today::Answers},
    date::Date,
    play::{Kind, day, stars},
    view::{font, scene::Voice},
};

/// The streak and the week, in what a menu of that `height` leaves of the body.
pub(super) fn week(ui: &mut Ui<'_>, date: Date, height: i16, cx: &Context<'_>) {
    let today = cx.likely_day().unwrap_or(date);
    let spare = ui.body.height() - height - ui.gap;
    if spare < 2 * ui.line + 2 * ui.gap {
        return;
    }
    let mut week = ui
        .body
        .take_top(spare.min(4 * ui.row))
        .inset(ui.gap, ui.gap / 2);
    if week.height() >= 2 * ui.line + 2 * ui.row {
        let words = match cx.progress.streak(today) {
            0 => line("Start a streak"),
            days => text!("{} in a row", Counted(days.into(), "day")),
        };
        ui.title(week.take_top(ui.row + 2 * ui.gap), ui.palette.good, &words);
    }
    let first = weekday_names(ui, &mut week).take_top(week.height().min(ui.row + ui.gap));
    for weekday in 0..7 {
        let other = date.plus(weekday as i8 - date.weekday() as i8);
        let cell = first.column(weekday);
        day_cell(ui, cell, other, other == date, other > today, cx);
    }
}

/// The streak and its spare days, for a heading.
pub(super) fn streak(ui: &Ui<'_>, cx: &Context<'_>) -> Line {
    let run = cx
        .likely_day()
        .map(|today| cx.progress.calendar.run(today))
        .unwrap_or_default();
    let long = text!("Streak {}, {} spare", run.days, run.spares);
    if run.spares > 0 && ui.fits(ui.header, &text!("Wed 28 Mar {long}  ")) {
        long
    } else {
        text!("Streak {}", run.days)
    }
}

impl Draw for Answers {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Answers", &self.date.brief());
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        if let Some(secret) = self.dealt(cx).and_then(|dealt| dealt.hidden.first()) {
            sheet.title(ui, ui.palette.good, &ui.capitals(secret));
            sheet.paragraph(ui, 0, cx.words.sets.clue_to_secret(secret).unwrap_or(""));
            sheet.skip(ui.line / 2);
        }
        if let Some((words, theme)) = day::puzzle(cx.words.dictionary, &cx.words.sets, self.date) {
            sheet.figure(ui, "The puzzle", theme.unwrap_or(""));
            sheet.paragraph(ui, 0, &ui.capitals(&line(words)));
        }
        sheet.finish(ui);
    }
}

/// Takes a line off the top of `area`, and gives the first of the seven columns below it.
fn weekday_names(ui: &mut Ui<'_>, area: &mut Area) -> Area {
    let names = first_column(area.take_top(ui.line));
    for weekday in 0..7 {
        let name = &"MTWTFSS"[weekday..=weekday];
        ui.small(names.column(weekday), Centre, ui.palette.dim, name);
    }
    first_column(*area)
}

fn first_column(area: Area) -> Area {
    let width = area.width() / 7;
    area.centred(7 * width, area.height()).take_left(width)
}

/// A day that was kept is filled, one that took a spare day has the accent, and one that was played late is only shaded.
fn day_cell(
    ui: &mut Ui<'_>,
    cell: Area,
    date: Date,
    is_selected: bool,
    is_to_come: bool,
    cx: &Context<'_>,
) {
    let (palette, day) = (ui.palette, cx.progress.calendar.day(date));
    let (ground, colour, mark) = match (day.is_kept(), day.is_played()) {
        (true, _) => (palette.good_tile.face, palette.good_tile.letter, "✓"),
        _ if cx.likely_day().is_some_and(|today| date < today)
            && cx.progress.calendar.is_spared(date) =>
        {
            (palette.accent_tile.edge, palette.ink, "+")
        }
        (false, true) => (palette.sunken_tile.face, palette.text, "·"),
        _ if is_to_come => (palette.background, palette.dim, ""),
        _ => (palette.background, palette.text, ""),
    };
    let number = line(date.day());
    if ui.is_monochrome {
        let colours = if is_selected {
            palette.accent_tile
        } else {
            palette.tile
        };
        ui.scene.panel(cell, 0, colours.face);
        let marked = text!("{number}{mark}");
        ui.small(cell.inset(-1, 0), Centre, colours.letter, &marked);
        return;
    }
    if is_selected {
        ui.scene.panel(cell, ui.radius() + 1, palette.accent);
    }
    let rim = if is_selected { (ui.gap + 1) / 2 } else { 1 };
    ui.scene
        .panel(cell.inset(rim, rim), ui.radius() - rim / 2, ground);
    let number = ui.small(cell, Centre, colour, &number);
    ui.scene
        .caption((number.right, number.middle().1), ui.small_font, mark);
}

impl Draw for Calendar {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (date, day) = (self.date, cx.progress.calendar.day(self.date));
        let name = text!(
            "{:.3} {} {}",
            date.weekday_name(),
            date.brief(),
            date.year()
        );
        let question = text!("Is it {name}?");
        heading(ui, if self.asks_today { &question } else { &name }, "");
        // A pointer has no other way to the next month than its arrows, which lie at the sides or above.
        let reach = ui.tappable(2 * ui.gap) * i16::from(!ui.is_monochrome);
        let mut area = ui.body.inset(reach, 0);
        let above = (ui.is_window() && ui.is_tall()).then(|| {
            area = ui.body.sized(
                ui.body.width(),
                ui.body.height().min(8 * reach + 3 * ui.line),
            );
            area.take_top(reach)
        });
        if area.height() >= (9 * ui.line).max(6 * reach + 2 * ui.line + ui.gap) {
            let stars = |kind| day.stars(kind).map_or("–", stars::shown);
            let is_past = cx.today.is_some_and(|today| date < today);
            let note = match self.asks_today {
                true => line("Choose today's date"),
                false if is_past && cx.progress.calendar.is_spared(date) => {
                    line("A spare day kept the streak")
                }
                false => text!(
                    "Board {}  Puzzle {}",
                    stars(Kind::Round),
                    stars(Kind::Puzzle)
                ),
            };
            let foot = area.take_bottom(ui.line + ui.gap).between(0, ui.page.right);
            ui.optional(foot, Centre, ui.palette.dim, &[&note]);
        }
        let first_day = date.plus(1 - date.day() as i8);
        let days = first_day.weekday()..first_day.weekday() + usize::from(date.days_in_month());
        let weeks = days.end.div_ceil(7) as i16;
        let mut column = match area.height() >= (6 * ui.line).max(weeks * reach + ui.line) {
            true => weekday_names(ui, &mut area),
            false => first_column(area),
        };
        let first = column.take_top(area.height() / weeks);
        for (number, place) in (1..).zip(days) {
            let other = first_day.plus(number - 1);
            let (cell, is_selected) = (first.row(place / 7).column(place % 7), other == date);
            let target = Target::Row(number as u16, is_selected.then_some(Button::A));
            ui.scene.target(cell, target);
            ui.in_voice(Voice::of(is_selected), |ui| {
                day_cell(ui, cell, other, is_selected, self.is_to_come(other, cx), cx)
            });
        }
        if let Some(above) = above {
            let month = name.splitn(3, ' ').last().unwrap_or("");
            ui.body(above, Centre, ui.palette.text, month);
        }
        for (way, left) in [(-1, 0), (1, ui.page.right - reach)] {
            if !ui.is_monochrome {
                let end = above.unwrap_or(area).between(left, left + reach);
                let font = if ui.is_window() {
                    ui.body_font
                } else {
                    ui.small_font
                };
                ui.ornament(end.middle(), font, ui.palette.dim, font::arrow(0, way));
                ui.scene.target(end, Target::Page(way));
            }
        }
    }
}
