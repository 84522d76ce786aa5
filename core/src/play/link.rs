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

/// A field's name, the names of its few values, and those values. The first is the usual one.
pub(super) struct Field<T: 'static>(&'static str, &'static str, &'static [T]);

pub(super) const SIZE: Field<Size> = Field("size", "4, 5", Size::ALL);
pub(super) const CLOCK: Field<Clock> = Field("minutes", "0, 1, 3, 5", Clock::ALL);
pub(super) const ROLLS: Field<Rolls> = Field("rolls", "fair, any", Rolls::ALL);
pub(super) const LIST: Field<ListSize> = Field("list", "small, medium, large", &ListSize::ALL);
pub(super) const LEVEL: Field<Level> = Field(
    "level",
    "classic, easy, hard, expert",
    &[Level::Classic, Level::Easy, Level::Hard, Level::Expert],
);

impl<T: Copy + PartialEq> Field<T> {
    pub fn read(&self, query: &Query<'_>) -> Result<T, LinkError> {
        Ok(self.2[query.choice(self.0, self.1)?.unwrap_or(0)])
    }

    /// Writes nothing for the usual value.
    pub fn write(&self, f: &mut fmt::Formatter<'_>, value: T) -> fmt::Result {
        let Self(field, names, values) = self;
        let at = values.iter().position(|&other| other == value);
        write_choice(f, field, names, at.unwrap_or(0))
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
        // A save's games are links too, and to search a short one as bytes is quicker.
        let mut pairs = self.text.as_bytes().split(|&byte| byte == b'&');
        let mut rest =
            pairs.find_map(|pair| pair.strip_prefix(field.as_bytes())?.strip_prefix(b"="))?;
        let bytes = core::iter::from_fn(|| {
            let byte = *rest.split_off_first()?;
            let digits = rest.get(..2).and_then(|digits| str::from_utf8(digits).ok());
            match (byte, digits.map(|digits| u8::from_str_radix(digits, 16))) {
                (b'%', Some(Ok(escaped))) => rest.split_off(..2).map(|_| escaped),
                (b'+', _) => Some(b' '),
                _ => Some(byte),
            }
        });
        // No field takes a text so long, so what is cut is refused.
        Some(Line::from_utf8(bytes.take(80).collect()).unwrap_or_default())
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
        let parsed = self.get(field).map(|text| text.parse()).transpose();
        parsed.or(Err(LinkError::new(field, wanted)))
    }

    fn choice(&self, field: &'static str, names: &'static str) -> Result<Option<usize>, LinkError> {
        let place = |text: Line| {
            let at = names
                .split(", ")
                .position(|name| name.eq_ignore_ascii_case(&text));
            at.ok_or(LinkError(field, "one of ", names))
        };
        self.get(field).map(place).transpose()
    }

    pub fn day(&self) -> Result<Option<Date>, LinkError> {
        match (self.is("day", "today"), self.today) {
            (true, None) => Err(LinkError::new("day", "a date, since today's is not known")),
            (true, today) => Ok(today),
            _ => self.parse("day", "a real date as YYYY-MM-DD, or today"),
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
        const GAMES: &str = "boggle, acrosswords, journey, tower";
        let mut parts = link.trim().split(['?', '#']);
        let text = parts.find(|part| part.contains("game=")).unwrap_or("");
        let query = Query { text, today };
        query
            .choice("game", GAMES)?
            .ok_or(LinkError("game", "one of ", GAMES))?;
        let no_mode = LinkError::new("mode", "one that its game has, such as classic");
        let spec = Self {
            number: query.parse("deal", NUMBER)?,
            letters: query.parse("board", "16 or 25 letters from A to Z")?,
            pack: query.parse("pack", NUMBER)?.unwrap_or(0),
            mode: Mode::read(&query)?.ok_or(no_mode)?,
        };
        if spec.number.is_some() && query.get("day").is_some() {
            return Err(LinkError::new("deal or day", "given, but not both"));
        }
        if spec.kind() == Kind::Puzzle && spec.size() != Size::Four {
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
pub struct LinkError(&'static str, &'static str, &'static str);

impl LinkError {
    pub(super) const fn new(field: &'static str, wanted: &'static str) -> Self {
        Self(field, "", wanted)
    }
}

impl Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(field, one_of, wanted) = self;
        write!(f, "the link's {field} must be {one_of}{wanted}")
    }
}

impl core::error::Error for LinkError {}
