//! The panel beside the Boggle board: the score, the stars, and as much else as there is room for.

use crate::{
    app::{
        context::Context,
        goal::{Stars, goal},
        matches::seats,
        results::own_words,
        search::{Count, LONG, Tally, pace_score},
    },
    boggle::{Round, Seat},
    journey::Goal,
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::counts::{count, count_of_length, gauge},
        words::{self, Counted, Line, line, percent, text},
    },
};

const RECENT_WORDS: usize = 4;

pub(super) fn side_panel(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) {
    let (round, palette, tally) = (cx.round(), ui.palette, cx.searches.tally.as_ref());
    let is_broad = area.width() >= 5 * ui.line;
    let stars = tally.map(|tally| Stars::of(round, tally));
    score_card(ui, &mut area, is_broad, round.score(), stars);
    let Some((tally, stars)) = tally.zip(stars) else {
        return;
    };

    let (mut line, is_level) = (
        area.take_top(ui.line),
        round.terms.outset.occasion.level().is_some(),
    );
    // A level counts towards its own goal.
    let all = match is_level {
        true => Count {
            found: stars.progress as u16,
            total: stars.marks[2] as u16,
        },
        false => tally.all(),
    };
    if area.width() >= 7 * ui.line {
        count(ui, line.take_right(line.width() * 2 / 5), Align::Right, all);
        aim(ui, line, Align::Left, round, stars);
    } else {
        aim(ui, line, Align::Centre, round, stars);
        count(ui, area.take_top(ui.line), Align::Centre, all);
    }
    gauge(
        ui,
        area.take_top(ui.gap.max(3)),
        percent(all.found.into(), all.total.into()),
        palette.good,
    );
    area.take_top(ui.gap / 2);

    if area.width() >= 7 * ui.line && area.height() >= 5 * ui.line && !is_level {
        lengths(ui, area.take_top(3 * ui.line), round, tally);
    }
    recent_words(ui, area, cx);
}

fn score_card(ui: &mut Ui<'_>, area: &mut Area, is_broad: bool, score: u32, stars: Option<Stars>) {
    let height = if is_broad {
        ui.row + ui.gap
    } else {
        2 * ui.line + ui.row - ui.gap / 2
    };
    let mut card = area.take_top(height);
    area.take_top(ui.gap / 2);
    ui.scene.panel(card, ui.radius(), ui.palette.surface);
    let (shown, score) = (
        stars.map_or("", |stars| words::stars(stars.earned)),
        line(score),
    );
    let (caption, place, align) = if is_broad {
        card = card.inset(ui.gap - 1, 0);
        let place = card.take_right(ui.small_font.width(words::stars(3)));
        let has_room = ui.fits(card, text!("Score {score}"));
        (
            card.take_left(if has_room {
                ui.small_font.width("Score ")
            } else {
                0
            }),
            place,
            Align::Left,
        )
    } else {
        (
            card.take_top(ui.line),
            card.take_bottom(ui.line),
            Align::Centre,
        )
    };
    ui.small(
        caption,
        align,
        ui.palette.dim,
        ui.fitting(caption, &["Score", ""]),
    );
    ui.label(card, align, ui.heading_font, ui.palette.accent, &score);
    ui.small(place, Align::Centre, ui.palette.accent, shown);
}

/// The best computer's score if one is playing, and else what the next star needs.
fn aim(ui: &mut Ui<'_>, area: Area, align: Align, round: &Round, stars: Stars) {
    let rivals = (0..)
        .zip(seats(round))
        .filter_map(|(number, seat)| match *seat {
            Seat::Computer(strength) => Some(pace_score(round, number, strength)),
            _ => None,
        });
    let unit = match goal(round) {
        None | Some(Goal::Points(_) | Goal::Beat(_)) => "point",
        // Its stars are for length, and the count is of letters.
        Some(Goal::Longest(..)) => {
            ui.small(
                area,
                align,
                ui.palette.dim,
                ui.fitting(area, &["letters", ""]),
            );
            return;
        }
        Some(_) => "word",
    };
    match (rivals.max(), stars.next_in()) {
        (Some(score), _) => {
            let colour = if score >= round.score() {
                ui.palette.bad
            } else {
                ui.palette.good
            };
            ui.small(
                area,
                align,
                colour,
                ui.fitting(area, &[text!("CPU {score}"), text!("v {score}")]),
            )
        }
        (None, Some(more)) => ui.small(
            area,
            align,
            ui.palette.dim,
            ui.fitting(
                area,
                &[
                    text!("{} to ★", Counted(more, unit)),
                    text!("{more} to ★"),
                    text!("+{more}"),
                ],
            ),
        ),
        (None, None) => area,
    };
}

/// In two columns.
fn lengths(ui: &mut Ui<'_>, area: Area, round: &Round, tally: &Tally) {
    let first = Area::new(area.left, area.top, area.width() / 2 + ui.gap, ui.line);
    let lengths =
        (round.min_letters()..=LONG).filter(|&letters| tally.of_length(letters).total > 0);
    for (place, letters) in lengths.enumerate() {
        let mut cell = first.row(place / 2).column(place % 2);
        cell.take_right(2 * ui.gap);
        count_of_length(ui, cell, letters, tally);
    }
}

/// Newest first, as many as fit whole.
fn recent_words(ui: &mut Ui<'_>, area: Area, cx: &Context<'_>) {
    let mut shown = Line::new();
    for word in own_words(cx.round()).take(RECENT_WORDS) {
        let longer = line(format_args!("{shown}{}  ", ui.letters(word)));
        if ui.height_of(area, longer.trim_end()) > area.height() || !longer.ends_with(' ') {
            break;
        }
        shown = longer;
    }
    ui.paragraph(area, Align::Centre, ui.palette.dim, shown.trim_end());
}
