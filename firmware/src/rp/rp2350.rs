//! What is particular to the RP2350.

use core::mem;

use super::hal::{self, block::ImageDef, pac};

pub use hal::pac::TIMER0 as TimerBlock;
pub const TICK_INTERRUPT: pac::Interrupt = pac::Interrupt::TIMER0_IRQ_0;
/// The processor's own 16, and the chip's.
pub const VECTORS: usize = 16 + 52;

pub const WATCHDOG_TICKS_PER_MICRO: u32 = 1;
/// Everything but the two oscillators. The HAL's watchdog would leave out the processors.
pub const RESET_ALL: u32 = 0x1ff_fff3;

#[unsafe(link_section = ".start_block")]
#[unsafe(no_mangle)]
static IMAGE_DEF: ImageDef = ImageDef::secure_exe();

const BOOT_RAM: *const [u32; 64] = 0x400e_0000 as _;
/// The clock, the four data lines and chip select.
const FLASH_PADS: *mut [u32; 6] = 0x4004_0004 as _;

/// Maps the flash again after the ROM's routines, in the mode that the ROM found at power-on.
pub struct FastReads {
    /// A copy of the routine that the ROM leaves in boot RAM, where it cannot be run.
    routine: [u32; 64],
    pads: [u32; 6],
}

impl FastReads {
    pub fn new() -> Self {
        // SAFETY: both are always there to read, a word at a time.
        unsafe {
            Self {
                routine: core::array::from_fn(|index| {
                    (&raw const (*BOOT_RAM)[index]).read_volatile()
                }),
                pads: core::array::from_fn(|index| {
                    (&raw const (*FLASH_PADS)[index]).read_volatile()
                }),
            }
        }
    }

    /// # Safety
    ///
    /// The caller and `self` are in RAM, and the flash is out of execute-in-place mode.
    #[inline(always)]
    pub unsafe fn start(&self) {
        // SAFETY: the routine is Thumb code that runs at any address, and the pads had these values.
        unsafe {
            let routine = self.routine.as_ptr().cast::<u8>().add(1);
            mem::transmute::<*const u8, unsafe extern "C" fn()>(routine)();
            for (index, &pad) in self.pads.iter().enumerate() {
                FLASH_PADS.cast::<u32>().add(index).write_volatile(pad);
            }
        }
    }
}
