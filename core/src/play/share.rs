//! A result to pass to a friend. It gives no word away.

use core::fmt::{self, Write};

use heapless::String;

use super::link::Escaped;
use super::{Game, Kind, Lexicon, Mode, Seat, Spec, modes, stars};
use crate::date::Date;
use crate::line::{Counted, Line, line, text};

/// A few lines about a game or a day, and a link to it. It prints as those lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    text: String<256>,
    spec: Spec,
    pack: String<32, u8>,
}

impl Share {
    fn new(mut spec: Spec, words: &Lexicon<'_>, title: &str) -> Self {
        // In a friend's save, a player's id would name someone else.
        if let Mode::Match(rules) = &mut spec.mode {
            let mut own = Some(Seat::Owner).filter(|seat| !rules.seats.contains(seat));
            for seat in &mut rules.seats {
                if let Seat::Player(_) = seat {
                    *seat = own.take().unwrap_or(Seat::Friend);
                }
            }
        }
        let pack = words.pack.map_or("", |pack| pack.name());
        let mut share = Self {
            text: String::new(),
            spec,
            pack: pack.try_into().unwrap_or_default(),
        };
        share.add(format_args!("Pocketwords {title}"));
        if !pack.is_empty() {
            share.add(format_args!(" ({pack})"));
        }
        share
    }

    fn add(&mut self, text: fmt::Arguments<'_>) {
        self.text.write_fmt(text).expect("the longest result fits");
    }

    /// A game as it stands: its result in one line, and then a picture of it.
    pub fn of_game(game: &Game, words: &Lexicon<'_>) -> Self {
        let (spec, goal) = (game.spec, game.goal());
        let title = match (game.day(), spec.kind(), spec.number) {
            (Some(date), Kind::Round, _) => text!("Boggle {date}"),
            (Some(date), ..) => text!("AcrossWords {date}"),
            (.., Some(number)) => text!("{} #{number}", spec.title()),
            _ => spec.title(),
        };
        let mut share = Self::new(spec, words, &title);
        let (count, moves, par) = (
            game.count(),
            game.puzzle.moves(),
            game.puzzle.par().map(u32::from),
        );
        let (figures, picture) = match spec.kind() {
            Kind::Round => {
                let (found, total) = (u32::from(count.found), u32::from(count.total));
                let figures = text!(
                    "{found} of {}, {}",
                    Counted(total, "word"),
                    Counted(game.round.score(), "point")
                );
                let keys = game
                    .hidden()
                    .map(|word| if game.has_found(word) { '🔑' } else { '🔒' });
                (
                    figures,
                    bar((10 * found).checked_div(total).unwrap_or(0), '⬜', 10)
                        .chain(keys)
                        .collect(),
                )
            }
            Kind::Puzzle if !game.is_won() => (line("unsolved"), Line::new()),
            Kind::Puzzle => (
                par.map_or(text!("solved in {moves}"), |par| {
                    text!("solved in {moves}, par {par}")
                }),
                bar(par.unwrap_or(moves), '🟨', moves.min(12)).collect(),
            ),
            Kind::Tower => {
                let floors = game.run.floors_cleared();
                (
                    text!(
                        "{}, {}",
                        Counted(floors, "floor"),
                        Counted(game.run.total(), "point")
                    ),
                    bar(floors, '⬜', 12).collect(),
                )
            }
        };
        share.add(format_args!(" {} {figures}", stars::shown(goal.stars)));
        let has_targets = spec.kind() == Kind::Puzzle && game.rules().shows_words();
        for (is_so, note) in [
            (has_targets, "with targets"),
            (game.is_hinted(), "with hints"),
            (game.state.is_replay, "a replay"),
        ] {
            if is_so {
                share.add(format_args!(", {note}"));
            }
        }
        share.add(format_args!("\n{picture}"));
        share
    }

    /// A day's card, from the stars of its board and its puzzle.
    pub(crate) fn of_day(
        date: Date,
        stars: [Option<u8>; 2],
        has_secret: bool,
        words: &Lexicon<'_>,
    ) -> Self {
        let mut share = Self::new(
            Spec::new(modes::DayBoard::of(date), words.id()),
            words,
            &line(date),
        );
        for (stars, (name, key)) in stars
            .into_iter()
            .zip([("Board", has_secret), ("Puzzle", false)])
        {
            let Some(stars) = stars else { continue };
            let picture: Line = bar(stars.into(), '⬜', 3)
                .chain(key.then_some('🔑'))
                .collect();
            share.add(format_args!("\n{name} {} {picture}", stars::shown(stars)));
        }
        share
    }

    pub(crate) fn add_streak(&mut self, days: u16) {
        if days > 0 {
            self.add(format_args!("\n🔥 {}", Counted(days.into(), "day")));
        }
    }

    /// All its lines.
    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    /// The first line, which has the whole result of a game.
    pub fn line(&self) -> &str {
        self.text.lines().next().unwrap_or("")
    }

    /// The query of a link to the same game.
    pub fn link(&self) -> impl fmt::Display + '_ {
        Link(self)
    }
}

/// `len` squares, of which the first `green` are green.
fn bar(green: u32, rest: char, len: u32) -> impl Iterator<Item = char> {
    (0..len).map(move |at| if at < green { '🟩' } else { rest })
}

struct Link<'s>(&'s Share);

impl fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.spec.fmt(f)?;
        match self.0.pack.as_str() {
            "" => Ok(()),
            name => write!(f, "&packname={}", Escaped(name)),
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
