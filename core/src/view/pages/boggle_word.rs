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
    let (game, board) = (cx.game(), cx.game().round().board());
    let (palette, font, word) = (ui.palette, ui.body_font, page.tracer.word(&board));
    let shaken = area.inset(ui.gap.max(2), 0).moved(shake(ui, cx), 0);
    match (&page.remark, game.hint()) {
        (Some(Remark::Scored(word, scored)), _) => {
            let is_bonus = scored.is_bonus && !scored.was_hidden;
            let gain = text!("+{}{}", scored.points, if is_bonus { " bonus" } else { "" });
            let whole = text!("✓ {} {gain}", ui.capitals(word));
            ui.message(area, font, palette.good, &[&whole, &text!("✓ {gain}")]);
        }
        (Some(Remark::Refused(word, refusal)), _) => {
            let reason = match refusal {
                Refusal::TooShort if game.min_letters() == 4 => "needs 4 letters",
                _ => refusal.reason(),
            };
            let whole = text!("✗ {}: {reason}", ui.capitals(word));
            ui.message(shaken, font, palette.bad, &[&whole, &text!("✗ {reason}")]);
        }
        (Some(Remark::NotTouching), _) => {
            let choices = ["✗ Pick a touching tile", "✗ Not touching"];
            ui.message(shaken, font, palette.bad, &choices);
        }
        (Some(Remark::NothingToHint), _) => {
            ui.message(area, font, palette.good, &["Only bonus words left"])
        }
        (None, Some((hint, path, shown)))
            if hint.starts_with(&*word) && hint.len() > word.len() =>
        {
            let tiles = path.cells()[..shown]
                .iter()
                .filter_map(|&it| board.tile(it));
            let given = tiles.map(str::len).sum::<usize>().max(word.len());
            let letters = hint.chars().take(given).chain(core::iter::repeat('_'));
            let covered: Line = letters.take(hint.len()).collect();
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
    let spaced = tight.chars().take(26).flat_map(|letter| [letter, ' ']);
    let (spaced, count) = (spaced.collect::<Line>(), text!("{} letters", covered.len()));
    let text = ui.fitting(area, &[spaced.trim_end(), &tight, &count]);
    ui.body(area, Centre, ui.palette.text, text);
}

/// It shows that the word would score, or was found already, before it is entered.
fn traced(ui: &mut Ui<'_>, area: Area, word: &str, cx: &Context<'_>) {
    let (palette, typed, large) = (ui.palette, ui.capitals(word), ui.heading_font);
    // Of letters too many to show, the last are the ones being typed.
    let tail = ui.small_font.tail(&typed, area.width());
    let mut say = |font, colour, long: Line, short: &str| {
        let text = ui.fitting(area, &[&long, short, tail]);
        ui.label(area, Centre, font, colour, text);
    };
    let plain = large.smaller().unwrap_or(large);
    match cx.game().check(&cx.words, word) {
        Ok(()) => say(
            large,
            palette.good,
            text!("{typed} +{}", points(word.len())),
            tail,
        ),
        Err(Refusal::AlreadyFound) => {
            let long = text!("{typed}: already found");
            say(plain, palette.dim, long, &text!("{typed} ✓"))
        }
        Err(Refusal::NotOnBoard) if !word.ends_with('q') => {
            let long = text!("{typed}: off the board");
            say(plain, palette.bad, long, &text!("✗ {typed}"))
        }
        Err(_) => say(large, palette.text, typed.clone(), tail),
    }
}
