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
    /// This many stars land on a summary.
    Stars(u8),
    /// A long word, a cleared board or the end of the journey.
    Cheer,
}

impl Cue {
    /// Its tune: pitches in hertz, where 0 is a rest, each with its length in milliseconds.
    pub const fn notes(self) -> &'static [(u16, u32)] {
        // A small piezo is faint below about 1 kHz, so the tunes sit high.
        const REST: u16 = 0;
        const G5: u16 = 784;
        const C6: u16 = 1047;
        const E6: u16 = 1319;
        const G6: u16 = 1568;
        const C7: u16 = 2093;
        match self {
            Self::Step => &[(C7, 4)],
            Self::Slide => &[(G6, 12)],
            Self::Accepted => &[(E6, 50), (G6, 50), (C7, 70)],
            Self::Refused => &[(G5, 60), (REST, 30), (G5, 90)],
            Self::RowMade => &[(G6, 50), (C7, 70)],
            Self::Won => &[(C6, 90), (E6, 90), (G6, 90), (C7, 240)],
            Self::Milestone => &[(C6, 60), (G6, 60), (C7, 120)],
            Self::Stars(count) => {
                const GAP: (u16, u32) = (REST, 180);
                let all = &[(REST, 300), (C6, 70), GAP, (E6, 70), GAP, (G6, 160)];
                let len = if count < 3 { 2 * count as usize } else { 6 };
                all.split_at(len).0
            }
            Self::Cheer => &[(C6, 70), (E6, 70), (G6, 70), (C7, 140), (G6, 70), (C7, 280)],
            Self::TimeLow => &[(C7, 40), (REST, 60), (C7, 40)],
            Self::TimeUp => &[(G6, 140), (E6, 140), (C6, 280)],
        }
    }
}

/// Trouble that a front end wants the player to know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Notice {
    /// A change could not be written.
    SaveFailed,
    /// The save has no room for a change.
    SaveFull,
    /// Some of what was saved could not be read.
    SaveDamaged,
    /// Some of what was saved is from a newer version, and is left alone.
    SaveFromNewerVersion,
    /// A pack was half written or damaged, and is not offered.
    PackDamaged,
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
