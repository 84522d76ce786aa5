//! Days of the calendar. The core reads no clock, so a front end says which day it is.

use core::fmt;
use core::str::FromStr;

use crate::line::{Line, text};

/// A day of the Gregorian calendar, written `YYYY-MM-DD`.
///
/// ```
/// use pocketwords_core::date::Date;
///
/// assert_eq!("2028-02-29".parse().ok(), Date::new(2028, 2, 29));
/// assert!("2027-02-29".parse::<Date>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// `None` unless there is such a day, in the years 1 to 9999.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = Self { year, month, day };
        match (year, month) {
            (1..=9999, 1..=12) if day >= 1 && day <= date.days_in_month() => Some(date),
            _ => None,
        }
    }

    /// From 1 to 9999.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// From 1 to 12.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// From 1 to 31.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The days since 0001-01-01, which was a Monday.
    pub const fn number(self) -> u32 {
        // In years that begin in March, the leap day comes last.
        let year = self.year as u32 - (self.month < 3) as u32;
        let month = (self.month as u32 + 9) % 12;
        let leap_days = year / 4 - year / 100 + year / 400;
        365 * year + leap_days + (153 * month + 2) / 5 + self.day as u32 - 307
    }

    /// From 0 for Monday to 6 for Sunday.
    pub(crate) const fn weekday(self) -> usize {
        self.number() as usize % 7
    }

    pub(crate) const fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    /// As in "31 Jan".
    pub(crate) fn brief(self) -> Line {
        const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";
        let month = &MONTHS[3 * usize::from(self.month - 1)..][..3];
        text!("{} {month}", self.day)
    }

    #[cfg(feature = "app")]
    pub(crate) fn weekday_name(self) -> &'static str {
        let mut names = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(' ');
        names.nth(self.weekday()).unwrap_or_default()
    }

    pub(crate) const fn days_in_month(self) -> u8 {
        let century = self.year.is_multiple_of(100);
        match self.month {
            2 => 28 + self.year.is_multiple_of(if century { 400 } else { 4 }) as u8,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// That many days later, or earlier, as far as the calendar goes.
    pub fn plus(self, days: i8) -> Self {
        let step = if days < 0 { Self::previous } else { Self::next };
        (0..days.unsigned_abs()).fold(self, |date, _| step(date).unwrap_or(date))
    }

    fn next(self) -> Option<Self> {
        Self::new(self.year, self.month, self.day + 1)
            .or(Self::new(self.year, self.month + 1, 1))
            .or(Self::new(self.year + 1, 1, 1))
    }

    fn previous(self) -> Option<Self> {
        let month_before = || {
            let first = Self::new(self.year, self.month - 1, 1);
            let first = first.or(Self::new(self.year - 1, 12, 1))?;
            Self::new(first.year, first.month, first.days_in_month())
        };
        Self::new(self.year, self.month, self.day - 1).or_else(month_before)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = || {
            let (year, rest) = text.trim().split_once('-')?;
            let (month, day) = rest.split_once('-').filter(|_| year.len() == 4)?;
            Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
        };
        let (year, month, day) = parts().ok_or(DateError::Form)?;
        Self::new(year, month, day).ok_or(DateError::NoSuchDay)
    }
}

/// Why some text is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DateError {
    /// It is not `YYYY-MM-DD`.
    Form,
    /// The calendar has no such day.
    NoSuchDay,
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Form => "a date is written YYYY-MM-DD, such as 2027-01-31",
            Self::NoSuchDay => "the calendar has no such day",
        })
    }
}

impl core::error::Error for DateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_centuries_of_days_follow_each_other_through_the_week() {
        let mut date = Date::new(2000, 1, 1).unwrap();
        assert_eq!(date.weekday(), 5);
        for _ in 0..146_097 {
            let next = date.plus(1);
            assert_eq!(next.weekday(), (date.weekday() + 1) % 7, "{date}");
            assert_eq!(next.plus(-1), date);
            date = next;
        }
        assert_eq!(Some(date), Date::new(2400, 1, 1));
    }

    #[test]
    fn the_calendar_stops_at_its_ends() {
        for (end, way) in [("0001-01-01", -7), ("9999-12-31", 7)] {
            assert_eq!(end.parse::<Date>().unwrap().plus(way), end.parse().unwrap());
        }
    }

    #[test]
    fn a_bad_date_says_what_is_wrong() {
        for text in ["", "26-12-26", "2026/12/26", "2026-12", "2026-12-26x"] {
            assert_eq!(text.parse::<Date>(), Err(DateError::Form), "{text}");
        }
        for text in ["2026-13-01", "2026-04-31", "2100-02-29", "0000-01-01"] {
            assert_eq!(text.parse::<Date>(), Err(DateError::NoSuchDay), "{text}");
        }
    }
}
