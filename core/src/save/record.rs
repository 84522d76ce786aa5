//! The envelope around everything that is saved.
//!
//! ```text
//! key: u16 -> | version: u8 | payload | CRC-32 of key, version and payload |
//! ```

use core::ops::Range;

use super::field::Field;
use super::table::Row;
use crate::dictionary::CHECKSUM;

/// The most bytes that a record takes, in this version or any later one.
pub const MAX_RECORD_LEN: usize = 1152;

/// Every key is below this, in this version or any later one.
pub const KEY_LIMIT: u16 = 1024;

/// The version of a record that has been deleted, for stores that cannot forget a key.
pub(super) const DELETED: u8 = 0;

pub(super) type Bytes = heapless::Vec<u8, MAX_RECORD_LEN>;

/// A kind of record. Its [`Field`] is its payload.
pub(super) trait Record: Field {
    /// Each record of the kind takes one of these.
    const KEYS: Range<u16>;
    /// Version 1 of every key is [`legacy`](super::legacy)'s.
    const VERSION: u8 = 2;

    /// Whether the rules can rely on what was read. A right checksum proves nothing about that.
    fn is_sound(&self) -> bool {
        true
    }
}

fn checksum(key: u16, body: &[u8]) -> [u8; 4] {
    let mut digest = CHECKSUM.digest();
    digest.update(&key.to_le_bytes());
    digest.update(body);
    digest.finalize().to_le_bytes()
}

pub(super) fn seal(row: Row<'_>) -> Bytes {
    let mut record = Bytes::from_array([row.version]);
    record
        .extend_from_slice(row.payload)
        .expect("every record fits");
    record.extend(checksum(row.key, &record));
    record
}

/// `None` unless its checksum is right.
pub(super) fn open(key: u16, record: &[u8]) -> Option<Row<'_>> {
    let (body, sum) = record.split_last_chunk()?;
    let (&version, payload) = body.split_first()?;
    let is_whole = key < KEY_LIMIT && record.len() <= MAX_RECORD_LEN && *sum == checksum(key, body);
    is_whole.then_some(Row::new(key, version, payload))
}

/// Whether these bytes are a whole record for `key`, from this version or any other.
///
/// A store can use this to tell a record from a write that was cut short.
pub fn is_record(key: u16, bytes: &[u8]) -> bool {
    open(key, bytes).is_some()
}
