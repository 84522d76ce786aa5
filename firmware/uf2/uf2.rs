//! The UF2 format, as the boot ROMs take it.

pub const FLASH_BASE: u32 = 0x1000_0000;

const BLOCK_BYTES: usize = 512;
const PAGE_BYTES: usize = 256;
const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;

/// Encodes an image that starts at the beginning of flash.
///
/// The RP2040's ROM erases a sector for every 16 block numbers, wherever the blocks go (erratum E14).
/// So no page is left out, even a blank one.
pub fn encode(flash: &[u8], family: u32) -> Vec<u8> {
    let pages = flash.chunks(PAGE_BYTES);
    let count = pages.len() as u32;
    let mut file = Vec::with_capacity(pages.len() * BLOCK_BYTES);
    for (index, page) in (0..).zip(pages) {
        let start = file.len();
        let header = [
            MAGIC_START[0],
            MAGIC_START[1],
            HAS_FAMILY,
            FLASH_BASE + index * PAGE_BYTES as u32,
            PAGE_BYTES as u32,
            index,
            count,
            family,
        ];
        file.extend(header.into_iter().flat_map(u32::to_le_bytes));
        file.extend(page);
        file.resize(start + BLOCK_BYTES - size_of_val(&MAGIC_END), 0);
        file.extend(MAGIC_END.to_le_bytes());
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chip::RP2040;

    fn word(block: &[u8], index: usize) -> u32 {
        u32::from_le_bytes(block[4 * index..][..4].try_into().unwrap())
    }

    #[test]
    fn a_short_last_page_becomes_a_whole_block() {
        let file = encode(&[7; 257], RP2040.family);
        assert_eq!(file.len(), 1024);
        let last = &file[512..];
        assert_eq!(&last[..8], b"UF2\nWQ]\x9e");
        let header = [2, 3, 4, 5, 6, 7].map(|index| word(last, index));
        assert_eq!(header, [0x2000, 0x1000_0100, 256, 1, 2, 0xe48b_ff56]);
        assert_eq!(last[32..34], [7, 0]);
        assert_eq!(word(last, 127), 0x0ab1_6f30);
    }

    #[test]
    fn block_numbers_keep_step_with_sectors_through_blank_pages() {
        let file = encode(&[0xff; 3 * 4096], RP2040.family);
        assert_eq!(file.len(), 48 * 512);
        for block in file.chunks(512) {
            assert_eq!(word(block, 5) / 16, (word(block, 3) - FLASH_BASE) / 4096);
        }
    }
}
