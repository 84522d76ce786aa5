//! What the player has chosen, kept from one power-on to the next.

use crate::across::Level;
use crate::boggle::{Clock, Rolls, Seats, Size};
use crate::dictionary::ListSize;

/// The player's choices. The defaults are the classic rules of each game, with fair boards.
///
/// ```
/// use pocketwords_core::{boggle::Clock, settings::Settings};
///
/// let mut settings = Settings::default();
/// assert_eq!(settings.clock, Clock::Untimed);
/// settings.clock = Clock::ThreeMinutes;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Settings {
    /// The next Boggle board's size.
    pub size: Size,
    /// The next round's clock.
    pub clock: Clock,
    /// Whether thin boards are rolled again.
    pub rolls: Rolls,
    /// How many play the next round.
    pub seats: Seats,
    /// The next AcrossWords puzzle's level.
    pub level: Level,
    /// The list that AcrossWords deals from and checks against.
    pub list: ListSize,
    /// How a Boggle word is entered.
    pub controls: Controls,
    /// Whether to use the high-contrast palette.
    pub high_contrast: bool,
    /// The backlight.
    pub brightness: Brightness,
    /// Whether cues are silenced.
    pub muted: bool,
    /// Whether Boggle's controls have been shown.
    pub boggle_taught: bool,
    /// Whether AcrossWords' controls have been shown.
    pub across_taught: bool,
}

impl Settings {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const BLANK: Self = Self {
        size: Size::Four,
        clock: Clock::Untimed,
        rolls: Rolls::Fair,
        seats: Seats::ONE,
        level: Level::Easy,
        list: ListSize::Small,
        controls: Controls::Trace,
        high_contrast: false,
        brightness: Brightness { steps: 0 },
        muted: false,
        boggle_taught: false,
        across_taught: false,
    };
}

/// The choices that only the app has a use for. The defaults are all zero bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Whether the next Boggle board is one to clear.
    pub is_clear: bool,
    /// Whether AcrossWords shows the four words that were dealt.
    pub shows_targets: bool,
    /// Whether Boggle's lesson has been shown, and no word has been found since.
    pub needs_coaching: bool,
    pub diagonal: Diagonal,
    /// The id of the pack to play with, or 0 for none.
    pub pack: u32,
}

impl Options {
    pub const DEFAULT: Self = Self {
        is_clear: false,
        shows_targets: false,
        needs_coaching: false,
        diagonal: Diagonal::Normal,
        pack: 0,
    };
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Controls {
    /// Once a word is started, each direction adds that neighbour.
    #[default]
    Trace,
    /// The cursor moves freely, and a press adds the tile under it.
    Tap,
}

impl Controls {
    /// Both schemes, in menu order.
    pub const ALL: &'static [Self] = &[Self::Trace, Self::Tap];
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
