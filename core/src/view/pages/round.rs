//! A finished round's summary.

use super::Draw;
use crate::{
    app::{context::Context, pages::summary::Summary, search::Tally},
    boggle::Round,
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::{counts::gauge, frame::heading, list::Sheet, tile::tile},
        words::{self, Capitals, percent, text},
    },
};

impl Draw for Summary {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (round, tally) = (cx.round(), cx.searches.tally.as_ref());
        let name = if round.is_hinted() {
            "Hinted round"
        } else {
            "Round over"
        };
        heading(ui, name, text!("{}", words::Deal(round.origin())));
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        match round.seats() {
            1 => own_score(ui, &mut sheet, round.final_score(0), tally),
            _ => table_scores(ui, &mut sheet, round, tally),
        }
        if let Some(tally) = tally {
            sheet.skip(ui.gap - 1);
            let words = round.words().map(|(word, _)| word);
            let is_longer =
                |word: &str, best: &str| word.len() > best.len() && !cx.dictionary.is_blocked(word);
            let longest = words.fold(
                "",
                |best, word| if is_longer(word, best) { word } else { best },
            );
            sheet.figure(
                ui,
                "Everyday words",
                text!("{} of {}", tally.all().found, tally.all().total),
            );
            long_word(ui, &mut sheet, "Longest found", longest);
            if round.seats() > 1 {
                let shared = round
                    .words()
                    .filter(|(_, finders)| finders.count() > 1)
                    .count();
                sheet.figure(ui, "Shared, so cancelled", text!("{shared}"));
            } else {
                long_word(
                    ui,
                    &mut sheet,
                    "Longest to find",
                    tally.longest.as_deref().unwrap_or(""),
                );
            }
        }
        sheet.finish(ui);
    }
}

fn long_word(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, caption: &str, word: &str) {
    let word = if word.is_empty() { "–" } else { word };
    sheet.figure(
        ui,
        caption,
        ui.fitting(sheet.width(), &[text!("{}", Capitals(word)), word]),
    );
}

fn own_score(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, score: u32, tally: Option<&Tally>) {
    let height = if ui.is_wide() {
        ui.row + 2 * ui.gap + 2
    } else {
        2 * ui.row
    };
    if let Some(line) = sheet.take(height + ui.gap) {
        let (digits, pitch) = (words::line(score), height * 7 / 8);
        let first = line
            .centred(pitch * digits.len() as i16, height)
            .take_left(pitch);
        for at in 0..digits.len() {
            let area = first.column(at);
            tile(
                ui,
                Area {
                    right: area.right - (ui.gap * 3 + 1) / 4,
                    ..area
                },
                ui.palette.accent_tile,
                &digits[at..=at],
            );
        }
    }
    let Some(tally) = tally else { return };
    if let Some(bar) = sheet.take(3 * ui.gap).filter(|_| !ui.is_monochrome) {
        gauge(
            ui,
            bar.inset(0, ui.gap / 2),
            percent(score, tally.points),
            ui.palette.good,
        );
    }
    if let Some(line) = sheet.take(ui.line + ui.gap / 2) {
        ui.small(
            line,
            Align::Centre,
            ui.palette.text,
            text!("{score} of {} points", tally.points),
        );
    }
}

fn table_scores(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, round: &Round, tally: Option<&Tally>) {
    let scores = (0..round.seats()).map(|seat| round.final_score(seat));
    let best = scores.clone().max().unwrap_or(0);
    for (seat, score) in scores.enumerate() {
        let Some(row) = sheet.take(ui.row + ui.gap / 2) else {
            continue;
        };
        let (ground, colour, star) = match score == best && score > 0 {
            true => (ui.palette.accent, ui.palette.ink, " ★"),
            false => (ui.palette.surface, ui.palette.text, ""),
        };
        ui.scene
            .panel(row.inset(-ui.gap, (ui.gap / 2).min(1)), ui.radius(), ground);
        let mut rest = row.inset(ui.gap, 0);
        rest.left = ui
            .body(
                rest,
                Align::Left,
                colour,
                text!("Player {}{star}", seat + 1),
            )
            .right;
        let share = rest.take_right(ui.small_font.width("100%") + ui.gap);
        ui.body(rest, Align::Right, colour, text!("{score}"));
        if let Some(tally) = tally {
            ui.name(
                share,
                Align::Right,
                ui.small_font,
                colour,
                text!("{}%", percent(score, tally.points)),
            );
        }
    }
}
