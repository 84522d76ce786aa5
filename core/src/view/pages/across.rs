//! The pages with an AcrossWords board.

use core::fmt::{self, Display};

use super::Draw;
use crate::{
    across::{Puzzle, Rotation},
    app::{
        Button, Target,
        assist::Hint,
        context::Context,
        page::Page,
        pages::{
            across::Across, playback::Playback, solved::Solved, thinking::Thinking,
            unveiled::Unveiled,
        },
    },
    view::{
        area::Area,
        font,
        ui::{Align, Ui},
        widgets::{
            counts::gauge,
            tile::cursor_ring,
            tray::{Cursor, Stage, tiles_moved},
        },
        words::{self, Counted, line, text},
    },
};

/// A move in words: "row D right 2".
struct Spoken(Rotation);

impl Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, tiles) = (self.0.line(), tiles_moved(self.0));
        let way = match (line.is_row(), tiles > 0) {
            (true, true) => "right",
            (true, false) => "left",
            (false, true) => "down",
            (false, false) => "up",
        };
        let kind = if line.is_row() { "row" } else { "column" };
        write!(f, "{kind} {line} {way} {}", tiles.unsigned_abs())
    }
}

fn announce(ui: &mut Ui<'_>, stage: Stage, words: &str) {
    ui.message(stage.words, ui.body_font, ui.palette.accent, &[words]);
}

/// Beside the board, `lead` has a line to itself.
fn announce_after(ui: &mut Ui<'_>, mut stage: Stage, lead: &str, words: &str) {
    if ui.is_wide() {
        ui.body(
            stage.words.take_top(ui.row + ui.gap),
            Align::Centre,
            ui.palette.dim,
            lead,
        );
        stage.words = stage.words.take_top(3 * ui.line);
        announce(ui, stage, words);
    } else {
        announce(ui, stage, text!("{lead} {words}"));
    }
}

impl Draw for Across {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (stage, mut picked) = (Stage::new(ui, cx), self.typed_line);
        match (self.typed_line, self.hint) {
            (Some(line), _) => announce(ui, stage, text!("{line}_  Type 1, 2 or 3")),
            (_, Some(Hint::Move(rotation))) => {
                picked = Some(rotation.line());
                announce_after(ui, stage, "Hint:", text!("{}", Spoken(rotation)));
            }
            (_, Some(Hint::Line(line))) => {
                picked = Some(line);
                announce_after(
                    ui,
                    stage,
                    "Hint:",
                    text!(
                        "turn {} {line}",
                        if line.is_row() { "row" } else { "column" }
                    ),
                );
            }
            (_, Some(Hint::Word(end, row))) => announce_after(
                ui,
                stage,
                "Hint:",
                text!("make {}", ui.capitals(&end.row(row))),
            ),
            (None, None) => standing(ui, stage.words, cx.puzzle()),
        }
        stage.line_names(ui, picked);
        let cursor = Cursor {
            place: self.cursor,
            is_gripping: self.is_mid_move(),
        };
        stage.draw(ui, &self.tray, &cx.puzzle().board(), Some(cursor));
    }
}

/// The moves, the par and the deal.
fn standing(ui: &mut Ui<'_>, mut area: Area, puzzle: &Puzzle) {
    let (moves, deal) = (
        line(Counted(puzzle.moves(), "move")),
        match puzzle.terms.outset.occasion.puzzle_level() {
            Some(level) => line(level.theme),
            None => words::deal(puzzle.origin(), puzzle.terms.outset.occasion),
        },
    );
    let par = puzzle
        .par()
        .map(|par| line(format_args!("par {par}")))
        .unwrap_or_default();
    let dim = ui.palette.dim;
    if ui.is_wide() {
        ui.label(
            area.take_top(ui.row + 3 * ui.gap),
            Align::Centre,
            ui.heading_font,
            ui.palette.text,
            &moves,
        );
        ui.body(area.take_top(ui.row + ui.gap), Align::Centre, dim, &par);
        ui.small(
            area.take_top(ui.row + ui.gap),
            Align::Centre,
            dim,
            ui.fitting(area, &[&deal, ""]),
        );
    } else {
        area.left = ui.body(area, Align::Left, ui.palette.text, &moves).right + 2 * ui.gap;
        area.left = ui
            .small(area, Align::Left, dim, ui.fitting(area, &[&par, ""]))
            .right
            + ui.gap;
        ui.small(area, Align::Right, dim, ui.fitting(area, &[&deal, ""]));
    }
}

