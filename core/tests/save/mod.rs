//! The save format: its records, and the file that programs share.

mod additions;
mod damage;
mod records;
mod sample;
mod sharing;

use std::collections::BTreeMap;
use std::convert::Infallible;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketwords_core::save::{LoadReport, SaveData};

const SAMPLE: &[u8] = include_bytes!("version-1.save");

const SETTINGS: u16 = 1;
const ROUND: u16 = 2;
const PUZZLE: u16 = 3;
const PLAYERS: u16 = 0x100;
const WORDS: u16 = 0x200;

/// The plainest store there is.
type Store = BTreeMap<u16, Vec<u8>>;

/// Saves one record, and gives its key.
fn save_one(data: &mut SaveData, store: &mut Store) -> Option<u16> {
    let mut saved = None;
    let Ok(_) = data.save_next(|key, record| {
        store.insert(key, record.to_vec());
        saved = Some(key);
        Ok::<(), Infallible>(())
    });
    saved
}

fn save(data: &mut SaveData, store: &mut Store) -> Vec<u16> {
    std::iter::from_fn(|| save_one(data, store)).collect()
}

fn load_into(data: &mut SaveData, store: &Store) -> LoadReport {
    data.load(|loader| {
        store
            .iter()
            .for_each(|(&key, record)| loader.accept(key, record))
    })
}

fn load(store: &Store) -> (Box<SaveData>, LoadReport) {
    let mut data = Box::<SaveData>::default();
    let report = load_into(&mut data, store);
    (data, report)
}

/// Everything that is saved, in a form that can be compared.
fn state(data: &SaveData) -> String {
    format!("{data:?}")
}

// The rest is written from docs/internals/save-format.md, apart from the code under test.

fn seal(key: u16, version: u8, payload: &[u8]) -> Vec<u8> {
    static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut bytes = [&key.to_le_bytes()[..], &[version], payload].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes.split_off(2)
}

fn payload(record: &[u8]) -> &[u8] {
    &record[1..record.len() - 4]
}

fn records_of(file: &[u8]) -> Store {
    let mut rest = &file[16..];
    let mut store = Store::new();
    while let Some(frame) = rest.split_off(..8) {
        let [key, len] = [0, 2].map(|at| u16::from_le_bytes([frame[at], frame[at + 1]]));
        store.insert(key, rest.split_off(..usize::from(len)).unwrap().to_vec());
    }
    store
}

fn file_of(store: &Store) -> Vec<u8> {
    let mut file = [
        &b"Pocketwords\r\n\x1a"[..],
        &(store.len() as u16).to_le_bytes(),
    ]
    .concat();
    for (&key, record) in store {
        let len = record.len() as u16;
        file.extend(
            [key, len, !key, !len]
                .into_iter()
                .flat_map(u16::to_le_bytes),
        );
        file.extend(record);
    }
    file
}
