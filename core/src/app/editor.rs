//! Entering a name, a deal number or a board on a grid of keys.

use heapless::String;

use super::{App, Button, Cue, input::wrapped, screen::Screen, start::Start};
use crate::{
    deal::Origin,
    save::Game,
    scoreboard::{Name, PlayerId},
};

pub(crate) const DONE: char = '✓';
const DELETE: char = '⌫';
const SHIFT: char = '⇧';
const SPACE: char = '␣';
/// The digits of the largest deal number.
const MAX_DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Field {
    /// For the result of this game.
    NewPlayer(Game),
    Rename(PlayerId),
    Number(Game),
    Letters(Game),
    #[default]
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Incomplete,
    Full,
    NumberTooLarge,
    NameTaken,
    AlreadySeated,
}

#[derive(Default)]
pub(crate) struct Editor {
    pub field: Field,
    pub text: String<{ Name::MAX_BYTES }>,
    /// The most bytes that the text may take.
    pub limit: usize,
    pub problem: Option<Problem>,
    /// The next letter of a name takes the other case than it would.
    is_shifted: bool,
}

impl Editor {
    pub fn is_name(&self) -> bool {
        matches!(self.field, Field::NewPlayer(_) | Field::Rename(_))
    }

    /// The keys row by row, and how many make a row.
    pub fn keys(&self) -> (&'static str, usize) {
        match self.field {
            Field::NewPlayer(_) | Field::Rename(_) => {
                ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣⇧✓1234567890", 10)
            }
            Field::Number(_) => ("123456789⌫0✓", 3),
            Field::Letters(_) | Field::Reset => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ✓", 9),
        }
    }

    /// A key as it would be entered now: each word of a name starts with a capital.
    pub fn cased(&self, key: char) -> char {
        let starts_word = self
            .text
            .chars()
            .next_back()
            .is_none_or(|last| matches!(last, ' ' | '-'));
        if self.is_name() && starts_word == self.is_shifted {
            key.to_ascii_lowercase()
        } else {
            key
        }
    }

    fn add(&mut self, character: char) -> Result<(), Problem> {
        self.is_shifted = false;
        let fits = self.text.len() + character.len_utf8() <= self.limit;
        if fits && self.text.push(character).is_ok() {
            Ok(())
        } else {
            Err(Problem::Full)
        }
    }

    fn takes(&self, character: char) -> bool {
        match self.field {
            Field::NewPlayer(_) | Field::Rename(_) => character != ' ' || !self.text.is_empty(),
            Field::Number(_) => character.is_ascii_digit(),
            Field::Letters(_) | Field::Reset => character.is_ascii_alphabetic(),
        }
    }
}

impl App<'_> {
    pub(super) fn edit(&mut self, field: Field) {
        let limit = match field {
            Field::NewPlayer(_) | Field::Rename(_) => Name::MAX_BYTES,
            Field::Number(_) => MAX_DIGITS,
            Field::Letters(Game::Boggle) => self.data.settings().size.tiles(),
            Field::Letters(_) | Field::Reset => 16,
        };
        self.editor = Editor {
            field,
            limit,
            ..Editor::default()
        };
        if let Field::Rename(id) = field
            && let Some(player) = self.data.scoreboard().get(id)
        {
            self.editor
                .text
                .push_str(player.name().as_str())
                .expect("the text has room for any name");
        }
        self.open(Screen::Editor);
    }

    pub(super) fn press_in_editor(&mut self, button: Button) {
        let (keys, columns) = self.editor.keys();
        let at = self.stack.selected();
        self.editor.problem = None;
        match (button, button.step()) {
            (_, Some((down, right))) => {
                let rows = keys.chars().count() / columns;
                self.stack.select(
                    wrapped(at / columns, down, rows) * columns
                        + wrapped(at % columns, right, columns),
                );
            }
            (Button::A, _) => self.strike(keys.chars().nth(at).expect("the selection is a key")),
            (Button::Y, _) => self.strike(DONE),
            (Button::B, _) if !self.editor.text.is_empty() => self.strike(DELETE),
            _ => self.close(),
        }
    }

    fn strike(&mut self, key: char) {
        match key {
            DONE => {
                let outcome = self.finish_editing();
                self.report(outcome);
            }
            DELETE => {
                self.editor.text.pop();
            }
            SHIFT => self.editor.is_shifted ^= true,
            SPACE => self.add_character(' '),
            _ => self.add_character(self.editor.cased(key)),
        }
    }

    /// Typing moves the selection to the tick, so that Enter, which is A, finishes.
    pub(super) fn type_in_editor(&mut self, character: char) {
        self.add_character(character);
        self.select_done();
    }

    fn select_done(&mut self) {
        let done = self.editor.keys().0.chars().position(|key| key == DONE);
        self.stack.select(done.expect("every grid has the tick"));
    }

    fn add_character(&mut self, character: char) {
        if self.editor.takes(character) {
            let outcome = self.editor.add(character);
            self.report(outcome);
            if self.editor.text.len() == self.editor.limit {
                self.select_done();
            }
        }
    }

    fn report(&mut self, outcome: Result<(), Problem>) {
        self.editor.problem = outcome.err();
        if outcome.is_err() {
            self.cue(Cue::Refused);
        }
    }

    fn finish_editing(&mut self) -> Result<(), Problem> {
        fn parse<T: core::str::FromStr>(editor: &Editor) -> Result<T, Problem> {
            editor.text.parse().map_err(|_| Problem::Incomplete)
        }
        let editor = &self.editor;
        let start = match editor.field {
            Field::NewPlayer(game) => return self.count_for_name(game, parse(editor)?),
            Field::Rename(player) => return self.rename_player(player, parse(editor)?),
            Field::Number(_) if editor.text.is_empty() => return Err(Problem::Incomplete),
            Field::Number(game) => Start::Deal(
                game,
                Some(parse(editor).map_err(|_| Problem::NumberTooLarge)?),
            ),
            _ if editor.text.len() < editor.limit => return Err(Problem::Incomplete),
            Field::Letters(Game::Boggle) => Start::Round(parse(editor)?, Origin::Entered),
            Field::Letters(_) => Start::Puzzle(parse(editor)?),
            Field::Reset => Start::Reset(parse(editor)?),
        };
        self.ask_to_start(start);
        Ok(())
    }
}
