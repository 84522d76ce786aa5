//! The grid of keys, and what has been entered on it.

use super::words;
use crate::{
    app::{
        Button, Target,
        pages::editor::{DONE, Editor, Problem},
        route::Field,
    },
    boggle::Round,
    save::Game,
    view::{
        area::Area,
        font::Font,
        grid::Grid,
        painter::{HEADER, Painter},
        scene::{Align, text},
    },
};

const FIELD: Area = Area::new(6, 30, 228, 34);
const KEYS_BOTTOM: i16 = 218;

impl Painter<'_> {
    pub(super) fn editor(&mut self, editor: &Editor) {
        let problem = editor.problem.map(|problem| match problem {
            Problem::Incomplete if editor.text.trim().is_empty() => "Nothing is entered yet",
            Problem::Incomplete => "Every tile needs a letter",
            Problem::Unwanted => "That cannot be part of it",
            Problem::Full => "There is no room for more",
            Problem::NumberTooLarge => "At most 4294967295",
            Problem::NameTaken => "That name is taken",
            Problem::AlreadySeated => "Already in this round",
        });
        match (problem, editor.field) {
            (Some(problem), _) => {
                self.small(
                    HEADER.moved(4, 2),
                    Align::Left,
                    self.palette.bad,
                    text!("✗ {problem}"),
                );
            }
            (_, Field::NewPlayer(Game::Boggle)) if self.is_shared_round() => {
                let seat = self.cx.data.round().map_or(0, Round::counted_seats);
                self.heading(text!("Player {}'s name", seat + 1), "");
            }
            (_, Field::NewPlayer(_)) => self.heading("New player", ""),
            (_, Field::Rename(_)) => self.heading("Rename", ""),
            (_, Field::Number(game)) => self.heading("Deal number", words::game(game)),
            (_, Field::Letters(_) | Field::Reset) => self.heading(
                "Enter a board",
                text!("{} of {}", editor.text.len(), editor.limit),
            ),
        }
        let key = match editor.field {
            Field::Letters(_) | Field::Reset => {
                self.entered_board(editor);
                (26, 27)
            }
            Field::Number(_) => {
                self.entered_line(editor);
                (56, 36)
            }
            _ => {
                self.entered_line(editor);
                (23, 36)
            }
        };
        self.keys(editor, key);
    }

    fn entered_line(&mut self, editor: &Editor) {
        let room = FIELD.inset(10, 0);
        // Of a name too wide to show, the end is what is being typed.
        let mut shown = editor.text.chars();
        while Font::Small.width(shown.as_str()) > room.width() {
            shown.next();
        }
        self.scene.panel(FIELD, 8, self.palette.surface);
        let text = self.scene.label(
            room,
            Align::Centre,
            Font::Heading,
            self.palette.text,
            shown.as_str(),
        );
        self.scene.panel(
            text.between(text.right + 2, text.right + 4).inset(0, 7),
            0,
            self.palette.accent,
        );
    }

    fn entered_board(&mut self, editor: &Editor) {
        let side = editor.limit.isqrt() as u8;
        let grid = Grid::new(67, 26, 107, side);
        for at in 0..side * side {
            let tile = grid.at(at / side, at % side);
            let at = usize::from(at);
            match editor.text.get(at..=at) {
                Some("q" | "Q") if editor.field == Field::Letters(Game::Boggle) => {
                    self.tile(tile, grid.font, self.palette.tile, "qu")
                }
                Some(letter) => self.tile(tile, grid.font, self.palette.tile, letter),
                None if at == editor.text.len() => self.blank_tile(tile, self.palette.accent_tile),
                None => self.blank_tile(tile, self.palette.sunken_tile),
            }
        }
    }

    fn keys(&mut self, editor: &Editor, (width, height): (i16, i16)) {
        let (keys, columns) = editor.keys();
        let rows = keys.chars().count() / columns;
        let first = Area::new(
            120 - width * columns as i16 / 2,
            KEYS_BOTTOM - height * rows as i16,
            width,
            height,
        );
        for (index, key) in keys.chars().enumerate() {
            let area = first
                .row(index / columns)
                .moved(width * (index % columns) as i16, 0);
            let (ground, colour) = match key {
                _ if index == editor.selected => (self.palette.accent, self.palette.ink),
                DONE => (self.palette.surface, self.palette.good),
                _ => (self.palette.surface, self.palette.text),
            };
            let font = if width > height {
                Font::Heading
            } else {
                Font::Body
            };
            self.scene
                .target(area, Target::Row(index as u16, Some(Button::A)));
            self.scene.panel(area.inset(1, 1), 4, ground);
            self.scene.label(
                area,
                Align::Centre,
                font,
                colour,
                editor.cased(key).encode_utf8(&mut [0; 4]),
            );
        }
    }
}
