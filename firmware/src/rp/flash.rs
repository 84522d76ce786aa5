//! The flash chip that the program itself runs from, as a [`NorFlash`].
//!
//! While that chip is written, any read of it hangs the processor. So the routine that writes is
//! in RAM, and so is the only interrupt (see `ticker`), which goes on sampling the buttons.
//! rp2040-flash would have every interrupt off, and needs an older HAL.

use core::{arch::asm, ptr};

use super::hal::rom_data;
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use pocketwords_flash::{
    SECTOR_BYTES,
    uf2::{FLASH_BASE, PAGE_BYTES},
};

use super::{chip::FastReads, contents::image_end, watchdog};
use crate::board::Board;

/// With a block larger than any chip, the ROM erases by sectors alone.
const NO_BLOCKS: u32 = 1 << 31;

pub struct Flash {
    saves_offset: u32,
    capacity: u32,
    routines: Routines,
}

/// All that is called while flash is out of reach. Finding any of it needs flash.
struct Routines {
    connect: unsafe extern "C" fn(),
    exit_xip: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    fast_reads: FastReads,
}

impl Routines {
    fn find() -> Self {
        Self {
            connect: rom_data::connect_internal_flash::ptr(),
            exit_xip: rom_data::flash_exit_xip::ptr(),
            erase: rom_data::flash_range_erase::ptr(),
            program: rom_data::flash_range_program::ptr(),
            flush_cache: rom_data::flash_flush_cache::ptr(),
            fast_reads: FastReads::new(),
        }
    }
}

#[derive(Clone, Copy)]
enum Change<'a> {
    Erase,
    Program(&'a [u8; PAGE_BYTES]),
    #[cfg(rp2040)]
    Nothing,
}

/// Leaves the serial reads that the RP2040 starts with, which take seven times as long.
///
/// # Safety
///
/// No interrupt, DMA or other core may be running yet.
#[cfg(rp2040)]
pub unsafe fn start_fast_reads() {
    // SAFETY: nothing is written, and nothing else reads flash.
    unsafe { change_from_ram(&Routines::find(), 0, Change::Nothing) }
}

impl Flash {
    /// # Safety
    ///
    /// For as long as this lives, core 1 and DMA must keep off flash, and every interrupt that is enabled
    /// must be handled wholly from RAM.
    pub unsafe fn new(board: &Board) -> Self {
        // `cargo uf2` checks this too, but a probe flashes whatever was linked.
        assert!(
            image_end() <= board.saves_offset(),
            "the word lists do not fit this board"
        );
        Self {
            saves_offset: board.saves_offset(),
            capacity: board.flash_bytes,
            routines: Routines::find(),
        }
    }

    fn change(&mut self, offset: u32, change: Change<'_>) -> Result<(), NorFlashErrorKind> {
        if offset < self.saves_offset {
            return Err(NorFlashErrorKind::OutOfBounds);
        }
        // SAFETY: the offset is past the image, `self` and the page are in RAM, and the caller of
        // `new` promised that nothing else reads flash.
        unsafe { change_from_ram(&self.routines, offset, change) };
        Ok(())
    }
}

/// Programs a page or erases a sector. It must call nothing that is not inlined.
#[inline(never)]
#[unsafe(link_section = ".data.change_flash")]
unsafe fn change_from_ram(routines: &Routines, offset: u32, change: Change<'_>) {
    // SAFETY: this is the order that the datasheet gives for the ROM's routines.
    unsafe {
        (routines.connect)();
        (routines.exit_xip)();
        match change {
            Change::Program(page) => (routines.program)(offset, page.as_ptr(), PAGE_BYTES),
            Change::Erase => (routines.erase)(offset, SECTOR_BYTES, NO_BLOCKS, 0),
            #[cfg(rp2040)]
            Change::Nothing => {}
        }
        (routines.flush_cache)();
        // The ROM holds chip select down by hand, and so could be interrupted.
        asm!("cpsid i");
        routines.fast_reads.start();
        asm!("cpsie i");
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        check_read(self, offset, bytes.len())?;
        let source = (FLASH_BASE + offset) as *const u8;
        // SAFETY: the range is inside the chip, which is mapped except during `change`.
        unsafe { ptr::copy_nonoverlapping(source, bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.capacity as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        check_erase(self, from, to)?;
        (from..to).step_by(SECTOR_BYTES).try_for_each(|sector| {
            // Each may take 400 ms, so a run of them could outlast the watchdog.
            watchdog::feed();
            self.change(sector, Change::Erase)
        })
    }

    fn write(&mut self, mut offset: u32, mut bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        check_write(self, offset, bytes.len())?;
        while !bytes.is_empty() {
            let start = offset as usize % PAGE_BYTES;
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE_BYTES - start));
            // Programming a one leaves a bit as it was.
            let mut page = [0xff; PAGE_BYTES];
            page[start..][..part.len()].copy_from_slice(part);
            self.change(offset - start as u32, Change::Program(&page))?;
            offset += part.len() as u32;
            bytes = rest;
        }
        Ok(())
    }
}
