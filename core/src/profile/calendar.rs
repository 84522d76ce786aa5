//! The days that a player has played, and their streak.

use crate::{date::Date, save::Game};

const MONTHS: usize = 12;
/// A date further back than this is no cheat, but a wrong one put right.
const SETBACK_DAYS: i8 = 31;

/// For each game, three bits: 0 if it is untried, or one more than the first try's stars.
/// Then a bit for whether either was finished on the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(pub u8);

impl Day {
    const ON_TIME: u8 = 1 << 6;

    /// Of the first try, if there has been one.
    pub fn stars(self, game: Game) -> Option<u8> {
        (self.0 >> (3 * game as u8) & 7).checked_sub(1)
    }

    /// The stars only ever rise, from none at the start of the first try.
    pub fn note_stars(&mut self, game: Game, stars: u8) {
        let (shift, stars) = (3 * game as u8, self.stars(game).unwrap_or(0).max(stars));
        self.0 = self.0 & !(7 << shift) | (stars + 1) << shift;
    }

    pub fn is_played(self) -> bool {
        self.0 != 0
    }

    pub fn is_on_time(self) -> bool {
        self.0 & Self::ON_TIME != 0
    }

    pub fn is_sound(self) -> bool {
        let games = [Game::Boggle, Game::AcrossWords];
        self.0 < 2 * Self::ON_TIME && games.iter().all(|&game| self.stars(game) <= Some(3))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Month {
    /// 0 for a month that is not in use.
    pub year: u16,
    pub month: u8,
    /// The streak on the eve of its first day, for when the month before has been forgotten.
    pub streak_before: u16,
    pub days: [Day; 31],
}

impl Month {
    const UNUSED: Self = Self {
        year: 0,
        month: 0,
        streak_before: 0,
        days: [Day(0); 31],
    };

    fn months_from(&self, date: Date) -> u32 {
        let count = |year, month| u32::from(year) * 12 + u32::from(month);
        count(self.year, self.month).abs_diff(count(date.year(), date.month()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Calendar {
    /// What day it was when a day's deal was last begun.
    pub last_day: Option<Date>,
    /// A new one replaces the furthest from that day. So a wrong date costs one month at most.
    pub months: [Month; MONTHS],
}

impl Calendar {
    pub const EMPTY: Self = Self {
        last_day: None,
        months: [Month::UNUSED; MONTHS],
    };

    fn month(&self, date: Date) -> Option<&Month> {
        self.months
            .iter()
            .find(|month| month.months_from(date) == 0)
    }

    pub fn day(&self, date: Date) -> Day {
        self.month(date)
            .map_or(Day(0), |month| month.days[usize::from(date.day() - 1)])
    }

    pub fn day_mut(&mut self, date: Date) -> &mut Day {
        let eve = date.plus(-(date.day() as i8));
        let streak_before = self.run_up_to(eve);
        let today = self.last_day.unwrap_or(date);
        let distance = |month: &&mut Month| {
            (
                month.months_from(date) == 0,
                month.year == 0,
                month.months_from(today),
            )
        };
        let month = self
            .months
            .iter_mut()
            .max_by_key(distance)
            .expect("there are twelve");
        if month.months_from(date) != 0 {
            *month = Month {
                year: date.year(),
                month: date.month(),
                ..Month::UNUSED
            };
        }
        month.streak_before = month.streak_before.max(streak_before);
        &mut month.days[usize::from(date.day() - 1)]
    }

    /// Notes that one of the day's games was finished on the day.
    pub fn keep(&mut self, date: Date) {
        self.day_mut(date).0 |= Day::ON_TIME;
    }

    /// Whether a later day has been kept already.
    pub fn is_set_back(&self, today: Date) -> bool {
        (1..=SETBACK_DAYS).any(|days| self.day(today.plus(days)).is_on_time())
    }

    /// The days in a row that were kept. Today may still be to come.
    pub fn streak(&self, today: Date) -> u16 {
        match self.run_up_to(today) {
            0 => self.run_up_to(today.plus(-1)),
            days => days,
        }
    }

    fn run_up_to(&self, last: Date) -> u16 {
        let (mut run, mut carried, mut day) = (0, 0, Some(last));
        while let Some((date, month)) = day.and_then(|date| Some((date, self.month(date)?))) {
            if !month.days[usize::from(date.day() - 1)].is_on_time() {
                return run;
            }
            (run, carried, day) = (run + 1, month.streak_before, date.previous());
        }
        run.saturating_add(carried)
    }

    /// Takes in every day of `other`.
    #[cfg(feature = "std")]
    pub(super) fn join(&mut self, other: &Self) {
        for month in &other.months {
            for (number, theirs) in (1..).zip(month.days).filter(|(_, day)| day.is_played()) {
                let Some(date) = Date::new(month.year, month.month, number) else {
                    continue;
                };
                let day = self.day_mut(date);
                day.0 |= theirs.0 & Day::ON_TIME;
                for game in [Game::Boggle, Game::AcrossWords] {
                    if let Some(stars) = theirs.stars(game) {
                        day.note_stars(game, stars);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_outlasts_the_months_that_are_kept_a_wrong_date_and_a_very_old_day() {
        let (mut calendar, mut date) = (Calendar::EMPTY, Date::new(2027, 1, 20).unwrap());
        for days in 1..=1000 {
            calendar.last_day = Some(date);
            calendar.keep(date);
            assert_eq!(calendar.streak(date), days);
            if days == 500 {
                calendar.last_day = Date::new(2072, 6, 1);
                calendar.keep(Date::new(2072, 6, 1).unwrap());
            }
            if days % 400 == 0 {
                calendar
                    .day_mut(Date::new(2020, 1, 1).unwrap())
                    .note_stars(Game::Boggle, 1);
            }
            date = date.plus(1);
        }
        assert_eq!(
            [0, 1].map(|days| calendar.streak(date.plus(days))),
            [1000, 0]
        );
    }
}
