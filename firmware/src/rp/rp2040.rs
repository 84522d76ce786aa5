//! What is particular to the RP2040.

use super::hal::{self, pac, rom_data};

pub use hal::pac::TIMER as TimerBlock;
pub const TICK_INTERRUPT: pac::Interrupt = pac::Interrupt::TIMER_IRQ_0;
/// The processor's own 16, and the chip's.
pub const VECTORS: usize = 16 + 32;

/// The watchdog counts down twice as fast as it should (erratum E1).
pub const WATCHDOG_TICKS_PER_MICRO: u32 = 2;
/// Everything but the two oscillators.
pub const RESET_ALL: u32 = 0x1_fffc;

/// Plain serial reads, which every flash chip has. [`FastReads`] takes over from there. The usual
/// `W25Q080` loader would rewrite a W25Q16RV's status registers on every run, to no effect.
#[unsafe(link_section = ".boot2")]
#[unsafe(no_mangle)]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

const WRITE_ENABLE: u8 = 0x06;
const READ_STATUS_1: u8 = 0x05;
const READ_STATUS_2: u8 = 0x35;
const WRITE_STATUS_2: u8 = 0x31;
const QUAD_READ: u32 = 0xeb;
const BUSY: u8 = 1 << 0;
const QUAD_ENABLED: u8 = 1 << 1;
/// Sent after an address, this tells the flash that the next read will come with no command.
const CONTINUE: u8 = 0xa0;

/// Maps the flash again after the ROM's routines, for reads on four wires at 62.5 MHz.
pub struct FastReads {
    serial_reads: unsafe extern "C" fn(),
}

impl FastReads {
    pub fn new() -> Self {
        Self {
            serial_reads: rom_data::flash_enter_cmd_xip::ptr(),
        }
    }

    /// # Safety
    ///
    /// The caller is in RAM, has taken the flash out of execute-in-place mode, and has interrupts
    /// off: a pause between two bytes would end a command early.
    #[inline(always)]
    pub unsafe fn start(&self) {
        // SAFETY: nothing else uses the flash's interface or pads, and all the values are valid.
        unsafe {
            let (ssi, pads) = (&*pac::XIP_SSI::PTR, &*pac::PADS_QSPI::PTR);
            if !enable_quad_mode(ssi) {
                return (self.serial_reads)();
            }
            // Sharper edges on the clock, and less delay on the data.
            pads.gpio_qspi_sclk()
                .write(|w| w.drive()._8m_a().slewfast().set_bit());
            pads.gpio_qspi_sd0().modify(|_, w| w.schmitt().clear_bit());
            pads.gpio_qspi_sd1().modify(|_, w| w.schmitt().clear_bit());
            pads.gpio_qspi_sd2().modify(|_, w| w.schmitt().clear_bit());
            pads.gpio_qspi_sd3().modify(|_, w| w.schmitt().clear_bit());

            // One read with its command, of address 0. The address and the mode are 8 nibbles.
            ssi.ssienr().write(|w| w.bits(0));
            ssi.baudr().write(|w| w.bits(2));
            ssi.rx_sample_dly().write(|w| w.bits(1));
            ssi.ctrlr0()
                .write(|w| w.spi_frf().quad().dfs_32().bits(31).tmod().eeprom_read());
            ssi.ctrlr1().write(|w| w.bits(0));
            ssi.spi_ctrlr0().write(|w| {
                w.addr_l().bits(8).wait_cycles().bits(4);
                w.inst_l()._8b().trans_type()._1c2a()
            });
            ssi.ssienr().write(|w| w.bits(1));
            ssi.dr0().write(|w| w.bits(QUAD_READ));
            ssi.dr0().write(|w| w.bits(CONTINUE.into()));
            wait_for_idle(ssi);

            // From now on, the address and the mode alone.
            ssi.ssienr().write(|w| w.bits(0));
            ssi.spi_ctrlr0().modify(|_, w| {
                w.xip_cmd().bits(CONTINUE);
                w.inst_l().none().trans_type()._2c2a()
            });
            ssi.ssienr().write(|w| w.bits(1));
        }
    }
}

/// Tells whether the flash is in quad mode. That outlasts the power, so it is written only once.
/// The ROM has left the interface sending and receiving bytes.
#[inline(always)]
fn enable_quad_mode(ssi: &pac::xip_ssi::RegisterBlock) -> bool {
    let status = command(ssi, READ_STATUS_2, Some(0));
    if status & QUAD_ENABLED != 0 {
        return true;
    }
    command(ssi, WRITE_ENABLE, None);
    command(ssi, WRITE_STATUS_2, Some(status | QUAD_ENABLED));
    while command(ssi, READ_STATUS_1, Some(0)) & BUSY != 0 {}
    command(ssi, READ_STATUS_2, Some(0)) & QUAD_ENABLED != 0
}

/// Returns the last byte that came back.
#[inline(always)]
fn command(ssi: &pac::xip_ssi::RegisterBlock, code: u8, parameter: Option<u8>) -> u8 {
    // SAFETY: any data is valid.
    let send = |byte: u8| ssi.dr0().write(|w| unsafe { w.bits(byte.into()) });
    send(code);
    if let Some(parameter) = parameter {
        send(parameter);
    }
    wait_for_idle(ssi);
    if parameter.is_some() {
        ssi.dr0().read();
    }
    ssi.dr0().read().bits() as u8
}

#[inline(always)]
fn wait_for_idle(ssi: &pac::xip_ssi::RegisterBlock) {
    loop {
        let status = ssi.sr().read();
        if status.tfe().bit_is_set() && status.busy().bit_is_clear() {
            return;
        }
    }
}
