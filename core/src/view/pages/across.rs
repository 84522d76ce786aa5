//! An AcrossWords board in play, with its lines' names at two sides and its rows' marks at a third.

use super::{prelude::*, stage::grip_arrows};
use crate::{
    across::{self, Board, Rotation},
    app::{
        Pad,
        pages::across::{Across, Solver, rows_made, tiles_moved},
        search::Guidance,
    },
    view::{
        font,
        motion::{Moving, shake},
        widgets::{
            counts::gauge,
            tile::{Grid, badge, cursor_ring, ring_width, tile, underline},
        },
    },
};

/// Whether the board takes a phone's whole width, with no names or marks beside it.
fn is_bare(ui: &Ui<'_>) -> bool {
    ui.is_window() && ui.is_touch && ui.is_tall()
}

/// A move in words: "row D right 2".
fn spoken(ui: &Ui<'_>, rotation: Rotation) -> Line {
    let (own, tiles) = (rotation.line(), tiles_moved(rotation));
    let (kind, way) = match (own.is_row(), tiles > 0) {
        (true, true) => ("row", "right"),
        (true, false) => ("row", "left"),
        (false, true) => ("column", "down"),
        (false, false) => ("column", "up"),
    };
    let name = if is_bare(ui) {
        line(own.index() + 1)
    } else {
        line(own)
    };
    text!("{kind} {name} {way} {}", tiles.unsigned_abs())
}

/// The board, and the place for words about it: a line over it, or a column beside it.
fn split(ui: &Ui<'_>, cx: &Context<'_>) -> (Grid, Area) {
    let margin = if is_bare(ui) { ui.gap } else { ui.line };
    let rows = cx.game().targets().into_iter().flat_map(Board::rows);
    let widest = rows
        .map(|word| ui.small_font.width(&ui.letters(&word)))
        .max();
    let extra = widest.map_or(0, |width| {
        (width + ring_width(ui) + ui.gap + 1 - margin).max(0)
    });
    let (mut board, mut words) = (ui.body, ui.header);
    if ui.is_wide() {
        words = ui.page;
        board = words.take_left(ui.page.height() + ui.line / 2 + extra);
        words = words
            .inset(ui.gap, 0)
            .spanning(ui.header.bottom, words.bottom);
    } else if ui.is_window() {
        board = board.centred(
            board.width(),
            (board.width() + 4 * ui.row).min(board.height()),
        );
        words = board.take_top(ui.row).between(words.left, words.right);
        board = board.take_top(board.width() + ui.line);
    }
    board.take_right(extra);
    board.take_top(ui.line);
    board.take_bottom(ring_width(ui) + ui.gap / 4);
    (Grid::new(board.inset(margin, 0), 4), words)
}

impl Draw for Across {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let ((grid, words), game) = (split(ui, cx), cx.game());
        let say = |ui: &mut Ui<'_>, long: &str, short: &str| {
            let area = words.inset(ui.gap, 0).moved(shake(ui, cx), 0);
            ui.message(area, ui.body_font, ui.palette.accent, &[long, short]);
        };
        let (hint, mut picked, mut shown) = (game.hinted_move(), self.typed_line, None);
        match (self.solver, self.typed_line, hint) {
            (Solver::Idle, ..) if game.is_over() => {
                ui.message(words, ui.heading_font, ui.palette.good, &["Solved!"])
            }
            (Solver::Searching { .. }, ..) => searching(ui, words, cx),
            (Solver::Playing(_, None), ..) => say(ui, "Solving…", ""),
            (Solver::Playing(_, Some(rotation)), ..) | (_, None, Some(rotation)) => {
                (picked, shown) = (Some(rotation.line()), Some(rotation));
                let (is_hint, words) = (self.solver == Solver::Idle, spoken(ui, rotation));
                let lead = if is_hint { "Hint: " } else { "" };
                say(ui, &text!("{lead}{words}"), &words);
            }
            (_, Some(line), _) => say(ui, &text!("{line}_  Type 1, 2 or 3"), &text!("{line}_")),
            _ if !cx.data.settings().across_taught => {
                match (cx.is_touch(), self.grip.is_gripping()) {
                    (true, _) => say(
                        ui,
                        "Drag lines till each row is a word",
                        "Drag to make words",
                    ),
                    (_, true) => say(ui, "Slide till each row is a word", "Slide to make words"),
                    _ if ui.has_keys() => say(ui, "Enter grabs, arrows slide", "Enter grabs"),
                    _ => say(ui, "Hold A: slide into words", "Hold A and move"),
                }
            }
            _ => standing(ui, words, cx),
        }
        if !is_bare(ui) {
            line_names(ui, grid, picked);
        }
        tiles(ui, grid, self, cx);
        row_marks(ui, grid, cx);
        if let Some(rotation) = shown.filter(|_| is_bare(ui)) {
            move_arrows(ui, grid, rotation);
        }
        if ui.is_window() {
            ui.scene.begin_block();
            let header = ui.header.between(words.left, words.right);
            let title = ui.optional(header, Left, ui.palette.dim, &[&game.spec().title()]);
            // The lesson has the theme's usual place.
            if game.day().is_some() && !cx.data.settings().across_taught {
                let rest = header.between(title.right + ui.gap, header.right);
                ui.optional(rest, Right, ui.palette.accent, &[&cx.aim]);
            }
        }
    }
}

