//! A ring of sectors in which the last record with each key is the one that counts.
//!
//! ```text
//! oldest ... head | spare spare spare | (round to the oldest)
//! ```
//!
//! Records are only appended. The oldest sector becomes a spare once every record in it has a
//! later copy, so a cut erase can spoil nothing that counts, and there is nothing to repair.

use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;
use pocketwords_core::save::KEY_LIMIT;

use super::StoreError;
use super::area::{Area, HEADER_LEN, Item, WORD};

/// A save needs this many spare sectors: one that it may cross into, and one that is kept for
/// the records moved out of the oldest sector.
const RESERVE: usize = 2;

const MIN_SECTORS: usize = 6;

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
    spares: usize,
    next_sequence: u32,
    /// Sectors reclaimed since the last save. A whole lap means that no more room can be had.
    reclaimed: usize,
}

impl<F: NorFlash> Log<F> {
    pub(super) fn new(area: Area<F>) -> Self {
        assert!(
            area.sectors() >= MIN_SECTORS && area.sectors() * F::ERASE_SIZE <= WORD << u16::BITS,
            "the save area is at least six sectors and at most 512 KiB"
        );
        Self {
            area,
            is_open: false,
            places: [NOWHERE; KEY_LIMIT as usize],
            unproven: None,
            head: 0,
            free: 0..0,
            spares: 0,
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
            if self
                .area
                .read_item(usize::from(self.places[key]) * WORD, item)?
            {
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
        (self.head, self.free, self.spares) = (newest.1, 0..0, 0);

        let mut item = Item::empty();
        if newest.0.is_some() {
            for step in 1..=self.area.sectors() {
                self.scan(self.after(newest.1, step), &mut item)?;
            }
        }
        self.is_open = true;
        Ok(())
    }

    /// Takes in the next sector, oldest first.
    fn scan(&mut self, sector: usize, item: &mut Item) -> Result<(), StoreError> {
        let Range { start, end } = Area::<F>::sector(sector);
        // A sector whose header has decayed takes no more items, but those it has still count.
        let has_header = self.area.sequence(sector)?.is_some();
        let mut at = start + HEADER_LEN;
        let written_end = if self.area.has_half_a_header(sector)? {
            self.area.erased_from(at..end)?
        } else {
            at
        };
        if has_header && written_end == at {
            self.spares += 1;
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
        (self.head, self.free, self.spares) = (sector, free, 0);
        Ok(())
    }

    /// Whether any record can be [`put`](Self::put).
    pub(super) const fn has_room(&self) -> bool {
        self.is_open && self.spares >= RESERVE && self.unproven.is_none()
    }

    pub(super) fn wants_room(&self) -> bool {
        let wanted = (self.area.sectors() / 4).max(RESERVE + 1);
        self.is_open && self.spares < wanted && self.reclaimed < self.area.sectors()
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
        let oldest = self.after(self.head, self.spares + 1);
        // The last spare is needed whole for the oldest sector's records.
        let unproven = self.unproven.filter(|_| self.spares >= RESERVE);
        let Some(key) = unproven.or_else(|| self.key_in(oldest)) else {
            self.renew(oldest)?;
            self.spares += 1;
            self.reclaimed += 1;
            return Ok(());
        };
        let mut item = Item::empty();
        if !self.fetch(key, &mut item)? {
            // It has decayed or was misread. A second look settles which.
            return self.survey().and(Err(StoreError::Flash));
        }
        if item.bytes().len() > self.free.len() && self.spares == 0 {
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
            self.spares = self.spares.checked_sub(1).ok_or(StoreError::Full)?;
            self.head = self.after(self.head, 1);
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

    fn renew(&mut self, sector: usize) -> Result<(), StoreError> {
        // A sector that reads as erased may have been cut late in an erase, and not hold what is
        // written to it. Only the first lap takes that risk, to spare new flash a run of erases.
        let range = Area::<F>::sector(sector);
        let is_first_lap = (self.next_sequence as usize) < self.area.sectors();
        if !(is_first_lap && self.area.erased_from(range.clone())? == range.start) {
            self.area.erase(sector)?;
        }
        self.area.write_header(sector, self.next_sequence)?;
        self.next_sequence = self.next_sequence.saturating_add(1);
        Ok(())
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
