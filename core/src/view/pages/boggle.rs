//! A Boggle board in play.

use super::{
    boggle_side::side_panel,
    boggle_word::{coached_path, word_bar},
    prelude::*,
    stage::{Stage, diagonals},
    summary::seat_name,
};
use crate::{
    app::{Pad, motion::Motion, pages::boggle::Boggle},
    boggle::Cell,
    view::{
        motion::{Moving, between, confetti, eased, share},
        scene::Voice,
        widgets::{
            boggle_board::{Marks, boggle_board},
            tile::{Grid, badge, underline},
        },
    },
};

const HURRY_SECONDS: u32 = 10;
/// A scored word takes this long to reach the score, which then counts up.
pub(super) const TRAVEL_MS: u32 = 288;

impl Draw for Boggle {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (lines, shows_all) = clue_lines(ui, cx);
        let mut stage = Stage::new(ui, cx.game().round().board().size().side(), lines);
        status(ui, stage.status, self, cx);
        // A low page has the clue in the place of all but the score.
        if ui.is_wide() && self.open_clues(cx).any(|(at, _)| !cx.clues[at].is_empty()) {
            let (side, least) = (&mut stage.side, 3 * ui.line + ui.gap);
            stage.clues = match ui.is_window() {
                true => side.take_top(least),
                false => side.take_bottom(
                    (side.height() - ui.row - ui.gap)
                        .max(least)
                        .min(side.height()),
                ),
            };
        }
        clues(ui, stage.clues, self, shows_all, cx);
        word_bar(ui, stage.word, self, cx);
        tiles(ui, stage.grid, self, cx);
        let score = side_panel(ui, stage.side, cx);
        let Some((
            Motion::Score {
                from,
                points,
                is_cheered,
            },
            age,
        )) = cx.motion()
        else {
            return;
        };
        let from = stage.grid.cell(from).middle();
        if is_cheered {
            confetti(ui, from, age);
        }
        if age < TRAVEL_MS {
            let along = |from, to| between(from, to, eased(share(age, 0, TRAVEL_MS)));
            let middle = (along(from.0, score.0), along(from.1, score.1));
            chip(ui, middle, &text!("+{points}"));
        }
    }
}

fn chip(ui: &mut Ui<'_>, middle: (i16, i16), text: &str) {
    let area =
        Area::around(middle, 0).centred(ui.body_font.width(text) + 2 * ui.gap, ui.row - ui.gap / 2);
    ui.scene.panel(area, ui.radius(), ui.palette.good);
    ui.in_voice(Voice::Silent, |ui| {
        _ = ui.body(area, Centre, ui.palette.ink, text)
    });
}

fn clue(at: usize, word: &str, cx: &Context<'_>) -> Line {
    match cx.game().hidden().len() {
        1 => cx.clues[at].clone(),
        _ => text!("{} ({})", cx.clues[at], word.len()),
    }
}

/// The lines to keep for clues, and whether those hold them all or one at a time.
fn clue_lines(ui: &Ui<'_>, cx: &Context<'_>) -> (i16, bool) {
    let room = ui.page.inset(ui.gap / 2, 0);
    let clues = cx
        .game()
        .hidden()
        .enumerate()
        .filter(|&(at, _)| !cx.clues[at].is_empty());
    let lines = clues.map(|(at, word)| ui.height_of(room, &clue(at, word, cx)) / ui.line);
    let (all, quarter) = (lines.clone().sum(), ui.page.height() / ui.line / 4);
    let most = if ui.is_tall() { 6 } else { quarter };
    if all <= most && !ui.is_wide() {
        (all, true)
    } else {
        (lines.max().unwrap_or(0).min(3), false)
    }
}

fn clues(ui: &mut Ui<'_>, mut area: Area, page: &Boggle, shows_all: bool, cx: &Context<'_>) {
    let current = page.open_clues(cx).next().map_or(0, |(at, _)| at);
    let (game, palette, has_room) = (cx.game(), ui.palette, !area.is_empty());
    let is_shown = |at: usize| has_room && (shows_all || at == current) && !cx.clues[at].is_empty();
    for (at, word) in game.hidden().enumerate().filter(|&(at, _)| is_shown(at)) {
        let (clue, found) = (clue(at, word, cx), text!("✓ {}", ui.capitals(word)));
        let lines = area.take_top(ui.height_of(area, &clue).min(area.height()));
        match game.has_found(word) {
            true => _ = ui.small_name(lines, Centre, palette.good, &found),
            false if at == current => ui.excerpt(lines, palette.accent, &clue),
            false => ui.excerpt(lines, palette.dim, &clue),
        }
    }
}

