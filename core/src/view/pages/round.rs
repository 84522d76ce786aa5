//! A finished round's summary.

use super::{Draw, journey::level_result};
use crate::{
    app::{
        context::Context,
        goal::Stars,
        matches::{is_match, match_leader, next_terms, wins},
        owner::owning_player,
        pages::summary::Summary,
        results::shared_words,
        search::Tally,
    },
    boggle::{Round, Terms},
    save::Game,
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::{counts::gauge, frame::heading, list::Sheet, tile::tile},
        words::{self, Counted, line, name_in_round, percent, text},
    },
};

impl Draw for Summary {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (round, tally) = (cx.round(), cx.searches.tally.as_ref());
        if let Some(level) = round.terms.outset.occasion.level() {
            return level_result(ui, level, cx);
        }
        let name = match round.terms {
            Terms {
                best_of: best_of @ 2..,
                rounds_played,
                ..
            } => line(format_args!("Round {} of {best_of}", rounds_played + 1)),
            _ if tally.is_some_and(|tally| tally.all().is_complete()) => line("Board cleared!"),
            _ if round.is_hinted() => line("Hinted round"),
            _ => line("Round over"),
        };
        heading(
            ui,
            &name,
            &words::deal(round.origin(), round.terms.outset.occasion),
        );
        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        match round.seats() {
            1 => own_score(ui, &mut sheet, round, tally),
            _ => table_scores(ui, &mut sheet, cx),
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
            let stars = Stars::of(round, tally);
            let unit = if round.terms.is_clear {
                "word"
            } else {
                "point"
            };
            if let (Some(more), 1) = (stars.next_in(), round.seats()) {
                sheet.figure(
                    ui,
                    "Next star at",
                    text!("{}", Counted(stars.progress + more, unit)),
                );
            }
            sheet.figure(
                ui,
                "Everyday words",
                text!("{} of {}", tally.all().found, tally.all().total),
            );
            long_word(ui, &mut sheet, "Longest found", longest);
            if round.seats() > 1 {
                let shared = shared_words(round).count();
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
        if round.seats() == 1 && round.counted_seats() == 1 {
            recorded(ui, &mut sheet, cx);
        }
        sheet.finish(ui);
    }
}

/// Where a result went without anyone being asked.
fn recorded(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    if let Some(player) = owning_player(cx, Game::Boggle) {
        sheet.figure(
            ui,
            "Recorded for",
            cx.data.scoreboard().slot(player).name().as_str(),
        );
    }
}

pub(super) fn long_word(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, caption: &str, word: &str) {
    let word = if word.is_empty() { "–" } else { word };
    sheet.figure(
        ui,
        caption,
        ui.fitting(sheet.width(), &[&ui.capitals(word), &ui.letters(word)]),
    );
}

fn own_score(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, round: &Round, tally: Option<&Tally>) {
    let score = round.final_score(0);
    let height = if ui.is_wide() {
        ui.row + 2 * ui.gap + 2
    } else {
        2 * ui.row
    };
    if let Some(line) = sheet.take(height + ui.gap) {
        let digits = words::line(score);
        let stars = ui.heading_font.width(words::stars(3)) + 3 * ui.gap;
        let pitch = (height * 7 / 8).min((line.width() - stars) / digits.len() as i16);
        let mut line = line.centred(pitch * digits.len() as i16 + stars, height);
        if let Some(tally) = tally {
            let earned = words::stars(Stars::of(round, tally).earned);
            ui.label(
                line.take_right(stars),
                Align::Right,
                ui.heading_font,
                ui.palette.accent,
                earned,
            );
        }
        let first = line.take_left(pitch);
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

fn table_scores(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    let round = cx.round();
    if is_match(round)
        && next_terms(round).is_none()
        && let Some(area) = sheet.take(ui.row + ui.gap)
    {
        let verdict = match match_leader(round) {
            Some(seat) => line(format_args!("{} wins!", name_in_round(seat as u8, cx))),
            None => line("The match is drawn"),
        };
        ui.name(
            area,
            Align::Centre,
            ui.heading_font,
            ui.palette.good,
            &verdict,
        );
    }
    let best = (0..round.seats())
        .map(|seat| round.final_score(seat))
        .max()
        .unwrap_or(0);
    for seat in 0..round.seats() {
        let Some(row) = sheet.take(ui.row + ui.gap / 2) else {
            continue;
        };
        let score = round.final_score(seat);
        let (ground, colour, star) = match score == best && score > 0 {
            true => (ui.palette.accent, ui.palette.ink, "★ "),
            false => (ui.palette.surface, ui.palette.text, ""),
        };
        ui.scene
            .panel(row.inset(-ui.gap, (ui.gap / 2).min(1)), ui.radius(), ground);
        let mut rest = row.inset(ui.gap, 0);
        if round.terms.best_of > 1 {
            let place = rest.take_right(ui.small_font.width("won 8") + 3 * ui.gap);
            ui.small(
                place,
                Align::Right,
                colour,
                text!("won {}", wins(round)[usize::from(seat)]),
            );
        }
        rest.right = ui
            .body(rest, Align::Right, colour, text!("{star}{score}"))
            .left
            - ui.gap;
        ui.name(
            rest,
            Align::Left,
            ui.body_font,
            colour,
            &name_in_round(seat, cx),
        );
    }
}