impl Draw for Solved {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (stage, puzzle, moves) = (Stage::new(ui, cx), cx.puzzle(), cx.puzzle().moves());
        let banner = match ui.is_wide() {
            true => stage
                .words
                .centred(stage.words.width() - 2 * ui.gap, 3 * ui.line + 2 * ui.gap)
                .moved(0, -ui.row / 2),
            false => Area {
                bottom: stage.grid.area.top,
                ..stage.words
            }
            .inset(ui.gap, ui.gap + 1),
        };
        let ground = if ui.is_monochrome {
            ui.palette.good
        } else {
            ui.palette.good_tile.face
        };
        ui.scene.panel(banner, ui.radius() * 4 / 3, ground);
        let verdict = match puzzle.par().map(u32::from) {
            _ if puzzle.is_assisted() => line("Solved, with help"),
            _ if puzzle.terms.hints > 0 => line(format_args!(
                "Solved, {}",
                Counted(puzzle.terms.hints.into(), "hint")
            )),
            Some(par) if moves < par => line("You beat par!"),
            Some(par) if moves == par => line("Solved at par!"),
            Some(par) => line(format_args!("{moves} moves. Par is {par}")),
            None => line(format_args!("Solved in {moves}!")),
        };
        let (mut text, ink) = (banner.inset(ui.gap, 0), ui.palette.ink);
        if !puzzle.is_assisted() {
            let stars = words::stars(puzzle.stars());
            let place = match ui.is_wide() {
                true => text.take_top(ui.line + 2 * ui.gap),
                false => text.take_left(ui.body_font.width(stars) + ui.gap),
            };
            ui.body(place, Align::Centre, ink, stars);
        }
        ui.message(text, ui.body_font, ink, &[&verdict, "Solved!"]);

        let row_area = |row| {
            stage
                .grid
                .at(row, 0)
                .between(stage.grid.area.left, stage.grid.area.right)
        };
        if let Some(row) = self.row {
            let (area, y) = (row_area(row), row_area(row).middle().1);
            cursor_ring(ui, area);
            ui.scene.panel(area, 0, ui.palette.background);
            let x = area.left - ui.line / 2 - ui.gap + 1;
            ui.ornament((x, y), ui.body_font, ui.palette.accent, font::arrow(0, 1));
        }
        stage.draw(ui, &self.tray, &puzzle.board(), None);
        for row in (0..4).filter(|_| !cx.definitions.is_empty()) {
            ui.scene
                .target(row_area(row), Target::Row(row.into(), Some(Button::A)));
        }
    }
}

impl Draw for Thinking {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let stage = Stage::new(ui, cx);
        let mut rest = stage.words;
        let (words, bar) = match ui.is_wide() {
            true => (rest.take_top(2 * ui.row), rest.take_top(ui.line)),
            false => (
                rest.take_left(ui.small_font.width("Searching") + 2 * ui.gap),
                rest,
            ),
        };
        ui.small(words, Align::Centre, ui.palette.text, "Searching");
        gauge(
            ui,
            bar.centred(bar.width(), 2 * ui.gap + 1),
            cx.searches.percent.into(),
            ui.palette.accent,
        );
        stage.line_names(ui, None);
        stage.draw(ui, &self.tray, &cx.puzzle().board(), None);
    }
}

impl Draw for Playback {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (stage, moves) = (Stage::new(ui, cx), self.way.moves());
        let last = moves[..self.steps_taken].last().copied();
        match last {
            None => announce(
                ui,
                stage,
                text!("Solving in {}", Counted(moves.len() as u32, "move")),
            ),
            Some(rotation) => announce_after(
                ui,
                stage,
                text!("{}/{}:", self.steps_taken, moves.len()),
                text!("{}", Spoken(rotation)),
            ),
        }
        stage.line_names(ui, last.map(Rotation::line));
        stage.draw(ui, &self.tray, &cx.puzzle().board(), None);
    }
}

impl Draw for Unveiled {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (stage, puzzle) = (Stage::new(ui, cx), cx.puzzle());
        let was_reset = puzzle.origin().number().is_none();
        announce(
            ui,
            stage,
            if was_reset {
                "Dealt before the reset"
            } else {
                "The dealt words"
            },
        );
        if let Some(words) = puzzle.words() {
            stage.plain(ui, &words, ui.palette.accent_tile);
        }
    }
}
