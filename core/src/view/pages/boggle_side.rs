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
            count(ui, line.take_right(line.width() * 2 / 5), Right, all);
            next_star(ui, line, Left, goal);
        } else {
            count(ui, line, Centre, all);
        }
        let found = percent(all.found.into(), all.total.into());
        gauge(ui, area.take_top(ui.gap.max(3)), found, palette.good);
        if area.width() < 7 * ui.line && area.height() >= ui.line {
            next_star(ui, area.take_top(ui.line), Centre, goal);
        }
    }
    area.take_top(ui.gap / 2);
    if area.width() >= 7 * ui.line && area.height() >= 5 * ui.line && all_lengths_count(cx) {
        lengths(ui, &mut area, cx);
    }
    if ui.is_window() && game.is_to_clear() && game.round().score() == 0 {
        let numbers = "A tile's number is how many words start on it.";
        let whole = text!("Words of {}+ letters. {numbers}", game.min_letters());
        let area = area.take_top(area.height().min(3 * ui.line));
        let choices = [&whole, numbers, "Numbers: words that start there", ""];
        ui.message(area, ui.small_font, palette.dim, &choices);
        return middle;
    }
    recent_words(ui, area, cx);
    middle
}

fn all_lengths_count(cx: &Context<'_>) -> bool {
    cx.game().is_to_clear() || !cx.game().spec().is_fixed() && cx.game().hidden().len() == 0
}

fn score_card(ui: &mut Ui<'_>, area: &mut Area, score: u32, stars: u8) -> (i16, i16) {
    let is_broad = area.width() >= 4 * ui.line + 2 * ui.gap;
    let height = ui.row + ui.gap + ui.line * i16::from(!is_broad);
    let stars = stars::shown(stars);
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
    ui.title(card, ui.palette.accent, &line(score));
    ui.optional(place, Centre, ui.palette.accent, &[stars]);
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
    let (long, short) = (text!("CPU {rival}"), text!("v {rival}"));
    ui.optional(area.take_top(ui.line), Centre, colour, &[&long, &short]);
    for (score, colour) in [(rival, palette.bad), (own, palette.accent)] {
        if area.height() > ui.gap.max(3) {
            let bar = area.take_top(ui.gap.max(3));
            gauge(ui, bar, percent(score, own.max(rival) + 5), colour);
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
    let first = table.sized((table.width() + 2 * ui.gap) / columns as i16, ui.line);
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
    let (round, whole) = (cx.game().round(), area);
    let most = match ui.is_window() {
        true => usize::MAX,
        false if ui.is_tall() => 40,
        false => 5,
    };
    let (alphabet, font, top) = (ui.alphabet, ui.small_font, ui.begin_scroll(area));
    let words = round.words_of(round.seat()).rev().take(most);
    let words = words.map(|word| line(alphabet.show(word)));
    let mut words = words
        .filter(|word| font.width(word) <= whole.width())
        .peekable();
    area.top -= top.unwrap_or(0) as i16;
    let first = area.top;
    while (area.height() >= ui.line || top.is_some())
        && let Some(mut row) = words.next()
    {
        while let Some(word) = words
            .next_if(|word| row.len() + word.len() < 60 && ui.fits(area, &text!("{row}  {word}")))
        {
            row = text!("{row}  {word}");
        }
        let line = area.take_top(ui.line);
        if !line.overlap(whole).is_empty() {
            ui.small(line, Centre, ui.palette.dim, &row);
        }
    }
    ui.end_scroll((area.top - first).into(), 0..0, false);
}
