//! Records come in, in any order of keys, and are checked against each other at the end.

use super::record::{self, DELETED, Record};
use super::schema::{Entry, Head};
use super::table::{Keys, Row};
use super::{SaveData, legacy};
use crate::bits::hash;
use crate::players::{Player, Progress};

/// What the player should be told about a load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoadReport {
    pub(super) is_damaged: bool,
    has_newer_records: bool,
}

impl LoadReport {
    /// Whether something that was saved could not be read. Everything else was loaded.
    pub const fn is_damaged(self) -> bool {
        self.is_damaged
    }

    /// Whether a newer version saved something. Those records are neither read nor replaced.
    pub const fn has_newer_records(self) -> bool {
        self.has_newer_records
    }
}

/// Fills a [`SaveData`] from a store's records. See [`SaveData::load`].
#[derive(Debug)]
pub struct Loader<'a> {
    data: &'a mut SaveData,
    is_damaged: bool,
}

impl Loader<'_> {
    /// Takes in a record, in place of any earlier one with that key. A damaged one is reported, and
    /// otherwise ignored.
    pub fn accept(&mut self, key: u16, record: &[u8]) {
        match record::open(key, record) {
            None => self.is_damaged = true,
            Some(row) if row.version == DELETED => self.data.table.remove(key),
            Some(row) => {
                let row = legacy::take_words(self.data, row);
                self.is_damaged |= self.data.table.put_row(row, 0).is_err();
            }
        }
    }
}

impl SaveData {
    /// Replaces everything with the records that `read` gives to the [`Loader`], converts those of
    /// an earlier release, and completes any save that was cut short. The game that is laid out
    /// follows its record.
    ///
    /// Keys may come in any order. If one comes twice the later record wins, so a log can be played
    /// from its oldest end. The [module](super) has an example.
    pub fn load(&mut self, read: impl FnOnce(&mut Loader<'_>)) -> LoadReport {
        let before = self.game_sum();
        self.table.clear();
        let mut loader = Loader {
            data: self,
            is_damaged: false,
        };
        read(&mut loader);
        let is_damaged = loader.is_damaged;
        self.table.unsaved = Keys::NONE;
        let report = self.settle(is_damaged);
        if self.game_key != 0 && self.game_sum() != before {
            self.reloads = self.reloads.wrapping_add(1);
            if self.lay_out(self.game_id).is_none() {
                self.close_game();
            }
        }
        report
    }

    fn game_sum(&self) -> Option<(u16, u32)> {
        let row = self.entry_row(self.game_id)?;
        Some((row.key, hash(row.payload.iter().copied())))
    }

    #[inline(never)]
    fn settle(&mut self, mut is_damaged: bool) -> LoadReport {
        let (mut serial, mut settings) = (0, None);
        self.table.retain(&mut |row| {
            let last_in = |entry: Entry| entry.held.map_or(0, |held| held.played).max(entry.serial);
            let own = match row {
                _ if row.is::<Progress>() => {
                    row.read().map(|own: Progress| own.serial.max(own.owner.0))
                }
                _ if row.is::<Player>() => row.read().map(|player: Player| player.id.0),
                _ if row.is::<Entry>() => row.read().map(last_in),
                _ if row.is::<Head>() => row.read().map(|head: Head| {
                    settings = Some(head.settings);
                    head.serial
                }),
                _ => Some(0),
            };
            (serial, is_damaged) = (serial.max(own.unwrap_or(0)), is_damaged || own.is_none());
            own.is_some()
        });
        (self.serial, self.saved_serial) = (serial, serial);
        self.settings = settings.into_iter().collect();
        is_damaged |= !legacy::convert(self);

        let has_newer_records = self.table.rows().any(|row| row.version > Head::VERSION);
        // Otherwise what looks like nobody's may be a player's whom this version cannot read.
        if !has_newer_records {
            self.drop_orphans();
        }
        let mut last = 0;
        while let Some(entry) = self.entry_after(last) {
            self.add_up(&entry);
            last = entry.serial;
        }
        LoadReport {
            is_damaged,
            has_newer_records,
        }
    }

    /// The game or outcome with the next serial number.
    pub(super) fn entry_after(&self, serial: u32) -> Option<Entry> {
        let serial_of = |row: &Row<'_>| row.reader().get::<u32>();
        let later = self
            .table
            .rows_of::<Entry>()
            .filter(|row| serial_of(row) > Some(serial));
        later.min_by_key(serial_of)?.read()
    }
}
