//! The scoreboard, a player's card, and the choice of player.

use embedded_graphics::pixelcolor::Rgb565;

use super::{Draw, profile::profile_figures};
use crate::{
    across::Level,
    app::{
        context::Context,
        pages::{card::Card, picker::Picker, records::Records, scores::Scores},
        results::{figures, is_seated, ranking},
        route::{Purpose, Side},
    },
    boggle::{Clock, Size},
    save::Game,
    scoreboard::Player,
    view::{
        area::Area,
        font::Font,
        ui::{Align, Ui},
        widgets::{
            dialog::dialog,
            frame::{heading, paged_heading},
            list::{Rows, Sheet, text_area},
        },
        words::{self, Brief, Counted, Line, line, text},
    },
};

/// Columns of figures at the right of a table's lines.
struct Columns<const N: usize> {
    captions: [&'static str; N],
    widths: [i16; N],
}

impl<const N: usize> Columns<N> {
    fn new(ui: &Ui<'_>, captions: [&'static str; N]) -> Self {
        let width = |caption| {
            ui.small_font
                .width(caption)
                .max(ui.small_font.width("9999"))
        };
        Self {
            captions,
            widths: captions.map(|caption| width(caption) + ui.line / 3 + 1),
        }
    }

    /// Returns what is left of `line`, for a name.
    fn draw(
        &self,
        ui: &mut Ui<'_>,
        mut line: Area,
        font: Font,
        colour: Rgb565,
        cells: [&str; N],
    ) -> Area {
        line.right -= self.widths.iter().sum::<i16>();
        let (mut right, mut name) = (line.right, line);
        for (at, (cell, width)) in cells.into_iter().zip(self.widths).enumerate() {
            // The first may be wider, at the name's cost.
            let left = if at == 0 { line.left } else { right + 1 };
            right += width;
            let cell = ui.label(line.between(left, right), Align::Right, font, colour, cell);
            if at == 0 {
                name.right = cell.left - ui.gap - 1;
            }
        }
        name
    }

    fn head(&self, ui: &mut Ui<'_>, line: Area, colour: Rgb565, name: &str) {
        let rest = self.draw(ui, line, ui.small_font, colour, self.captions);
        ui.small(rest, Align::Left, colour, ui.fitting(rest, &[name, ""]));
    }
}

fn columns(ui: &Ui<'_>, game: Game) -> Columns<3> {
    let is_narrow =
        ui.small_font.width("Classic Solved At par Streak") + 6 * ui.gap > ui.page.width();
    Columns::new(
        ui,
        match game {
            Game::Boggle => ["Best", "Games", "Total"],
            Game::AcrossWords if is_narrow => ["Won", "Par", "Streak"],
            Game::AcrossWords => ["Solved", "At par", "Streak"],
        },
    )
}

fn brief(figure: u64) -> Line {
    line(Brief(figure, 10_000))
}

impl Draw for Scores {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (scoreboard, game) = (cx.data.scoreboard(), self.game());
        let is_marked = |player: &Player| game == Game::Boggle && player.best_was_hinted();
        let has_marks = scoreboard.ranked().any(|(id, _)| is_marked(&cx.player(id)));
        match self.purpose {
            Purpose::MakeRoom(_) => heading(ui, "Remove which player?", ""),
            _ if has_marks => heading(ui, game.name(), "* with hints"),
            _ => heading(
                ui,
                game.name(),
                cx.languages.pack(cx.pack).map_or("", |pack| pack.name()),
            ),
        }
        let mut area = ui.body;
        let note = match self.purpose {
            Purpose::Play => next_round(cx),
            _ => line(Counted(scoreboard.len() as u32, "player")),
        };
        ui.small(
            area.take_bottom(ui.line + ui.gap),
            Align::Centre,
            ui.palette.dim,
            &note,
        );
        if scoreboard.is_empty() {
            return dialog(
                ui,
                area,
                "No scores yet",
                "",
                "Finish a game, and your name goes here.",
            );
        }
        let (columns, ranking) = (columns(ui, game), ranking(cx, game));
        columns.head(
            ui,
            text_area(ui, area.take_top(ui.line + ui.gap / 2)),
            ui.palette.dim,
            "Player",
        );
        let mut rows = Rows::choices(ui, area, ranking.len());
        rows.is_chosen_by_click = self.purpose != Purpose::Play;
        rows.draw(ui, &self.list, &mut |ui, row| {
            let player = &cx.player(ranking[row.index]);
            let [first, second, third] = figures(player, game).map(brief);
            let mark = if is_marked(player) { "*" } else { "" };
            let rest = columns.draw(
                ui,
                row.area,
                ui.small_font,
                row.main,
                [text!("{mark}{first}"), &second, &third],
            );
            ui.name(
                rest,
                Align::Left,
                ui.small_font,
                row.main,
                player.name().as_str(),
            );
        });
    }
}

