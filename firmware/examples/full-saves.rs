//! Writes to standard output the save area that is slowest to load, for the emulator to boot
//! from: 256 players who have all played, a long puzzle and every word of the richest board for the
//! guest, and a log that has wrapped.

use std::io::{self, Write};

use pocketwords_core::save::{CHIP_CAPACITY, SaveData};
use pocketwords_firmware::store::{AREA_BYTES, FlashStore};

#[allow(dead_code)]
#[path = "../tests/store/flash.rs"]
mod flash;
#[allow(dead_code)]
#[path = "../tests/store/history.rs"]
mod history;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let flash = flash::Flash::erased(AREA_BYTES as usize / flash::SECTOR);
    let mut store = FlashStore::new(flash.clone(), flash.area());
    let mut data = Box::new(SaveData::new());
    store.load(&mut data)?;
    for step in history::fullest() {
        step.apply(&mut data);
        while store.save_next(&mut data)? {}
    }
    assert!(data.used() < CHIP_CAPACITY, "a chip could not load it");
    io::stdout().write_all(&flash.chip().memory)?;
    Ok(())
}
