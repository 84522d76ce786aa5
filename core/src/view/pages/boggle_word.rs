//! The line by the Boggle board that shows the word in hand, and what became of the last one.

use super::prelude::*;
use crate::{
    app::pages::boggle::{Boggle, Remark},
    boggle::{Path, Refusal, points},
    settings::Controls,
    view::motion::shake,
};

/// The word that a newcomer is shown how to make, for as long as they follow it.
pub(super) fn coached_path<'c>(page: &Boggle, cx: &'c Context<'_>) -> Option<&'c Path> {
    let (game, path) = (cx.game(), cx.tally.as_ref()?.lesson.as_ref()?);
    let is_followed = path.cells().starts_with(page.tracer.path.cells()) && !page.tracer.is_typed();
    // Clues need the line for themselves, and a board to clear has numbers on its tiles.
    let is_wanted =
        !cx.data.settings().boggle_taught && game.hidden().len() == 0 && !game.is_to_clear();
    (is_wanted && is_followed && game.round().seats() == 1).then_some(path)
}

fn coach(ui: &mut Ui<'_>, area: Area, page: &Boggle, path: &Path, cx: &Context<'_>) {
    let (board, tracer) = (cx.game().round().board(), &page.tracer);
    let (word, made) = (
        ui.capitals(&board.spell(path)),
        ui.capitals(&tracer.word(&board)),
    );
    let advice = match path.cells().get(tracer.path.cells().len()) {
        None if cx.is_touch() => text!("{made}: now let go"),
        _ if cx.is_touch() => text!("Try {word}: drag over it"),
        None if ui.has_keys() => text!("{made}: press Enter"),
        None => text!("{made}: A enters it"),
        Some(_) if ui.has_keys() && tracer.is_empty() => text!("Try {word}: type it"),
        Some(&next) if tracer.is_empty() || cx.data.settings().controls == Controls::Tap => {
            match tracer.cursor == next {
                true if ui.has_keys() => text!("Try {word}: press Enter"),
                true => text!("Try {word}: press A"),
                false => text!(
                    "Try {word}: find its {}",
                    ui.capitals(board.tile(next).unwrap_or(""))
                ),
            }
        }
        Some(next) => {
            let way = |order, names: [&'static str; 3]| names[(order as i8 + 1) as usize];
            let down = way(next.row().cmp(&tracer.cursor.row()), ["up", "", "down"]);
            let right = way(
                next.column().cmp(&tracer.cursor.column()),
                ["left", "", "right"],
            );
            match down.is_empty() || right.is_empty() {
                true => text!("{made}: now go {down}{right}"),
                false => text!("{made}: {down}+{right} at once"),
            }
        }
    };
    ui.message(area, ui.body_font, ui.palette.accent, &[&advice, &made]);
}

pub(super) fn word_bar(ui: &mut Ui<'_>, area: Area, page: &Boggle, cx: &Context<'_>) {
    let (game, board, palette, font) = (
        cx.game(),
        cx.game().round().board(),
        ui.palette,
        ui.body_font,
    );
    let word = page.tracer.word(&board);
    let shaken = area.inset(ui.gap.max(2), 0).moved(shake(ui, cx), 0);
    match (&page.remark, game.hint()) {
        (Some(Remark::Scored(word, scored)), _) => {
            let gain = text!(
                "+{}{}",
                scored.points,
                if scored.is_bonus && !scored.was_hidden {
                    " bonus"
                } else {
                    ""
                }
            );
            ui.message(
                area,
                font,
                palette.good,
                &[&text!("✓ {} {gain}", ui.capitals(word)), &text!("✓ {gain}")],
            );
        }
        (Some(Remark::Refused(word, refusal)), _) => {
            let reason = match refusal {
                Refusal::TooShort if game.min_letters() == 4 => "needs 4 letters",
                _ => refusal.reason(),
            };
            ui.message(
                shaken,
                font,
                palette.bad,
                &[
                    &text!("✗ {}: {reason}", ui.capitals(word)),
                    &text!("✗ {reason}"),
                ],
            );
        }
        (Some(Remark::NotTouching), _) => ui.message(
            shaken,
            font,
            palette.bad,
            &["✗ Pick a touching tile", "✗ Not touching"],
        ),
        (Some(Remark::NothingToHint), _) => {
            ui.message(area, font, palette.good, &["Only bonus words left"])
        }
        (None, Some((hint, path, shown)))
            if hint.starts_with(&*word) && hint.len() > word.len() =>
        {
            let given: usize = path.cells()[..shown]
                .iter()
                .filter_map(|&cell| board.tile(cell))
                .map(str::len)
                .sum();
            let covered: Line = hint
                .char_indices()
                .map(|(at, letter)| {
                    if at < given.max(word.len()) {
                        letter
                    } else {
                        '_'
                    }
                })
                .collect();
            blanks(ui, area, &covered);
        }
        (None, _) => match (coached_path(page, cx), page.open_clues(cx).next()) {
            (Some(path), _) => coach(ui, area, page, path, cx),
            _ if !word.is_empty() => traced(ui, area, &word, cx),
            (_, Some((_, hidden))) => blanks(ui, area, &game.covered(hidden)),
            _ if game.round().score() == 0 || game.spec().is_fixed() && game.day().is_none() => {
                ui.message(area, ui.small_font, palette.accent, &[&cx.aim, ""]);
            }
            _ => {}
        },
    }
}

/// A word with `_` for each letter that is not known.
fn blanks(ui: &mut Ui<'_>, area: Area, covered: &str) {
    let tight = ui.capitals(covered);
    let spaced: Line = tight
        .chars()
        .take(26)
        .flat_map(|letter| [letter, ' '])
        .collect();
    let choices = [
        spaced.trim_end(),
        &tight,
        &text!("{} letters", covered.len()),
    ];
    ui.label(
        area,
        Align::Centre,
        ui.body_font,
        ui.palette.text,
        ui.fitting(area, &choices),
    );
}

/// It shows that the word would score, or was found already, before it is entered.
fn traced(ui: &mut Ui<'_>, area: Area, word: &str, cx: &Context<'_>) {
    let (palette, typed) = (ui.palette, ui.capitals(word));
    // Of letters too many to show, the last are the ones being typed.
    let tail = ui.small_font.tail(&typed, area.width());
    let (font, colour, long, short) = match cx.game().check(&cx.words, word) {
        Ok(()) => (
            ui.heading_font,
            palette.good,
            text!("{typed} +{}", points(word.len())),
            Line::new(),
        ),
        Err(Refusal::AlreadyFound) => (
            ui.body_font,
            palette.dim,
            text!("{typed}: already found"),
            text!("{typed} ✓"),
        ),
        Err(Refusal::NotOnBoard) if !word.ends_with('q') => (
            ui.body_font,
            palette.bad,
            text!("{typed}: off the board"),
            text!("✗ {typed}"),
        ),
        Err(_) => (ui.heading_font, palette.text, typed.clone(), Line::new()),
    };
    let short = if short.is_empty() { tail } else { &short };
    ui.label(
        area,
        Align::Centre,
        font,
        colour,
        ui.fitting(area, &[&long, short, tail]),
    );
}
