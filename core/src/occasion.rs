//! Why a game was started, by whom, and with which words.

use crate::{boggle::Seat, date::Date};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outset {
    pub occasion: Occasion,
    /// Who was the chosen player.
    pub starter: Seat,
    /// The id of the pack that it is played with, or 0 for none.
    pub pack: u32,
}

impl Outset {
    /// All zero bytes, for state that starts in `.bss`.
    pub const PLAIN: Self = Self {
        occasion: Occasion::Free,
        starter: Seat::Guest,
        pack: 0,
    };
}

/// The levels of the journey.
pub(crate) const LEVELS: usize = 100;
