//! The Boggle board in play.

use super::words::{self, Capitals};
use crate::{
    app::{
        Button, Target,
        pages::boggle::{Boggle, Hint, Remark},
        search::{Count, LONG, Tally},
        tracer::turned,
    },
    boggle::{Board, Refusal, Round},
    view::{
        area::Area,
        font::{self, Font},
        grid::Grid,
        painter::{HEADER, Painter},
        scene::{Align, Line, line, text},
    },
};

const WORD_BAR: Area = Area::new(2, 20, 236, 23);
const SIDE: Area = Area::new(180, 46, 58, 172);
const HURRY_SECONDS: u32 = 10;

const fn grid(side: u8) -> Grid {
    Grid::new(4, 46, 172, side)
}

impl Painter<'_> {
    pub(super) fn shaking(&mut self) {
        let side = self.cx.data.settings().size.side();
        self.small(
            WORD_BAR,
            Align::Centre,
            self.palette.dim,
            "Shaking the dice…",
        );
        self.empty_board(grid(side), side);
    }

    pub(super) fn boggle(&mut self, play: &Boggle, round: &Round) {
        let board = round.board();
        let grid = grid(board.size().side());
        self.round_header(play, round);
        self.word_bar(play, round);
        let hinted = play
            .hint
            .as_ref()
            .map_or(&[][..], |hint| &hint.path.cells()[..hint.tiles_shown]);
        self.boggle_board(
            grid,
            &board,
            &play.tracer.path,
            Some(play.tracer.cursor),
            hinted,
        );
        for cell in board.cells() {
            self.scene.target(
                grid.cell(cell),
                Target::Tile {
                    row: cell.row(),
                    column: cell.column(),
                },
            );
        }
        if play.tracer.path.cells().len() < 2 {
            for (order, &cell) in hinted.iter().enumerate().take(9) {
                let tile = grid.cell(cell);
                self.badge(
                    (tile.left + grid.tile / 8, tile.top + grid.tile / 8 - 2),
                    char::from(b'1' + order as u8),
                );
            }
        }
        if play.tracer.is_turned {
            for step in Button::ALL.into_iter().filter_map(Button::step) {
                let (down, right) = turned(step);
                if play.tracer.free_neighbour(&board, (down, right)).is_some() {
                    let (x, y) = grid.cell(play.tracer.cursor).middle();
                    let reach = grid.pitch / 2 + 4;
                    self.badge(
                        (x + i16::from(right) * reach, y + i16::from(down) * reach),
                        font::arrow(step.0, step.1),
                    );
                }
            }
        }
        self.side_panel(round);
    }

    fn badge(&mut self, middle: (i16, i16), icon: char) {
        self.scene.disc(middle, 18, self.palette.text);
        self.scene.disc(middle, 16, self.palette.cursor_tile.face);
        let font = if icon.is_ascii() {
            Font::Small
        } else {
            Font::Body
        };
        self.scene
            .icon(middle, font, self.palette.cursor_tile.letter, icon);
    }

    fn round_header(&mut self, play: &Boggle, round: &Round) {
        let header = HEADER.moved(0, -1);
        let is_turned = play.tracer.is_turned;
        let deal = if is_turned {
            self.small(
                header,
                Align::Left,
                self.palette.text,
                "Press the way shown",
            )
        } else {
            self.small(
                header,
                Align::Left,
                self.palette.dim,
                text!("{}", words::Deal(round.origin())),
            )
        };
        let mut right = header.right;
        if let Some(seconds) = round.remaining_ms().map(|millis| millis.div_ceil(1000)) {
            let face = header.between(right - 48, right).inset(0, 1);
            let is_late = seconds <= HURRY_SECONDS;
            self.scene.panel(
                face,
                6,
                if is_late {
                    self.palette.bad
                } else {
                    self.palette.surface
                },
            );
            let colour = if is_late {
                self.palette.ink
            } else {
                self.palette.text
            };
            self.body(
                face,
                Align::Centre,
                colour,
                text!("{}:{:02}", seconds / 60, seconds % 60),
            );
            right = face.left - 4;
        }
        let state = match (round.seats() > 1, round.is_hinted()) {
            _ if is_turned => return,
            (true, true) => line(format_args!("P{} hint", round.seat() + 1)),
            (true, false) => line(format_args!("Player {}", round.seat() + 1)),
            (false, true) => line("Hinted"),
            (false, false) => return,
        };
        self.small(
            header.between(deal.right, right),
            Align::Right,
            self.palette.accent,
            &state,
        );
    }

    fn word_bar(&mut self, play: &Boggle, round: &Round) {
        let board = &round.board();
        let palette = self.palette;
        let word = play.tracer.word(board);
        let (colour, shown) = match (play.remark.clone(), play.hint) {
            (Some(Remark::Scored(word, points)), _) => (palette.good, scored(&word, points)),
            (Some(Remark::Refused(word, refusal)), _) => (palette.bad, refused(&word, refusal)),
            (Some(Remark::NotTouching), _) => (palette.bad, line("✗ Pick a touching tile")),
            (Some(Remark::NothingToHint), _) => (palette.good, line("No common words are left")),
            (None, Some(hint)) if hint.word.starts_with(&*word) => {
                (palette.accent, hinted(board, &hint, word.len()))
            }
            (None, _) if word.is_empty() && round.score() == 0 => {
                let aim = text!("Find words of {}+ letters", board.size().min_letters());
                self.small(WORD_BAR, Align::Centre, palette.dim, aim);
                return;
            }
            (None, _) => {
                let typed = text!("{}", Capitals(&word));
                // Of letters too many to show, the last are the ones being typed.
                let fits = |start: &usize| Font::Small.width(&typed[*start..]) <= WORD_BAR.width();
                let start = (0..typed.len()).find(fits).unwrap_or(0);
                self.scene.label(
                    WORD_BAR,
                    Align::Centre,
                    Font::Heading,
                    palette.text,
                    &typed[start..],
                );
                return;
            }
        };
        self.body(WORD_BAR, Align::Centre, colour, &shown);
    }

    fn side_panel(&mut self, round: &Round) {
        let score = Area {
            bottom: SIDE.top + 44,
            ..SIDE
        };
        self.scene.panel(score, 6, self.palette.surface);
        self.small(
            Area {
                bottom: score.top + 19,
                ..score
            },
            Align::Centre,
            self.palette.dim,
            "Score",
        );
        self.scene.label(
            Area {
                top: score.top + 17,
                ..score
            }
            .inset(1, 0),
            Align::Centre,
            Font::Heading,
            self.palette.accent,
            text!("{}", round.score()),
        );

        let Some(tally) = &self.cx.searches.tally else {
            return;
        };
        let first = Area::new(SIDE.left, score.bottom + 3, SIDE.width(), 17);
        let lengths = round.board().size().min_letters()..=LONG;
        for (row, letters) in lengths
            .filter(|&letters| tally.of_length(letters).total > 0)
            .enumerate()
        {
            let row = first.row(row + 1).moved(0, 6);
            self.count_by_length(row, letters, tally);
        }
        self.count(first, Align::Centre, tally.all());
        let Count { found, total } = tally.all();
        self.gauge(
            Area::new(SIDE.left, first.bottom, SIDE.width(), 4),
            percent(found.into(), total.into()),
            self.palette.good,
        );
    }

    pub(super) fn count_by_length(&mut self, row: Area, letters: usize, tally: &Tally) {
        let (width, plus) = if letters == LONG { (21, "+") } else { (13, "") };
        let chip = row.between(row.left, row.left + width).inset(0, 1);
        self.scene.panel(chip, 3, self.palette.dim);
        self.small(
            chip,
            Align::Centre,
            self.palette.ink,
            text!("{letters}{plus}"),
        );
        self.count(
            row.between(chip.right + 1, row.right),
            Align::Right,
            tally.of_length(letters),
        );
    }

    /// Found out of total, or as a share on a board too rich for that to fit.
    fn count(&mut self, area: Area, align: Align, Count { found, total }: Count) {
        let colour = if found == total && total > 0 {
            self.palette.good
        } else {
            self.palette.text
        };
        let mut shown = line(format_args!("{found}/{total}"));
        if Font::Small.width(&shown) > area.width() {
            shown = if found == total {
                line(font::TICK)
            } else {
                line(format_args!("{}%", percent(found.into(), total.into())))
            };
        }
        self.small(area, align, colour, &shown);
    }
}

