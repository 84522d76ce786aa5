//! What a game has besides its version 1 record, which is frozen.

/// A record that is written just before its game's. The power may fail between the two, so it
/// has an entry for the game that is about to be stored and one for the game that still is.
/// An entry names its game by serial number, so a game that release 1 started has none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Annex<T> {
    pub entries: [(u32, T); 2],
    /// The serial number of the game that is in the store.
    pub stored_serial: u32,
    pub is_damaged: bool,
}

impl<T: Copy + PartialEq> Annex<T> {
    pub const fn new(plain: T) -> Self {
        Self {
            entries: [(0, plain); 2],
            stored_serial: 0,
            is_damaged: false,
        }
    }

    pub fn get(&self, serial: u32) -> Option<T> {
        let entry = self.entries.iter().find(|(own, _)| *own == serial);
        entry.map(|&(_, value)| value)
    }

    /// Whether the game would load as something else. A plain game needs no entry.
    pub fn lacks(&self, serial: u32, value: T, plain: T) -> bool {
        self.is_damaged || self.get(serial).unwrap_or(plain) != value
    }

    /// The entries to write for a game.
    pub fn with(&self, serial: u32, value: T) -> [(u32, T); 2] {
        let stored = self
            .get(self.stored_serial)
            .map(|stored| (self.stored_serial, stored));
        [(serial, value), stored.unwrap_or((serial, value))]
    }

    pub fn note_written(&mut self, serial: u32, value: T) {
        (self.entries, self.is_damaged) = (self.with(serial, value), false);
    }
}
