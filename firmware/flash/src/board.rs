//! The handhelds, each with its chip and flash. Their wiring is in the firmware's `src/bin`.

use core::{error::Error, fmt, iter, str::FromStr};

use crate::{
    Chip, IMAGE_BYTES, PROGRAM_BYTES, SECTOR_BYTES,
    label::{LABEL_BYTES, footprint, label},
    uf2::{self, Block, PAGE_BYTES},
};

const KIB: usize = 1024;

/// A Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.
pub const PICO_LCD: Board = Board::new("pico-lcd", Chip::Rp2040, 2);
/// A Pico with an SSD1306.
pub const PICO_OLED: Board = Board::new("pico-oled", Chip::Rp2040, 2);
/// A Pico 2 with a Pico-LCD-1.3.
pub const PICO2_LCD: Board = Board::new("pico2-lcd", Chip::Rp2350, 4);
/// The Pájeníčko Picopad.
pub const PICOPAD: Board = Board::new("picopad", Chip::Rp2040, 2);
/// The Pimoroni PicoSystem.
pub const PICOSYSTEM: Board = Board::new("picosystem", Chip::Rp2040, 16);
/// The Hack Club Sprig.
pub const SPRIG: Board = Board::new("sprig", Chip::Rp2040, 2);

/// A handheld that the project has firmware for. It parses from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    name: &'static str,
    /// Its processor.
    pub chip: Chip,
    /// The size of its flash.
    pub mebibytes: u32,
}

impl Board {
    /// All of them, by name.
    pub const ALL: &[Self] = &[PICO_LCD, PICO_OLED, PICO2_LCD, PICOPAD, PICOSYSTEM, SPRIG];

    const fn new(name: &'static str, chip: Chip, mebibytes: u32) -> Self {
        Self {
            name,
            chip,
            mebibytes,
        }
    }

    const fn saves_offset(self) -> usize {
        self.chip.saves_offset((self.mebibytes as usize) << 20)
    }

    /// As in the name of its firmware's file.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The bytes in the largest pack that it takes.
    pub const fn pack_room(self) -> usize {
        self.saves_offset() - PROGRAM_BYTES - LABEL_BYTES
    }

    /// Whether a pack of this many bytes may take the place of the English definitions.
    pub const fn displaces_definitions(self, pack_bytes: usize) -> bool {
        pack_bytes > self.saves_offset() - IMAGE_BYTES - LABEL_BYTES
    }

    /// The UF2 that puts a pack on this board, in place of any other. It leaves the program and the
    /// saves alone.
    ///
    /// # Errors
    /// If the pack is larger than [`pack_room`](Self::pack_room).
    pub fn pack_uf2(self, pack: &[u8]) -> Result<impl Iterator<Item = Block>, TooLarge> {
        let size = footprint(pack.len())
            .filter(|_| pack.len() <= self.pack_room())
            .ok_or(TooLarge {
                board: self,
                pack_bytes: pack.len(),
            })?;
        let pages = (0..size).step_by(PAGE_BYTES).map(move |place| {
            // The label's sector goes first, so that a copy that is cut short shows as a damaged pack.
            let place = (place + size - SECTOR_BYTES) % size;
            let padding = iter::repeat_n(0xff, size - LABEL_BYTES - pack.len());
            let bytes = pack.iter().copied().chain(padding).chain(label(pack.len()));
            (self.saves_offset() - size + place, bytes.skip(place))
        });
        Ok(uf2::blocks(pages, self.chip.data_family()))
    }
}

impl FromStr for Board {
    type Err = UnknownBoard;

    fn from_str(name: &str) -> Result<Self, UnknownBoard> {
        let mut boards = Self::ALL.iter().copied();
        let board = boards.find(|board| board.name.eq_ignore_ascii_case(name));
        board.ok_or(UnknownBoard)
    }
}

/// A name that is no [`Board`]'s. Its message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownBoard;

impl fmt::Display for UnknownBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let leads = iter::once("the boards are ").chain(iter::repeat(", "));
        let mut boards = leads.zip(Board::ALL);
        boards.try_for_each(|(lead, board)| write!(f, "{lead}{}", board.name))
    }
}

impl Error for UnknownBoard {}

/// A pack that a [`Board`] has no room for. Its message gives both sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    board: Board,
    pack_bytes: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the pack takes {} KiB, and {} has room for {} KiB",
            (self.pack_bytes + LABEL_BYTES).div_ceil(KIB),
            self.board.name,
            (self.board.pack_room() + LABEL_BYTES) / KIB,
        )
    }
}

impl Error for TooLarge {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{find_pack, uf2::tests::word};

    fn offset(block: &Block) -> usize {
        (word(block, 3) - uf2::FLASH_BASE) as usize
    }

    fn flashed(blocks: &[Block]) -> Vec<u8> {
        let mut flash = vec![0; PICO_LCD.saves_offset()];
        for block in blocks {
            flash[offset(block)..][..PAGE_BYTES].copy_from_slice(&block[32..][..PAGE_BYTES]);
        }
        flash
    }

    #[test]
    fn a_pack_is_found_again_and_touches_neither_program_nor_saves() {
        for length in [0, 1, 4088, 4089, 4096, 65_528, 65_529, PICO_LCD.pack_room()] {
            let pack = Vec::from_iter((0..length).map(|index| (index % 251) as u8));
            let blocks = Vec::from_iter(PICO_LCD.pack_uf2(&pack).unwrap());
            let flash = flashed(&blocks);
            assert_eq!(flash[find_pack(&flash).unwrap()], pack);

            let lowest = blocks.iter().map(offset).min().unwrap();
            assert!(lowest >= PROGRAM_BYTES);
            assert_eq!(lowest < IMAGE_BYTES, PICO_LCD.displaces_definitions(length));
            // Erratum E14: each 16 block numbers are one whole sector.
            for (index, block) in blocks.iter().enumerate() {
                let sector = offset(&blocks[index / 16 * 16]) / SECTOR_BYTES;
                assert_eq!(offset(block), sector * SECTOR_BYTES + index % 16 * 256);
                assert_eq!(word(block, 5) as usize, index);
                assert_eq!(word(block, 6) as usize, blocks.len());
            }
        }
    }

    #[test]
    fn a_copy_that_is_cut_short_has_its_label() {
        let blocks = Vec::from_iter(PICO_LCD.pack_uf2(&[1; 50_000]).unwrap());
        assert_eq!(find_pack(&flashed(&blocks[..16])).unwrap().len(), 50_000);
    }

    #[test]
    fn one_byte_too_many_is_refused_with_both_sizes() {
        let error = PICO_LCD
            .pack_uf2(&vec![0; PICO_LCD.pack_room() + 1])
            .err()
            .unwrap();
        assert_eq!(
            error.to_string(),
            "the pack takes 641 KiB, and pico-lcd has room for 640 KiB"
        );
    }

    #[test]
    fn an_unknown_name_is_refused_with_the_known_ones() {
        assert_eq!("PicoSystem".parse().map(Board::name), Ok("picosystem"));
        assert_eq!(
            "pico".parse::<Board>().unwrap_err().to_string(),
            "the boards are pico-lcd, pico-oled, pico2-lcd, picopad, picosystem, sprig"
        );
    }
}
