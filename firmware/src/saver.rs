//! Keeps the flash in step with the game, and the player told when it is not.

use embedded_storage::nor_flash::NorFlash;
use pocketwords_core::{
    app::{App, Notice},
    save::SaveData,
};

use crate::store::FlashStore;

/// A failing flash is left alone for this long, so that it cannot hold up play.
const RETRY_MS: u32 = 5000;
/// Nothing is saved after a failed load, and a later one would replace the game in hand.
const LOAD_TRIES: u32 = 3;

pub struct Saver<'a, F> {
    store: &'a mut FlashStore<F>,
    rest_ms: u32,
    /// From a failure until everything is saved again. The player is told once.
    failing: bool,
}

impl<'a, F: NorFlash> Saver<'a, F> {
    pub fn new(store: &'a mut FlashStore<F>) -> Self {
        Self {
            store,
            rest_ms: 0,
            failing: false,
        }
    }

    /// Reads the saves, and gives what the player should know about them.
    #[inline(never)]
    pub fn load(&mut self, data: &mut SaveData) -> Option<Notice> {
        let outcome = (1..LOAD_TRIES).find_map(|_| self.store.load(data).ok());
        match outcome.map_or_else(|| self.store.load(data), Ok) {
            Ok(report) if report.has_newer_records() => Some(Notice::SaveFromNewerVersion),
            Ok(report) => report.is_damaged().then_some(Notice::SaveDamaged),
            Err(error) => {
                log!(error, "cannot load: {}", error);
                Some(Notice::SaveDamaged)
            }
        }
    }

    pub fn tick(&mut self, elapsed_ms: u32) {
        self.rest_ms = self.rest_ms.saturating_sub(elapsed_ms);
    }

    /// Writes one record if any is due, and tells whether it did.
    pub fn save_next(&mut self, app: &mut App<'_>) -> bool {
        if self.rest_ms > 0 || !app.save_data().has_changes() {
            return false;
        }
        match app.with_save_data(|data| self.store.save_next(data)) {
            Ok(wrote) => {
                self.failing &= app.save_data().has_changes();
                wrote
            }
            Err(error) => {
                log!(error, "cannot save: {}", error);
                self.rest_ms = RETRY_MS;
                if !core::mem::replace(&mut self.failing, true) {
                    app.notify(Notice::SaveFailed);
                }
                true
            }
        }
    }

    /// Erases a sector ahead of need if one is due, and tells whether it did.
    pub fn tidy(&mut self) -> bool {
        let is_due = self.rest_ms == 0 && self.store.needs_tidying();
        // Nothing is lost yet. If the flash stays bad, the save that needs the room will say so.
        if is_due && let Err(error) = self.store.tidy() {
            log!(error, "cannot erase: {}", error);
            self.rest_ms = RETRY_MS;
        }
        is_due
    }
}
