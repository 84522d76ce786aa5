//! The Boggle board in play.

use super::{
    Draw,
    boggle_side::side_panel,
    boggle_word::{coached_path, word_bar},
};
use crate::{
    app::{
        Button, Target,
        context::Context,
        goal::Milestone,
        matches::is_match,
        pages::{boggle::Boggle, dealing::Dealing},
        search::LONG,
        tracer::turned,
    },
    boggle::Cell,
    journey::Goal,
    save::Game,
    view::{
        area::Area,
        font,
        ui::{Align, Ui},
        widgets::{
            boggle_board::{Marks, boggle_board},
            tile::{Grid, badge, hollow, ring_width, underline},
            tray,
        },
        words::{self, text},
    },
};

const HURRY_SECONDS: u32 = 10;

struct Stage {
    status: Area,
    /// One line over the board, or two beside it.
    word: Area,
    grid: Grid,
    side: Area,
}

impl Stage {
    fn new(ui: &Ui<'_>, tiles: u8) -> Self {
        let (mut side, margin) = (ui.page, ring_width(ui) + ui.gap / 4);
        let take_board = |side: &mut Area| {
            let grid = Grid::new(side.take_left(side.height()).inset(margin, margin), tiles);
            side.take_right((ui.gap / 2).max(1));
            side.take_left(ui.gap / 2 % 2 + i16::from(ui.is_monochrome));
            grid
        };
        if ui.is_wide() {
            let grid = take_board(&mut side);
            let status = side.take_top(ui.row).between(side.left, ui.header.right);
            Self {
                status,
                word: side.take_top(2 * ui.line),
                grid,
                side,
            }
        } else {
            let status = side
                .take_top(ui.line + ui.gap / 2)
                .between(ui.header.left, ui.header.right);
            let word = side.take_top(ui.row - ui.gap / 2).inset(ui.gap / 2, 0);
            let grid = take_board(&mut side);
            Self {
                status,
                word,
                grid,
                side: side.inset(0, margin),
            }
        }
    }
}

impl Draw for Dealing {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        if self.how.game() == Game::AcrossWords {
            let stage = tray::Stage::new(ui, cx);
            ui.message(stage.words, ui.small_font, ui.palette.dim, &["Scrambling…"]);
            stage.line_names(ui, None);
            return stage.empty(ui);
        }

        let Stage { word, grid, .. } = Stage::new(
            ui,
            if self.is_clear {
                4
            } else {
                self.settings.size.side()
            },
        );
        ui.message(word, ui.small_font, ui.palette.dim, &["Shaking the dice…"]);
        grid.places()
            .for_each(|(row, column)| hollow(ui, grid.at(row, column)));
    }
}

impl Draw for Boggle {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let stage = Stage::new(ui, cx.round().board().size().side());
        status(ui, stage.status, self, cx);
        word_bar(ui, stage.word, self, cx);
        tiles(ui, stage.grid, self, cx);
        side_panel(ui, stage.side, cx);
    }
}

fn tiles(ui: &mut Ui<'_>, grid: Grid, page: &Boggle, cx: &Context<'_>) {
    let (palette, tracer, board) = (ui.palette, &page.tracer, &cx.round().board());
    let hinted = match (&page.hint, coached_path(page, cx)) {
        (Some(hint), _) => &hint.path.cells()[..hint.tiles_shown],
        (None, Some(path)) => path.cells(),
        (None, None) => &[],
    };
    let first = match cx.round().terms.outset.occasion.goal() {
        Some(Goal::From(_, letter)) => board.cells().find(|&cell| {
            board
                .tile(cell)
                .is_some_and(|tile| tile.starts_with(letter))
        }),
        _ => None,
    };
    let tally = cx
        .searches
        .tally
        .as_ref()
        .filter(|_| cx.round().terms.is_clear);
    boggle_board(
        ui,
        grid,
        board,
        &tracer.path,
        Some(tracer.cursor),
        Marks {
            hinted: if hinted.is_empty() {
                first.as_slice()
            } else {
                hinted
            },
            tally,
        },
    );
    for (row, column) in grid.places() {
        ui.scene
            .target(grid.at(row, column), Target::Tile { row, column });
    }
    if tracer.path.cells().len() < 2 {
        hint_marks(ui, grid, hinted);
    }
    let colours = if ui.is_monochrome {
        palette.accent_tile
    } else {
        palette.cursor_tile
    };
    for step in Button::ALL
        .into_iter()
        .filter_map(Button::step)
        .filter(|_| tracer.is_turned)
    {
        let (down, right) = turned(step);
        if tracer.free_neighbour(board, (down, right)).is_some() {
            let ((x, y), reach) = (grid.cell(tracer.cursor).middle(), grid.pitch / 2 + ui.gap);
            let middle = (x + i16::from(right) * reach, y + i16::from(down) * reach);
            badge(
                ui,
                middle,
                ui.row.min(ui.line + 1),
                colours,
                font::arrow(step.0, step.1),
            );
        }
    }
}

