//! The day's board.

use super::*;
use crate::date::Date;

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
        let is_timed = false;
        Mode::DayBoard(Self { date, is_timed })
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let date = query.day()?.filter(|_| query.is("game", "boggle"));
        let is_timed = query.is("mode", "timed");
        Ok(date.map(|date| Self { date, is_timed }))
    }
}

impl Rules for DayBoard {
    fn title(&self) -> Line {
        text!("Board, {}", self.date.brief())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = if self.is_timed { "&mode=timed" } else { "" };
        write!(f, "game=boggle&day={}{mode}", self.date)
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
        let (count, letters) = (game.count(), word.len());
        let share = (usize::from(count.found) * letters).div_ceil(count.total.max(1).into());
        share.min(letters / 2 + 1)
    }

    /// A star for the secret, one for half of the words and one for them all.
    fn goal(&self, game: &Game) -> Goal {
        let mut goal = Goal::clear(game);
        if self.is_timed {
            goal = Goal::points(game);
        } else if let Some(secret) = game.hidden().next() {
            let marks = [goal.whole.div_ceil(2).max(1), goal.whole.max(1)];
            let reached = marks.partition_point(|&mark| mark <= goal.progress);
            goal.stars = reached as u8 + u8::from(game.has_found(secret));
            (goal.next_star, goal.is_reached) = (marks.get(reached).copied(), goal.stars == 3);
        }
        goal.less_hints(game)
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let has_secret = game.hidden().any(|word| game.has_found(word));
        (has_secret && !game.count().is_complete()).then(|| line("Secret found!"))
    }

    fn next(&self, game: &Game) -> Option<Spec> {
        Some(Spec::new(DayPuzzle::of(self.date), game.spec().pack))
    }
}
