//! What is in flash beside the program: the clues, the notices and the definitions, unless a pack has
//! been written over them, and that pack. `pocketwords_flash` has the map.

use core::{hint::black_box, slice};

use pocketwords_core::{dictionary::Definitions, sets::Sets};
use pocketwords_flash::{SECTOR_BYTES, find_pack, uf2::FLASH_BASE};

use crate::board::Board;

const COMPACT: &[u8] = Definitions::compact().as_bytes();
const NOTICES_TEXT: &[u8] = include_bytes!("../../notices.txt");

// The linker script puts these sections last, so that a pack can replace them and nothing else.

#[unsafe(link_section = ".clues")]
static CLUES: [u8; Sets::BUILTIN_BYTES.len()] = *Sets::BUILTIN_BYTES.first_chunk().unwrap();

/// As plain text, so that a UF2 that is passed on alone carries them.
#[unsafe(link_section = ".notices")]
static NOTICES: [u8; NOTICES_TEXT.len()] = *NOTICES_TEXT.first_chunk().unwrap();

#[unsafe(link_section = ".definitions")]
static DEFINITIONS: [u8; COMPACT.len()] = *COMPACT.first_chunk().unwrap();

/// The Wordbook's sets and the days' secrets, if they are as they were flashed.
pub fn sets() -> Option<Sets<'static>> {
    // The compiler must not take its own copy for what is in flash.
    let bytes = black_box(&CLUES[..]);
    let is_whole = fingerprint(bytes) == const { fingerprint(Sets::BUILTIN_BYTES) };
    is_whole.then(|| Sets::from_bytes(bytes))
}

/// The definitions, if they are too.
pub fn definitions() -> Option<Definitions<'static>> {
    let bytes = black_box(&DEFINITIONS[..]);
    (fingerprint(bytes) == const { fingerprint(COMPACT) }).then(|| Definitions::from_bytes(bytes))
}

/// The bytes of the last pack that was copied to the board, which are yet to be checked.
pub fn pack(board: &Board) -> Option<&'static [u8]> {
    // SAFETY: all of the flash is mapped, and the program writes only to the saves.
    let flash =
        unsafe { slice::from_raw_parts(FLASH_BASE as *const u8, board.saves_offset() as usize) };
    let place = find_pack(flash)?;
    // Flashing the firmware again removes a pack that was in its way, but leaves the label.
    let has_notices = fingerprint(black_box(&NOTICES[..])) == const { fingerprint(NOTICES_TEXT) };
    let was_replaced = place.start < image_end() as usize && has_notices && definitions().is_some();
    (!was_replaced).then(|| &flash[place])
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
