//! A Boggle board, and a word's path over it.

use super::tile::{Grid, blank_tile, cursor_ring, face, tile_letters};
use crate::{
    boggle::{Board, Cell, Path},
    view::{font, palette::TileColours, ui::Ui},
};

/// The path is a whole tile where it starts, then discs joined by arrows. `plain` gives the
/// colours of the tiles that are off it.
pub fn boggle_board(
    ui: &mut Ui<'_>,
    grid: Grid,
    board: &Board,
    path: &Path,
    cursor: Option<Cell>,
    plain: &dyn Fn(Cell) -> TileColours,
) {
    let (palette, cells) = (ui.palette, path.cells());
    let colours = |cell| match cells.iter().position(|&used| used == cell) {
        Some(0) => palette.accent_tile,
        Some(_) => TileColours {
            letter: palette.accent_tile.letter,
            ..palette.path_tile
        },
        None if cursor == Some(cell) => palette.cursor_tile,
        None => plain(cell),
    };
    ui.scene.begin_block();
    if let Some(cursor) = cursor {
        cursor_ring(ui, grid.cell(cursor));
    }
    for cell in board.cells() {
        blank_tile(ui, grid.cell(cell), colours(cell));
    }
    links(ui, grid, cells);
    for cell in board.cells() {
        tile_letters(
            ui,
            grid.cell(cell),
            colours(cell),
            board.tile(cell).unwrap_or(""),
        );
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
