//! What the player has chosen, kept from one power-on to the next.

use crate::across::Level;
use crate::boggle::{Clock, Rolls, Size};
use crate::date::Date;
use crate::dictionary::ListSize;
use crate::play::{PlayerId, Seat, Strength};

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Whether to use the high-contrast palette.
    pub high_contrast: bool,
    /// The backlight.
    pub brightness: Brightness,
    /// Whether cues are silenced.
    pub muted: bool,
    /// Whether nothing on the screen is animated.
    pub is_still: bool,
    pub(crate) controls: Controls,
    pub(crate) diagonal: Diagonal,
    /// The last way of playing, by its place on the Play screen, and the ways' options.
    pub(crate) way: u8,
    pub(crate) clock: Clock,
    pub(crate) rolls: Rolls,
    pub(crate) level: Level,
    pub(crate) list: ListSize,
    /// A match's.
    pub(crate) size: Size,
    pub(crate) best_of: u8,
    pub(crate) seats: [Seat; 4],
    /// Whether a word has been made, and a line slid, so that there is no more to teach.
    pub(crate) boggle_taught: bool,
    pub(crate) across_taught: bool,
    /// Who is playing. Anyone who is not there stands for the guest.
    pub(crate) player: PlayerId,
    /// The language, or the id, of the pack to play with.
    pub(crate) pack: u32,
    /// What a device with no clock was last told.
    pub(crate) last_day: Option<Date>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            high_contrast: false,
            brightness: Brightness::default(),
            muted: false,
            is_still: false,
            controls: Controls::Trace,
            diagonal: Diagonal::Normal,
            way: 0,
            clock: Clock::ThreeMinutes,
            rolls: Rolls::Fair,
            level: Level::Classic,
            list: ListSize::Small,
            size: Size::Four,
            best_of: 3,
            seats: [
                Seat::Owner,
                Seat::Computer(Strength::Easy),
                Seat::Empty,
                Seat::Empty,
            ],
            boggle_taught: false,
            across_taught: false,
            player: PlayerId::default(),
            pack: 0,
            last_day: None,
        }
    }
}

/// How close together two directions must be pressed to make one diagonal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagonal {
    Normal,
    Relaxed,
    Slow,
    Quick,
}

#[cfg(feature = "app")]
impl Diagonal {
    pub const ALL: &[Self] = &[Self::Quick, Self::Normal, Self::Relaxed, Self::Slow];

    pub const fn millis(self) -> u32 {
        match self {
            Self::Quick => 30,
            Self::Normal => 60,
            Self::Relaxed => 100,
            Self::Slow => 140,
        }
    }
}

/// How a Boggle word is entered with buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controls {
    /// Once a word is started, each direction adds that neighbour.
    Trace,
    /// The cursor moves freely, and a press adds the tile under it.
    Tap,
}

/// The backlight, in five levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Brightness {
    /// Steps above the dimmest level.
    steps: u8,
}

impl Brightness {
    /// The steps widen because the eye tells dim levels apart more easily.
    const PERCENT: [u8; 5] = [8, 20, 40, 70, 100];

    /// `None` unless `level` is 1 (dimmest) to 5.
    pub const fn new(level: u8) -> Option<Self> {
        match level {
            1..=5 => Some(Self { steps: level - 1 }),
            _ => None,
        }
    }

    /// From 1 to 5.
    pub const fn level(self) -> u8 {
        self.steps + 1
    }

    /// The share of the time that the backlight is on.
    pub const fn percent(self) -> u8 {
        Self::PERCENT[self.steps as usize]
    }
}

impl Default for Brightness {
    fn default() -> Self {
        Self { steps: 3 }
    }
}
