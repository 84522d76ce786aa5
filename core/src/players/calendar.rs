//! The days that a player has played, and their streak.
//!
//! Only marks on days are kept. The streak and the spare days are worked out from those, so a day
//! that was played under a wrong date takes nothing away.

use heapless::Vec;

use crate::date::Date;
use crate::play::{DayResult, Kind};

/// So many days in a row earn a spare day.
const DAYS_FOR_A_SPARE: u8 = 7;
const MAX_SPARES: u8 = 2;

/// For the board and the puzzle, three bits each: 0 if it is untried, or one more than the first
/// try's stars. Then a bit for whether the day kept the streak, and one for the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Day(pub u8);

impl Day {
    const KEPT: u8 = 1 << 6;
    const SECRET: u8 = 1 << 7;

    fn shift(kind: Kind) -> u8 {
        if kind == Kind::Round { 0 } else { 3 }
    }

    /// Of the first try, if there has been one.
    pub fn stars(self, kind: Kind) -> Option<u8> {
        (self.0 >> Self::shift(kind) & 7).min(4).checked_sub(1)
    }

    pub fn is_played(self) -> bool {
        self.0 != 0
    }

    pub fn is_kept(self) -> bool {
        self.0 & Self::KEPT != 0
    }

    pub fn has_secret(self) -> bool {
        self.0 & Self::SECRET != 0
    }
}

/// A streak, as it stands at the end of some day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub days: u16,
    /// The days in a row towards the next spare.
    pub row: u8,
    pub spares: u8,
}

impl Run {
    fn kept(mut self) -> Self {
        self.days = self.days.saturating_add(1);
        self.row = self.row.saturating_add(1) % DAYS_FOR_A_SPARE;
        self.spares = MAX_SPARES.min(self.spares.saturating_add((self.row == 0).into()));
        self
    }

    fn missed(mut self, may_spare: bool) -> Self {
        if !may_spare || self.spares == 0 {
            return Self::default();
        }
        (self.row, self.spares) = (0, self.spares - 1);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Month {
    pub first: Date,
    /// The streak on its eve, if the month before has been forgotten.
    pub before: Run,
    pub days: [Day; 31],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Calendar {
    /// The one that was played in last comes last.
    pub months: Vec<Month, 12>,
    /// The number of the first day that a spare may be spent on, so that old streaks stay as they were.
    pub spares_from: u32,
    pub days_played: u16,
    pub secrets: u16,
    pub longest: u16,
}

impl Calendar {
    fn place(&self, date: Date) -> Option<usize> {
        self.months
            .iter()
            .position(|month| month.first == date.first_of_month())
    }

    pub fn day(&self, date: Date) -> Day {
        self.place(date).map_or(Day(0), |at| {
            self.months[at].days[usize::from(date.day() - 1)]
        })
    }

    /// Takes in a game as it stands, and gives the stars that are new. A second time changes nothing.
    pub fn note(&mut self, result: DayResult, stars: u8) -> u8 {
        let (date, shift) = (result.date, Day::shift(result.kind));
        let before = self.day(date);
        let had = before.stars(result.kind).unwrap_or(0);
        let stars = had.max(u8::from(result.is_first_try) * stars.min(3));
        let mut day = Day(before.0 & !(7 << shift) | (stars + 1) << shift);
        day.0 |= u8::from(result.keeps_streak) * Day::KEPT;
        day.0 |= u8::from(result.has_secret && result.is_first_try) * Day::SECRET;
        if day != before {
            self.month_for(date).days[usize::from(date.day() - 1)] = day;
            let (is_new, is_secret_new) = (
                !before.is_played(),
                day.has_secret() && !before.has_secret(),
            );
            self.days_played = self.days_played.saturating_add(is_new.into());
            self.secrets = self.secrets.saturating_add(is_secret_new.into());
            self.longest = self.longest.max(self.walk(u32::MAX).1);
        }
        stars - had
    }

    /// A new month replaces one that kept no streak, or else the one that has lain longest.
    fn month_for(&mut self, date: Date) -> &mut Month {
        let new = Month {
            first: date.first_of_month(),
            before: Run::default(),
            days: Default::default(),
        };
        let month = self.place(date).map_or(new, |at| self.months.remove(at));
        if self.months.is_full() {
            let is_idle = |month: &Month| !month.days.iter().any(|day| day.is_kept());
            let at = self.months.iter().position(is_idle).unwrap_or(0);
            let next = self.months[at].first.plus(31).first_of_month();
            if let Some(after) = self.place(next) {
                // A month that was forgotten and then played in again knows less than the next.
                let eve = self.after(next.plus(-1));
                if eve.days >= self.months[after].before.days {
                    self.months[after].before = eve;
                }
            }
            self.months.remove(at);
        }
        self.months.push(month).expect("room was made");
        self.months.last_mut().expect("it was just added")
    }

    /// The streak on a day that may still be to play.
    pub fn run(&self, today: Date) -> Run {
        self.after(today.plus(if self.day(today).is_kept() { 0 } else { -1 }))
    }

    /// Whether a spare day was spent on that day, which is past.
    pub fn is_spared(&self, date: Date) -> bool {
        !self.day(date).is_kept() && self.after(date).days > 0
    }

    fn after(&self, date: Date) -> Run {
        self.walk(date.number()).0
    }

    /// The streak at the end of the day of that number, and the longest on the way.
    pub fn walk(&self, last: u32) -> (Run, u16) {
        let (mut run, mut longest, mut next) = (Run::default(), 0, 0);
        let miss = |run: Run, number| run.missed(number >= self.spares_from);
        let month_from = |from| {
            let is_later = |month: &&Month| (from..=last).contains(&month.first.number());
            self.months
                .iter()
                .filter(is_later)
                .min_by_key(|month| month.first)
        };
        while let Some(month) = month_from(next) {
            let (first, len) = (month.first.number(), month.first.days_in_month());
            if first != next || run.days < month.before.days {
                run = month.before;
            }
            for (number, day) in (first..=last).zip(&month.days[..len.into()]) {
                run = match day.is_kept() {
                    true => run.kept(),
                    false => miss(run, number),
                };
                (longest, next) = (longest.max(run.days), number + 1);
            }
        }
        let missed = (next..=last).take(usize::from(MAX_SPARES) + 1);
        (missed.fold(run, miss), longest)
    }
}
