//! Why a game was started.

use crate::date::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Occasion {
    Free,
    /// A level of the journey, counted from 0.
    Level(u8),
    Day {
        date: Date,
        /// It was begun on that day, and not from the calendar.
        is_on_time: bool,
    },
}

/// The levels of the journey.
pub(crate) const LEVELS: usize = 100;
