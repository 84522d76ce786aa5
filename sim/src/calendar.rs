//! The PC's local date.

use chrono::{Datelike, Local};
use pocketwords_core::date::Date;

use crate::program::{Result, Stop};

/// `None` if the clock is set to no year from 1 to 9999.
pub fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(
        now.year().try_into().ok()?,
        now.month() as u8,
        now.day() as u8,
    )
}

/// The day that was named, or else today.
pub fn or_today(named: Option<Date>) -> Result<Date> {
    let no_date = || Stop::trouble("the clock gives no date; name one");
    named.or_else(today).ok_or_else(no_date)
}

/// How long the date is sure to hold: to the end of the hour, as summer time may skip the next.
#[cfg(feature = "window")]
pub fn holds_for() -> std::time::Duration {
    use chrono::Timelike;

    const HOUR: u32 = 60 * 60;
    let left = HOUR - Local::now().num_seconds_from_midnight() % HOUR;
    std::time::Duration::from_secs(left.into())
}
