//! A ring of sectors in which the last record with each key is the one that counts.
//!
//! ```text
//! oldest ... head | spare spare spare | (round to the oldest)
//! ```
//!
//! Records are only appended. The oldest sector becomes a spare once every record in it has a
//! later copy, so a cut erase can spoil nothing that counts, and there is nothing to repair.
//! A sector that will not erase is passed over, and tried again on the next lap.

use core::{mem, ops::Range};

use embedded_storage::nor_flash::NorFlash;
use heapless::Deque;
use pocketwords_core::save::KEY_LIMIT;

use super::StoreError;
use super::area::{Area, HEADER_LEN, Item, MAX_ITEM_LEN, WORD};

/// A save needs this many spare sectors: one that it may cross into, and one that is kept for
/// the records moved out of the oldest sector.
const RESERVE: usize = 2;

/// A ring this long keeps one more, since a sector that will not erase gives back no room.
const ROOMY_SECTORS: usize = 16;

const MIN_SECTORS: usize = 6;
const MAX_BYTES: usize = WORD << u16::BITS;
const MAX_SECTORS: usize = MAX_BYTES / (HEADER_LEN + MAX_ITEM_LEN);

/// A write that was cut at its very end can leave a bit that reads differently each time.
const READ_TRIES: usize = 4;

/// A place that no item has, since a header is there.
const NOWHERE: u16 = 0;

pub(super) struct Log<F> {
    area: Area<F>,
    /// Whether the fields below describe the flash. Until they do, nothing may be written.
    is_open: bool,
    /// Where each key's record is, in words.
    places: [u16; KEY_LIMIT as usize],
    /// The key of the last item written before power-on. It may be such a write, so it is
    /// copied before anything comes to depend on it.
    unproven: Option<usize>,
    head: usize,
    /// The erased end of the head sector.
    free: Range<usize>,
    /// The erased sectors, in the order of the ring.
    spares: Deque<u16, MAX_SECTORS>,
    /// The sector that was last made a spare or passed over. The oldest is the one after it.
    tail: usize,
    /// Whether the last sector to be erased was passed over.
    has_skipped: bool,
    /// Whether the driver has already failed once to erase the oldest.
    has_retried: bool,
    next_sequence: u32,
    /// Sectors reclaimed since the last save. A whole lap means that no more room can be had.
    reclaimed: usize,
}

impl<F: NorFlash> Log<F> {
    pub(super) fn new(area: Area<F>) -> Self {
        assert!(
            area.sectors() >= MIN_SECTORS && area.sectors() * F::ERASE_SIZE <= MAX_BYTES,
            "the save area is at least six sectors and at most 512 KiB"
        );
        Self {
            area,
            is_open: false,
            places: [NOWHERE; KEY_LIMIT as usize],
            unproven: None,
            head: 0,
            free: 0..0,
            spares: Deque::new(),
            tail: 0,
            has_skipped: false,
            has_retried: false,
            next_sequence: 0,
            reclaimed: 0,
        }
    }

