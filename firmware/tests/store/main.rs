//! The flash store, on a fake flash that can lose power at any byte.

mod bad_sectors;
mod faults;
mod flash;
mod history;
mod power_cuts;
mod upgrade;
mod wear;

use std::cell::RefCell;
use std::collections::HashMap;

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

    /// The settings, the players' scores and the games in hand, which a step changes all at once.
    fn games(&self) -> String {
        thread_local! {
            /// Most cuts leave the same records as the one before.
            static KNOWN: RefCell<HashMap<Vec<u8>, String>> = RefCell::default();
        }
        KNOWN.with_borrow_mut(|known| {
            known
                .entry(self.state())
                .or_insert_with(|| self.describe())
                .clone()
        })
    }

    fn describe(&self) -> String {
        let (mut data, mut lines) = (self.data.clone(), Vec::new());
        for player in self.data.players() {
            let own = data.progress(player.id, 0);
            lines.push(format!(
                "{player:?} {:?}",
                (own.best(), own.games(), own.total(), own.solved())
            ));
        }
        for held in self.data.in_hand() {
            let game = data.resume(held.id).then(|| data.game());
            lines.push(format!("{:?} {} {game:?}", held.owner, held.spec));
        }
        lines.sort();
        format!("{:?}\n{}", data.settings(), lines.join("\n"))
    }

    /// Every record.
    fn state(&self) -> Vec<u8> {
        self.data.to_file()
    }
}
