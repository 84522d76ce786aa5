//! What passes between the app and a front end besides input and pixels.

/// Something that deserves a short sound or a flash of light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cue {
    /// A tile joined the word.
    Step,
    /// A row or column moved.
    Slide,
    /// A word scored.
    Accepted,
    /// A word or a press was turned down.
    Refused,
    /// A row became a word.
    RowMade,
    /// The puzzle is solved.
    Won,
    /// One of the clock's last five seconds began.
    TimeLow,
    /// The clock ran out.
    TimeUp,
    /// A star was earned, or the longest word or the last of a length was found.
    Milestone,
}

/// Trouble that a front end wants the player to know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Notice {
    /// A change could not be written.
    SaveFailed,
    /// Some of what was saved could not be read.
    SaveDamaged,
    /// Some of what was saved is from a newer version, and is left alone.
    SaveFromNewerVersion,
}

/// A battery's state, for the mark in the screen's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Battery {
    pub(crate) percent: u8,
    pub(crate) is_charging: bool,
}

impl Battery {
    /// Anything over 100 percent counts as full.
    pub const fn new(percent: u8, is_charging: bool) -> Self {
        Self {
            percent: if percent > 100 { 100 } else { percent },
            is_charging,
        }
    }
}
