//! The list of players, the scoreboards, and a player's card.

use embedded_graphics::pixelcolor::Rgb565;

use super::prelude::*;
use crate::{
    across::Level,
    app::{
        page::Page,
        pages::players::{Card, Players, Purpose, Row, figures},
    },
    boggle::{Clock, Size},
    play::{Kind, LEVELS},
    players::{Progress, RECENT_ROUNDS},
    view::widgets::{dialog::dialog, list::text_area},
};

/// Columns of figures at the right of a table's lines.
struct Columns<const N: usize> {
    captions: [&'static str; N],
    widths: [i16; N],
}

impl<const N: usize> Columns<N> {
    fn new(ui: &Ui<'_>, captions: [&'static str; N]) -> Self {
        let width = |caption| ui.small_font.width(caption);
        Self {
            captions,
            widths: captions.map(|caption| width(caption).max(width("9999")) + ui.line / 3 + 1),
        }
    }

    /// Returns what is left of `line`, for a name.
    fn draw(&self, ui: &mut Ui<'_>, mut line: Area, colour: Rgb565, cells: [&str; N]) -> Area {
        line.right -= self.widths.iter().sum::<i16>();
        let (mut right, mut name) = (line.right, line);
        for (at, (cell, width)) in cells.into_iter().zip(self.widths).enumerate() {
            // The first may be wider, at the name's cost.
            let left = if at == 0 { line.left } else { right + 1 };
            right += width;
            let cell = ui.small(line.between(left, right), Right, colour, cell);
            if at == 0 {
                name.right = cell.left - ui.gap - 1;
            }
        }
        name
    }

    fn head(&self, ui: &mut Ui<'_>, line: Area, colour: Rgb565, name: &str) {
        let rest = self.draw(ui, line, colour, self.captions);
        ui.small(rest, Left, colour, ui.fitting(rest, &[name, ""]));
    }
}

fn columns(ui: &Ui<'_>, kind: Kind) -> Columns<3> {
    let is_narrow =
        ui.small_font.width("Classic Solved At par Streak") + 6 * ui.gap > ui.page.width();
    let captions = match kind {
        Kind::Round => ["Best", "Games", "Total"],
        _ if is_narrow => ["Won", "Par", "Streak"],
        _ => ["Solved", "At par", "Streak"],
    };
    Columns::new(ui, captions)
}

/// A figure for a narrow column: from 10,000 on in thousands, millions and so on.
fn brief(mut figure: u64) -> Line {
    let mut unit = 0;
    while figure >= if unit == 0 { 10_000 } else { 1000 } {
        (figure, unit) = (figure / 1000, unit + 1);
    }
    let unit = ["", "k", "M", "G", "T", "P", "E"][unit];
    text!("{}{unit}", figure as u32)
}

impl Draw for Players {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        if let Purpose::Scores(kind) = self.purpose {
            return scoreboard(ui, self, kind, cx);
        }
        heading(ui, "Who is playing?", "");
        let note = match self.selected(cx) {
            Some(Row::New) if cx.is_guest() => "Keeps the guest's stars",
            Some(Row::New) => "With a fresh journey",
            _ => "Each has their own games",
        };
        ui.foot(ui.palette.dim, &[note]);
        Rows::choices(ui, ui.body, self.len(cx)).draw(ui, &self.list, &mut |ui, mut row| {
            let own = self.row(row.index, cx);
            if let Some(Row::Player(_)) = own {
                row.take_button(ui, "Card");
            }
            let is_chosen = own == Some(Row::Player(cx.player));
            let mark = if is_chosen { "✓" } else { "" };
            row.area.right = ui.small(row.area, Right, row.lesser, mark).left - ui.gap;
            let name = self.label(row.index, cx).unwrap_or_default();
            ui.name(row.area, Left, ui.body_font, row.main, &name);
        });
    }
}

fn scoreboard(ui: &mut Ui<'_>, page: &Players, kind: Kind, cx: &Context<'_>) {
    let name = if kind == Kind::Round {
        "Boggle"
    } else {
        "AcrossWords"
    };
    heading(ui, name, cx.words.pack.map_or("", |pack| pack.name()));
    if cx.ranking.is_empty() {
        let detail = "Finish a game, and it goes here.";
        return dialog(ui, ui.body, "No scores yet", "", detail);
    }
    let (columns, head) = (columns(ui, kind), ui.body.take_top(ui.line + ui.gap / 2));
    columns.head(ui, text_area(ui, head), ui.palette.dim, "Player");
    Rows::choices(ui, ui.body, cx.ranking.len()).draw(ui, &page.list, &mut |ui, row| {
        let id = cx.ranking[row.index];
        let progress = cx.data.progress(id, cx.words.language());
        let [first, second, third] = figures(&progress, kind).map(brief);
        let is_hinted = kind == Kind::Round && progress.best_was_hinted;
        let first = text!("{}{first}", if is_hinted { "*" } else { "" });
        let rest = columns.draw(ui, row.area, row.main, [&first, &second, &third]);
        ui.small_name(rest, Left, row.main, &cx.name_of(id));
    });
}

