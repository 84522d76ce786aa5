//! A player's profile, and the choice of who is playing.

use super::Draw;
use crate::{
    app::{
        context::Context,
        pages::players::{Players, Row},
    },
    occasion::LEVELS,
    profile::{Profile, RECENT_ROUNDS},
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::{
            frame::heading,
            list::{Rows, Sheet},
        },
        words::{Counted, Line, line, text},
    },
};

impl Draw for Players {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Who is playing?", "");
        let mut area = ui.body;
        let note = match self.row(cx) {
            Row::Player(_) => "Results go to this name",
            Row::New if cx.data.chosen_player().is_none() => "Keeps the guest's stars",
            Row::New => "With a fresh journey",
            Row::Guest => "Asks for a name each time",
        };
        ui.small(
            area.take_bottom(ui.line + ui.gap),
            Align::Centre,
            ui.palette.dim,
            note,
        );
        let (scoreboard, chosen) = (cx.data.scoreboard(), cx.data.chosen_player());
        Rows::choices(ui, area, Self::len(cx)).draw(ui, &self.list, &mut |ui, row| {
            let (name, is_chosen) = match Self::rows(cx).nth(row.index) {
                Some(Row::Player(id)) => (scoreboard.slot(id).name().as_str(), chosen == Some(id)),
                Some(Row::New) => ("+ New player", false),
                _ => ("Guest", chosen.is_none()),
            };
            let mark = ui.small(
                row.area,
                Align::Right,
                row.lesser,
                if is_chosen { "✓" } else { "" },
            );
            ui.name(
                row.area.between(row.area.left, mark.left - ui.gap),
                Align::Left,
                ui.body_font,
                row.main,
                name,
            );
        });
    }
}

pub(super) fn profile_figures(
    ui: &mut Ui<'_>,
    sheet: &mut Sheet<'_>,
    profile: &Profile,
    cx: &Context<'_>,
) {
    let finds = profile.finds_with(cx.pack);
    let streak = cx
        .today
        .or(profile.calendar.last_day)
        .map_or(0, |today| profile.calendar.streak(today));
    super::round::long_word(ui, sheet, "Longest word", finds.longest.as_str());
    super::round::long_word(ui, sheet, "Best word", finds.best.as_str());
    sheet.figure(
        ui,
        "Stars",
        text!(
            "★ {}",
            profile.stars.saturating_add(profile.journey_stars())
        ),
    );
    sheet.figure(ui, "Boards cleared", text!("{}", profile.cleared));
    sheet.figure(
        ui,
        "Journey",
        text!("★ {} of {}", profile.journey_stars(), 3 * LEVELS),
    );
    sheet.figure(ui, "Streak", text!("{}", Counted(streak.into(), "day")));
    let left = ui.body.height() - 7 * (ui.line + ui.gap / 2) - ui.gap;
    let height = if left >= ui.row { left } else { 2 * ui.row };
    sheet.keep_together(ui.line + ui.gap / 2 + height);
    let rounds = profile.recent_rounds();
    let best = rounds.clone().map(|bar| bar.score).max();
    sheet.figure(
        ui,
        "Last rounds",
        &best.map_or(line("–"), |best| line(format_args!("best {best}"))),
    );
    if let Some(area) = sheet.take(height) {
        bars(ui, area, profile, best.unwrap_or(0));
    }
}

/// As high as each round's score, and coloured by its stars.
fn bars(ui: &mut Ui<'_>, mut area: Area, profile: &Profile, best: u16) {
    let palette = ui.palette;
    ui.scene.panel(area.take_bottom(1), 0, palette.dim);
    let first = area.between(area.left, area.left + area.width() / RECENT_ROUNDS as i16);
    let mut scores = Line::new();
    for (at, bar) in profile.recent_rounds().enumerate() {
        let height = (area.height() - 1) as u32 * u32::from(bar.score) / u32::from(best.max(1));
        let colour =
            [palette.dim, palette.text, palette.good, palette.accent][usize::from(bar.stars)];
        let mut column = first.column(at);
        column.take_right((ui.gap / 2).max(1));
        ui.scene
            .panel(column.take_bottom(height as i16 + 1), 0, colour);
        scores = line(format_args!("{scores} {}", bar.score));
    }
    ui.scene
        .caption(area.middle(), ui.small_font, scores.trim());
}
