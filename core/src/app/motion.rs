//! What is moving on the screen. The rules and the save are already at the end, so any of it can be cut short.

use crate::boggle::Cell;
use crate::play::tower::Fall;

/// A little over sixty frames a second.
pub(crate) const FRAME_MS: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) enum Motion {
    /// A tile has joined the word.
    Pop(Cell),
    /// A word has scored, and travels from its last tile to the score.
    Score {
        from: Cell,
        points: u32,
        is_cheered: bool,
    },
    /// A word or a move was refused.
    Shake,
    /// A line settles, and then the rows that it has made into words, a bit each, light up.
    Slide { shift: Shift, made: u8 },
    /// A word's tiles have gone, and those above them drop.
    Fall(Fall),
    /// A summary's stars land.
    Land { is_cheered: bool },
}

/// A row or a column that is out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub is_row: bool,
    pub index: u8,
    /// To the right or down, in 256ths of a tile.
    pub offset: i32,
}

impl Motion {
    pub const SLIDE_MS: u32 = 128;
    pub const FALL_MS: u32 = 288;

    pub const fn millis(self) -> u32 {
        match self {
            Self::Pop(_) => 96,
            Self::Score {
                is_cheered: false, ..
            } => 480,
            Self::Score { .. } => 960,
            Self::Shake => 256,
            Self::Slide { made: 0, .. } => Self::SLIDE_MS,
            Self::Slide { .. } => Self::SLIDE_MS + 320,
            // A floor's last score stays up for long enough to be read.
            Self::Fall(Fall { is_last: true, .. }) => 960,
            Self::Fall(_) => Self::FALL_MS,
            Self::Land { is_cheered: false } => 960,
            Self::Land { .. } => 1920,
        }
    }
}
