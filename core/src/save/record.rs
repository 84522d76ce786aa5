//! The envelope around everything that is saved.
//!
//! ```text
//! key: u16 -> | version: u8 | payload | CRC-32 of key, version and payload |
//! ```

use super::code::Code;
use crate::boggle::FoundWords;
use crate::dictionary::CHECKSUM;
use crate::profile::Roster;
use crate::scoreboard::{PlayerId, Scoreboard};

/// The most bytes that a record takes, in this version or any later one.
pub const MAX_RECORD_LEN: usize = 1152;

/// Every key is below this, in this version or any later one.
pub const KEY_LIMIT: u16 = 1024;

/// What a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Settings,
    Round,
    Puzzle,
    Options,
    /// The round's annex.
    Terms,
    /// The puzzle's annex.
    PuzzleTerms,
    PackBests,
    Profile(u8),
    Player(PlayerId),
    /// A chunk of the round's words.
    Words(u8),
}

impl Key {
    const PLAYERS: u16 = 0x100;
    const WORDS: u16 = Self::PLAYERS + Scoreboard::CAPACITY as u16;
    const WORDS_END: u16 = Self::WORDS + FoundWords::CHUNKS as u16;
    const PROFILES: u16 = 0x300;
    /// Every key of this version is below this.
    pub(super) const END: u16 = Self::PROFILES + Roster::SLOTS as u16;

    pub(super) fn number(self) -> u16 {
        match self {
            Self::Settings => 1,
            Self::Round => 2,
            Self::Puzzle => 3,
            Self::Options => 4,
            Self::Terms => 5,
            Self::PuzzleTerms => 6,
            Self::PackBests => 7,
            Self::Profile(slot) => Self::PROFILES + u16::from(slot),
            Self::Player(id) => Self::PLAYERS + u16::from(id.0),
            Self::Words(chunk) => Self::WORDS + u16::from(chunk),
        }
    }

    /// The version of this record's payload. Each has its own, so that a change to one leaves
    /// the others readable. Raising one locks earlier releases out of that record, so what is new
    /// belongs under a new key, which they keep untouched.
    pub(super) const fn version(self) -> u8 {
        match self {
            Self::Settings | Self::Round | Self::Puzzle | Self::Player(_) | Self::Words(_) => 1,
            Self::Options
            | Self::Terms
            | Self::PuzzleTerms
            | Self::PackBests
            | Self::Profile(_) => 1,
        }
    }

    /// `None` for a key that only a later version knows.
    pub(super) fn from_number(number: u16) -> Option<Self> {
        match number {
            1 => Some(Self::Settings),
            2 => Some(Self::Round),
            3 => Some(Self::Puzzle),
            4 => Some(Self::Options),
            5 => Some(Self::Terms),
            6 => Some(Self::PuzzleTerms),
            7 => Some(Self::PackBests),
            Self::PLAYERS..Self::WORDS => Some(Self::Player(PlayerId(number as u8))),
            Self::WORDS..Self::WORDS_END => Some(Self::Words(number as u8)),
            Self::PROFILES..Self::END => Some(Self::Profile(number as u8)),
            _ => None,
        }
    }
}

fn checksum(key: u16, body: &[u8]) -> [u8; 4] {
    let mut digest = CHECKSUM.digest();
    digest.update(&key.to_le_bytes());
    digest.update(body);
    digest.finalize().to_le_bytes()
}

/// Whether these bytes are a whole record for `key`, from this version or any other.
///
/// A store can use this to tell a record from a write that was cut short.
pub fn is_record(key: u16, bytes: &[u8]) -> bool {
    open(key, bytes).is_some()
}

/// The version and payload of a record whose checksum is right.
pub(super) fn open(key: u16, record: &[u8]) -> Option<(u8, Reader<'_>)> {
    let (body, sum) = record.split_last_chunk()?;
    let (&version, payload) = body.split_first()?;
    let is_whole = key < KEY_LIMIT && record.len() <= MAX_RECORD_LEN && *sum == checksum(key, body);
    is_whole.then_some((version, Reader(payload)))
}

/// Builds a record. Numbers are little-endian.
pub(super) struct Writer(heapless::Vec<u8, MAX_RECORD_LEN>);

impl Writer {
    pub(super) const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// The whole record for `key`, with the payload that `fill` writes.
    pub(super) fn seal(&mut self, key: Key, fill: impl FnOnce(&mut Self)) -> &[u8] {
        self.0.clear();
        self.u8(key.version());
        fill(self);
        self.bytes(&checksum(key.number(), &self.0));
        &self.0
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes).expect("every record fits");
    }

    pub(super) fn u8(&mut self, value: u8) {
        self.bytes(&[value]);
    }

    pub(super) fn u16(&mut self, value: u16) {
        self.bytes(&value.to_le_bytes());
    }

    pub(super) fn u32(&mut self, value: u32) {
        self.bytes(&value.to_le_bytes());
    }

    /// One byte, with the first flag in its lowest bit.
    pub(super) fn flags(&mut self, flags: &[bool]) {
        self.u8(flags
            .iter()
            .rfold(0, |byte, &flag| byte << 1 | u8::from(flag)));
    }
}

/// Takes a payload apart. Each method gives `None` if the bytes run out or make no sense.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    pub(super) fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn flags<const N: usize>(&mut self) -> Option<[bool; N]> {
        let byte = self.u8()?;
        (byte >> N == 0).then(|| core::array::from_fn(|bit| byte & 1 << bit != 0))
    }

    pub(super) fn choice<T: Code>(&mut self) -> Option<T> {
        T::from_code(self.u8()?)
    }

    pub(super) fn rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.0)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