impl Draw for Card {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let progress = &cx.data.progress(self.player, cx.words.language());
        let stars = progress.stars.saturating_add(progress.journey_stars());
        heading(ui, &cx.name_of(self.player), &text!("★ {stars}"));
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        let days = |days: u16| line(Counted(days.into(), "day"));
        let streak = cx.likely_day().map_or(0, |today| progress.streak(today));
        let (calendar, journey) = (&progress.calendar, progress.journey_stars());
        sheet.figure(ui, "Streak", &days(streak));
        sheet.figure(ui, "Longest streak", &days(calendar.longest));
        sheet.figure(ui, "Days played", &line(calendar.days_played));
        sheet.figure(ui, "Secrets found", &line(calendar.secrets));
        sheet.figure(ui, "Journey", &text!("★ {journey} of {}", 3 * LEVELS));
        sheet.figure(ui, "Tower", &line(Counted(progress.tower_floor(), "floor")));
        sheet.figure(ui, "Wordbook", &line(Counted(progress.collected(), "word")));
        sheet.word(ui, "Longest word", &progress.longest_word);
        sheet.word(ui, "Best word", &progress.best_word);
        boggle_figures(ui, &mut sheet, progress);
        across_figures(ui, &mut sheet, progress);
        sheet.finish(ui);
    }
}

/// Starts a table of four rows, on one screen. Returns the height of a row.
fn table<const N: usize>(
    ui: &mut Ui<'_>,
    sheet: &mut Sheet<'_>,
    columns: &Columns<N>,
    name: &str,
) -> i16 {
    let height = (ui.line + ui.gap / 2 + ui.gap / 4).min(ui.body.height() / 5);
    sheet.keep_together(5 * height);
    if let Some(line) = sheet.take(height) {
        ui.scene
            .panel(line.inset(-ui.gap, 0), ui.radius(), ui.palette.surface);
        columns.head(ui, line, ui.palette.text, name);
    }
    height
}

fn boggle_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, progress: &Progress) {
    let mark = if progress.best_was_hinted {
        " (hinted)"
    } else {
        ""
    };
    sheet.figure(ui, "Best in Boggle", &text!("{}{mark}", progress.best()));
    sheet.figure(ui, "Games", &line(progress.games()));
    sheet.figure(ui, "Total", &brief(progress.total()));
    sheet.figure(ui, "Boards cleared", &line(progress.cleared));
    if let Some(best) = progress.recent.iter().map(|bar| bar.score).max() {
        sheet.keep_together(ui.line + ui.gap / 2 + 2 * ui.row);
        sheet.figure(ui, "Last rounds", &text!("best {best}"));
        if let Some(area) = sheet.take(2 * ui.row) {
            bars(ui, area, progress, best);
        }
    }
    sheet.skip(ui.gap);
    let sizes = [Size::Four, Size::Five];
    let columns = Columns::new(ui, sizes.map(Size::name));
    let height = table(ui, sheet, &columns, "Bests");
    for &clock in Clock::ALL {
        let Some(row) = sheet.take(height) else {
            continue;
        };
        let [four, five] = sizes.map(|size| {
            progress
                .best_for(size, clock)
                .map_or(line("–"), |best| brief(best.into()))
        });
        let rest = columns.draw(ui, row, ui.palette.text, [&four, &five]);
        ui.small(rest, Left, ui.palette.dim, clock.name());
    }
}

fn across_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, progress: &Progress) {
    let columns = columns(ui, Kind::Puzzle);
    sheet.skip(ui.gap);
    let height = table(ui, sheet, &columns, "Puzzles");
    for &level in Level::ALL {
        let Some(row) = sheet.take(height) else {
            continue;
        };
        let record = progress.puzzle(level);
        let [solved, at_par, streak] =
            [record.solved, record.at_par, record.streak].map(|figure| brief(figure.into()));
        let rest = columns.draw(ui, row, ui.palette.text, [&solved, &at_par, &streak]);
        ui.small(rest, Left, ui.palette.dim, level.name());
    }
}

/// As high as each round's score, and coloured by its stars.
fn bars(ui: &mut Ui<'_>, mut area: Area, progress: &Progress, best: u16) {
    let palette = ui.palette;
    ui.scene.panel(area.take_bottom(1), 0, palette.dim);
    let first = area.between(area.left, area.left + area.width() / RECENT_ROUNDS as i16);
    let mut scores = Line::new();
    for (at, bar) in progress.recent.iter().enumerate() {
        let height = (area.height() - 1) as u32 * u32::from(bar.score) / u32::from(best.max(1));
        let colour =
            [palette.dim, palette.text, palette.good, palette.accent][usize::from(bar.stars)];
        let mut column = first.column(at);
        column.take_right((ui.gap / 2).max(1));
        ui.scene
            .panel(column.take_bottom(height as i16 + 1), 0, colour);
        scores = text!("{scores} {}", bar.score);
    }
    ui.scene
        .caption(area.middle(), ui.small_font, scores.trim());
}
