//! The AcrossWords board, with its lines' names at two sides and its rows' ticks at a third.

use super::tile::{Grid, badge, cursor_ring, hollow, ring_width, tile, underline};
use crate::{
    across::{Board, Line, Rotation},
    app::{
        Button, Target,
        context::Context,
        tray::{FRAME_MS, SLIDE_MS, Slide, Tray},
    },
    view::{
        area::Area,
        font,
        palette::TileColours,
        scene::Voice,
        ui::{Align, Ui},
    },
};

/// An AcrossWords page, split into the board and the place for words about it.
#[derive(Clone, Copy)]
pub struct Stage {
    pub grid: Grid,
    /// One line over the board, or a column beside it.
    pub words: Area,
    /// The words to make, where the player has asked to see them.
    targets: Option<Board>,
}

#[derive(Clone, Copy)]
pub struct Cursor {
    pub place: (u8, u8),
    pub is_gripping: bool,
}

/// The short way round: 1 or 2 to the right or down, or -1 to the left or up.
pub fn tiles_moved(rotation: Rotation) -> i8 {
    match rotation.distance() {
        3 => -1,
        distance => distance as i8,
    }
}

impl Stage {
    pub fn new(ui: &Ui<'_>, cx: &Context<'_>) -> Self {
        let targets = cx.targets();
        let extra = if cx.data.options().shows_targets || targets.is_some() {
            ui.small_font.width("mmmw") + 2 * ui.gap - ui.line
        } else {
            0
        };
        let (mut board, mut words) = (ui.body, ui.header);
        if ui.is_wide() {
            words = ui.page;
            board = words.take_left(ui.page.height() + ui.line / 2 + extra);
            words = Area {
                top: ui.header.bottom,
                ..words.inset(ui.gap, 0)
            };
        }
        board.take_right(extra);
        board.take_top(ui.line);
        board.take_bottom(ring_width(ui) + ui.gap / 4);
        Self {
            grid: Grid::new(board.inset(ui.line, 0), 4),
            words,
            targets,
        }
    }

