//! Links to a deal, and results to pass on with them.

use core::{fmt, str::FromStr};

use super::{
    App,
    goal::Stars,
    nav::Nav,
    pages::{Route, today::is_in_hand},
    route::Start,
    stack::AnyPage,
    start::ask_to_start,
};
use crate::{
    across::Level,
    boggle::{Clock, Rolls, Shake, Size},
    daily::Share,
    date::Date,
    deal::DealNumber,
    dictionary::ListSize,
    occasion::Occasion,
    save::Game,
    settings::Settings,
    share::{Figures, Title},
};

/// A field of a link that has one of a few values.
struct Field<T: 'static> {
    name: &'static str,
    /// The values' names, between commas.
    names: &'static str,
    values: &'static [T],
}

const fn field<T>(name: &'static str, names: &'static str, values: &'static [T]) -> Field<T> {
    Field {
        name,
        names,
        values,
    }
}

const GAME: Field<Game> = field(
    "game",
    "boggle, acrosswords",
    &[Game::Boggle, Game::AcrossWords],
);
const MODE: Field<bool> = field("mode", "classic, clear", &[false, true]);
const SIZE: Field<Size> = field("size", "4, 5", Size::ALL);
const CLOCK: Field<Clock> = field("minutes", "0, 1, 3, 5", Clock::ALL);
const ROLLS: Field<Rolls> = field("rolls", "fair, any", Rolls::ALL);
const LEVEL: Field<Level> = field("level", "easy, classic, hard, expert", Level::ALL);
const LIST: Field<ListSize> = field("list", "small, medium, large", &ListSize::ALL);

impl<T: Copy + PartialEq> Field<T> {
    fn read(&self, query: &str) -> Result<Option<T>, LinkError> {
        let named = |text: &str| {
            let mut choices = self.names.split(", ").zip(self.values);
            Some(*choices.find(|(name, _)| name.eq_ignore_ascii_case(text))?.1)
        };
        read(query, self.name, ("one of ", self.names), named)
    }

    /// Writes nothing for the usual value.
    fn write(&self, f: &mut fmt::Formatter<'_>, value: T, usual: T) -> fmt::Result {
        match value == usual {
            true => Ok(()),
            false => write!(f, "&{}={}", self.name, self.name_of(value)),
        }
    }

    fn name_of(&self, value: T) -> &'static str {
        let at = self.values.iter().position(|&other| other == value);
        at.and_then(|at| self.names.split(", ").nth(at))
            .unwrap_or("")
    }
}

fn read<T>(
    query: &str,
    field: &'static str,
    wanted: (&'static str, &'static str),
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let value = pairs
        .find(|(name, _)| *name == field)
        .map(|(_, text)| parse(text));
    value
        .map(|value| value.ok_or(LinkError { field, wanted }))
        .transpose()
}

/// A deal with all that it depends on, as the query of a URL.
///
/// | Field | Is |
/// |---|---|
/// | `game` | `boggle` or `acrosswords` |
/// | `deal`, or else `day` | A deal number, or else `YYYY-MM-DD` or `today` |
/// | `mode`, `size`, `minutes`, `rolls` | For a numbered board: `classic` or `clear`; 4 or 5; 0, 1, 3 or 5; `fair` or `any` |
/// | `level`, `list` | For a numbered puzzle: `easy`, `classic`, `hard` or `expert`; `small`, `medium` or `large` |
/// | `pack` | The id of the pack that it was dealt from, if any |
///
/// Settings that are left out are the defaults, and other fields are ignored.
///
/// ```
/// use pocketwords_core::app::Link;
///
/// let link: Link = "game=boggle&deal=4711&size=5&from=a-friend".parse()?;
/// assert_eq!(link.to_string(), "game=boggle&deal=4711&size=5");
/// # Ok::<(), pocketwords_core::app::LinkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    game: Game,
    deal: Deal,
    pack: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deal {
    /// With whether it is a board to clear.
    Numbered(DealNumber, Settings, bool),
    /// `None` is whichever day the link is opened on.
    Day(Option<Date>),
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(query: &str) -> Result<Self, Self::Err> {
        let query = query.trim().trim_start_matches(['?', '#']);
        let missing = |field, wanted| LinkError { field, wanted };
        let game = GAME
            .read(query)?
            .ok_or(missing("game", ("one of ", GAME.names)))?;
        let whole_number = ("a whole number ", "from 0 to 4294967295");
        let number = read(query, "deal", whole_number, |text| text.parse().ok())?;
        let day = read(
            query,
            "day",
            ("a real date as YYYY-MM-DD, ", "or today"),
            |text| match text {
                "today" => Some(None),
                _ => text.parse().ok().map(Some),
            },
        )?;
        let usual = Settings::default();
        let settings = Settings {
            size: SIZE.read(query)?.unwrap_or(usual.size),
            clock: CLOCK.read(query)?.unwrap_or(usual.clock),
            rolls: ROLLS.read(query)?.unwrap_or(usual.rolls),
            level: LEVEL.read(query)?.unwrap_or(usual.level),
            list: LIST.read(query)?.unwrap_or(usual.list),
            ..usual
        };
        let deal = match (number, day) {
            (Some(number), None) => {
                Deal::Numbered(number, settings, MODE.read(query)?.unwrap_or(false))
            }
            (None, Some(day)) => Deal::Day(day),
            _ => return Err(missing("deal or day", ("given, ", "but not both"))),
        };
        let pack = read(query, "pack", whole_number, |text| text.parse().ok())?.unwrap_or(0);
        Ok(Self { game, deal, pack })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", GAME.name_of(self.game))?;
        match self.deal {
            Deal::Day(None) => f.write_str("&day=today")?,
            Deal::Day(Some(date)) => write!(f, "&day={date}")?,
            Deal::Numbered(number, settings, is_clear) => {
                let usual = Settings::default();
                write!(f, "&deal={number}")?;
                MODE.write(f, is_clear, false)?;
                SIZE.write(f, settings.size, usual.size)?;
                CLOCK.write(f, settings.clock, usual.clock)?;
                ROLLS.write(f, settings.rolls, usual.rolls)?;
                LEVEL.write(f, settings.level, usual.level)?;
                LIST.write(f, settings.list, usual.list)?;
            }
        }
        match self.pack {
            0 => Ok(()),
            pack => write!(f, "&pack={pack}"),
        }
    }
}

