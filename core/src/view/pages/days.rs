//! A day's deals, and the calendar.

use super::Draw;
use crate::{
    app::{
        Button, Target,
        context::Context,
        pages::{
            calendar::Calendar,
            today::{ROWS, Today, is_in_hand},
        },
        progress::is_on_time,
    },
    daily::Plan,
    date::Date,
    save::Game,
    view::{
        area::Area,
        font,
        scene::Voice,
        ui::{Align, Ui},
        widgets::{frame::heading, list::Rows},
        words::{self, Counted, Line, WEEKDAYS, line, text},
    },
};

fn dated(date: Date) -> Line {
    line(format_args!(
        "{} {}",
        WEEKDAYS[date.weekday()],
        words::day(date)
    ))
}

impl Draw for Today {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (calendar, today) = (&cx.data.profile().calendar, cx.today.unwrap_or(self.date));
        let (day, streak) = (calendar.day(self.date), calendar.streak(today));
        let is_in_hand = |game| is_in_hand(game, self.date, cx);
        heading(ui, &dated(self.date), text!("Streak {streak}"));
        let mut area = ui.body;
        let note = match self.game() {
            None => line("Play a day that you missed"),
            Some(game) if is_in_hand(game) => line("Carry on with it"),
            Some(game) if day.stars(game).is_some() => line("Again, for no more stars"),
            Some(_) if cx.today.is_some() && !is_on_time(cx, self.date) => {
                line("Too late for the streak")
            }
            Some(_) => line("The first try counts"),
        };
        let foot = area.take_bottom(ui.line + ui.gap);
        ui.small(foot, Align::Centre, ui.palette.dim, &note);

        let spare = area.height() - ROWS.len() as i16 * ui.row - 2 * ui.gap;
        if spare >= 2 * ui.line + 2 * ui.gap {
            let mut week = area.take_top(spare.min(4 * ui.row)).inset(ui.gap, ui.gap);
            if week.height() >= 2 * ui.line + 2 * ui.row {
                let words = match streak {
                    0 => line("Start a streak"),
                    days => line(format_args!("{} in a row", Counted(days.into(), "day"))),
                };
                ui.label(
                    week.take_top(ui.row + 2 * ui.gap),
                    Align::Centre,
                    ui.heading_font,
                    ui.palette.good,
                    &words,
                );
            }
            let first = weekday_names(ui, &mut week).take_top(week.height().min(ui.row + ui.gap));
            for weekday in 0..7 {
                let date = self.date.plus(weekday as i8 - self.date.weekday() as i8);
                day_cell(
                    ui,
                    first.column(weekday),
                    date,
                    date == self.date,
                    date > today,
                    cx,
                );
            }
        }
        Rows::choices(ui, area, ROWS.len()).draw(ui, &self.list, &mut |ui, row| {
            let game = ROWS[row.index];
            let name = ui.body(
                row.area,
                Align::Left,
                row.main,
                game.map_or("Calendar", Game::name),
            );
            let remark = match game.map(|game| (game, day.stars(game))) {
                None => "",
                Some((game, _)) if is_in_hand(game) => "Begun",
                Some((_, Some(stars))) => words::stars(stars),
                Some((Game::Boggle, None)) => "3 min",
                Some((Game::AcrossWords, None)) => words::level(Plan::of(self.date).level),
            };
            let rest = row.area.between(name.right + ui.gap, row.area.right);
            ui.small(
                rest,
                Align::Right,
                row.lesser,
                ui.fitting(rest, &[remark, ""]),
            );
        });
    }
}

/// Takes a line off the top of `area`, and gives the first of the seven columns below it.
fn weekday_names(ui: &mut Ui<'_>, area: &mut Area) -> Area {
    let names = first_column(area.take_top(ui.line));
    for (weekday, name) in WEEKDAYS.iter().enumerate() {
        ui.small(
            names.column(weekday),
            Align::Centre,
            ui.palette.dim,
            &name[..1],
        );
    }
    first_column(*area)
}

fn first_column(area: Area) -> Area {
    let width = area.width() / 7;
    area.centred(7 * width, area.height()).take_left(width)
}

/// A day that was kept is filled, and one that was played late is only shaded.
fn day_cell(
    ui: &mut Ui<'_>,
    cell: Area,
    date: Date,
    is_selected: bool,
    is_to_come: bool,
    cx: &Context<'_>,
) {
    let (palette, day) = (ui.palette, cx.data.profile().calendar.day(date));
    let (ground, colour, mark) = match (day.is_on_time(), day.is_played()) {
        (true, _) => (palette.good_tile.face, palette.good_tile.letter, "✓"),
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
        ui.small(
            cell.inset(-1, 0),
            Align::Centre,
            colours.letter,
            text!("{number}{mark}"),
        );
        return;
    }
    if is_selected {
        ui.scene.panel(cell, ui.radius() + 1, palette.accent);
    }
    let rim = if is_selected { (ui.gap + 1) / 2 } else { 1 };
    ui.scene
        .panel(cell.inset(rim, rim), ui.radius() - rim / 2, ground);
    let number = ui.small(cell, Align::Centre, colour, &number);
    ui.scene
        .caption((number.right, number.middle().1), ui.small_font, mark);
}

impl Draw for Calendar {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (date, day) = (self.date, cx.data.profile().calendar.day(self.date));

        match self.asks_today {
            true => heading(ui, text!("Is it {} {}?", dated(date), date.year()), ""),
            false => heading(ui, text!("{} {}", dated(date), date.year()), ""),
        }
        let mut area = ui.body.inset(2 * ui.gap * i16::from(!ui.is_monochrome), 0);
        if area.height() >= 9 * ui.line {
            let stars = |game| day.stars(game).map_or("–", words::stars);
            let note = match self.asks_today {
                true => line("Choose today's date"),
                false => line(format_args!(
                    "Boggle {}  Across {}",
                    stars(Game::Boggle),
                    stars(Game::AcrossWords)
                )),
            };
            let foot = area.take_bottom(ui.line + ui.gap).between(0, ui.page.right);
            ui.small(
                foot,
                Align::Centre,
                ui.palette.dim,
                ui.fitting(foot, &[&note, ""]),
            );
        }
        let mut column = match area.height() >= 6 * ui.line {
            true => weekday_names(ui, &mut area),
            false => first_column(area),
        };
        let first_day = date.plus(1 - date.day() as i8);
        let days = first_day.weekday()..first_day.weekday() + usize::from(date.days_in_month());
        let first = column.take_top(area.height() / days.end.div_ceil(7) as i16);
        for (number, place) in (1..).zip(days) {
            let (other, cell) = (
                first_day.plus(number - 1),
                first.row(place / 7).column(place % 7),
            );
            ui.scene.target(
                cell,
                Target::Row(number as u16, (other == date).then_some(Button::A)),
            );
            let voice = if other == date {
                Voice::Selected
            } else {
                Voice::Plain
            };
            ui.in_voice(voice, |ui| {
                day_cell(
                    ui,
                    cell,
                    other,
                    other == date,
                    self.is_to_come(other, cx),
                    cx,
                )
            });
        }
        // For a pointer, which has no other way to the next month.
        if ui.is_monochrome {
            return;
        }
        for (way, x) in [(-1, ui.gap), (1, ui.page.right - ui.gap)] {
            let middle = (x, area.middle().1);
            ui.ornament(middle, ui.small_font, ui.palette.dim, font::arrow(0, way));
            ui.scene
                .target(area.between(x - ui.gap, x + ui.gap), Target::Page(way));
        }
    }
}
