//! The bookkeeping that goes with each game in hand.

/// What a game tells its [`SaveData`](super::SaveData) about itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    pub(super) is_unsaved: bool,
    /// Whether it has been played since the two games were last put in order.
    pub(super) was_played: bool,
}

impl Changes {
    pub(crate) const NONE: Self = Self {
        is_unsaved: false,
        was_played: false,
    };
    pub(crate) const PLAYED: Self = Self {
        is_unsaved: true,
        was_played: true,
    };
}

/// What is known of the place where one game is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) is_taken: bool,
    /// Higher than that of any game of this kind that a player has counted.
    pub(super) serial: u32,
    /// Higher for the game that was played last.
    pub(super) recency: u32,
    /// A newer version saved a game here, so this one is played without being saved.
    pub(super) is_locked: bool,
}

impl Place {
    pub(super) const EMPTY: Self = Self {
        is_taken: false,
        serial: 0,
        recency: 0,
        is_locked: false,
    };

    pub(super) fn take(&mut self, lowest_serial: u32) {
        self.is_taken = true;
        self.serial = self.serial.saturating_add(1).max(lowest_serial);
    }

    pub(super) fn note_play(&mut self, changes: &mut Changes, other: &Self) {
        if core::mem::take(&mut changes.was_played) && self.recency <= other.recency {
            self.recency = other.recency.saturating_add(1);
        }
    }
}
