//! The bytes on flash: sectors with a header, each followed by framed records.
//!
//! ```text
//! sector: | "Pocketwd" | sequence: u32, inverted | item | item | ... | erased
//! item:   | key: u16, length: u16, both inverted | record | 0xFF to a multiple of 8 |
//! ```
//!
//! A cut write leaves too many ones and a cut erase adds ones, so neither can turn a number
//! and its inverse into another pair that agrees.

use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;
use pocketwords_core::save::{MAX_RECORD_LEN, is_record};

use super::StoreError;

/// Everything is placed, read and written in multiples of this.
pub(super) const WORD: usize = 8;
pub(super) const HEADER_LEN: usize = 2 * WORD;
pub(super) const MAX_ITEM_LEN: usize = WORD + MAX_RECORD_LEN.next_multiple_of(WORD);

const MAGIC: [u8; WORD] = *b"Pocketwd";
const ERASED: [u8; WORD] = [0xFF; WORD];

/// A `u32` and its inverse.
fn guarded(value: u32) -> [u8; WORD] {
    (u64::from(!value) << 32 | u64::from(value)).to_le_bytes()
}

fn unguarded(word: [u8; WORD]) -> Option<u32> {
    let value = u64::from_le_bytes(word) as u32;
    (word == guarded(value)).then_some(value)
}

/// Room for one item, as it lies on flash.
pub(super) struct Item {
    bytes: [u8; MAX_ITEM_LEN],
    key: u16,
    record_len: usize,
}

impl Item {
    pub(super) const fn empty() -> Self {
        Self {
            bytes: [0; MAX_ITEM_LEN],
            key: 0,
            record_len: 0,
        }
    }

    pub(super) fn fill(&mut self, key: u16, record: &[u8]) {
        (self.key, self.record_len) = (key, record.len());
        let (len, frame) = (
            self.bytes().len(),
            u32::from(key) | (record.len() as u32) << 16,
        );
        self.bytes[..WORD].copy_from_slice(&guarded(frame));
        self.bytes[WORD..][..record.len()].copy_from_slice(record);
        self.bytes[WORD + record.len()..len].fill(0xFF);
    }

    pub(super) const fn key(&self) -> u16 {
        self.key
    }

    pub(super) fn record(&self) -> &[u8] {
        &self.bytes[WORD..][..self.record_len]
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[..WORD + self.record_len.next_multiple_of(WORD)]
    }
}

/// A range of flash, addressed from its own start.
pub(super) struct Area<F> {
    flash: F,
    start: u32,
    sectors: usize,
}

impl<F: NorFlash> Area<F> {
    pub(super) fn new(flash: F, range: Range<u32>) -> Self {
        const {
            assert!(WORD.is_multiple_of(F::READ_SIZE) && WORD.is_multiple_of(F::WRITE_SIZE));
            assert!(F::ERASE_SIZE >= HEADER_LEN + MAX_ITEM_LEN);
        }
        let on_boundary = |offset: u32| (offset as usize).is_multiple_of(F::ERASE_SIZE);
        assert!(
            on_boundary(range.start) && on_boundary(range.end),
            "the save area is whole sectors"
        );
        Self {
            flash,
            start: range.start,
            sectors: range.len() / F::ERASE_SIZE,
        }
    }

    pub(super) const fn sectors(&self) -> usize {
        self.sectors
    }

    pub(super) const fn sector(sector: usize) -> Range<usize> {
        sector * F::ERASE_SIZE..(sector + 1) * F::ERASE_SIZE
    }

    /// `None` unless the sector was fully erased and then given its header.
    pub(super) fn sequence(&mut self, sector: usize) -> Result<Option<u32>, StoreError> {
        let start = Self::sector(sector).start;
        let is_ours = self.word(start)? == MAGIC;
        Ok(unguarded(self.word(start + WORD)?).filter(|_| is_ours))
    }

    /// Whether either word of the header is intact.
    pub(super) fn has_half_a_header(&mut self, sector: usize) -> Result<bool, StoreError> {
        let start = Self::sector(sector).start;
        Ok(self.word(start)? == MAGIC || unguarded(self.word(start + WORD)?).is_some())
    }

    pub(super) fn write_header(&mut self, sector: usize, sequence: u32) -> Result<(), StoreError> {
        self.write(
            Self::sector(sector).start,
            [MAGIC, guarded(sequence)].as_flattened(),
        )
    }

    /// Spoils the header of a sector that will not erase. False if its records could still be
    /// taken for new ones: with half a header it counts, and has no sequence to show its age.
    pub(super) fn disown(&mut self, sector: usize) -> Result<bool, StoreError> {
        // What matters is how the header reads afterwards.
        self.write(Self::sector(sector).start, &[0; HEADER_LEN])
            .ok();
        Ok(self.sequence(sector)?.is_some() || !self.has_half_a_header(sector)?)
    }

    /// Reads the item at `at`. False unless a whole record is there.
    pub(super) fn read_item(&mut self, at: usize, item: &mut Item) -> Result<bool, StoreError> {
        let word = self.word(at)?;
        let Some(frame) = unguarded(word) else {
            return Ok(false);
        };
        let record_len = (frame >> 16) as usize;
        let len = WORD + record_len.next_multiple_of(WORD);
        if len > MAX_ITEM_LEN || at % F::ERASE_SIZE + len > F::ERASE_SIZE {
            return Ok(false);
        }
        (item.key, item.record_len) = (frame as u16, record_len);
        item.bytes[..WORD].copy_from_slice(&word);
        self.read(at + WORD, &mut item.bytes[WORD..len])?;
        Ok(is_record(item.key, item.record()))
    }

    /// Where the erased end of a range begins.
    pub(super) fn erased_from(&mut self, range: Range<usize>) -> Result<usize, StoreError> {
        let mut block = [ERASED; 16];
        let mut end = range.end;
        while end > range.start {
            let words = &mut block[..((end - range.start) / WORD).min(16)];
            end -= words.len() * WORD;
            self.read(end, words.as_flattened_mut())?;
            if let Some(last) = words.iter().rposition(|&word| word != ERASED) {
                return Ok(end + (last + 1) * WORD);
            }
        }
        Ok(range.start)
    }

    /// Writes whole words, and reads them back.
    pub(super) fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StoreError> {
        let written = self.flash.write(self.start + at as u32, bytes);
        written.map_err(|_| StoreError::Flash)?;
        for (index, word) in bytes.chunks(WORD).enumerate() {
            if self.word(at + index * WORD)? != word {
                return Err(StoreError::NotWritten);
            }
        }
        Ok(())
    }

    /// Erases a sector, and reads it back.
    pub(super) fn erase(&mut self, sector: usize) -> Result<(), StoreError> {
        let Range { start, end } = Self::sector(sector);
        let erased = self
            .flash
            .erase(self.start + start as u32, self.start + end as u32);
        erased.map_err(|_| StoreError::Flash)?;
        let is_erased = self.erased_from(start..end)? == start;
        is_erased.then_some(()).ok_or(StoreError::NotWritten)
    }

    fn word(&mut self, at: usize) -> Result<[u8; WORD], StoreError> {
        let mut word = ERASED;
        self.read(at, &mut word).map(|()| word)
    }

    fn read(&mut self, at: usize, bytes: &mut [u8]) -> Result<(), StoreError> {
        let read = self.flash.read(self.start + at as u32, bytes);
        read.map_err(|_| StoreError::Flash)
    }
}
