//! The label that tells where a pack is. It is the last eight bytes before the saves.
//!
//! ```text
//! | pack, from the start of a sector | 0xFF ... | length: u32 | "Pack" | saves
//! ```

use core::ops::Range;

use crate::SECTOR_BYTES;

const MAGIC: [u8; 4] = *b"Pack";
pub(crate) const LABEL_BYTES: usize = 8;

pub(crate) fn label(pack_bytes: usize) -> impl Iterator<Item = u8> {
    (pack_bytes as u32).to_le_bytes().into_iter().chain(MAGIC)
}

/// The whole sectors that a pack takes, with its label.
pub(crate) fn footprint(pack_bytes: usize) -> Option<usize> {
    pack_bytes
        .checked_add(LABEL_BYTES)?
        .checked_next_multiple_of(SECTOR_BYTES)
}

/// Where a pack was put in `flash`, which is everything before the saves, or `None` if none was.
///
/// The bytes there may be anything, and the range is empty if the label itself is damaged.
pub fn find_pack(flash: &[u8]) -> Option<Range<usize>> {
    let length = flash.strip_suffix(&MAGIC)?.last_chunk()?;
    let length = u32::from_le_bytes(*length) as usize;
    let start = footprint(length).and_then(|bytes| flash.len().checked_sub(bytes));
    Some(start.map_or(flash.len()..flash.len(), |start| start..start + length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flash_with_no_label_has_no_pack() {
        for flash in [&[][..], &MAGIC, &[0xff; 4096], &[0; 4096]] {
            assert_eq!(find_pack(flash), None);
        }
    }

    #[test]
    fn a_length_that_cannot_be_gives_an_empty_pack() {
        for length in [8192 - 7, 1 << 31, u32::MAX as usize] {
            let flash = Vec::from_iter([0; 8192 - LABEL_BYTES].into_iter().chain(label(length)));
            assert_eq!(find_pack(&flash), Some(8192..8192));
        }
    }
}
