//! The day's puzzle.

use super::*;
use crate::across::Level;
use crate::date::Date;
use crate::play::day;

/// Four words of one theme, which grow harder to reach from Monday to Saturday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayPuzzle {
    /// Its day.
    pub date: Date,
}

impl DayPuzzle {
    /// The puzzle of that date.
    pub const fn of(date: Date) -> Mode {
        Mode::DayPuzzle(Self { date })
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let date = query.day()?.filter(|_| query.is("game", "acrosswords"));
        Ok(date.map(|date| Self { date }))
    }
}

impl Rules for DayPuzzle {
    fn title(&self) -> Line {
        text!("Puzzle, {}", self.date.brief())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game=acrosswords&day={}", self.date)
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::DayPuzzle(self.date)
    }

    fn day(&self) -> Option<Date> {
        Some(self.date)
    }

    fn shows_words(&self) -> bool {
        matches!(day::level(self.date), Level::Hard | Level::Expert)
    }

    /// The theme, if these are its words.
    fn aim(&self, game: &Game, words: &Lexicon<'_>) -> Line {
        match day::puzzle(words.dictionary, &words.sets, self.date) {
            Some((rows, Some(theme))) if game.puzzle().words() == Some(rows) => line(theme),
            _ => game.label(),
        }
    }

    fn next(&self, game: &Game) -> Option<Spec> {
        Some(Spec::new(DayBoard::of(self.date), game.spec().pack))
    }
}
