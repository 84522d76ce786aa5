//! Every record, in memory, as the store has it or is about to.
//!
//! They lie end to end in the order in which they last changed, so those in use are at the end and
//! cheap to replace. Room goes to whoever plays, and none to what might be.

use core::ops::Range;

use super::NoRoom;
use super::field::{Reader, Writer};
use super::record::{KEY_LIMIT, Record};
use crate::bits::Bits;

/// The bytes that a microcontroller has for all its records, each of which takes its payload and five more.
pub const CHIP_CAPACITY: usize = 56 * 1024;
const CAPACITY: usize = if cfg!(target_os = "none") {
    CHIP_CAPACITY
} else {
    160 * 1024
};

/// A key, a length and a version.
const HEADER: usize = 5;

pub(super) type Keys = Bits<{ KEY_LIMIT as usize / 32 }>;

#[derive(Clone)]
pub(super) struct Table {
    bytes: [u8; CAPACITY],
    len: usize,
    present: Keys,
    /// Those that have changed, or gone, since the store was last told.
    pub unsaved: Keys,
    /// Changes whenever a record does.
    pub revision: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'t> {
    pub key: u16,
    pub version: u8,
    pub payload: &'t [u8],
}

impl<'t> Row<'t> {
    pub fn new(key: u16, version: u8, payload: &'t [u8]) -> Self {
        Self {
            key,
            version,
            payload,
        }
    }

    fn size(self) -> usize {
        HEADER + self.payload.len()
    }
    pub fn is<R: Record>(self) -> bool {
        R::KEYS.contains(&self.key) && self.version == R::VERSION
    }

    pub fn read<R: Record>(self) -> Option<R> {
        self.reader().get().filter(R::is_sound)
    }

    pub fn reader(self) -> Reader<'t> {
        Reader(self.payload)
    }
}

impl Table {
    pub const fn new() -> Self {
        Self {
            bytes: [0; CAPACITY],
            len: 0,
            present: Keys::NONE,
            unsaved: Keys::NONE,
            revision: 0,
        }
    }

    pub fn clear(&mut self) {
        (self.len, self.present, self.unsaved) = (0, Keys::NONE, Keys::NONE);
        self.revision = self.revision.wrapping_add(1);
    }

    pub const fn used(&self) -> usize {
        self.len
    }

    pub const fn room(&self) -> usize {
        CAPACITY - self.len
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        rows_in(&self.bytes[..self.len])
    }

    pub fn rows_of<R: Record>(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows().filter(|row| row.is::<R>())
    }

    /// The records of a kind, with their keys.
    pub fn all<R: Record>(&self) -> impl Iterator<Item = (u16, R)> + Clone {
        self.rows_of::<R>()
            .filter_map(|row| Some((row.key, row.read()?)))
    }

    pub fn has(&self, key: u16) -> bool {
        key < KEY_LIMIT && self.present.contains(key.into())
    }

    pub fn row(&self, key: u16) -> Option<Row<'_>> {
        self.has(key)
            .then(|| self.rows().find(|row| row.key == key))?
    }

    /// A key whose last record the store has seen go, if there is one: until then, another record may need it.
    pub fn free_key(&self, keys: Range<u16>) -> Result<u16, NoRoom> {
        keys.filter(|&key| !self.has(key))
            .min_by_key(|&key| self.unsaved.contains(key.into()))
            .ok_or(NoRoom)
    }

    pub fn put<R: Record>(&mut self, key: u16, record: &R) -> Result<(), NoRoom> {
        debug_assert!(record.is_sound(), "it could not be read back");
        let mut writer = Writer::default();
        record.write(&mut writer);
        self.put_row(Row::new(key, R::VERSION, writer.payload()), 0)
    }

    /// Fails, with nothing changed, if it would have to take any of the last `reserve` bytes.
    pub fn put_row(&mut self, row: Row<'_>, reserve: usize) -> Result<(), NoRoom> {
        let freed = match self.row(row.key) {
            Some(old) if (old.version, old.payload) == (row.version, row.payload) => return Ok(()),
            old => old.map_or(0, Row::size),
        };
        if row.size() > self.room().saturating_sub(reserve) + freed {
            return Err(NoRoom);
        }
        self.remove(row.key);
        let [key, len] = [row.key, row.payload.len() as u16].map(u16::to_le_bytes);
        for part in [&[key[0], key[1], len[0], len[1], row.version], row.payload] {
            self.bytes[self.len..][..part.len()].copy_from_slice(part);
            self.len += part.len();
        }
        self.note_change(row.key, true);
        Ok(())
    }

    pub fn remove(&mut self, key: u16) {
        if self.has(key) {
            self.retain(&mut |row| row.key != key);
        }
    }

    pub fn retain(&mut self, keeps: &mut dyn FnMut(Row<'_>) -> bool) {
        let mut start = 0;
        while let Some(row) = { rows_in(&self.bytes[start..self.len]).next() } {
            let (key, size) = (row.key, row.size());
            if keeps(row) {
                start += size;
            } else {
                self.bytes.copy_within(start + size..self.len, start);
                self.len -= size;
                self.note_change(key, false);
            }
        }
    }

    fn note_change(&mut self, key: u16, is_present: bool) {
        self.present.set(key.into(), is_present);
        self.unsaved.set(key.into(), true);
        self.revision = self.revision.wrapping_add(1);
    }
}

/// A screen of scores runs through every row some twenty times, so this calls nothing.
fn rows_in(mut rest: &[u8]) -> impl Iterator<Item = Row<'_>> + Clone {
    core::iter::from_fn(move || {
        let (&[key_0, key_1, len_0, len_1, version], after) = rest.split_first_chunk()?;
        let payload;
        (payload, rest) = after.split_at(u16::from_le_bytes([len_0, len_1]).into());
        Some(Row::new(
            u16::from_le_bytes([key_0, key_1]),
            version,
            payload,
        ))
    })
}
