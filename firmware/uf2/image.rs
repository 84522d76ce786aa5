//! Reads what goes into flash out of an ELF file.

use elf::{
    ElfBytes, ParseError,
    abi::{PT_LOAD, STT_FUNC},
    endian::LittleEndian,
};
use pocketwords_flash::uf2::FLASH_BASE;

use crate::{NO_MAIN, Result};

const RAM_BASE: u64 = 0x2000_0000;

/// The symbol through which `pocketwords_firmware::main!` tells where the saves begin.
const ROOM_SYMBOL: &str = "__pocketwords_room";
/// What `memory.x` puts last.
const EXPENDABLE_SECTION: &str = ".expendable";
const PIXEL_BUFFER_SYMBOL: &str = "PIXEL_BUFFER";

/// A board's firmware.
pub struct Image {
    /// Every byte from the start of flash to the image's end.
    pub flash: Vec<u8>,
    /// The bytes of it that no pack may lie over: the code and the word lists.
    pub program: usize,
    /// The bytes of flash before the board's saves.
    pub room: usize,
    pub static_ram: usize,
    /// The part of static RAM that holds pixels on their way to the panel.
    pub pixel_buffer: usize,
}

impl Image {
    pub fn from_elf(bytes: &[u8]) -> Result<Self> {
        let file = ElfBytes::<LittleEndian>::minimal_parse(bytes).map_err(unreadable)?;
        let mut flash = Vec::new();
        let mut ram_end = RAM_BASE;
        let mut ram_data = Vec::new();
        let segments = file.segments().into_iter().flatten();
        for segment in segments.filter(|segment| segment.p_type == PT_LOAD) {
            ram_end = ram_end.max(segment.p_vaddr + segment.p_memsz);
            let data = file.segment_data(&segment).map_err(unreadable)?;
            place(&mut flash, segment.p_paddr, data)?;
            if segment.p_vaddr >= RAM_BASE {
                ram_data.push((segment.p_vaddr, data));
            }
        }

        let table = file.symbol_table().map_err(unreadable)?;
        let (symbols, names) = table.ok_or(NO_MAIN)?;
        for function in symbols
            .iter()
            .filter(|symbol| symbol.st_symtype() == STT_FUNC)
        {
            let code = ram_data.iter().find_map(|(address, data)| {
                // The lowest bit only says that it is Thumb code.
                let start = (function.st_value & !1).checked_sub(*address)? as usize;
                data.get(start..)?.get(..function.st_size as usize)
            });
            if let Some(code) = code {
                let name = names.get(function.st_name as usize).map_err(unreadable)?;
                keeps_off_flash(name, code, flash.len())?;
            }
        }
        let symbol = |wanted: &str| {
            let name = |offset: u32| names.get(offset as usize).unwrap_or_default();
            symbols
                .iter()
                .find(|symbol| name(symbol.st_name).contains(wanted))
        };
        let room = symbol(ROOM_SYMBOL).ok_or(NO_MAIN)?;
        let expendable = file.section_header_by_name(EXPENDABLE_SECTION);
        let expendable = expendable.map_err(unreadable)?.ok_or(NO_MAIN)?;
        Ok(Self {
            flash,
            program: (expendable.sh_addr - u64::from(FLASH_BASE)) as usize,
            room: room.st_value as usize,
            static_ram: (ram_end - RAM_BASE) as usize,
            pixel_buffer: symbol(PIXEL_BUFFER_SYMBOL).map_or(0, |buffer| buffer.st_size as usize),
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

/// Code in RAM runs while flash is written, so it must not reach into flash. Whether it does is up
/// to the compiler's inlining. A call would go through a thunk, and a table through its address.
fn keeps_off_flash(name: &str, code: &[u8], image_bytes: usize) -> Result<()> {
    let image = FLASH_BASE..FLASH_BASE + image_bytes as u32;
    // Its constants are whole words at its end.
    let mut words = code
        .as_rchunks()
        .1
        .iter()
        .map(|&word| u32::from_le_bytes(word));
    if name.contains("Thunk") || words.any(|word| image.contains(&word)) {
        return Err(format!(
            "{name} runs while flash is written, but this build makes it read flash"
        ));
    }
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
    fn code_in_ram_may_not_reach_into_the_image() {
        let loading = |address: u32| [&[0x70, 0x47][..], &address.to_le_bytes()].concat();
        assert_eq!(keeps_off_flash("tick", &loading(0x4005_4000), 4096), Ok(()));
        assert!(keeps_off_flash("tick", &loading(0x1000_0200), 4096).is_err());
        assert!(keeps_off_flash("__Thumbv6MABSLongThunk_fold", &[], 4096).is_err());
    }

    #[test]
    fn a_file_that_is_not_elf_is_refused() {
        assert!(Image::from_elf(b"not an ELF file at all").is_err());
    }
}
