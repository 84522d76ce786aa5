//! What is in flash beside the program: the definitions, unless a pack has been written over
//! them, and that pack. `pocketwords_flash` has the map.

use core::hint::black_box;

use pocketwords_core::dictionary::Definitions;
use pocketwords_flash::{SECTOR_BYTES, uf2::FLASH_BASE};

const COMPACT: &[u8] = Definitions::compact().as_bytes();

/// The linker script puts this section last, so that a pack can replace it and nothing else.
#[unsafe(link_section = ".definitions")]
static DEFINITIONS: [u8; COMPACT.len()] = *COMPACT.first_chunk().unwrap();

/// The definitions, if they are as they were flashed.
pub fn definitions() -> Option<Definitions<'static>> {
    // The compiler must not take its own copy for what is in flash.
    let bytes = black_box(&DEFINITIONS[..]);
    (fingerprint(bytes) == const { fingerprint(COMPACT) }).then(|| Definitions::from_bytes(bytes))
}

/// The offset in flash at which the image ends.
pub fn image_end() -> u32 {
    unsafe extern "C" {
        static __sidata: u8;
        static __sdata: u8;
        static __edata: u8;
    }
    // Another package's linker script may leave the initial values of the data last.
    let data_bytes = &raw const __edata as u32 - &raw const __sdata as u32;
    let data_end = &raw const __sidata as u32 + data_bytes;
    data_end.max(DEFINITIONS.as_ptr_range().end as u32) - FLASH_BASE
}

/// Hashes a word from every sector that `bytes` lie in. Flash changes only by whole sectors, so
/// this tells as much as a checksum of them all, in a thousandth of the time.
const fn fingerprint(mut bytes: &[u8]) -> u32 {
    const ODD_MULTIPLIER: u32 = 0x9e37_79b1;
    let mut hash = 0_u32;
    while let Some(word) = bytes.last_chunk() {
        hash = (hash ^ u32::from_le_bytes(*word)).wrapping_mul(ODD_MULTIPLIER);
        bytes = match bytes.len().checked_sub(SECTOR_BYTES) {
            Some(len @ 4..) => bytes.split_at(len).0,
            _ if bytes.len() > 4 => bytes.split_at(4).0,
            _ => &[],
        };
    }
    hash
}
