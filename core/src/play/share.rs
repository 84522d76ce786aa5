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
        let spec = game.spec;
        let title = match (game.day(), spec.kind(), spec.number) {
            (Some(date), Kind::Round, _) => text!("Boggle {date}"),
            (Some(date), ..) => text!("AcrossWords {date}"),
            (.., Some(number)) => text!("{} #{number}", spec.title()),
            _ => spec.title(),
        };
        let mut share = Self::new(spec, words, &title);
        let (stars, (figures, picture)) = (stars::shown(game.goal().stars), result(game));
        share.add(format_args!(" {stars} {figures}"));
        for (is_so, note) in [
            (game.rules().shows_words(), "with targets"),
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
        let spec = Spec::new(modes::DayBoard::of(date), words.id());
        let mut share = Self::new(spec, words, &line(date));
        let key = if has_secret { "🔑" } else { "" };
        for (stars, name, key) in [(stars[0], "Board", key), (stars[1], "Puzzle", "")] {
            let Some(stars) = stars else { continue };
            let (shown, squares) = (stars::shown(stars), bar(stars.into(), '⬜', 3));
            share.add(format_args!("\n{name} {shown} {squares}{key}"));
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
    pub fn link(&self) -> heapless::String<368> {
        let field = if self.pack.is_empty() {
            ""
        } else {
            "&packname="
        };
        heapless::format!("{}{field}{}", self.spec, Escaped(&self.pack)).expect("the longest fits")
    }
}

/// `len` squares, of which the first `green` are green.
fn bar(green: u32, rest: char, len: u32) -> Line {
    let square = |at| if at < green { '🟩' } else { rest };
    (0..len).map(square).collect()
}

/// A game's figures, and a picture of them.
fn result(game: &Game) -> (Line, Line) {
    let (moves, par) = (game.puzzle.moves(), game.puzzle.par());
    match game.spec.kind() {
        Kind::Round => {
            let (found, total) = (u32::from(game.count().found), game.count().total.into());
            let mut picture = bar((10 * found).checked_div(total).unwrap_or(0), '⬜', 10);
            for word in game.hidden() {
                picture = text!(
                    "{picture}{}",
                    if game.has_found(word) { '🔑' } else { '🔒' }
                );
            }
            let (words, points) = (Counted(total, "word"), Counted(game.round.score(), "point"));
            (text!("{found} of {words}, {points}"), picture)
        }
        Kind::Puzzle if !game.is_won() => (line("unsolved"), Line::new()),
        Kind::Puzzle => {
            let picture = bar(par.map_or(moves, u32::from), '🟨', moves.min(12));
            let par = par.map(|par| text!(", par {par}")).unwrap_or_default();
            (text!("solved in {moves}{par}"), picture)
        }
        Kind::Tower => {
            let floors = Counted(game.run.floors_cleared(), "floor");
            let points = Counted(game.run.total(), "point");
            (text!("{floors}, {points}"), bar(floors.0, '⬜', 12))
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
