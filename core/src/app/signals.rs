//! What passes between the app and a front end besides input and pixels.

use super::App;

/// A notice outlasts any presses for this long, so that a quick player still reads it.
const NOTICE_MS: u32 = 3000;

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

impl App<'_> {
    /// The oldest cue not yet taken. There are none while the sound is off, and only the last few
    /// are kept.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cues.pop_front()
    }

    /// Shows the battery mark, or hides it.
    pub fn set_battery(&mut self, battery: Option<Battery>) {
        if core::mem::replace(&mut self.battery, battery) != battery {
            self.touch();
        }
    }

    /// Shows `notice` across the top of the screen while play goes on. The first press after
    /// three seconds takes it away.
    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some((notice, self.now));
        self.touch();
    }

    pub(super) fn dismiss_read_notice(&mut self) {
        self.notice
            .take_if(|(_, raised)| self.now.wrapping_sub(*raised) >= NOTICE_MS);
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        if !self.data.settings().muted {
            if self.cues.is_full() {
                self.cues.pop_front();
            }
            self.cues.push_back(cue).expect("room was made");
        }
    }
}
