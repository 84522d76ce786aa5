//! The pages of a round between several seats.

use super::Draw;
use crate::{
    app::{
        context::Context,
        pages::{
            lineup::{Lineup, ROWS, Row},
            rival::Rival,
            strikes::Strikes,
        },
        results::shared_words,
    },
    boggle::{Seat, points},
    view::{
        ui::{Align, Ui},
        widgets::{
            dialog::dialog,
            frame::heading,
            list::{Rows, stepped_value},
        },
        words::{self, line, name_in_round, seat_name, text},
    },
};

impl Draw for Lineup {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let settings = cx.data.settings();
        heading(
            ui,
            "Match",
            text!(
                "{} · {}",
                words::size(settings.size),
                words::clock(settings.clock)
            ),
        );
        let note = match self.row() {
            Row::Start if self.can_start() => "Shared words cancel out",
            Row::Start => "It takes two, one human",
            Row::BestOf => "Rounds",
            Row::Seat(_) => "A player, a CPU or nobody",
        };
        let mut area = ui.body;
        ui.small(
            area.take_bottom(ui.line + ui.gap),
            Align::Centre,
            ui.palette.dim,
            note,
        );
        Rows::choices(ui, area, ROWS.len()).draw(ui, &self.list, &mut |ui, row| {
            let (name, value) = match ROWS[row.index] {
                Row::Start => (line("Start"), None),
                Row::BestOf => (line("Best of"), Some(line(self.best_of))),
                Row::Seat(at) => (
                    line(format_args!("Seat {}", at + 1)),
                    Some(match self.seats[at] {
                        None => line("Nobody"),
                        Some(Seat::Guest) => line("Guest"),
                        Some(seat) => seat_name(seat, at as u8, cx.data.scoreboard()),
                    }),
                ),
            };
            let name = ui.body(row.area, Align::Left, row.main, &name);
            if let Some(value) = value {
                stepped_value(
                    ui,
                    row,
                    row.area.between(name.right + ui.gap, row.area.right),
                    &value,
                );
            }
        });
    }
}

impl Draw for Rival {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        dialog(
            ui,
            ui.page,
            &name_in_round(cx.round().seat(), cx),
            "",
            "is taking its turn.",
        );
    }
}

impl Draw for Strikes {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let round = cx.round();
        heading(
            ui,
            "Shared words",
            text!("{} of {}", self.struck, shared_words(round).count()),
        );
        let mut area = ui.body.inset(2 * ui.gap, 0);
        let height = ui.row.min(area.height() / 5);
        let stage = area.take_top((area.height() - 4 * height).min(3 * height));
        let last = shared_words(round).take(self.struck).last();
        if let Some((word, _)) = last {
            let shown = if cx.dictionary.is_blocked(word) {
                line("A word")
            } else {
                ui.capitals(word)
            };
            let text = ui.name(
                stage,
                Align::Centre,
                ui.heading_font,
                ui.palette.text,
                &shown,
            );
            ui.scene.panel(
                text.centred(text.width() + 2 * ui.gap, (ui.gap / 2).max(1)),
                0,
                ui.palette.bad,
            );
        }
        for seat in 0..round.seats() {
            let mut row = area.take_top(height);
            let score = row.take_right(ui.body_font.width("99999"));
            ui.body(
                score,
                Align::Right,
                ui.palette.accent,
                text!("{}", self.score(round, seat)),
            );
            if let Some((word, _)) = last.filter(|(_, finders)| finders.contains(seat)) {
                row.right = ui
                    .small(
                        row,
                        Align::Right,
                        ui.palette.bad,
                        text!("-{}", points(word.len())),
                    )
                    .left;
            }
            ui.name(
                row,
                Align::Left,
                ui.body_font,
                ui.palette.text,
                &name_in_round(seat, cx),
            );
        }
    }
}