    /// Finds its way round the flash, and gives each key's record to `visit`.
    pub(super) fn open(&mut self, mut visit: impl FnMut(u16, &[u8])) -> Result<(), StoreError> {
        let mut item = Item::empty();
        'tries: for _ in 0..READ_TRIES {
            self.survey()?;
            self.is_open = false;
            for key in 0..self.places.len() {
                if self.places[key] == NOWHERE {
                    continue;
                }
                if !self.fetch(key, &mut item)? {
                    continue 'tries;
                }
                visit(item.key(), item.record());
            }
            self.is_open = true;
            return Ok(());
        }
        Err(StoreError::Flash)
    }

    /// False if the key's record is no longer whole.
    fn fetch(&mut self, key: usize, item: &mut Item) -> Result<bool, StoreError> {
        for _ in 0..READ_TRIES {
            let at = usize::from(self.places[key]) * WORD;
            if self.area.read_item(at, item)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn survey(&mut self) -> Result<(), StoreError> {
        self.is_open = false;
        let mut newest = (None, self.area.sectors() - 1);
        for sector in 0..self.area.sectors() {
            newest = newest.max((self.area.sequence(sector)?, sector));
        }
        self.next_sequence = newest.0.map_or(0, |sequence| sequence.saturating_add(1));
        self.places.fill(NOWHERE);
        self.unproven = None;
        self.reclaimed = 0;
        (self.head, self.tail, self.free) = (newest.1, newest.1, 0..0);
        self.spares.clear();

        let mut item = Item::empty();
        if newest.0.is_some() {
            let mut latest = None;
            for step in 1..=self.area.sectors() {
                let sector = self.after(newest.1, step);
                let sequence = self.area.sequence(sector)?;
                // One that is out of order was passed over, and holds an earlier lap's records.
                if sequence.is_none() || sequence >= latest {
                    self.scan(sector, sequence.is_some(), &mut item)?;
                }
                latest = latest.max(sequence);
            }
        }
        self.is_open = true;
        Ok(())
    }

    /// Takes in the next sector, oldest first.
    fn scan(&mut self, sector: usize, has_header: bool, item: &mut Item) -> Result<(), StoreError> {
        let Range { start, end } = Area::<F>::sector(sector);
        let mut at = start + HEADER_LEN;
        // A sector whose header has decayed takes no more items, but those it has still count.
        let written_end = if self.area.has_half_a_header(sector)? {
            self.area.erased_from(at..end)?
        } else {
            at
        };
        if written_end == at {
            if has_header {
                self.add_spare(sector);
            }
            return Ok(());
        }
        while at < written_end {
            if self.area.read_item(at, item)? {
                self.places[usize::from(item.key())] = (at / WORD) as u16;
                self.unproven = Some(item.key().into());
                at += item.bytes().len();
            } else {
                // A cut write's length is not to be trusted: later items may lie within it.
                at += WORD;
            }
        }
        let free = if has_header { at..end } else { 0..0 };
        (self.head, self.free) = (sector, free);
        self.spares.clear();
        Ok(())
    }

    /// Whether any record can be [`put`](Self::put).
    pub(super) fn has_room(&self) -> bool {
        let reserve = RESERVE + usize::from(self.area.sectors() >= ROOMY_SECTORS);
        self.is_open && self.spares.len() >= reserve && self.unproven.is_none()
    }

    pub(super) fn wants_room(&self) -> bool {
        let wanted = (self.area.sectors() / 4).max(RESERVE + 1);
        self.is_open && self.spares.len() < wanted && self.reclaimed < self.area.sectors()
    }

    pub(super) fn put(&mut self, key: u16, record: &[u8]) -> Result<(), StoreError> {
        let mut item = Item::empty();
        item.fill(key, record);
        self.reclaimed = 0;
        self.append(&item)
    }

    /// Moves one record out of the oldest sector, or makes it a spare if none is left.
    pub(super) fn reclaim(&mut self) -> Result<(), StoreError> {
        if !self.is_open {
            return Err(StoreError::NotLoaded);
        }
        if self.reclaimed >= self.area.sectors() {
            return Err(StoreError::Full);
        }
        let oldest = self.after(self.tail, 1);
        if oldest == self.head || self.spares.front() == Some(&(oldest as u16)) {
            // Every other sector has been passed over. Try them again.
            return self.survey();
        }
        // The last spare is needed whole for the oldest sector's records.
        let unproven = self.unproven.filter(|_| self.spares.len() >= RESERVE);
        let Some(key) = unproven.or_else(|| self.key_in(oldest)) else {
            return self.retire(oldest);
        };
        let mut item = Item::empty();
        if !self.fetch(key, &mut item)? {
            // It has decayed or was misread. A second look settles which.
            return self.survey().and(Err(StoreError::Flash));
        }
        if item.bytes().len() > self.free.len() && self.spares.is_empty() {
            if self.has_skipped && self.key_in(self.head).is_some() {
                // The head may hold the only copies of the skipped sector's records. Try that one again.
                self.survey()?;
                let has_other = self.after(self.tail, 1) != oldest;
                return has_other.then_some(()).ok_or(StoreError::Full);
            }
            // Failed writes, as from a dying battery, have filled the last spare. Only moved
            // records go there and their originals are still in the oldest sector, so start again.
            let renewed = self.renew(self.head);
            return self.survey().and(renewed);
        }
        self.append(&item)?;
        self.unproven.take_if(|unproven| *unproven == key);
        Ok(())
    }

    fn append(&mut self, item: &Item) -> Result<(), StoreError> {
        if item.bytes().len() > self.free.len() {
            self.head = self.spares.pop_front().ok_or(StoreError::Full)?.into();
            self.free = Area::<F>::sector(self.head);
            self.free.start += HEADER_LEN;
        }
        // The place is used up even if the write fails.
        let at = self.free.start;
        self.free.start += item.bytes().len();
        self.area.write(at, item.bytes())?;
        self.places[usize::from(item.key())] = (at / WORD) as u16;
        Ok(())
    }

    /// Makes a spare of the oldest sector, or passes over it. Two failures in a row are reported,
    /// since the fault may then be the whole chip's.
    fn retire(&mut self, oldest: usize) -> Result<(), StoreError> {
        let renewed = self.renew(oldest);
        if renewed.is_ok() {
            self.add_spare(oldest);
            self.reclaimed += 1;
        } else if renewed == Err(StoreError::Flash) && !self.has_retried {
            // The driver's own errors often pass.
            self.has_retried = true;
            return renewed;
        } else if !self.area.disown(oldest)? {
            return renewed;
        }
        (self.tail, self.has_retried) = (oldest, false);
        let had_skipped = mem::replace(&mut self.has_skipped, renewed.is_err());
        if had_skipped { renewed } else { Ok(()) }
    }

    fn add_spare(&mut self, sector: usize) {
        let added = self.spares.push_back(sector as u16);
        added.expect("there is a place for every sector");
    }

    fn renew(&mut self, sector: usize) -> Result<(), StoreError> {
        // A sector that reads as erased may have been cut late in an erase, and not hold what is
        // written to it. Only the first lap takes that risk, to spare new flash a run of erases.
        let range = Area::<F>::sector(sector);
        let is_first_lap = (self.next_sequence as usize) < self.area.sectors();
        if !(is_first_lap && self.area.erased_from(range.clone())? == range.start) {
            self.area.erase(sector)?;
        }
        // The number is used up even if the write fails.
        let sequence = self.next_sequence;
        self.next_sequence = sequence.saturating_add(1);
        self.area.write_header(sector, sequence)
    }

    /// A key whose record is in the sector.
    fn key_in(&self, sector: usize) -> Option<usize> {
        let Range { start, end } = Area::<F>::sector(sector);
        let items = (start + HEADER_LEN) / WORD..end / WORD;
        let mut places = self.places.iter();
        places.position(|&place| items.contains(&usize::from(place)))
    }

    fn after(&self, sector: usize, steps: usize) -> usize {
        (sector + steps) % self.area.sectors()
    }
}