    /// A to D down the side and E to H along the top, with one picked out.
    pub fn line_names(self, ui: &mut Ui<'_>, picked: Option<Line>) {
        let reach = ui.line / 2 + ring_width(ui) - 1;
        // In one colour, eight more letters would be taken for tiles.
        let has_all = !ui.is_monochrome;
        for line in Line::ALL
            .into_iter()
            .filter(|&line| has_all || picked == Some(line))
        {
            let (x, y) = self.grid.at(line.index(), line.index()).middle();
            let middle = match line.is_row() {
                true => (self.grid.area.left - reach - ui.gap / 2, y),
                false => (x, (self.grid.area.top - reach).max(ui.line / 2)),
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

    /// Before the letters have landed.
    pub fn empty(self, ui: &mut Ui<'_>) {
        self.grid
            .places()
            .for_each(|(row, column)| hollow(ui, self.grid.at(row, column)));
    }

    /// A board at rest, all in one colour.
    pub fn plain(self, ui: &mut Ui<'_>, board: &Board, colours: TileColours) {
        ui.scene.begin_block();
        for place in self.grid.places() {
            letter_tile(ui, self.grid.at(place.0, place.1), board, place, colours);
        }
    }

    pub fn draw(self, ui: &mut Ui<'_>, tray: &Tray, board: &Board, cursor: Option<Cursor>) {
        let (grid, palette) = (self.grid, ui.palette);
        ui.scene.begin_block();
        // A word made by chance must not hide its row's target.
        let is_done = |row: u8| match self.targets {
            Some(words) if !tray.is_solved() => *words.row(row) == *board.row(row),
            _ => tray.rows_made[usize::from(row)],
        };
        let resting = cursor.filter(|_| tray.slide.is_none());
        if let Some(Cursor {
            place: (row, column),
            ..
        }) = resting
        {
            cursor_ring(ui, grid.at(row, column));
        }
        for place @ (row, column) in grid.places() {
            let home = grid.at(row, column);
            ui.scene.target(home, Target::Tile { row, column });
            let is_home = self
                .targets
                .is_some_and(|words| words.letter(row, column) == board.letter(row, column));
            let colours = match cursor.filter(|cursor| cursor.place == place) {
                Some(cursor) if cursor.is_gripping => palette.accent_tile,
                Some(_) => palette.cursor_tile,
                None if is_home || is_done(row) => palette.good_tile,
                None => palette.tile,
            };
            let is_on = |line: Line| line.index() == if line.is_row() { row } else { column };
            match tray.slide.filter(|slide| is_on(slide.rotation.line())) {
                Some(slide) => self.sliding_tile(ui, slide, board, place, colours),
                None => {
                    letter_tile(ui, home, board, place, colours);
                    if is_home {
                        underline(ui, home, colours.letter);
                    }
                }
            }
        }
        // In one colour the lit tile says it, and arrows would cover its neighbours.
        if let Some(cursor) = resting.filter(|cursor| cursor.is_gripping && !ui.is_monochrome) {
            let (x, y) = grid.at(cursor.place.0, cursor.place.1).middle();
            let colours = TileColours {
                face: palette.text,
                ..palette.accent_tile
            };
            for (down, right) in Button::ALL.into_iter().filter_map(Button::step) {
                let middle = (
                    x + i16::from(right) * grid.pitch / 2,
                    y + i16::from(down) * grid.pitch / 2,
                );
                badge(
                    ui,
                    middle,
                    ui.line * 7 / 9,
                    colours,
                    font::arrow(down, right),
                );
            }
        }
        let font = if ui.is_wide() {
            ui.body_font
        } else {
            ui.heading_font
        };
        let x = grid.area.right + ring_width(ui) + font.width("✓") / 2 + ui.gap / 2 + 1;
        for row in 0..4 {
            let beside = grid.at(row, 0).between(
                grid.area.right + ring_width(ui) + ui.gap / 2 + 1,
                ui.page.right,
            );
            if is_done(row) {
                ui.icon((x, beside.middle().1), font, palette.good, font::TICK);
            } else if let Some(words) = self.targets {
                ui.small(
                    beside,
                    Align::Left,
                    palette.accent,
                    &ui.letters(&words.row(row)),
                );
            }
        }
    }

    /// A tile that wraps round shows at both ends.
    fn sliding_tile(
        self,
        ui: &mut Ui<'_>,
        slide: Slide,
        board: &Board,
        place: (u8, u8),
        colours: TileColours,
    ) {
        let (home, lag) = (self.grid.at(place.0, place.1), self.lag(slide));
        let letter = ui.capitals(board.letter(place.0, place.1).encode_utf8(&mut [0; 4]));
        ui.scene.caption(home.middle(), ui.body_font, &letter);
        let screen = core::mem::replace(&mut ui.scene.clip, self.grid.area);
        for back in [lag, lag - lag.signum() * 4 * self.grid.pitch] {
            let tile = match slide.rotation.line().is_row() {
                true => home.moved(-back, 0),
                false => home.moved(0, -back),
            };
            ui.in_voice(Voice::Silent, |ui| {
                letter_tile(ui, tile, board, place, colours)
            });
        }
        ui.scene.clip = screen;
    }

    /// How many pixels short of its place a sliding line still is. It starts fast and settles.
    fn lag(self, slide: Slide) -> i16 {
        const FRAMES: i32 = (SLIDE_MS / FRAME_MS) as i32 + 1;
        let frames_left = FRAMES - 1 - (slide.age_ms / FRAME_MS) as i32;
        let distance = i32::from(tiles_moved(slide.rotation)) * i32::from(self.grid.pitch);
        (distance * frames_left * frames_left / (FRAMES * FRAMES)) as i16
    }
}

fn letter_tile(
    ui: &mut Ui<'_>,
    area: Area,
    board: &Board,
    (row, column): (u8, u8),
    colours: TileColours,
) {
    tile(
        ui,
        area,
        colours,
        board.letter(row, column).encode_utf8(&mut [0; 4]),
    );
}
