//! Packs: their languages, their bytes, and the games that they make.

mod format;
mod fuzz;
mod languages;
mod playing;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketwords_core::dictionary::{Pack, PackFile, Packer};

use crate::dictionary::model::write_folder;

pub fn packed(language: &str, words: &str) -> PackFile {
    let packer = Packer::parse("list.txt", words.as_bytes(), language.parse().unwrap());
    packer.unwrap().pack()
}

fn folder_packer(name: &str, language: &str, files: &[(&str, &str)]) -> Packer {
    Packer::read(write_folder(name, files), language.parse().unwrap()).unwrap()
}

pub fn open(file: &PackFile) -> Pack<'_> {
    Pack::from_bytes(file.as_bytes()).unwrap()
}

/// Gives changed bytes the right checksum.
fn seal(bytes: &mut [u8]) {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
}
