//! The line by the Boggle board that shows the word in hand, and what became of the last one.

use crate::{
    app::{
        context::Context,
        goal,
        pages::boggle::{Boggle, Hint, Remark},
    },
    boggle::{Board, Path, Refusal},
    journey::Goal,
    settings::Controls,
    view::{
        area::Area,
        ui::Ui,
        words::{self, line, text},
    },
};

/// The word that a newcomer is shown how to make, for as long as they follow it.
pub(super) fn coached_path<'c>(page: &Boggle, cx: &'c Context<'_>) -> Option<&'c Path> {
    let path = cx.searches.tally.as_ref()?.lesson.as_ref()?;
    let is_followed = path.cells().starts_with(page.tracer.path.cells()) && !page.tracer.is_typed();
    // Any other goal needs the line for itself, and a board to clear has numbers on its tiles.
    let is_wanted = cx.data.options().needs_coaching
        && matches!(goal::goal(cx.round()), None | Some(Goal::Words(_)));
    (is_wanted && is_followed).then_some(path)
}

fn coach(ui: &mut Ui<'_>, area: Area, page: &Boggle, path: &Path, cx: &Context<'_>) {
    let (board, tracer) = (cx.round().board(), &page.tracer);
    let (word, made) = (board.spell(path), tracer.word(&board));
    let (word, made) = (ui.capitals(&word), ui.capitals(&made));
    let advice = match path.cells().get(tracer.path.cells().len()) {
        _ if cx.is_pointing => line(format_args!("Try {word}: drag over it")),
        None => line(format_args!("{made}: A enters it")),
        Some(&next) if tracer.is_empty() || cx.data.settings().controls == Controls::Tap => {
            let letter = ui.capitals(board.tile(next).unwrap_or(""));
            match tracer.cursor == next {
                true => line(format_args!("Try {word}: press A")),
                false => line(format_args!("Try {word}: find its {letter}")),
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
                true => line(format_args!("{made}: now go {down}{right}")),
                false => line(format_args!("{made}: {down}+{right} at once")),
            }
        }
    };
    ui.message(area, ui.body_font, ui.palette.accent, &[&advice, &made]);
}

pub(super) fn word_bar(ui: &mut Ui<'_>, area: Area, page: &Boggle, cx: &Context<'_>) {
    let round = cx.round();
    let (board, palette, font) = (round.board(), ui.palette, ui.body_font);
    let (word, level) = (
        page.tracer.word(&board),
        round.terms.outset.occasion.level(),
    );
    let [good, bad] = [palette.good, palette.bad].map(|colour| {
        if page.is_remark_fading() {
            palette.dim
        } else {
            colour
        }
    });
    if let (None, None, Some(path)) = (&page.remark, &page.hint, coached_path(page, cx)) {
        return coach(ui, area, page, path, cx);
    }
    match (&page.remark, &page.hint) {
        (
            Some(Remark::Scored {
                word,
                points,
                is_bonus,
            }),
            _,
        ) => {
            let bonus = if *is_bonus { " bonus" } else { "" };
            ui.message(
                area,
                font,
                good,
                &[
                    text!("✓ {} +{points}{bonus}", ui.capitals(word)),
                    text!("✓ {} +{points}{bonus}", ui.letters(word)),
                    text!("✓ +{points}{bonus}"),
                ],
            );
        }
        (Some(Remark::Refused(word, refusal)), _) => {
            let reason = reason(*refusal);
            ui.message(
                area,
                font,
                bad,
                &[
                    text!("✗ {}: {reason}", ui.capitals(word)),
                    text!("✗ {reason}"),
                ],
            );
        }
        (Some(Remark::NotTouching), _) => ui.message(area, font, bad, &["✗ Pick a touching tile"]),
        (Some(Remark::NothingToHint), _) => {
            ui.message(
                area,
                font,
                good,
                &["No everyday words are left", "Only bonus words left"],
            );
        }
        (None, Some(hint)) if hint.word.starts_with(&*word) => {
            hinted_word(ui, area, &board, hint, word.len())
        }
        (None, _) if word.is_empty() && level.is_some() => {
            let [full, short] = level.map(words::goal).unwrap_or_default();
            ui.message(area, ui.small_font, palette.accent, &[&full, &short]);
        }
        (None, _) if word.is_empty() && round.score() == 0 => {
            let aim = line(format_args!(
                "Find words of {}+ letters",
                round.min_letters()
            ));
            ui.message(area, ui.small_font, palette.dim, &[&aim]);
        }
        (None, _) => {
            let typed = ui.capitals(&word);
            // Of letters too many to show, the last are the ones being typed.
            let tail = ui.small_font.tail(&typed, area.width());
            if page.tracer.is_typed() && page.tracer.path.cells().is_empty() {
                ui.message(
                    area,
                    font,
                    palette.bad,
                    &[text!("{typed}: off the board"), text!("✗ {typed}"), tail],
                );
            } else if round.finders(&word).contains(round.seat()) {
                ui.message(
                    area,
                    font,
                    palette.dim,
                    &[text!("{typed}: already found"), text!("{typed} ✓"), tail],
                );
            } else {
                ui.message(area, ui.heading_font, palette.text, &[&typed, tail]);
            }
        }
    }
}

const fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::TooShort => "Too short",
        Refusal::NotOnBoard => "Not on the board",
        Refusal::NotAWord => "Not a word",
        Refusal::AlreadyFound => "Already found",
        Refusal::RoundOver => "The round is over",
        Refusal::ListFull => "The word list is full",
    }
}

/// The hinted word with a dash for each letter that is neither given away nor traced yet.
fn hinted_word(ui: &mut Ui<'_>, area: Area, board: &Board, hint: &Hint, traced: usize) {
    let given = hint.path.cells()[..hint.tiles_shown]
        .iter()
        .filter_map(|&cell| board.tile(cell));
    let known = &hint.word[..traced.max(given.map(str::len).sum())];
    let mut dashed = ui.capitals(known);
    (known.len()..hint.word.len()).for_each(|_| dashed = line(format_args!("{dashed} _")));
    let letters = hint.word.len();
    ui.message(
        area,
        ui.body_font,
        ui.palette.accent,
        &[
            &dashed,
            text!("{}… ({letters})", ui.letters(known)),
            text!("{letters} letters"),
        ],
    );
}
