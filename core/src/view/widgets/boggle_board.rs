//! A Boggle board, and a word's path over it.

use super::tile::{Grid, blank_tile, cursor_ring, face, numbered_letters, tile_letters};
use crate::{
    boggle::{Board, Cell, Path},
    line::line,
    play::{Tally, tower::Run},
    view::{area::Area, font, motion::Moving, palette::TileColours, ui::Ui},
};

#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub hinted: &'a [Cell],
    /// On a board to clear, for the missed words that start on each tile.
    pub tally: Option<&'a Tally>,
    /// In the Tower, for what each tile is worth.
    pub run: Option<&'a Run>,
    pub moving: Moving,
}

/// The path is a whole tile where it starts, then discs joined by arrows. The tiles that
/// are off it show `marks`.
pub fn boggle_board(
    ui: &mut Ui<'_>,
    grid: Grid,
    board: &Board,
    path: &Path,
    cursor: Option<Cell>,
    marks: Marks<'_>,
) {
    let (palette, cells) = (ui.palette, path.cells());
    let colours = |cell| match cells.iter().position(|&used| used == cell) {
        Some(0) => palette.accent_tile,
        Some(_) => TileColours {
            letter: palette.accent_tile.letter,
            ..palette.path_tile
        },
        None if cursor == Some(cell) => palette.cursor_tile,
        None if marks.run.is_some_and(|run| run.is_stone(cell)) => palette.sunken_tile,
        None if marks.run.is_some_and(|run| run.is_slid(cell)) => palette.good_tile,
        None if marks.hinted.contains(&cell) => palette.good_tile,
        None if marks
            .tally
            .is_some_and(|tally| tally.starting_on(cell).is_none()) =>
        {
            palette.faint_tile()
        }
        None => palette.tile,
    };
    ui.scene.begin_block();
    let moving = marks.moving;
    if let Some(cursor) = cursor.filter(|&cursor| moving.is_in_place(cursor.row(), cursor.column()))
    {
        cursor_ring(ui, moving.area(grid, cursor.row(), cursor.column()));
    }
    let letters = |ui: &mut Ui<'_>, area: Area, cell: Cell| {
        let letters = board.tile(cell).unwrap_or("");
        match marks {
            Marks { run: Some(run), .. } if run.is_stone(cell) => {
                ui.icon(area.middle(), ui.small_font, palette.dim, '×')
            }
            _ if cells.contains(&cell) => tile_letters(ui, area, colours(cell), letters),
            // Most letters are worth one, which goes without saying.
            Marks { run: Some(run), .. } if run.value(cell) > 1 && grid.tile >= ui.line * 3 / 2 => {
                numbered_letters(ui, area, colours(cell), letters, Some(run.value(cell)));
            }
            Marks {
                tally: Some(tally), ..
            } => numbered_letters(ui, area, colours(cell), letters, tally.starting_on(cell)),
            _ => tile_letters(ui, area, colours(cell), letters),
        }
    };
    let in_place = || {
        board
            .cells()
            .filter(|cell| moving.is_in_place(cell.row(), cell.column()))
    };
    in_place().for_each(|cell| {
        blank_tile(
            ui,
            moving.area(grid, cell.row(), cell.column()),
            colours(cell),
        )
    });
    links(ui, grid, cells);
    in_place().for_each(|cell| letters(ui, grid.cell(cell), cell));
    for cell in board.cells() {
        moving.draw_displaced(
            ui,
            grid,
            (cell.row(), cell.column()),
            board.tile(cell).unwrap_or(""),
            &mut |ui, area| {
                blank_tile(ui, area, colours(cell));
                letters(ui, area, cell);
            },
        );
    }
    ui.scene.begin_block();
    if let Some(tally) = marks.tally {
        read_out_numbers(ui, grid, board, tally);
    }
}

/// As a second board, with a dash for a tile that is no longer needed.
fn read_out_numbers(ui: &mut Ui<'_>, grid: Grid, board: &Board, tally: &Tally) {
    for row in 0..grid.side {
        let cells = board.cells().filter(|cell| cell.row() == row);
        let numbers = cells.fold(line("Starts:"), |so_far, cell| {
            match tally.starting_on(cell) {
                Some(number) => line(format_args!("{so_far} {number}")),
                None => line(format_args!("{so_far} -")),
            }
        });
        ui.scene
            .caption(grid.at(row, 0).middle(), ui.small_font, &numbers);
    }
    ui.scene.begin_block();
}

/// The strokes are thin, so that a long word's can be told apart where they cross.
fn links(ui: &mut Ui<'_>, grid: Grid, cells: &[Cell]) {
    let (palette, first) = (ui.palette, face(ui, grid.at(0, 0)).middle());
    let middle = |cell: Cell| {
        (
            first.0 + i16::from(cell.column()) * grid.pitch,
            first.1 + i16::from(cell.row()) * grid.pitch,
        )
    };
    let links = || {
        cells
            .windows(2)
            .map(|pair| (middle(pair[0]), middle(pair[1])))
    };
    let width = (grid.tile / 12 * 2).max(2);
    for (from, to) in links() {
        ui.scene.stroke(from, to, width, palette.accent);
    }
    for &cell in cells.iter().skip(1) {
        match ui.is_monochrome {
            true => ui.scene.panel(
                grid.cell(cell).inset(grid.tile / 12, 0),
                grid.tile / 3 + 1,
                palette.accent,
            ),
            false => ui
                .scene
                .disc(middle(cell), (grid.tile * 3 / 4 + 1) & !1, palette.accent),
        }
    }
    // The smallest tiles leave no room between their letters.
    let has_room = grid.pitch >= 2 * ui.small_font.width("\u{e000}") + 3 && !ui.is_monochrome;
    for (from, to) in links().filter(|_| has_room) {
        let (right, down) = (to.0 - from.0, to.1 - from.1);
        // Past the middle on a diagonal, where another may cross.
        let eighths = if right != 0 && down != 0 { 5 } else { 4 };
        let place = (from.0 + right * eighths / 8, from.1 + down * eighths / 8);
        ui.ornament(
            place,
            ui.small_font,
            palette.text,
            font::arrow(down as i8, right as i8),
        );
    }
}
