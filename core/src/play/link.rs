//! A [`Spec`] as the query of a URL. `docs/web.md` lists the fields.

use core::fmt::{self, Display, Write};
use core::str::FromStr;

use super::{Kind, Mode, Spec};
use crate::across::Level;
use crate::boggle::{Clock, Rolls, Size};
use crate::date::Date;
use crate::dictionary::ListSize;
use crate::line::Line;

const NUMBER: &str = "a whole number from 0 to 4294967295";

/// A field that has one of a few values, of which the first is the usual one.
pub(super) struct Field<T: 'static> {
    pub name: &'static str,
    /// The values' names, between commas.
    pub names: &'static str,
    pub values: &'static [T],
}

pub(super) const SIZE: Field<Size> = Field {
    name: "size",
    names: "4, 5",
    values: Size::ALL,
};
pub(super) const CLOCK: Field<Clock> = Field {
    name: "minutes",
    names: "0, 1, 3, 5",
    values: Clock::ALL,
};
pub(super) const ROLLS: Field<Rolls> = Field {
    name: "rolls",
    names: "fair, any",
    values: Rolls::ALL,
};
pub(super) const LIST: Field<ListSize> = Field {
    name: "list",
    names: "small, medium, large",
    values: &ListSize::ALL,
};
pub(super) const LEVEL: Field<Level> = Field {
    name: "level",
    names: "classic, easy, hard, expert",
    values: &[Level::Classic, Level::Easy, Level::Hard, Level::Expert],
};

impl<T: Copy + PartialEq> Field<T> {
    pub fn read(&self, query: &Query<'_>) -> Result<T, LinkError> {
        Ok(self.values[query.choice(self.name, self.names)?])
    }

    /// Writes nothing for the usual value.
    pub fn write(&self, f: &mut fmt::Formatter<'_>, value: T) -> fmt::Result {
        let at = self
            .values
            .iter()
            .position(|&other| other == value)
            .unwrap_or(0);
        write_choice(f, self.name, self.names, at)
    }
}

fn write_choice(f: &mut fmt::Formatter<'_>, field: &str, names: &str, at: usize) -> fmt::Result {
    let name = names.split(", ").nth(at).filter(|_| at > 0);
    name.map_or(Ok(()), |name| write!(f, "&{field}={name}"))
}

/// A link's fields. Those that nobody asks for are ignored.
pub(super) struct Query<'t> {
    text: &'t str,
    today: Option<Date>,
}

impl Query<'_> {
    /// The field's text, with its escapes undone.
    pub fn get(&self, field: &str) -> Option<Line> {
        let mut pairs = self.text.split('&').filter_map(|pair| pair.split_once('='));
        let mut rest = pairs.find(|(name, _)| *name == field)?.1;
        let mut bytes = heapless::Vec::<u8, 80, u8>::new();
        while let Some(character) = rest.chars().next() {
            let digits = rest.get(1..3).filter(|_| character == '%');
            let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
            let (taken, after) = rest.split_at(if escaped.is_some() {
                3
            } else {
                character.len_utf8()
            });
            let byte = escaped.or((character == '+').then_some(b' '));
            // No field takes a text so long, so what is cut is refused.
            bytes
                .extend_from_slice(
                    byte.as_ref()
                        .map_or(taken.as_bytes(), core::slice::from_ref),
                )
                .ok();
            rest = after;
        }
        Some(Line::from_utf8(bytes).unwrap_or_default())
    }

    pub fn is(&self, field: &str, value: &str) -> bool {
        self.get(field)
            .is_some_and(|text| text.eq_ignore_ascii_case(value))
    }

    /// Whether it asks for that game and, unless `mode` is the usual `classic`, names that mode.
    pub fn is_mode(&self, game: &str, mode: &str) -> bool {
        self.is("game", game)
            && (self.is("mode", mode) || mode == "classic" && self.get("mode").is_none())
    }

    pub fn parse<T: FromStr>(
        &self,
        field: &'static str,
        wanted: &'static str,
    ) -> Result<Option<T>, LinkError> {
        self.get(field)
            .map(|text| text.parse().map_err(|_| LinkError::new(field, wanted)))
            .transpose()
    }

    fn choice(&self, field: &'static str, names: &'static str) -> Result<usize, LinkError> {
        let Some(text) = self.get(field) else {
            return Ok(0);
        };
        let at = names
            .split(", ")
            .position(|name| name.eq_ignore_ascii_case(&text));
        at.ok_or(LinkError {
            field,
            wanted: ["one of ", names],
        })
    }

    pub fn day(&self) -> Result<Option<Date>, LinkError> {
        match self.is("day", "today") {
            true => self
                .today
                .map(Some)
                .ok_or(LinkError::new("day", "a date, since today's is not known")),
            false => self.parse("day", "a real date as YYYY-MM-DD, or today"),
        }
    }
}

/// Text as a field's value.
pub(super) struct Escaped<'t>(pub &'t str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .bytes()
            .try_for_each(|byte| match byte.is_ascii_alphanumeric() {
                true => f.write_char(byte.into()),
                false => write!(f, "%{byte:02X}"),
            })
    }
}

impl Spec {
    /// Reads a link, whole or just its query. `today` is what `day=today` means.
    ///
    /// # Errors
    /// If a field that the game needs is missing or has no such value.
    pub fn from_link(link: &str, today: Option<Date>) -> Result<Self, LinkError> {
        let parts = link.trim().split(['?', '#']);
        let text = parts
            .into_iter()
            .find(|part| part.contains("game="))
            .unwrap_or("");
        let query = Query { text, today };
        let names = "boggle, acrosswords, journey, tower";
        query.get("game").ok_or(LinkError {
            field: "game",
            wanted: ["one of ", names],
        })?;
        query.choice("game", names)?;
        let spec = Self {
            number: query.parse("deal", NUMBER)?,
            letters: query.parse("board", "16 or 25 letters from A to Z")?,
            pack: query.parse("pack", NUMBER)?.unwrap_or(0),
            mode: Mode::read(&query)?.ok_or(LinkError::new(
                "mode",
                "one that its game has, such as classic",
            ))?,
        };
        if spec.number.is_some() && query.get("day").is_some() {
            return Err(LinkError::new("deal or day", "given, but not both"));
        }
        if spec.kind() == Kind::Puzzle && spec.letters.is_some() && spec.puzzle_letters().is_none()
        {
            return Err(LinkError::new("board", "16 letters for a puzzle"));
        }
        Ok(spec)
    }
}

impl FromStr for Spec {
    type Err = LinkError;

    fn from_str(link: &str) -> Result<Self, LinkError> {
        Self::from_link(link, None)
    }
}

impl Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().write(f)?;
        if let Some(number) = self.number {
            write!(f, "&deal={number}")?;
        }
        if let Some(letters) = self.letters {
            write!(f, "&board={letters}")?;
        }
        match self.pack {
            0 => Ok(()),
            pack => write!(f, "&pack={pack}"),
        }
    }
}

/// What is wrong with a link. It quotes nothing from the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkError {
    field: &'static str,
    wanted: [&'static str; 2],
}

impl LinkError {
    pub(super) const fn new(field: &'static str, wanted: &'static str) -> Self {
        Self {
            field,
            wanted: ["", wanted],
        }
    }
}

impl Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the link's {} must be {}{}",
            self.field, self.wanted[0], self.wanted[1]
        )
    }
}

impl core::error::Error for LinkError {}