fn searching(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) {
    let (words, bar) = match ui.is_wide() {
        true => (area.take_top(2 * ui.row), area.take_top(ui.line)),
        false => (
            area.take_left(ui.small_font.width("Searching") + 2 * ui.gap),
            area,
        ),
    };
    ui.optional(words, Centre, ui.palette.text, &["Searching"]);
    let percent = match cx.guidance {
        Guidance::Searching(percent) => percent,
        Guidance::Found(_) => 100,
    };
    let bar = bar.centred(bar.width(), 2 * ui.gap + 1);
    gauge(ui, bar, percent.into(), ui.palette.accent);
}

/// The moves, the par, and the theme or the deal.
fn standing(ui: &mut Ui<'_>, mut area: Area, cx: &Context<'_>) {
    let (puzzle, palette) = (cx.game().puzzle(), ui.palette);
    let moves = line(Counted(puzzle.moves(), "move"));
    let par = puzzle
        .par()
        .map(|par| text!("par {par}"))
        .unwrap_or_default();
    if ui.is_wide() {
        ui.title(area.take_top(ui.row + 3 * ui.gap), palette.text, &moves);
        ui.body(area.take_top(ui.row + ui.gap), Centre, palette.dim, &par);
        ui.excerpt(area, palette.accent, &cx.aim);
    } else {
        // The theme matters more than the word "moves".
        let is_tight =
            cx.game().spec().is_fixed() && !ui.fits(area, &text!("{moves}    {par}   {}", cx.aim));
        let moves = if is_tight {
            line(puzzle.moves())
        } else {
            moves
        };
        area.left = ui.body(area, Left, palette.text, &moves).right + 2 * ui.gap;
        area.left = ui.optional(area, Left, palette.dim, &[&par]).right + ui.gap;
        ui.optional(area, Right, palette.accent, &[&cx.aim]);
    }
}

/// A to D down the side and E to H along the top, with one picked out.
fn line_names(ui: &mut Ui<'_>, grid: Grid, picked: Option<across::Line>) {
    let reach = ui.line / 2 + ring_width(ui) - 1;
    // In one colour, eight more letters would be taken for tiles.
    let has_all = !ui.is_monochrome;
    for line in across::Line::ALL
        .into_iter()
        .filter(|&line| has_all || picked == Some(line))
    {
        let (x, y) = grid.at(line.index(), line.index()).middle();
        let middle = match line.is_row() {
            true => (grid.area.left - reach - ui.gap / 2, y),
            false => (x, (grid.area.top - reach).max(ui.line / 2)),
        };
        let mut colour = ui.palette.dim;
        if picked == Some(line) {
            ui.scene.panel(
                Area::around(middle, ui.line),
                ui.radius() * 3 / 2,
                ui.palette.accent,
            );
            colour = ui.palette.ink;
        }
        ui.ornament(middle, ui.small_font, colour, char::from(b'A' + line as u8));
    }
}

