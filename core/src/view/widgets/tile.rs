//! Tiles, and where they lie on a board.

use embedded_graphics::pixelcolor::Rgb565;

use crate::{
    app::Target,
    boggle::Cell,
    line::line,
    view::{
        area::Area,
        font::Font,
        palette::TileColours,
        ui::{Align::*, Ui},
    },
};

/// Where a board's tiles lie.
#[derive(Clone, Copy)]
pub struct Grid {
    /// From the first tile to the last.
    pub area: Area,
    pub side: u8,
    pub tile: i16,
    pub pitch: i16,
}

impl Grid {
    /// `side` tiles each way, as large as fits in the middle of `area`.
    pub fn new(area: Area, side: u8) -> Self {
        let (extent, tiles) = (area.square().width(), i16::from(side));
        let gap = (extent / tiles / 10).max(1);
        let pitch = (extent + gap) / tiles;
        let extent = pitch * tiles - gap;
        Self {
            area: area.centred(extent, extent),
            side,
            tile: pitch - gap,
            pitch,
        }
    }

    pub const fn at(self, row: u8, column: u8) -> Area {
        let first = Area::new(self.area.left, self.area.top, self.tile, self.tile);
        first.moved(column as i16 * self.pitch, row as i16 * self.pitch)
    }

    pub const fn cell(self, cell: Cell) -> Area {
        self.at(cell.row(), cell.column())
    }

    /// Lets a pointer reach each tile, gaps and all.
    pub fn targets(self, ui: &mut Ui<'_>) {
        for (row, column) in self.places() {
            ui.scene.target(
                Area::around(self.at(row, column).middle(), self.pitch),
                Target::Tile { row, column },
            );
        }
    }

    /// Every row and column, in reading order.
    pub fn places(self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.side).flat_map(move |row| (0..self.side).map(move |column| (row, column)))
    }
}

/// The top of a tile, above the edge that gives it depth.
pub fn face(ui: &Ui<'_>, tile: Area) -> Area {
    let depth = if ui.is_monochrome {
        0
    } else {
        tile.height() / 12
    };
    tile.spanning(
        tile.top,
        tile.bottom - depth.min(if ui.is_window() { 6 } else { depth }),
    )
}

fn radius(ui: &Ui<'_>, tile: Area) -> i16 {
    let radius = if ui.is_monochrome {
        0
    } else {
        tile.height() / 6
    };
    radius.min(if ui.is_window() { 16 } else { radius })
}

pub fn blank_tile(ui: &mut Ui<'_>, tile: Area, colours: TileColours) {
    let (face, radius) = (face(ui, tile), radius(ui, tile));
    if face != tile {
        // Only the part that shows, to spare painting the tile twice.
        let edge = tile.spanning(face.bottom - 2 * radius, tile.bottom);
        ui.scene.panel(edge, radius, colours.edge);
    }
    ui.scene.panel(face, radius, colours.face);
}

/// A place where a letter has yet to land.
pub fn hollow(ui: &mut Ui<'_>, tile: Area) {
    match ui.is_monochrome {
        true => ui.scene.panel(tile.centred(1, 1), 0, ui.palette.dim),
        false => blank_tile(ui, tile, ui.palette.sunken_tile),
    }
}

/// `letters` is a tile's codes: one, or Qu. Capitals and digits stand for themselves.
pub fn tile(ui: &mut Ui<'_>, tile: Area, colours: TileColours, letters: &str) {
    blank_tile(ui, tile, colours);
    tile_letters(ui, tile, colours, letters);
}

pub fn tile_letters(ui: &mut Ui<'_>, tile: Area, colours: TileColours, letters: &str) {
    letters_in(ui, face(ui, tile), font_for(ui, tile), colours, letters);
}