/// What is wrong with a [`Link`]. It quotes nothing from the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkError {
    field: &'static str,
    wanted: (&'static str, &'static str),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the link's {} must be {}{}",
            self.field, self.wanted.0, self.wanted.1
        )
    }
}

impl core::error::Error for LinkError {}

impl App<'_> {
    /// Starts the linked game, asking first if one in hand would be lost. The language becomes
    /// the link's, and the other settings stay.
    pub fn open(&mut self, link: &Link) {
        self.with_stack(|stack, cx| {
            stack.go(Nav::HOME, cx);
            let how = match link.deal {
                Deal::Numbered(number, settings, is_clear) => {
                    Some(Start::Linked(link.game, number, settings, is_clear))
                }
                Deal::Day(date) => date.or(cx.today).map(|date| Start::Day(link.game, date)),
            };
            let nav = match (cx.choose_pack(link.pack), how) {
                (Err(absent), _) => Nav::open(absent),
                (_, Some(how)) => ask_to_start(cx, how),
                (_, None) => Nav::open(Route::Calendar(cx.data.likely_date(), true)),
            };
            stack.go(nav, cx);
        });
    }

    /// A link to the deal whose result is on the screen, if it has one. It may deal that board again.
    pub fn link(&self) -> Option<Link> {
        let (cx, (game, title)) = (&self.cx, self.result()?);
        let (mut settings, mut is_clear) = (Settings::default(), false);
        let deal = match title {
            Title::Day(date) => Deal::Day(Some(date)),
            Title::Deal(number) => {
                if game == Game::AcrossWords {
                    (settings.level, settings.list) = (cx.puzzle().level(), cx.puzzle().list());
                } else {
                    let round = cx.round();
                    (settings.size, settings.clock, is_clear) =
                        (round.board().size(), round.clock(), round.terms.is_clear);
                    let fair = Shake::new(cx.dictionary, number, settings.size, Rolls::Fair);
                    if !is_clear && fair.finish() != round.board() {
                        settings.rolls = Rolls::Any;
                    }
                }
                Deal::Numbered(number, settings, is_clear)
            }
        };
        Some(Link {
            game,
            deal,
            pack: cx.pack,
        })
    }

    /// The result that is on the screen, if its deal has a [link](Self::link).
    pub fn share(&self) -> Option<Share> {
        let cx = &self.cx;
        match self.result()? {
            (game, title @ Title::Day(date)) if self.stack.top().0 == Route::Today(date) => {
                Some(Share {
                    game,
                    title,
                    stars: cx.data.profile().calendar.day(date).stars(game)?,
                    figures: Figures::Forgotten,
                })
            }
            (Game::AcrossWords, title) => {
                Some(Share::for_puzzle(cx.dictionary, title, cx.puzzle()))
            }
            (Game::Boggle, title) => cx.searches.tally.as_ref().map(|tally| Share {
                game: Game::Boggle,
                title,
                stars: Stars::of(cx.round(), tally).earned,
                figures: Figures::Points(cx.round().score(), tally.points, cx.round().clock()),
            }),
        }
    }

    fn result(&self) -> Option<(Game, Title)> {
        let data = &self.cx.data;
        if let AnyPage::Today(page) = &self.stack.top().1 {
            // The row that is selected if it has been played, or else one that has.
            let games = page
                .game()
                .into_iter()
                .chain([Game::AcrossWords, Game::Boggle]);
            let day = data.profile().calendar.day(page.date);
            let mut played = games.filter(|&game| {
                day.stars(game).is_some() && !is_in_hand(game, page.date, &self.cx)
            });
            return Some((played.next()?, Title::Day(page.date)));
        }
        let (game, origin) = match self.stack.top().0 {
            Route::Summary => (
                Game::Boggle,
                data.round().filter(|round| round.seats() == 1)?.origin(),
            ),
            Route::Solved(_) => (Game::AcrossWords, data.puzzle()?.origin()),
            _ => return None,
        };
        match self.cx.occasion(game) {
            Occasion::Day { date, .. } => Some((game, Title::Day(date))),
            _ => Some((game, Title::Deal(origin.number()?))),
        }
    }
}