/// Between the tiles of the line that is to move.
fn move_arrows(ui: &mut Ui<'_>, grid: Grid, rotation: Rotation) {
    let (line, way) = (rotation.line(), tiles_moved(rotation));
    for at in 0..3 {
        let (tile, arrow) = match line.is_row() {
            true => (
                grid.at(line.index(), at).moved(grid.pitch / 2, 0),
                font::arrow(0, way),
            ),
            false => (
                grid.at(at, line.index()).moved(0, grid.pitch / 2),
                font::arrow(way, 0),
            ),
        };
        badge(
            ui,
            tile.middle(),
            ui.line + ui.gap,
            ui.palette.cursor_tile,
            arrow,
        );
    }
}

/// A word made by chance must not hide its row's target.
fn is_done(row: u8, made: u8, cx: &Context<'_>) -> bool {
    match cx.game().targets() {
        Some(words) if !cx.game().is_over() => {
            words.row(row) == cx.game().puzzle().board().row(row)
        }
        _ => made >> row & 1 != 0,
    }
}

fn tiles(ui: &mut Ui<'_>, grid: Grid, page: &Across, cx: &Context<'_>) {
    let (palette, game, grip) = (ui.palette, cx.game(), &page.grip);
    let (board, made, moving) = (
        game.puzzle().board(),
        rows_made(cx),
        Moving::new(cx, grip.pull()),
    );
    let has_cursor = page.solver == Solver::Idle
        && !game.is_over()
        && (cx.pad != Pad::Touch || grip.is_gripping());
    let cursor = Some(grip.cursor).filter(|_| has_cursor);
    let resting = cursor.filter(|&(row, column)| moving.is_in_place(row, column));
    ui.scene.begin_block();
    if let Some((row, column)) = resting {
        cursor_ring(ui, grid.at(row, column));
    }
    for place @ (row, column) in grid.places() {
        let letter = line(board.letter(row, column));
        let is_home = game
            .targets()
            .is_some_and(|words| words.letter(row, column) == board.letter(row, column));
        let colours = match cursor == Some(place) {
            true if grip.is_gripping() => palette.accent_tile,
            _ if moving.is_lit(row, column) => palette.accent_tile,
            true => palette.cursor_tile,
            false if is_home || is_done(row, made, cx) => palette.good_tile,
            false => palette.tile,
        };
        moving.draw_displaced(ui, grid, place, &letter, &mut |ui, area| {
            tile(ui, area, colours, &letter)
        });
        if moving.is_in_place(row, column) {
            tile(ui, grid.at(row, column), colours, &letter);
            if is_home {
                underline(ui, grid.at(row, column), colours.letter);
            }
        }
    }
    grid.targets(ui);
    if let Some(place) = resting.filter(|_| grip.is_gripping()) {
        grip_arrows(ui, grid, place);
    }
}

/// A tick for a word, another mark for a rare one, or else the row's target.
fn row_marks(ui: &mut Ui<'_>, grid: Grid, cx: &Context<'_>) {
    let (palette, game, made) = (ui.palette, cx.game(), rows_made(cx));
    let font = if ui.is_wide() {
        ui.body_font
    } else {
        ui.heading_font
    };
    let left = grid.area.right + ring_width(ui) + ui.gap / 2 + 1;
    for row in 0..4 {
        let beside = grid.at(row, 0).between(left, ui.page.right);
        let middle = (left + font.width("✓") / 2, beside.middle().1);
        let is_everyday = || cx.words.is_everyday(&game.puzzle().board().row(row));
        match (is_done(row, made, cx), game.targets()) {
            (true, None) if is_bare(ui) => {
                let corner = (grid.area.right - ui.line / 3, beside.top + ui.line / 3);
                let (icon, words) = if is_everyday() {
                    (font::TICK, "✓")
                } else {
                    ('*', "✓ rare")
                };
                badge(ui, corner, ui.line, palette.good_tile, icon);
                ui.scene.caption(middle, ui.small_font, words);
            }
            (true, _) if is_everyday() => ui.icon(middle, font, palette.good, font::TICK),
            (true, _) => {
                ui.ornament(middle, font, palette.accent, '*');
                ui.scene.caption(middle, ui.small_font, "✓ rare");
            }
            (_, Some(words)) => {
                _ = ui.small(beside, Left, palette.accent, &ui.letters(&words.row(row)))
            }
            _ => {}
        }
    }
}
