//! Entering a name, a deal number or a board on a grid of keys.

use heapless::String;

use super::{play, prelude::*};
use crate::{
    app::{button::wrapped, typing::folded},
    play::Seat,
    players::{Name, PlayerError, PlayerId},
};

pub(crate) const DONE: char = '✓';
const DELETE: char = '⌫';
const SHIFT: char = '⇧';
const SPACE: char = '␣';
/// The digits of the largest deal number.
const MAX_DIGITS: usize = 10;

/// What is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// Who is to play from now on.
    NewPlayer,
    /// Who is to have a seat in the match.
    Seat,
    Rename(PlayerId),
    /// For a game of the way that is selected.
    Number,
    Letters,
    /// Other letters for the puzzle.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Incomplete,
    Full,
    /// A character was typed that has no place here.
    Unwanted,
    NumberTooLarge,
    NameTaken,
    ScoreboardFull,
}

pub(crate) struct Editor {
    pub field: Field,
    pub text: String<{ Name::MAX_BYTES }>,
    /// The most bytes that the text may take.
    pub limit: usize,
    pub problem: Option<Problem>,
    /// Which of the keys.
    pub selected: usize,
    /// The next letter of a name takes the other case than it would.
    is_shifted: bool,
}

impl Page for Editor {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new().a("Type", |page, cx| {
            let key = page.keys().0.chars().nth(page.selected);
            page.press_key(key.expect("the selection is a key"), cx)
        });
        let bindings = match self.text.is_empty() {
            true => bindings.back("Back"),
            false => bindings.b("Delete", |page, cx| page.press_key(DELETE, cx)),
        };
        bindings
            .y("Done", |page, cx| page.press_key(DONE, cx))
            .x("", |page, _| match page.text.is_empty() {
                true => Nav::BACK,
                false => Nav::ask(Question::Discard),
            })
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Step((down, right)) | Event::Repeat((down, right)) => {
                let (keys, columns) = self.keys();
                let rows = keys.chars().count() / columns;
                let row = wrapped(self.selected / columns, down, rows);
                self.selected = row * columns + wrapped(self.selected % columns, right, columns);
                self.problem = None;
            }
            Event::Pointed(Target::Row(key, _)) => self.selected = key.into(),
            // Typing moves the selection to the tick, so that Enter, which is A, finishes.
            Event::Typed(character) | Event::Told(Message::Type(character)) => {
                self.select_done();
                let outcome = self.type_char(character, cx);
                return self.report(outcome.map(|()| Nav::STAY), cx);
            }
            _ => {}
        }
        Nav::STAY
    }

    fn needs_game(&self) -> bool {
        self.field == Field::Reset
    }
}

impl Editor {
    pub fn open(cx: &mut Context<'_>, field: Field) -> Self {
        let limit = match field {
            Field::NewPlayer | Field::Rename(_) | Field::Seat => Name::MAX_BYTES,
            Field::Number => MAX_DIGITS,
            Field::Letters => play::spec(cx).size().tiles(),
            Field::Reset => 16,
        };
        let name = match field {
            Field::Rename(id) => cx.data.player(id).and_then(|player| player.name),
            _ => None,
        };
        Self {
            field,
            text: name.as_ref().map_or("", Name::as_str).chars().collect(),
            limit,
            problem: None,
            selected: 0,
            is_shifted: false,
        }
    }

    pub fn is_name(&self) -> bool {
        !matches!(self.field, Field::Number | Field::Letters | Field::Reset)
    }

    /// The keys row by row, and how many make a row.
    pub fn keys(&self) -> (&'static str, usize) {
        match self.field {
            Field::Number => ("123456789⌫0✓", 3),
            Field::Letters | Field::Reset => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ✓", 9),
            _ => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣⇧✓1234567890", 10),
        }
    }

    /// A key as it would be entered now: each word of a name starts with a capital.
    pub fn cased(&self, key: char) -> char {
        let starts_word = self.text.is_empty() || self.text.ends_with([' ', '-']);
        match self.is_name() && starts_word == self.is_shifted {
            true => key.to_ascii_lowercase(),
            false => key,
        }
    }

    fn select_done(&mut self) {
        let done = self.keys().0.chars().position(|key| key == DONE);
        self.selected = done.expect("every grid has the tick");
    }