/// The letters make room for a number in the corner. With no number they are small and faint.
pub fn numbered_letters(
    ui: &mut Ui<'_>,
    tile: Area,
    colours: TileColours,
    letters: &str,
    number: Option<u8>,
) {
    let (face, font) = (face(ui, tile), font_for(ui, tile));
    let Some(number) = number else {
        let font = if ui.is_monochrome {
            ui.small_font
        } else {
            font
        };
        return letters_in(ui, face, font, colours, letters);
    };
    let (digit, height) = (ui.small_font.width("8"), ui.small_font.cap_height());
    let is_tight = face.width() < font.width("W") + 2 * digit;
    let font = font.smaller().filter(|_| is_tight).unwrap_or(font);
    // A window's tiles have room to spare.
    let is_roomy = ui.is_window() && face.width() >= 2 * ui.line;
    let (shift, margin) = if is_roomy {
        (0, ui.gap * 3 / 4)
    } else {
        (digit * 3 / 4, 0)
    };
    let mut room = face.between(face.left, face.right - shift);
    // Qu is too wide to have the number beside it.
    if is_roomy && letters.len() > 1 {
        room.bottom -= height;
    }
    letters_in(ui, room, font, colours, letters);
    if number > 0 {
        let x = face.right - digit / 2 - ui.gap / 2 - margin;
        let y = face.bottom - height / 2 - ui.gap * 3 / 4 - margin / 2;
        let is_plain = ui.is_monochrome || colours.letter != ui.palette.ink;
        let colour = if is_plain {
            colours.letter
        } else {
            ui.palette.cursor_tile.edge
        };
        let figure = |number: u8| char::from_digit(number.into(), 10).unwrap_or('+');
        if is_roomy && number > 9 {
            ui.ornament((x - digit, y), ui.small_font, colour, figure(number / 10));
            ui.ornament((x, y), ui.small_font, colour, figure(number % 10));
        } else {
            ui.ornament((x, y), ui.small_font, colour, figure(number));
        }
    }
}

fn letters_in(ui: &mut Ui<'_>, face: Area, font: Font, colours: TileColours, letters: &str) {
    let text = &match letters.split_at_checked(1) {
        Some((first, rest)) if first >= "a" => {
            line(format_args!("{}{}", ui.capitals(first), ui.letters(rest)))
        }
        _ => line(letters),
    };
    let is_long = letters.len() > 1 && !ui.is_window();
    let font = font.smaller().filter(|_| is_long).unwrap_or(font);
    // Qu may overhang the very smallest tiles.
    let room = face.centred(
        face.width().max(ui.small_font.width(text)),
        face.height() + 2,
    );
    ui.label(room, Centre, font, colours.letter, text);
}

/// The largest whose capitals leave a margin.
fn font_for(ui: &Ui<'_>, tile: Area) -> Font {
    let share = if ui.is_monochrome { 82 } else { 60 };
    let fonts = [ui.tile_font, ui.heading_font, ui.body_font];
    let fits = |font: &Font| font.cap_height() * 100 <= tile.height() * share;
    fonts.into_iter().find(fits).unwrap_or(ui.small_font)
}

/// A mark that needs no colour.
pub fn underline(ui: &mut Ui<'_>, tile: Area, colour: Rgb565) {
    let mut face = face(ui, tile).inset(tile.width() / 4, ui.gap / 2);
    ui.scene
        .panel(face.take_bottom((ui.gap / 2).max(1)), 0, colour);
}

/// Goes under the tile that the cursor is on.
pub fn cursor_ring(ui: &mut Ui<'_>, tile: Area) {
    let width = ring_width(ui);
    #[cfg(feature = "std")]
    {
        ui.scene.cursor = Some(tile.middle());
    }
    ui.scene.panel(
        tile.inset(-width, -width),
        radius(ui, tile) + width,
        ui.palette.text,
    );
}

pub fn ring_width(ui: &Ui<'_>) -> i16 {
    (ui.gap * 3 + 1) / 4
}

/// A round mark with an arrow or a digit, over a tile's edge.
pub fn badge(ui: &mut Ui<'_>, middle: (i16, i16), diameter: i16, colours: TileColours, icon: char) {
    let rim = if ui.is_monochrome {
        ui.palette.background
    } else {
        ui.palette.text
    };
    ui.scene.disc(middle, diameter, rim);
    ui.scene.disc(middle, diameter - 2, colours.face);
    ui.ornament(middle, ui.small_font, colours.letter, icon);
}
