//! The Boggle board in play.

use super::Draw;
use crate::{
    app::{
        Button, Target,
        context::Context,
        pages::{
            boggle::{Boggle, Hint, Remark},
            dealing::Dealing,
        },
        search::LONG,
        tracer::turned,
    },
    boggle::{Board, Cell, Refusal, Round},
    save::Game,
    view::{
        area::Area,
        font,
        ui::{Align, Ui},
        widgets::{
            boggle_board::boggle_board,
            counts::{count, count_of_length, gauge},
            tile::{Grid, badge, hollow, ring_width},
            tray,
        },
        words::{self, Capitals, line, percent, text},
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
        if self.game == Game::AcrossWords {
            let stage = tray::Stage::new(ui);
            ui.message(stage.words, ui.small_font, ui.palette.dim, &["Scrambling…"]);
            stage.line_names(ui, None);
            return stage.empty(ui);
        }
        let Stage { word, grid, .. } = Stage::new(ui, cx.data.settings().size.side());
        ui.message(word, ui.small_font, ui.palette.dim, &["Shaking the dice…"]);
        grid.places()
            .for_each(|(row, column)| hollow(ui, grid.at(row, column)));
    }
}

impl Draw for Boggle {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (round, board) = (cx.round(), cx.round().board());
        let stage = Stage::new(ui, board.size().side());
        status(ui, stage.status, round, self.tracer.is_turned);
        word_bar(ui, stage.word, self, round);
        tiles(ui, stage.grid, self, &board);
        side_panel(ui, stage.side, cx);
    }
}

fn tiles(ui: &mut Ui<'_>, grid: Grid, page: &Boggle, board: &Board) {
    let (palette, tracer) = (ui.palette, &page.tracer);
    let hinted = page
        .hint
        .as_ref()
        .map_or(&[][..], |hint| &hint.path.cells()[..hint.tiles_shown]);
    let plain = |cell| {
        if hinted.contains(&cell) {
            palette.good_tile
        } else {
            palette.tile
        }
    };
    boggle_board(ui, grid, board, &tracer.path, Some(tracer.cursor), &plain);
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
        let mut tile = grid.cell(cell);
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
            ui.scene
                .panel(tile.take_bottom(ui.gap).inset(ui.gap + 1, 0), 0, colour);
        }
    }
}

/// From the right: the clock, whose turn it is, and the deal if there is still room.
fn status(ui: &mut Ui<'_>, mut line: Area, round: &Round, is_turned: bool) {
    let palette = ui.palette;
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
    if is_turned {
        let words = ui.fitting(line, &["Press the way shown", "Which way?", "Way?"]);
        ui.small(line, Align::Left, palette.text, words);
        return;
    }
    let player = round.seat() + 1;
    let state = match (round.seats() > 1, round.is_hinted()) {
        (true, true) => words::line(format_args!("P{player} hint")),
        (true, false) => words::line(format_args!("Player {player}")),
        (false, true) => words::line("Hinted"),
        (false, false) => words::Line::new(),
    };
    line.right = ui.small(line, Align::Right, palette.accent, &state).left - ui.gap;
    let deal = words::line(words::Deal(round.origin()));
    ui.small(
        line,
        Align::Left,
        palette.dim,
        ui.fitting(line, &[&deal, ""]),
    );
}

fn word_bar(ui: &mut Ui<'_>, area: Area, page: &Boggle, round: &Round) {
    let (board, palette, font) = (round.board(), ui.palette, ui.body_font);
    let word = page.tracer.word(&board);
    let [good, bad] = [palette.good, palette.bad].map(|colour| {
        if page.is_remark_fading() {
            palette.dim
        } else {
            colour
        }
    });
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
                    text!("✓ {} +{points}{bonus}", Capitals(word)),
                    text!("✓ {word} +{points}{bonus}"),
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
                &[text!("✗ {}: {reason}", Capitals(word)), text!("✗ {reason}")],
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
        (None, _) if word.is_empty() && round.score() == 0 => {
            let aim = line(format_args!(
                "Find words of {}+ letters",
                board.size().min_letters()
            ));
            ui.message(area, ui.small_font, palette.dim, &[&aim]);
        }
        (None, _) => {
            let typed = line(Capitals(&word));
            // Of letters too many to show, the last are the ones being typed.
            let tail = ui.small_font.tail(&typed, area.width());
            ui.message(area, ui.heading_font, palette.text, &[&typed, tail]);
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
    let mut dashed = line(Capitals(known));
    (known.len()..hint.word.len()).for_each(|_| dashed = line(format_args!("{dashed} _")));
    let letters = hint.word.len();
    ui.message(
        area,
        ui.body_font,
        ui.palette.accent,
        &[
            &dashed,
            text!("{known}… ({letters})"),
            text!("{letters} letters"),
        ],
    );
}

/// The score, then as many of the counts as there is room for.
fn side_panel(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) {
    let (round, palette) = (cx.round(), ui.palette);
    let is_broad = area.width() >= 5 * ui.line;
    let mut card = area.take_top(if is_broad {
        ui.row + ui.gap
    } else {
        ui.line + ui.row + ui.gap / 2
    });
    ui.scene.panel(card, ui.radius(), palette.surface);
    let (caption, align) = if is_broad {
        card = card.inset(2 * ui.gap - 2, 0);
        (card.take_left(ui.small_font.width("Score")), Align::Right)
    } else {
        (card.take_top(ui.line), Align::Centre)
    };
    ui.small(caption, Align::Centre, palette.dim, "Score");
    ui.label(
        card,
        align,
        ui.heading_font,
        palette.accent,
        text!("{}", round.score()),
    );

    let Some(tally) = &cx.searches.tally else {
        return;
    };
    area.take_top(ui.gap / 2);
    let all = tally.all();
    count(ui, area.take_top(ui.line), Align::Centre, all);
    gauge(
        ui,
        area.take_top(ui.gap.max(3)),
        percent(all.found.into(), all.total.into()),
        palette.good,
    );
    area.take_top(ui.gap / 2);

    let columns = if area.width() >= 7 * ui.line { 2 } else { 1 };
    let rows = (area.height() / ui.line) as usize;
    let first = Area::new(
        area.left,
        area.top,
        (area.width() + 2 * ui.gap) / columns as i16,
        ui.line,
    );
    let lengths = round.board().size().min_letters()..=LONG;
    let lengths = lengths.filter(|&letters| tally.of_length(letters).total > 0);
    for (place, letters) in lengths.take(rows * columns).enumerate() {
        let mut cell = first.row(place / columns).column(place % columns);
        cell.take_right(2 * ui.gap);
        count_of_length(ui, cell, letters, tally);
    }
}
