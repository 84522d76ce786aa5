//! The AcrossWords board.

use core::fmt::{self, Display};

use super::words::{self, Counted};
use crate::{
    across::{Board, Line, Puzzle, Rotation},
    app::{
        Button, Target,
        page::Page,
        pages::{across::Across, playback::Playback},
        route::Advice,
        tray::{FRAME_MS, SLIDE_MS, Slide, Tray},
    },
    view::{
        area::Area,
        font::{self, Font},
        grid::Grid,
        painter::{HEADER, Painter},
        palette::TileColours,
        scene::{Align, text},
    },
};

const TRAY: Area = Area::new(34, 45, 172, 172);
const GRID: Grid = Grid::new(TRAY.left, TRAY.top, TRAY.width(), 4);
const BANNER: Area = HEADER.moved(0, 1);

/// The short way round: 1 or 2 to the right or down, or -1 to the left or up.
fn tiles_moved(rotation: Rotation) -> i8 {
    match rotation.distance() {
        3 => -1,
        distance => distance as i8,
    }
}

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

/// How many pixels short of its place a sliding line still is. It starts fast and settles.
fn lag(slide: Slide) -> i16 {
    const FRAMES: i32 = (SLIDE_MS / FRAME_MS) as i32 + 1;
    let frames_left = FRAMES - 1 - (slide.age_ms / FRAME_MS) as i32;
    let distance = i32::from(tiles_moved(slide.rotation)) * i32::from(GRID.pitch);
    (distance * frames_left * frames_left / (FRAMES * FRAMES)) as i16
}

