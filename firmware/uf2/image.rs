//! Reads what goes into flash out of an ELF file.

use elf::{ElfBytes, ParseError, abi::PT_LOAD, endian::LittleEndian};

use crate::{Result, uf2::FLASH_BASE};

const RAM_BASE: u64 = 0x2000_0000;

/// The symbol through which `pocketwords_firmware::main!` tells where the saves begin.
const ROOM_SYMBOL: &str = "__pocketwords_room";

/// A board's firmware.
pub struct Image {
    /// Every byte from the start of flash to the image's end.
    pub flash: Vec<u8>,
    /// The bytes of flash before the board's saves.
    pub room: usize,
    pub static_ram: usize,
}

impl Image {
    pub fn from_elf(bytes: &[u8]) -> Result<Self> {
        let file = ElfBytes::<LittleEndian>::minimal_parse(bytes).map_err(unreadable)?;
        let mut flash = Vec::new();
        let mut ram_end = RAM_BASE;
        let segments = file.segments().into_iter().flatten();
        for segment in segments.filter(|segment| segment.p_type == PT_LOAD) {
            ram_end = ram_end.max(segment.p_vaddr + segment.p_memsz);
            let data = file.segment_data(&segment).map_err(unreadable)?;
            place(&mut flash, segment.p_paddr, data)?;
        }

        let table = file.symbol_table().map_err(unreadable)?;
        let room = table.and_then(|(symbols, names)| {
            let name = |offset: u32| names.get(offset as usize).ok();
            symbols
                .iter()
                .find(|symbol| name(symbol.st_name) == Some(ROOM_SYMBOL))
        });
        let room = room.ok_or("the board's file does not call pocketwords_firmware::main!")?;
        Ok(Self {
            flash,
            room: room.st_value as usize,
            static_ram: (ram_end - RAM_BASE) as usize,
        })
    }
}

/// Puts a segment at its address. Gaps are filled, as the boot ROM needs (erratum E14).
fn place(flash: &mut Vec<u8>, address: u64, data: &[u8]) -> Result<()> {
    if data.is_empty() {
        return Ok(());
    }
    if !(u64::from(FLASH_BASE)..RAM_BASE).contains(&address) {
        return Err(format!(
            "the linker put data at {address:#x}, outside flash"
        ));
    }
    let start = (address - u64::from(FLASH_BASE)) as usize;
    let end = start + data.len();
    flash.resize(flash.len().max(end), 0xff);
    flash[start..end].copy_from_slice(data);
    Ok(())
}

fn unreadable(error: ParseError) -> String {
    format!("cannot read the linker's output: {error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_between_segments_are_filled_whatever_their_order() {
        let mut flash = Vec::new();
        place(&mut flash, 0x1000_0004, &[3, 4]).unwrap();
        place(&mut flash, 0x1000_0000, &[1, 2]).unwrap();
        assert_eq!(flash, [1, 2, 0xff, 0xff, 3, 4]);
    }

    #[test]
    fn only_empty_segments_may_lie_outside_flash() {
        assert_eq!(place(&mut Vec::new(), RAM_BASE, &[]), Ok(()));
        let error = place(&mut Vec::new(), RAM_BASE, &[1]).unwrap_err();
        assert!(error.contains("0x20000000, outside flash"), "{error}");
    }

    #[test]
    fn a_file_that_is_not_elf_is_refused() {
        assert!(Image::from_elf(b"not an ELF file at all").is_err());
    }
}
