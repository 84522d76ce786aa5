//! Saves on NOR flash, safe against a power cut at any moment.

mod area;
mod log;

use core::fmt;
use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;
use pocketwords_core::save::{LoadReport, SaveData};

use self::area::Area;
use self::log::Log;

/// The flash to give a [`FlashStore`]. A full scoreboard and the longest round take 75 KiB of
/// it, and a quarter is kept erased, which lasts for some 250 words or moves.
pub const AREA_BYTES: u32 = pocketwords_flash::SAVES_BYTES as u32;

/// Keeps a [`SaveData`] in a range of flash.
///
/// A call writes one record or erases one sector, and erases can be done
/// ahead of need with [`tidy`](Self::tidy). Whatever else the range held counts as empty.
///
/// ```
/// use embedded_storage::nor_flash::NorFlash;
/// use pocketwords_core::save::SaveData;
/// use pocketwords_firmware::store::{AREA_BYTES, FlashStore, StoreError};
///
/// fn mute(flash: impl NorFlash, data: &mut SaveData) -> Result<(), StoreError> {
///     let end = flash.capacity() as u32;
///     let mut store = FlashStore::new(flash, end - AREA_BYTES..end);
///     store.load(data)?;
///
///     let mut settings = data.settings();
///     settings.muted = true;
///     data.set_settings(settings);
///     while store.save_next(data)? {}
///     Ok(())
/// }
/// ```
pub struct FlashStore<F> {
    log: Log<F>,
}

impl<F: NorFlash> FlashStore<F> {
    /// A store in `range`, normally [`AREA_BYTES`] long. It does not touch the flash yet.
    ///
    /// The flash's sectors must hold at least 2 KiB, and its read and write sizes divide 8.
    ///
    /// # Panics
    /// Unless `range` is whole sectors: at least six of them, and at most 512 KiB.
    pub fn new(flash: F, range: Range<u32>) -> Self {
        Self {
            log: Log::new(Area::new(flash, range)),
        }
    }

    /// Replaces `data` with what was saved. It only reads the flash.
    ///
    /// # Errors
    /// If the flash cannot be read. `data` is still fit to play with, but nothing is saved
    /// until a load succeeds, so that no unread record is replaced.
    pub fn load(&mut self, data: &mut SaveData) -> Result<LoadReport, StoreError> {
        let mut outcome = Ok(());
        let report = data.load(|loader| {
            outcome = self.log.open(|key, record| loader.accept(key, record));
        });
        outcome.map(|()| report)
    }

    /// Does one step towards saving the changes in `data`. False once there are none.
    ///
    /// The step is one record, read back to be sure. If play has used up all the room that
    /// [`tidy`](Self::tidy) made, it is a step of tidying instead.
    ///
    /// # Errors
    /// The change stays in `data`, and a later call tries again. A failed write moves on to
    /// another place, and a sector that will not erase is passed over.
    pub fn save_next(&mut self, data: &mut SaveData) -> Result<bool, StoreError> {
        if !data.has_changes() {
            return Ok(false);
        }
        if self.log.has_room() {
            data.save_next(|key, record| self.log.put(key, record))
        } else {
            self.log.reclaim().map(|()| true)
        }
    }

    /// Whether [`tidy`](Self::tidy) has work to do.
    pub fn needs_tidying(&self) -> bool {
        self.log.wants_room()
    }

    /// Does one step towards making room for later saves: it moves one record or erases one
    /// sector. An erase can take 400 ms, so call this when the player will not notice.
    ///
    /// # Errors
    /// If the flash fails. Nothing is lost.
    pub fn tidy(&mut self) -> Result<(), StoreError> {
        if self.needs_tidying() {
            self.log.reclaim()?;
        }
        Ok(())
    }
}

impl<F> fmt::Debug for FlashStore<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlashStore").finish_non_exhaustive()
    }
}

/// Why a [`FlashStore`] could not do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreError {
    /// The driver reported an error, or a record no longer reads as it did.
    Flash,
    /// The flash does not hold what was just written: it is worn out or write-protected.
    NotWritten,
    /// The range is too small for all that is saved.
    Full,
    /// No load has succeeded yet.
    NotLoaded,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Flash => "the flash could not be read or written",
            Self::NotWritten => "the flash did not keep what was written",
            Self::Full => "the save area is full",
            Self::NotLoaded => "the saves have not been read",
        })
    }
}

impl core::error::Error for StoreError {}
