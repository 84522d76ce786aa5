//! The UF2 format, as the boot ROMs take it.

use crate::Chip;

/// The address of the first byte of flash.
pub const FLASH_BASE: u32 = 0x1000_0000;

/// The bytes of flash that one block holds.
pub const PAGE_BYTES: usize = 256;

/// A UF2 file is these, one after another.
pub type Block = [u8; 512];

const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;

/// Encodes an image that starts at the beginning of flash.
///
/// The RP2040's ROM erases a sector for every 16 block numbers, wherever the blocks go (erratum E14).
/// So no page is left out, even a blank one.
pub fn encode(image: &[u8], chip: Chip) -> impl Iterator<Item = Block> {
    let pages = image.chunks(PAGE_BYTES).enumerate();
    let pages = pages.map(|(index, page)| (index * PAGE_BYTES, page.iter().copied()));
    blocks(pages, chip.program_family())
}

/// A block for each page, which comes with its offset in flash.
pub(crate) fn blocks(
    pages: impl ExactSizeIterator<Item = (usize, impl Iterator<Item = u8>)>,
    family: u32,
) -> impl Iterator<Item = Block> {
    let count = pages.len() as u32;
    (0..).zip(pages).map(move |(index, (offset, page))| {
        let header = [
            MAGIC_START[0],
            MAGIC_START[1],
            HAS_FAMILY,
            FLASH_BASE + offset as u32,
            PAGE_BYTES as u32,
            index,
            count,
            family,
        ];
        let header = header.into_iter().flat_map(u32::to_le_bytes);
        let mut bytes = header.chain(page.take(PAGE_BYTES));
        let mut block: Block = core::array::from_fn(|_| bytes.next().unwrap_or(0));
        block[size_of::<Block>() - size_of_val(&MAGIC_END)..]
            .copy_from_slice(&MAGIC_END.to_le_bytes());
        block
    })
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn word(block: &Block, index: usize) -> u32 {
        u32::from_le_bytes(block.as_chunks().0[index])
    }

    #[test]
    fn a_short_last_page_becomes_a_whole_block() {
        let [_, last] = Vec::from_iter(encode(&[7; 257], Chip::Rp2040))
            .try_into()
            .unwrap();
        assert_eq!(&last[..8], b"UF2\nWQ]\x9e");
        let header = [2, 3, 4, 5, 6, 7].map(|index| word(&last, index));
        assert_eq!(header, [0x2000, 0x1000_0100, 256, 1, 2, 0xe48b_ff56]);
        assert_eq!(last[32..34], [7, 0]);
        assert_eq!(word(&last, 127), 0x0ab1_6f30);
    }

    #[test]
    fn block_numbers_keep_step_with_sectors_through_blank_pages() {
        let file = Vec::from_iter(encode(&[0xff; 3 * 4096], Chip::Rp2040));
        assert_eq!(file.len(), 48);
        for block in &file {
            assert_eq!(word(block, 5) / 16, (word(block, 3) - FLASH_BASE) / 4096);
        }
    }
}