fn next_round(cx: &Context<'_>) -> Line {
    let settings = cx.data.settings();
    let (size, clock) = (words::size(settings.size), words::clock(settings.clock));
    match settings.seats.get() {
        _ if cx.data.options().is_clear => line("Next: a board to clear"),
        1 => line(format_args!("Next: {size} · {clock}")),
        seats => line(format_args!("{seats} players · {size} · {clock}")),
    }
}

impl Draw for Card {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let player = &cx.player(self.player);
        let sides = self.sides(cx);
        paged_heading(ui, player.name().as_str(), self.at, sides.len());
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        let profile = cx
            .data
            .profile_of(cx.data.scoreboard().seat_of(self.player));
        match (sides.get(self.at), profile) {
            (Some(Side::Profile), Some(profile)) => profile_figures(ui, &mut sheet, profile, cx),
            (Some(Side::Figures(Game::Boggle)), _) => boggle_figures(ui, &mut sheet, player),
            _ => across_figures(ui, &mut sheet, player),
        }
        sheet.finish(ui);
    }
}

impl Draw for Records {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let player = cx.data.scoreboard().slot(self.player);
        heading(ui, player.name().as_str(), "AcrossWords");
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        across_figures(ui, &mut sheet, player);
        if self.was_chosen {
            sheet.skip(ui.gap);
            sheet.paragraph(ui, 0, "A chosen deal counts only as solved.");
        }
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

fn boggle_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, player: &Player) {
    let mark = if player.best_was_hinted() {
        " (hinted)"
    } else {
        ""
    };
    sheet.figure(ui, "Best in Boggle", text!("{}{mark}", player.best()));
    sheet.figure(ui, "Games", text!("{}", player.games()));
    sheet.figure(
        ui,
        "Total",
        text!("{}", Brief(player.total(), 1_000_000_000)),
    );
    sheet.skip(ui.gap);
    let sizes = [Size::Four, Size::Five];
    let columns = Columns::new(ui, sizes.map(words::size));
    let height = table(ui, sheet, &columns, "Bests");
    for &clock in Clock::ALL {
        let Some(row) = sheet.take(height) else {
            continue;
        };
        let best = |size| {
            player
                .best_for(size, clock)
                .map_or(line("–"), |best| brief(best.into()))
        };
        let [four, five] = sizes.map(best);
        let rest = columns.draw(ui, row, ui.small_font, ui.palette.text, [&four, &five]);
        ui.small(rest, Align::Left, ui.palette.dim, words::clock(clock));
    }
}

fn across_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, player: &Player) {
    let columns = columns(ui, Game::AcrossWords);
    sheet.skip(ui.gap - 1);
    let height = table(ui, sheet, &columns, "Puzzles");
    for &level in Level::ALL {
        let Some(row) = sheet.take(height) else {
            continue;
        };
        let record = player.record(level);
        let [solved, at_par, streak] =
            [record.solved(), record.at_par(), record.streak()].map(|figure| brief(figure.into()));
        let rest = columns.draw(
            ui,
            row,
            ui.small_font,
            ui.palette.text,
            [&solved, &at_par, &streak],
        );
        ui.small(rest, Align::Left, ui.palette.dim, words::level(level));
    }
}

impl Draw for Picker {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        match cx.data.round().filter(|_| self.game == Game::Boggle) {
            Some(round) => {
                let seat = round.counted_seats();
                match round.seats() {
                    1 => heading(ui, "Who played?", ""),
                    _ => heading(ui, text!("Who is player {}?", seat + 1), ""),
                }
                let line = ui.body.take_top(ui.line + ui.gap);
                ui.small(
                    text_area(ui, line),
                    Align::Left,
                    ui.palette.dim,
                    text!("{}", Counted(round.final_score(seat), "point")),
                );
            }
            None => heading(ui, "Who solved it?", ""),
        }
        Rows::choices(ui, ui.body, Self::rows(cx)).draw(ui, &self.list, &mut |ui, row| {
            let Some((id, player)) = cx.data.scoreboard().ranked().nth(row.index) else {
                ui.body(row.area, Align::Left, row.lesser, "+ New player");
                return;
            };
            let (mut area, mut colour) = (row.area, row.main);
            if is_seated(cx, self.game, id) {
                area.right = ui.small(area, Align::Right, row.lesser, "✓ counted").left - ui.gap;
                colour = row.lesser;
            }
            ui.name(
                area,
                Align::Left,
                ui.body_font,
                colour,
                player.name().as_str(),
            );
        });
    }
}
