//! The flash store, on a fake flash that can lose power at any byte.

mod bad_sectors;
mod faults;
mod flash;
mod history;
mod player;
mod power_cuts;
mod sittings;
mod wear;

use pocketwords_core::save::SaveData;
use pocketwords_firmware::store::{FlashStore, StoreError};

use crate::flash::Flash;

/// A handheld that has just been switched on.
struct Device {
    store: FlashStore<Flash>,
    data: Box<SaveData>,
}

impl Device {
    /// Every power-on must find nothing to report, and change nothing.
    fn boot(flash: &Flash) -> Self {
        let mut store = FlashStore::new(flash.clone(), flash.area());
        let mut data = Box::<SaveData>::default();
        let operations = flash.chip().operations;
        assert_eq!(store.load(&mut data), Ok(Default::default()));
        assert_eq!(flash.chip().operations, operations);
        Self { store, data }
    }

    fn save(&mut self) -> Result<(), StoreError> {
        while self.store.save_next(&mut self.data)? {}
        Ok(())
    }

    fn tidy(&mut self) -> Result<(), StoreError> {
        while self.store.needs_tidying() {
            self.store.tidy()?;
        }
        Ok(())
    }

    /// Everything that is saved, in a form that can be compared.
    fn state(&self) -> String {
        format!("{:?}", self.data)
    }
}