fn tiles(ui: &mut Ui<'_>, grid: Grid, page: &Boggle, cx: &Context<'_>) {
    let (game, tracer, board) = (cx.game(), &page.tracer, &cx.game().round().board());
    let (path, shown) = match (game.hint(), coached_path(page, cx)) {
        (Some((_, path, shown)), _) => (path, shown),
        (None, path) => (
            path.copied().unwrap_or_default(),
            path.map_or(0, |path| path.cells().len()),
        ),
    };
    let hinted = &path.cells()[..shown];
    let tally = cx.tally.as_ref().filter(|_| game.is_to_clear());
    let cursor = Some(tracer.cursor).filter(|_| cx.pad != Pad::Touch);
    boggle_board(
        ui,
        grid,
        board,
        &tracer.path,
        cursor,
        Marks {
            hinted,
            tally,
            run: None,
            moving: Moving::new(cx, None),
        },
    );
    grid.targets(ui);
    if tracer.path.cells().len() < 2 {
        hint_marks(ui, grid, hinted);
    }
    diagonals(ui, grid, tracer, board);
}

/// Numbers the hinted tiles, or underlines those too small for a number.
fn hint_marks(ui: &mut Ui<'_>, grid: Grid, hinted: &[Cell]) {
    for (&cell, digit) in hinted.iter().zip('1'..='9') {
        let tile = grid.cell(cell);
        if 3 * grid.tile >= 5 * ui.line && !ui.is_monochrome {
            let corner = (tile.left + grid.tile / 8, tile.top + grid.tile / 16);
            let corner = (corner.0.max(ui.line / 2), corner.1.max(ui.line / 2));
            badge(ui, corner, ui.line, ui.palette.cursor_tile, digit);
        } else {
            let colour = if ui.is_monochrome {
                ui.palette.text
            } else {
                ui.palette.ink
            };
            underline(ui, tile, colour);
        }
    }
}

/// From the right: the clock, whose turn it is, and the game's name if there is still room.
fn status(ui: &mut Ui<'_>, mut line: Area, page: &Boggle, cx: &Context<'_>) {
    let (palette, game, round) = (ui.palette, cx.game(), cx.game().round());
    if let Some(seconds) = round.remaining_ms().map(|millis| millis.div_ceil(1000)) {
        let face = line
            .take_right(ui.body_font.width("0:00") + 2 * ui.gap + 1)
            .inset(0, ui.gap / 4);
        let (ground, colour) = if seconds <= HURRY_SECONDS {
            (palette.bad, palette.ink)
        } else {
            (palette.surface, palette.text)
        };
        ui.scene.panel(face, ui.radius(), ground);
        let time = text!("{}:{:02}", seconds / 60, seconds % 60);
        ui.body(face, Centre, colour, &time);
        line.right -= ui.gap;
    }
    if page.tracer.is_turned {
        let choices = ["Press the way shown", "Which way?", "Way?"];
        ui.optional(line, Left, palette.text, &choices);
    } else if !page.news.is_empty() {
        ui.scene
            .panel(line.inset(0, ui.gap / 4), ui.radius(), palette.good);
        ui.optional(line, Centre, palette.ink, &[&page.news, "★"]);
    } else {
        let state = match round.seats() {
            2.. if !game.spec().is_fixed() => seat_name(round.seat(), cx),
            _ => crate::line::line(if game.is_hinted() { "Hinted" } else { "" }),
        };
        line.right = ui.small_name(line, Right, palette.accent, &state).left - ui.gap;
        let (title, label) = (game.spec().title(), game.label());
        let both = if game.spec().number.is_some() {
            text!("{title} {label}")
        } else {
            title
        };
        ui.optional(line, Left, palette.dim, &[&both, &label]);
    }
}