pub(super) fn percent(part: u32, whole: u32) -> u32 {
    part.saturating_mul(100).checked_div(whole).unwrap_or(0)
}

/// The first of `lines` that fits the word bar, or else the last.
fn fitting<const N: usize>(lines: [Line; N]) -> Line {
    let fits = |line: &Line| Font::Small.width(line) <= WORD_BAR.width();
    lines
        .into_iter()
        .reduce(|first, next| if fits(&first) { first } else { next })
        .unwrap_or_default()
}

fn scored(word: &str, points: u32) -> Line {
    fitting([
        line(format_args!("✓ {} +{points}", Capitals(word))),
        line(format_args!("✓ {word} +{points}")),
        line(format_args!("✓ +{points}")),
    ])
}

fn refused(word: &str, refusal: Refusal) -> Line {
    let reason = match refusal {
        Refusal::TooShort => "Too short",
        Refusal::NotOnBoard => "Not on the board",
        Refusal::NotAWord => "Not a word",
        Refusal::AlreadyFound => "Already found",
        Refusal::RoundOver => "The round is over",
        Refusal::ListFull => "The word list is full",
    };
    fitting([
        line(format_args!("✗ {}: {reason}", Capitals(word))),
        line(format_args!("✗ {reason}")),
    ])
}

/// The hinted word with a dash for each letter that is neither given away nor traced yet.
fn hinted(board: &Board, hint: &Hint, traced: usize) -> Line {
    let given = hint.path.cells()[..hint.tiles_shown]
        .iter()
        .filter_map(|&cell| board.tile(cell));
    let known = traced.max(given.map(str::len).sum());
    let (start, hidden) = (Capitals(&hint.word[..known]), hint.word.len() - known);
    let mut dashed = line(&start);
    (0..hidden).for_each(|_| dashed = line(format_args!("{dashed} _")));
    fitting([
        dashed,
        line(format_args!(
            "{}… ({})",
            &hint.word[..known],
            hint.word.len()
        )),
    ])
}
