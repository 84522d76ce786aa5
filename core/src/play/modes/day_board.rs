//! The day's board.

use core::fmt;

use super::DayPuzzle;
use crate::boggle::{Clock, Size};
use crate::date::Date;
use crate::line::{Line, line, text};
use crate::play::link::Query;
use crate::play::rules::{Goal, Recipe, Rules};
use crate::play::{Game, Lexicon, LinkError, Mode, Spec};

/// A board to clear that hides a secret word, whose letters the other words uncover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayBoard {
    /// Its day.
    pub date: Date,
    /// A day's board that release 1 began is a plain round of three minutes.
    pub(crate) is_timed: bool,
}

impl DayBoard {
    /// The board of that date.
    pub const fn of(date: Date) -> Mode {
        Mode::DayBoard(Self {
            date,
            is_timed: false,
        })
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let date = query.day()?.filter(|_| query.is("game", "boggle"));
        Ok(date.map(|date| Self {
            date,
            is_timed: query.is("mode", "timed"),
        }))
    }
}

impl Rules for DayBoard {
    fn title(&self) -> Line {
        text!("Board, {}", self.date.brief())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "game=boggle&day={}{}",
            self.date,
            if self.is_timed { "&mode=timed" } else { "" }
        )
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::DayBoard(self.date)
    }

    fn day(&self) -> Option<Date> {
        Some(self.date)
    }

    fn clock(&self) -> Clock {
        if self.is_timed {
            Clock::ThreeMinutes
        } else {
            Clock::Untimed
        }
    }

    fn min_letters(&self, _: Size) -> usize {
        if self.is_timed { 3 } else { 4 }
    }

    fn is_to_clear(&self) -> bool {
        !self.is_timed
    }

    fn clue(&self, word: &str, words: &Lexicon<'_>) -> Line {
        line(words.sets.clue_to_secret(word).unwrap_or(""))
    }

    /// The first word uncovers a letter, and half of the words a little over half of them.
    fn uncovered(&self, word: &str, game: &Game) -> usize {
        let (found, total) = (
            usize::from(game.count().found),
            usize::from(game.count().total),
        );
        (found * word.len())
            .div_ceil(total.max(1))
            .min(word.len() / 2 + 1)
    }

    /// A star for the secret, one for half of the words and one for them all.
    fn goal(&self, game: &Game) -> Goal {
        let clear = Goal::clear(game);
        match game.hidden().next() {
            _ if self.is_timed => Goal::points(game),
            None => clear,
            Some(secret) => {
                let marks = [clear.whole.div_ceil(2).max(1), clear.whole.max(1)];
                let reached = marks.iter().filter(|&&mark| mark <= clear.progress).count();
                let stars = reached as u8 + u8::from(game.has_found(secret));
                Goal {
                    stars,
                    next_star: marks.get(reached).copied(),
                    is_reached: stars == 3,
                    ..clear
                }
            }
        }
        .less_hints(game)
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let has_secret = game.hidden().any(|word| game.has_found(word));
        (has_secret && !game.count().is_complete()).then(|| line("Secret found!"))
    }

    fn next(&self, game: &Game) -> Option<Spec> {
        Some(Spec::new(DayPuzzle::of(self.date), game.spec().pack))
    }
}