/// Numbers the hinted tiles, or underlines those too small for a number.
fn hint_marks(ui: &mut Ui<'_>, grid: Grid, hinted: &[Cell]) {
    for (&cell, digit) in hinted.iter().zip('1'..='9') {
        let tile = grid.cell(cell);
        if 3 * grid.tile >= 5 * ui.line && !ui.is_monochrome {
            let corner = (tile.left + grid.tile / 8, tile.top + grid.tile / 16);
            badge(
                ui,
                (corner.0.max(ui.line / 2), corner.1.max(ui.line / 2)),
                ui.line,
                ui.palette.cursor_tile,
                digit,
            );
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

/// From the right: the clock, whose turn it is, and the deal if there is still room.
fn status(ui: &mut Ui<'_>, mut line: Area, page: &Boggle, cx: &Context<'_>) {
    let (palette, round) = (ui.palette, cx.round());
    if let Some(seconds) = round.remaining_ms().map(|millis| millis.div_ceil(1000)) {
        let face = line
            .take_right(ui.body_font.width("0:00") + 2 * ui.gap + 1)
            .inset(0, ui.gap / 4);
        let (ground, colour) = match seconds <= HURRY_SECONDS {
            true => (palette.bad, palette.ink),
            false => (palette.surface, palette.text),
        };
        ui.scene.panel(face, ui.radius(), ground);
        ui.body(
            face,
            Align::Centre,
            colour,
            text!("{}:{:02}", seconds / 60, seconds % 60),
        );
        line.right -= ui.gap;
    }
    if page.tracer.is_turned {
        let words = ui.fitting(line, &["Press the way shown", "Which way?", "Way?"]);
        ui.small(line, Align::Left, palette.text, words);
        return;
    }
    if let Some(milestone) = page.milestone {
        return banner(ui, line, milestone);
    }
    let player = round.seat() + 1;
    let state = match (round.seats() > 1, round.is_hinted()) {
        _ if round.terms.outset.occasion.level().is_some() => {
            words::line(if round.is_hinted() { "Hinted" } else { "" })
        }
        _ if is_match(round) => words::name_in_round(round.seat(), cx),
        (true, true) => words::line(format_args!("P{player} hint")),
        (true, false) => words::line(format_args!("Player {player}")),
        (false, true) => words::line("Hinted"),
        (false, false) => words::Line::new(),
    };
    line.right = ui
        .name(line, Align::Right, ui.small_font, palette.accent, &state)
        .left
        - ui.gap;
    let deal = words::deal(round.origin(), round.terms.outset.occasion);
    ui.small(
        line,
        Align::Left,
        palette.dim,
        ui.fitting(line, &[&deal, ""]),
    );
}

fn banner(ui: &mut Ui<'_>, line: Area, milestone: Milestone) {
    let [long, short] = match milestone {
        Milestone::Cleared => ["Board cleared!", "Cleared!"].map(words::line),
        Milestone::Longest => ["The longest word!", "Longest!"].map(words::line),
        Milestone::Star(stars) => [
            text!("{} A new star!", words::stars(stars)),
            words::stars(stars),
        ]
        .map(words::line),
        Milestone::Length(LONG) => ["Every long word!", "All 8+!"].map(words::line),
        Milestone::Length(letters) => [
            text!("Every {letters}-letter word!"),
            text!("All {letters}s!"),
        ]
        .map(words::line),
    };
    let words = ui.fitting(line.inset(1, 0), &[&long, &short]);
    ui.scene
        .panel(line.inset(0, ui.gap / 4), ui.radius(), ui.palette.good);
    ui.small(line, Align::Centre, ui.palette.ink, words);
}
