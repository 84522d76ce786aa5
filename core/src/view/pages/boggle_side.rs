//! The panel by the Boggle board: the score, the stars, and as much else as there is room for.

use super::{boggle::TRAVEL_MS, prelude::*};
use crate::{
    app::motion::Motion,
    play::{Count, Goal, LONG, stars},
    view::{
        motion::{WHOLE, share},
        widgets::counts::{count, count_of_length, gauge, percent},
    },
};

/// Gives the middle of the score.
pub(super) fn side_panel(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) -> (i16, i16) {
    let (game, goal, palette) = (cx.game(), cx.game().goal(), ui.palette);
    let score = match cx.motion() {
        Some((Motion::Score { points, .. }, age)) => game.round().score().saturating_sub(
            points * (WHOLE - share(age, TRAVEL_MS - 32, 192)) as u32 / WHOLE as u32,
        ),
        _ => game.round().score(),
    };
    let middle = score_card(ui, &mut area, score, goal.stars);
    if cx.tally.is_none() || area.height() < ui.line + ui.gap.max(3) {
        return middle;
    }
    if let Some(rival) = game.rival_score() {
        race(ui, &mut area, score, rival);
    } else {
        // A level counts towards its own goal.
        let is_own = goal.unit == "word" || game.spec().is_fixed() && game.day().is_none();
        let all = if is_own {
            Count {
                found: goal.progress as u16,
                total: goal.whole as u16,
            }
        } else {
            game.count()
        };
        let mut line = area.take_top(ui.line);
        if area.width() >= 7 * ui.line {
            count(ui, line.take_right(line.width() * 2 / 5), Align::Right, all);
            next_star(ui, line, Align::Left, goal);
        } else {
            count(ui, line, Align::Centre, all);
        }
        gauge(
            ui,
            area.take_top(ui.gap.max(3)),
            percent(all.found.into(), all.total.into()),
            palette.good,
        );
        if area.width() < 7 * ui.line && area.height() >= ui.line {
            next_star(ui, area.take_top(ui.line), Align::Centre, goal);
        }
    }
    area.take_top(ui.gap / 2);
    if area.width() >= 7 * ui.line && area.height() >= 5 * ui.line && all_lengths_count(cx) {
        lengths(ui, &mut area, cx);
    }
    recent_words(ui, area, cx);
    middle
}

fn all_lengths_count(cx: &Context<'_>) -> bool {
    cx.game().is_to_clear() || !cx.game().spec().is_fixed() && cx.game().hidden().len() == 0
}

fn score_card(ui: &mut Ui<'_>, area: &mut Area, score: u32, stars: u8) -> (i16, i16) {
    let (is_broad, stars) = (
        area.width() >= 4 * ui.line + 2 * ui.gap,
        stars::shown(stars),
    );
    let height = if is_broad {
        ui.row + ui.gap
    } else {
        ui.line + ui.row + ui.gap
    };
    if area.height() < height {
        return area.middle();
    }
    let mut card = area.take_top(height);
    area.take_top(ui.gap / 2);
    ui.scene.panel(card, ui.radius(), ui.palette.surface);
    let place = match is_broad {
        true => card.take_right(ui.small_font.width(stars) + 2 * ui.gap),
        false => card.take_bottom(ui.line + ui.gap / 2),
    };
    ui.scene
        .caption((card.left, card.middle().1), ui.small_font, "Score");
    ui.name(
        card,
        Align::Centre,
        ui.heading_font,
        ui.palette.accent,
        &line(score),
    );
    ui.optional(place, Align::Centre, ui.palette.accent, &[stars]);
    card.middle()
}

/// The computer's score climbs beside the player's.
fn race(ui: &mut Ui<'_>, area: &mut Area, own: u32, rival: u32) {
    let palette = ui.palette;
    let colour = if rival >= own {
        palette.bad
    } else {
        palette.good
    };
    ui.optional(
        area.take_top(ui.line),
        Align::Centre,
        colour,
        &[&text!("CPU {rival}"), &text!("v {rival}")],
    );
    for (score, colour) in [(rival, palette.bad), (own, palette.accent)] {
        if area.height() > ui.gap.max(3) {
            gauge(
                ui,
                area.take_top(ui.gap.max(3)),
                percent(score, own.max(rival) + 5),
                colour,
            );
            area.take_top(1);
        }
    }
}

fn next_star(ui: &mut Ui<'_>, area: Area, align: Align, goal: Goal) {
    if let Some(more) = goal
        .next_star
        .filter(|_| goal.whole > 1)
        .map(|mark| mark.saturating_sub(goal.progress))
    {
        let choices = [
            text!("{} to ★", Counted(more, goal.unit)),
            text!("{more} to ★"),
        ];
        ui.optional(area, align, ui.palette.dim, &[&choices[0], &choices[1]]);
    }
}

/// In two columns, or three on a broad page.
fn lengths(ui: &mut Ui<'_>, area: &mut Area, cx: &Context<'_>) {
    let columns = if area.width() >= 11 * ui.line { 3 } else { 2 };
    let lengths = (3..=LONG)
        .map(|letters| (letters, cx.game().count_of_length(letters)))
        .filter(|(_, count)| count.total > 0);
    let table = area.take_top(lengths.clone().count().div_ceil(columns) as i16 * ui.line);
    let first = Area::new(
        table.left,
        table.top,
        (table.width() + 2 * ui.gap) / columns as i16,
        ui.line,
    );
    for (place, (letters, count)) in lengths.enumerate() {
        let mut cell = first.row(place / columns).column(place % columns);
        cell.take_right(2 * ui.gap);
        if ui.is_window() {
            cell = cell.inset(cell.width() / 8, 0);
        }
        count_of_length(ui, cell, letters, count);
    }
}

/// Newest first, as many as fit whole.
fn recent_words(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) {
    const MOST: usize = 40;
    let round = cx.game().round();
    let words = round
        .words_of(round.seat())
        .rev()
        .take(if ui.is_tall() { MOST } else { MOST / 8 });
    let (alphabet, font, width) = (ui.alphabet, ui.small_font, area.width());
    let mut words = words
        .map(|word| line(alphabet.show(word)))
        .filter(|word| font.width(word) <= width)
        .peekable();
    while area.height() >= ui.line
        && let Some(mut row) = words.next()
    {
        while let Some(word) = words
            .next_if(|word| row.len() + word.len() < 60 && ui.fits(area, &text!("{row}  {word}")))
        {
            row = text!("{row}  {word}");
        }
        ui.small(area.take_top(ui.line), Align::Centre, ui.palette.dim, &row);
    }
}