    fn press_key(&mut self, key: char, cx: &mut Context<'_>) -> Nav {
        let stay = |()| Nav::STAY;
        let outcome = match key {
            DONE => self.finish(cx),
            DELETE => {
                self.text.pop();
                Ok(Nav::STAY)
            }
            SHIFT => {
                self.is_shifted ^= true;
                Ok(Nav::STAY)
            }
            SPACE => self.type_char(' ', cx).map(stay),
            // A board's keys are codes already.
            _ if self.is_name() => self.add(self.cased(key)).map(stay),
            _ => self.add(key.to_ascii_lowercase()).map(stay),
        };
        self.report(outcome, cx)
    }

    fn report(&mut self, outcome: Result<Nav, Problem>, cx: &mut Context<'_>) -> Nav {
        self.problem = outcome.as_ref().err().copied();
        outcome.unwrap_or_else(|_| {
            cx.refuse();
            Nav::STAY
        })
    }

    fn type_char(&mut self, character: char, cx: &Context<'_>) -> Result<(), Problem> {
        let alphabet = cx.words.dictionary.alphabet();
        match (self.field, character) {
            (_, ' ') if self.text.is_empty() => Ok(()),
            _ if self.is_name() => self.add(character),
            // As boards and numbers are written out.
            (_, ' ' | ',' | ';' | '/' | '#') => Ok(()),
            (Field::Number, '0'..='9') => self.add(character),
            (Field::Number, _) => Err(Problem::Unwanted),
            _ => folded(character, alphabet).try_for_each(|letter| match letter {
                'a'..='z' => self.add(letter),
                _ => Err(Problem::Unwanted),
            }),
        }
    }

    fn add(&mut self, character: char) -> Result<(), Problem> {
        self.is_shifted = false;
        if self.text.len() + character.len_utf8() > self.limit {
            return Err(Problem::Full);
        }
        self.text.push(character).expect("no limit is so high");
        if self.text.len() == self.limit {
            self.select_done();
        }
        Ok(())
    }

    fn parse<T: core::str::FromStr>(&self) -> Result<T, Problem> {
        self.text.parse().map_err(|_| Problem::Incomplete)
    }

    fn finish(&self, cx: &mut Context<'_>) -> Result<Nav, Problem> {
        let problem = |error| match error {
            PlayerError::NameTaken => Problem::NameTaken,
            _ => Problem::ScoreboardFull,
        };
        let mut spec = play::spec(cx);
        match self.field {
            // A guest who gives a new name keeps all that they have done.
            Field::NewPlayer
                if cx.is_guest() && cx.data.rename(cx.player, self.parse()?).is_ok() =>
            {
                cx.choose_player(cx.player)
            }
            Field::NewPlayer => {
                let id = cx.data.add_player(Some(self.parse()?)).map_err(problem)?;
                cx.choose_player(id);
            }
            Field::Seat => {
                let id = cx.data.add_player(Some(self.parse()?)).map_err(problem)?;
                let seat = if id == cx.player {
                    Seat::Owner
                } else {
                    Seat::Player(id)
                };
                cx.change_settings(|own| {
                    let at = [seat, Seat::Friend, Seat::Empty]
                        .iter()
                        .find_map(|wanted| own.seats.iter().position(|seat| seat == wanted));
                    own.seats[at.unwrap_or(3)] = seat;
                });
                return Ok(Nav::BACK);
            }
            Field::Rename(id) => {
                cx.data.rename(id, self.parse()?).map_err(problem)?;
                if id == cx.player {
                    cx.choose_player(id);
                }
                return Ok(Nav::BACK);
            }
            Field::Number if self.text.is_empty() => return Err(Problem::Incomplete),
            Field::Number => {
                spec.number = Some(self.parse().map_err(|_| Problem::NumberTooLarge)?);
                return Ok(start_if_playable(cx, spec));
            }
            _ if self.text.len() < self.limit => return Err(Problem::Incomplete),
            Field::Letters => {
                spec.letters = Some(self.parse()?);
                return Ok(start_if_playable(cx, spec));
            }
            Field::Reset => {
                let board = self.parse()?;
                cx.play(|game, words| game.reset(words, board));
                return Ok(start::show_game(cx));
            }
        }
        Ok(Nav::HOME)
    }

    /// Whether a `q` is the tile Qu.
    pub fn has_qu(&self, cx: &Context<'_>) -> bool {
        self.field == Field::Letters && play::spec(cx).kind() == Kind::Round
    }
}

fn start_if_playable(cx: &mut Context<'_>, spec: Spec) -> Nav {
    if spec.is_playable() {
        start::play(cx, spec)
    } else {
        Nav::BACK
    }
}
