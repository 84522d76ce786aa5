//! Boards of tiles, and a word's path over them.

use super::{
    area::Area,
    font::{self, Font},
    painter::Painter,
    palette::TileColours,
    scene::Align,
};
use crate::boggle::{Board, Cell, Path};

/// Where a board's tiles lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    left: i16,
    top: i16,
    pub tile: i16,
    pub pitch: i16,
    pub font: Font,
}

impl Grid {
    /// `side` tiles each way in a square of `extent` pixels.
    pub const fn new(left: i16, top: i16, extent: i16, side: u8) -> Self {
        let gap = if side > 4 || extent < 150 { 3 } else { 4 };
        let pitch = (extent + gap) / side as i16;
        let font = match pitch - gap {
            36.. => Font::Tile,
            28.. => Font::Heading,
            21.. => Font::Body,
            _ => Font::Small,
        };
        Self {
            left,
            top,
            tile: pitch - gap,
            pitch,
            font,
        }
    }

    pub const fn at(self, row: u8, column: u8) -> Area {
        Area::new(
            self.left + column as i16 * self.pitch,
            self.top + row as i16 * self.pitch,
            self.tile,
            self.tile,
        )
    }

    pub const fn cell(self, cell: Cell) -> Area {
        self.at(cell.row(), cell.column())
    }
}

/// The top of a tile, above the edge that gives it depth.
pub(super) const fn face(tile: Area) -> Area {
    Area {
        bottom: tile.bottom - tile.height() / 12,
        ..tile
    }
}

const fn radius(tile: Area) -> i16 {
    tile.height() / 6
}

impl Painter<'_> {
    pub fn blank_tile(&mut self, tile: Area, colours: TileColours) {
        // Only the part that shows, to spare painting the tile twice.
        let edge = Area {
            top: face(tile).bottom - 2 * radius(tile),
            ..tile
        };
        self.scene.panel(edge, radius(tile), colours.edge);
        self.scene.panel(face(tile), radius(tile), colours.face);
    }

    /// `letters` is a tile's text in either case: one letter, or Qu.
    pub fn tile(&mut self, tile: Area, font: Font, colours: TileColours, letters: &str) {
        self.blank_tile(tile, colours);
        self.tile_letters(tile, font, colours, letters);
    }

    fn tile_letters(&mut self, tile: Area, font: Font, colours: TileColours, letters: &str) {
        let capital = letters.bytes().next().unwrap_or(b' ').to_ascii_uppercase();
        let bytes = [capital, b'u'];
        let text = str::from_utf8(&bytes[..letters.len().min(2)]).unwrap_or("");
        let font = if letters.len() > 1 {
            font.smaller().unwrap_or(font)
        } else {
            font
        };
        self.scene.label(
            face(tile).inset(-2, 0),
            Align::Centre,
            font,
            colours.letter,
            text,
        );
    }

    /// Goes under the tile that the cursor is on.
    pub fn cursor_ring(&mut self, tile: Area) {
        self.scene
            .panel(tile.inset(-3, -3), radius(tile) + 3, self.palette.text);
    }

    /// A board with `path` over it: a whole tile where it starts, then discs joined by arrows.
    pub fn boggle_board(
        &mut self,
        grid: Grid,
        board: &Board,
        path: &Path,
        cursor: Option<Cell>,
        hinted: &[Cell],
    ) {
        let palette = self.palette;
        let cells = path.cells();
        let colours = |cell| match cells.iter().position(|&used| used == cell) {
            Some(0) => palette.accent_tile,
            Some(_) => palette.path_tile,
            None if cursor == Some(cell) => palette.cursor_tile,
            None if hinted.contains(&cell) => palette.good_tile,
            None => palette.tile,
        };
        if let Some(cursor) = cursor {
            self.cursor_ring(grid.cell(cursor));
        }
        for cell in board.cells() {
            self.blank_tile(grid.cell(cell), colours(cell));
        }

        let middle = |cell| face(grid.cell(cell)).middle();
        let links = || {
            cells
                .windows(2)
                .map(|pair| (middle(pair[0]), middle(pair[1])))
        };
        for (from, to) in links() {
            self.scene
                .stroke(from, to, 8 + grid.tile / 14 * 2, palette.accent);
            self.scene
                .disc(to, (grid.tile * 5 / 8 + 6) & !1, palette.accent);
        }
        // The smallest tiles leave no room between their letters but on a diagonal.
        for (from, to) in
            links().filter(|(from, to)| grid.tile > 20 || (from.0 != to.0 && from.1 != to.1))
        {
            let (right, down) = (to.0 - from.0, to.1 - from.1);
            let halfway = (from.0 + right / 2, from.1 + down / 2);
            self.scene.icon(
                halfway,
                Font::Small,
                palette.ink,
                font::arrow(down as i8, right as i8),
            );
        }
        for cell in board.cells() {
            self.tile_letters(
                grid.cell(cell),
                grid.font,
                colours(cell),
                board.tile(cell).unwrap_or(""),
            );
        }
    }

    /// The tray before the letters have landed.
    pub fn empty_board(&mut self, grid: Grid, side: u8) {
        for row in 0..side {
            for column in 0..side {
                self.blank_tile(grid.at(row, column), self.palette.sunken_tile);
            }
        }
    }
}
