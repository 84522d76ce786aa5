//! The bookkeeping that goes with each game in hand.

use crate::changes::Changes;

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
