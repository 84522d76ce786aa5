//! Entering a name, a deal number or a board on a grid of keys.

use heapless::String;

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        button::{Target, wrapped},
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        results::{count_result, is_seated},
        route::{Field, Message, Question, Start},
        signals::Cue,
        start::ask_to_start,
        typing::folded,
    },
    deal::Origin,
    save::Game,
    scoreboard::Name,
};

pub(crate) const DONE: char = '✓';
const DELETE: char = '⌫';
const SHIFT: char = '⇧';
const SPACE: char = '␣';
/// The digits of the largest deal number.
const MAX_DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Incomplete,
    Full,
    /// A character was typed that has no place here.
    Unwanted,
    NumberTooLarge,
    NameTaken,
    AlreadySeated,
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
            .x("", |_, _| Nav::BACK)
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Step((down, right)) | Event::Repeat((down, right)) => {
                let (keys, columns) = self.keys();
                let row = wrapped(
                    self.selected / columns,
                    down,
                    keys.chars().count() / columns,
                );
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

    fn subject(&self) -> Option<Subject> {
        match self.field {
            Field::Rename(player) => Some(Subject::Player(player)),
            _ => None,
        }
    }
}

impl Editor {
    pub fn open(cx: &mut Context<'_>, field: Field) -> Self {
        let limit = match field {
            Field::NewPlayer(_) | Field::Rename(_) | Field::Seat => Name::MAX_BYTES,
            Field::Number(_) => MAX_DIGITS,
            Field::Letters(Game::Boggle) => cx.data.settings().size.tiles(),
            Field::Letters(_) | Field::Reset => 16,
        };
        let text = match field {
            Field::Rename(id) => cx
                .data
                .scoreboard()
                .get(id)
                .map_or("", |player| player.name().as_str()),
            _ => "",
        };
        let text = text.try_into().expect("the text has room for any name");
        Self {
            field,
            text,
            limit,
            problem: None,
            selected: 0,
            is_shifted: false,
        }
    }

    pub fn is_name(&self) -> bool {
        matches!(
            self.field,
            Field::NewPlayer(_) | Field::Rename(_) | Field::Seat
        )
    }

    /// The keys row by row, and how many make a row.
    pub fn keys(&self) -> (&'static str, usize) {
        match self.field {
            Field::NewPlayer(_) | Field::Rename(_) | Field::Seat => {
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
            cx.cue(Cue::Refused);
            Nav::STAY
        })
    }

    fn type_char(&mut self, character: char, cx: &Context<'_>) -> Result<(), Problem> {
        match (self.field, character) {
            (_, ' ') if self.text.is_empty() => Ok(()),
            _ if self.is_name() => self.add(character),
            // As boards and numbers are written out.
            (_, ' ' | ',' | ';' | '/' | '#') => Ok(()),
            (Field::Number(_), '0'..='9') => self.add(character),
            (Field::Number(_), _) => Err(Problem::Unwanted),
            _ => folded(character, cx.dictionary.alphabet()).try_for_each(|letter| match letter {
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
        self.text
            .push(character)
            .expect("no limit is over the capacity");
        if self.text.len() == self.limit {
            self.select_done();
        }
        Ok(())
    }

    fn parse<T: core::str::FromStr>(&self) -> Result<T, Problem> {
        self.text.parse().map_err(|_| Problem::Incomplete)
    }

    fn finish(&self, cx: &mut Context<'_>) -> Result<Nav, Problem> {
        let how = match self.field {
            Field::NewPlayer(game) => {
                return match cx.data.scoreboard_mut().add(self.parse()?) {
                    Ok(player) if is_seated(cx, game, player) => Err(Problem::AlreadySeated),
                    Ok(player) => Ok(count_result(cx, game, Some(player))),
                    // Another program took the last place while the name was being entered.
                    Err(_) => Ok(Nav::BACK.then(Route::Question(Question::ScoreboardFull(game)))),
                };
            }
            Field::Seat => {
                let added = cx.data.scoreboard_mut().add(self.parse()?);
                return Ok(
                    Nav::BACK.with(Message::Select(added.map_err(|_| Problem::ScoreboardFull)?))
                );
            }
            Field::Rename(player) => {
                let renamed = cx.data.scoreboard_mut().rename(player, self.parse()?);
                return renamed.map(|()| Nav::BACK).map_err(|_| Problem::NameTaken);
            }
            Field::Number(_) if self.text.is_empty() => return Err(Problem::Incomplete),
            Field::Number(game) => Start::Deal(
                game,
                Some(self.parse().map_err(|_| Problem::NumberTooLarge)?),
            ),
            _ if self.text.len() < self.limit => return Err(Problem::Incomplete),
            Field::Letters(Game::Boggle) => {
                Start::Round(self.parse()?, Origin::Entered, cx.data.options().is_clear)
            }
            Field::Letters(_) => Start::Puzzle(self.parse()?),
            Field::Reset => Start::Reset(self.parse()?),
        };
        Ok(ask_to_start(cx, how))
    }
}
