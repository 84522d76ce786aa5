//! What kind of round it is, and who plays it. These are settled before the first word.

use super::Seats;
use crate::occasion::Outset;

pub(crate) const SEATS: usize = Seats::MAX.get() as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The aim is every everyday word of four letters or more.
    pub is_clear: bool,
    pub outset: Outset,
    pub lineup: [Seat; SEATS],
    /// The most rounds of the match that this is part of, or 0 outside a match.
    pub best_of: u8,
    /// The match's rounds before this one, and how many of them each seat won.
    pub rounds_played: u8,
    pub wins: [u8; SEATS],
}

impl Terms {
    /// All zero bytes, for state that starts in `.bss`.
    pub const PLAIN: Self = Self {
        is_clear: false,
        outset: Outset::PLAIN,
        lineup: [Seat::Guest; SEATS],
        best_of: 0,
        rounds_played: 0,
        wins: [0; SEATS],
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Seat {
    Guest,
    /// A slot of the scoreboard, and which of its players, since one may be removed in mid-match.
    Player {
        slot: u8,
        generation: u16,
    },
    Computer(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Easy,
    Fair,
    Tough,
}