impl Painter<'_> {
    pub(super) fn scrambling(&mut self) {
        self.small(BANNER, Align::Centre, self.palette.dim, "Scrambling…");
        self.line_names(None);
        self.empty_board(GRID, 4);
    }

    pub(super) fn across(&mut self, play: &Across, puzzle: &Puzzle) {
        let advised = match play.advice {
            Some(Advice::Rotate(rotation)) => Some(rotation),
            _ => None,
        };
        match (play.typed_line, play.advice) {
            (Some(line), _) => self.banner(text!("{line}_  Type 1, 2 or 3")),
            (_, Some(Advice::Rotate(rotation))) => self.banner(text!("Hint: {}", Spoken(rotation))),
            (_, Some(Advice::Undo)) => self.banner("Hint: undo a move"),
            (_, Some(Advice::Restart)) => self.banner("Hint: restart"),
            _ => self.standing(play, puzzle),
        }
        self.line_names(play.typed_line.or(advised.map(Rotation::line)));
        self.across_board(
            &play.tray,
            &puzzle.board(),
            Some(play.cursor),
            play.is_mid_move(),
        );
    }

    fn banner(&mut self, words: &str) {
        self.body(BANNER, Align::Centre, self.palette.accent, words);
    }

    fn standing(&mut self, play: &Across, puzzle: &Puzzle) {
        let deal = if play.tray.rows_unlisted[usize::from(play.cursor.0)] {
            self.small(BANNER, Align::Right, self.palette.accent, "? not in list")
        } else {
            self.small(
                BANNER,
                Align::Right,
                self.palette.dim,
                text!("{}", words::Deal(puzzle.origin())),
            )
        };
        let room = BANNER.between(BANNER.left, deal.left - 6);
        let moves = self.body(
            room,
            Align::Left,
            self.palette.text,
            text!("{}", Counted(puzzle.moves(), "move")),
        );
        let rest = room.between(moves.right + 8, room.right);
        if let Some(par) = puzzle
            .par()
            .filter(|_| rest.width() >= Font::Small.width("par 5"))
        {
            self.small(
                rest.moved(0, 1),
                Align::Left,
                self.palette.dim,
                text!("par {par}"),
            );
        }
    }

    pub(super) fn win(&mut self, tray: &Tray, puzzle: &Puzzle) {
        let moves = puzzle.moves();
        let banner = Area::new(14, 4, 212, 34);
        self.scene.panel(banner, 8, self.palette.good_tile.face);
        let (banner, ink) = (banner.inset(4, 0), self.palette.ink);
        match puzzle.par() {
            _ if puzzle.is_assisted() => self.body(banner, Align::Centre, ink, "Solved, with help"),
            Some(par) if moves <= par.into() => self.scene.label(
                banner,
                Align::Centre,
                Font::Heading,
                ink,
                "★ Solved at par!",
            ),
            Some(par) => self.body(
                banner,
                Align::Centre,
                ink,
                text!("Solved in {moves}! Par is {par}"),
            ),
            None => self.body(banner, Align::Centre, ink, text!("Solved in {moves}!")),
        };
        self.across_board(tray, &puzzle.board(), None, false);
    }

    pub(super) fn thinking(&mut self, tray: &Tray, puzzle: &Puzzle) {
        let words = self.small(BANNER, Align::Left, self.palette.text, "Searching");
        self.gauge(
            BANNER.between(words.right + 8, BANNER.right).inset(0, 6),
            self.cx.searches.percent.into(),
            self.palette.accent,
        );
        self.line_names(None);
        self.across_board(tray, &puzzle.board(), None, false);
    }

    pub(super) fn playback(&mut self, play: &Playback, puzzle: &Puzzle) {
        let tray = &play.tray;
        let (step, steps) = (
            play.steps_taken,
            play.solution.map(|solution| solution.moves().len()),
        );
        let mut moved = None;
        match (play.last_step, steps) {
            (None, Some(steps)) => {
                self.banner(text!("Solving in {}", Counted(steps as u32, "move")))
            }
            (None | Some(Advice::Undo), _) => self.banner("Taking moves back"),
            (Some(Advice::Restart), _) => self.banner("Back to the start"),
            (Some(Advice::Rotate(rotation)), _) => {
                moved = Some(rotation.line());
                match steps {
                    Some(steps) => self.banner(text!("{step}/{steps}: {}", Spoken(rotation))),
                    None => self.banner(text!("Then {}", Spoken(rotation))),
                }
            }
        }
        self.line_names(moved);
        self.across_board(tray, &puzzle.board(), None, false);
    }

    pub(super) fn unveiled(&mut self, puzzle: &Puzzle) {
        let title = if puzzle.origin().number().is_some() {
            "The dealt words"
        } else {
            "Dealt before the reset"
        };
        self.body(
            BANNER.moved(0, 10),
            Align::Centre,
            self.palette.accent,
            title,
        );
        if let Some(words) = puzzle.words() {
            for (row, column) in places() {
                self.letter_tile(
                    GRID.at(row, column),
                    &words,
                    (row, column),
                    self.palette.accent_tile,
                );
            }
        }
    }

    /// A to D down the side and E to H along the top, with one picked out.
    fn line_names(&mut self, picked: Option<Line>) {
        for line in Line::ALL {
            let (x, y) = GRID.at(line.index(), line.index()).middle();
            let middle = if line.is_row() {
                (TRAY.left - 15, y)
            } else {
                (x, TRAY.top - 12)
            };
            let mut colour = self.palette.dim;
            if picked == Some(line) {
                self.scene.disc(middle, 18, self.palette.accent);
                colour = self.palette.ink;
            }
            self.scene
                .icon(middle, Font::Small, colour, char::from(b'A' + line as u8));
        }
    }

    fn across_board(
        &mut self,
        play: &Tray,
        board: &Board,
        cursor: Option<(u8, u8)>,
        is_gripping: bool,
    ) {
        for (row, column) in places() {
            self.scene
                .target(GRID.at(row, column), Target::Tile { row, column });
            let is_cursor = cursor == Some((row, column));
            let colours = match is_cursor {
                true if is_gripping => self.palette.accent_tile,
                true => self.palette.cursor_tile,
                false if play.rows_made[usize::from(row)] => self.palette.good_tile,
                false => self.palette.tile,
            };
            let home = GRID.at(row, column);
            let is_on = |line: Line| line.index() == if line.is_row() { row } else { column };
            if let Some(slide) = play.slide.filter(|slide| is_on(slide.rotation.line())) {
                // A tile that wraps round shows at both ends.
                self.scene.clip = TRAY;
                for back in [
                    lag(slide),
                    lag(slide) - lag(slide).signum() * 4 * GRID.pitch,
                ] {
                    let tile = if slide.rotation.line().is_row() {
                        home.moved(-back, 0)
                    } else {
                        home.moved(0, -back)
                    };
                    self.letter_tile(tile, board, (row, column), colours);
                }
                self.scene.clip = Area::SCREEN;
            } else {
                if is_cursor && play.slide.is_none() {
                    self.cursor_ring(home);
                }
                self.letter_tile(home, board, (row, column), colours);
            }
        }
        if let Some((row, column)) = cursor.filter(|_| is_gripping && play.slide.is_none()) {
            let (x, y) = GRID.at(row, column).middle();
            for (down, right) in Button::ALL.into_iter().filter_map(Button::step) {
                let middle = (x + i16::from(right) * 22, y + i16::from(down) * 22);
                self.scene.disc(middle, 14, self.palette.text);
                self.scene.icon(
                    middle,
                    Font::Small,
                    self.palette.ink,
                    font::arrow(down, right),
                );
            }
        }
        for row in 0..4 {
            let middle = (TRAY.right + 18, GRID.at(row, 0).middle().1);
            if play.rows_made[usize::from(row)] {
                self.scene
                    .icon(middle, Font::Heading, self.palette.good, font::TICK);
            } else if play.rows_unlisted[usize::from(row)] {
                self.scene.icon(middle, Font::Body, self.palette.dim, '?');
            }
        }
    }

    fn letter_tile(
        &mut self,
        tile: Area,
        board: &Board,
        (row, column): (u8, u8),
        colours: TileColours,
    ) {
        self.tile(
            tile,
            GRID.font,
            colours,
            board.letter(row, column).encode_utf8(&mut [0; 4]),
        );
    }
}

fn places() -> impl Iterator<Item = (u8, u8)> {
    (0..16).map(|at| (at / 4, at % 4))
}
