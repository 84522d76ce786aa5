//! The I2C wire to an OLED.
//!
//! The HAL's driver is a type for each block, so cannot be chosen by a pin's number. And it reports
//! no error for a short write that nothing answers.

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};

use super::{
    clocks::SYSTEM_HERTZ,
    hal::{
        gpio::{FunctionI2c, PullUp},
        pac,
    },
    pins::Pins,
};
use crate::board::{Oled, i2c_block};

/// A transfer's first byte says what the rest are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

/// Data is held for this long after the clock falls: 300 ns.
const HOLD_CYCLES: u16 = (SYSTEM_HERTZ / 10_000_000 * 3 + 2) as u16;

pub struct I2cWire(&'static pac::i2c0::RegisterBlock);

impl I2cWire {
    pub fn new(
        oled: &Oled,
        _: (pac::I2C0, pac::I2C1),
        pins: &mut Pins,
        resets: &mut pac::RESETS,
    ) -> Self {
        for held in [true, false] {
            resets
                .reset()
                .modify(|_, w| w.i2c0().bit(held).i2c1().bit(held));
        }
        while resets.reset_done().read().i2c0().bit_is_clear() {}
        while resets.reset_done().read().i2c1().bit_is_clear() {}

        let block = [pac::I2C0::PTR, pac::I2C1::PTR][usize::from(i2c_block(oled.sda))];
        let period = SYSTEM_HERTZ.div_ceil(oled.i2c_hertz);
        let low = period * 3 / 5;
        // SAFETY: the caller gave up both blocks, and the board checked the speed and the address.
        // Out of reset, a block is a controller in fast mode.
        let i2c = unsafe {
            let i2c = &*block;
            i2c.ic_fs_scl_lcnt().write(|w| w.bits(low));
            i2c.ic_fs_scl_hcnt().write(|w| w.bits(period - low));
            i2c.ic_sda_hold()
                .write(|w| w.ic_sda_tx_hold().bits(HOLD_CYCLES));
            i2c.ic_tar().write(|w| w.bits(oled.address.into()));
            i2c
        };
        i2c.ic_enable().write(|w| w.enable().enabled());
        pins.take::<FunctionI2c, PullUp>(oled.sda);
        pins.take::<FunctionI2c, PullUp>(oled.scl);
        Self(i2c)
    }

    fn send(&mut self, kind: u8, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(bytes) = bytes else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        // Once a byte goes unanswered the block drops the rest, and ends the transfer itself.
        for (index, &byte) in [kind].iter().chain(bytes).enumerate() {
            while self.0.ic_status().read().tfnf().bit_is_clear() {}
            // SAFETY: any data is valid.
            self.0
                .ic_data_cmd()
                .write(|w| unsafe { w.dat().bits(byte).stop().bit(index == bytes.len()) });
        }
        while self.0.ic_raw_intr_stat().read().stop_det().bit_is_clear() {}
        let failed = self.0.ic_raw_intr_stat().read().tx_abrt().bit_is_set();
        self.0.ic_clr_intr().read();
        if failed {
            Err(DisplayError::BusWriteError)
        } else {
            Ok(())
        }
    }
}

impl WriteOnlyDataCommand for I2cWire {
    fn send_commands(&mut self, commands: DataFormat<'_>) -> Result<(), DisplayError> {
        self.send(COMMANDS, commands)
    }

    fn send_data(&mut self, pixels: DataFormat<'_>) -> Result<(), DisplayError> {
        self.send(PIXELS, pixels)
    }
}
