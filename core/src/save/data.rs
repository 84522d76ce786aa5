//! Everything that outlives a power cut, and the order in which it goes to a store.

use core::fmt;

use heapless::Vec;

use super::record::{self, DELETED, KEY_LIMIT, Record};
use super::schema::{CHUNKS, Entry, Head};
use super::table::{Keys, Row, Table};
use crate::play::Game;
use crate::players::{Player, Progress};
use crate::settings::Settings;

/// The settings, the players and the games in hand, one of which is laid out to be played.
///
/// It notes its own changes, which a store collects with [`save_next`](Self::save_next). On a
/// microcontroller it takes about 94 KiB and starts as zero bytes, so it belongs in a `static`,
/// where it costs no flash.
#[derive(Clone)]
pub struct SaveData {
    pub(super) table: Table,
    /// Empty for the defaults, which are not zeros.
    pub(super) settings: Vec<Settings, 1>,
    /// The last number given to a player, a game or an outcome, and what it was when last saved to a file.
    pub(super) serial: u32,
    pub(super) saved_serial: u32,
    pub(super) game: Game,
    /// The id of that game, or 0 if there is none.
    pub(super) game_id: u32,
    /// Its key, or 0 once its outcome has been recorded.
    pub(super) game_key: u16,
    pub(super) played: u32,
    /// Counts the times that a load has changed that game.
    pub(crate) reloads: u32,
    pub(super) lacked_room: bool,
}

impl SaveData {
    /// Default settings, no players and no games.
    pub const fn new() -> Self {
        Self {
            table: Table::new(),
            settings: Vec::new(),
            serial: 0,
            saved_serial: 0,
            game: Game::blank(),
            game_id: 0,
            game_key: 0,
            played: 0,
            reloads: 0,
            lacked_room: false,
        }
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings.first().copied().unwrap_or_default()
    }

    /// Replaces the settings. The same settings again are not a change.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings() {
            self.settings = [settings].into();
            self.put_head();
        }
    }

    /// A newer version's settings are left alone, and ours last until the program ends.
    pub(super) fn put_head(&mut self) {
        let (key, serial, settings) = (Head::KEYS.start, self.serial, self.settings());
        if self
            .table
            .row(key)
            .is_none_or(|row| row.version <= Head::VERSION)
        {
            self.put(key, &Head { serial, settings });
        }
    }

    /// For a change that has no caller to refuse: the player is told if it does not fit.
    pub(super) fn put<R: Record>(&mut self, key: u16, record: &R) {
        self.lacked_room |= self.table.put(key, record).is_err();
    }

    pub(super) fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.saturating_add(1);
        self.serial
    }

    /// Changes whenever anything that is saved does.
    pub(crate) const fn revision(&self) -> u32 {
        self.table.revision
    }

    /// The bytes that the records take, to hold against [`CHIP_CAPACITY`](super::CHIP_CAPACITY).
    pub const fn used(&self) -> usize {
        self.table.used()
    }

    /// Whether something could not be kept for want of room since this was last asked.
    pub fn take_lack_of_room(&mut self) -> bool {
        core::mem::take(&mut self.lacked_room)
    }

    /// Whether [`save_next`](Self::save_next) has anything to write.
    pub fn has_changes(&self) -> bool {
        self.table.unsaved != Keys::NONE
    }

    /// Hands the next changed record to `write`, with its key. False if nothing has changed.
    ///
    /// `write` must store the record in place of any other with that key, whole or not at all. Play
    /// may go on between calls, and the power may fail between any two.
    ///
    /// # Errors
    /// The error from `write`. The next call offers that change again.
    pub fn save_next<E>(
        &mut self,
        write: impl FnOnce(u16, &[u8]) -> Result<(), E>,
    ) -> Result<bool, E> {
        // Chunks come before the games that name them, outcomes before the progress that they add
        // to, and what an old record became before its replacement. Deletions come last.
        let order = [CHUNKS, Entry::KEYS, Progress::KEYS, Player::KEYS];
        let turn = |row: &Row<'_>| {
            order
                .iter()
                .take_while(|keys| !keys.contains(&row.key))
                .count()
        };
        let is_unsaved = |key: u16| self.table.unsaved.contains(key.into());
        let rows = self.table.rows().filter(|row| is_unsaved(row.key));
        let mut keys = Player::KEYS.chain(0..KEY_LIMIT);
        let deleted = || Some(Row::new(keys.find(|&key| is_unsaved(key))?, DELETED, &[]));
        let Some(row) = rows.min_by_key(turn).or_else(deleted) else {
            return Ok(false);
        };
        write(row.key, &record::seal(row))?;
        self.table.unsaved.set(row.key.into(), false);
        Ok(true)
    }
}

impl Default for SaveData {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SaveData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        list.entry(&self.settings()).entries(self.players());
        list.entries(self.table.all::<Progress>().map(|(_, progress)| progress));
        list.entries(self.in_hand()).finish()
    }
}
