//! The SPI wire to the panel.
//!
//! The HAL's own write waits for each byte to come back before it sends the next, which leaves
//! the wire idle for most of the time. This keeps the FIFO full, with a pixel in each word.

use core::{convert::Infallible, iter};

use embedded_hal::{
    digital::OutputPin,
    spi::{Phase, Polarity},
};
use mipidsi::interface::{Interface, InterfaceKind};
use rp2040_hal::{
    gpio::{FunctionSpi, PullDown},
    pac,
};

use super::{
    SYSTEM_HERTZ,
    pins::{Output, Pins},
};
use crate::board::{Lcd, spi_block};

const PRESCALE: u8 = 2;

pub struct Wire {
    spi: &'static pac::spi0::RegisterBlock,
    cs: Output,
    dc: Output,
}

impl Wire {
    pub fn new(
        lcd: &Lcd,
        _blocks: (pac::SPI0, pac::SPI1),
        pins: &mut Pins,
        resets: &mut pac::RESETS,
    ) -> Self {
        resets
            .reset()
            .modify(|_, w| w.spi0().set_bit().spi1().set_bit());
        resets
            .reset()
            .modify(|_, w| w.spi0().clear_bit().spi1().clear_bit());
        while resets.reset_done().read().spi0().bit_is_clear() {}
        while resets.reset_done().read().spi1().bit_is_clear() {}

        let block = [pac::SPI0::PTR, pac::SPI1::PTR][usize::from(spi_block(lcd.sck))];
        // SAFETY: the caller gave up both blocks.
        let spi = unsafe { &*block };
        let divider = (SYSTEM_HERTZ / u32::from(PRESCALE)).div_ceil(lcd.spi_hertz);
        // SAFETY: the prescale is even, as it must be.
        spi.sspcpsr()
            .write(|w| unsafe { w.cpsdvsr().bits(PRESCALE) });
        spi.sspcr0().write(|w| {
            w.spo().bit(lcd.spi_mode.polarity == Polarity::IdleHigh);
            w.sph()
                .bit(lcd.spi_mode.phase == Phase::CaptureOnSecondTransition);
            // SAFETY: any clock rate is valid.
            unsafe { w.scr().bits(divider as u8 - 1) }
        });

        let wire = Self {
            spi,
            cs: pins.output_high(lcd.cs),
            dc: pins.output_high(lcd.dc),
        };
        wire.set_word_bits(8);
        pins.take::<FunctionSpi, PullDown>(lcd.sck);
        pins.take::<FunctionSpi, PullDown>(lcd.mosi);
        wire
    }

    /// Only while the panel is deselected, so that it ignores whatever the clock line does.
    fn set_word_bits(&self, bits: u8) {
        self.spi.sspcr1().write(|w| w.sse().clear_bit());
        // SAFETY: 8 and 16 are valid sizes.
        self.spi
            .sspcr0()
            .modify(|_, w| unsafe { w.dss().bits(bits - 1) });
        self.spi.sspcr1().write(|w| w.sse().set_bit());
        // The read waits for that write to land, before the panel is selected again.
        self.spi.sspsr().read();
    }

    /// Returns once the last bit has left. What comes back overflows, which stops nothing.
    fn send(&mut self, bits: u8, words: impl Iterator<Item = u16>) {
        self.set_word_bits(bits);
        let spi = self.spi;
        let Ok(()) = self.cs.set_low();
        for word in words {
            while spi.sspsr().read().tnf().bit_is_clear() {}
            // SAFETY: any data is valid.
            spi.sspdr().write(|w| unsafe { w.bits(word.into()) });
        }
        while spi.sspsr().read().bsy().bit_is_set() {}
        let Ok(()) = self.cs.set_high();
    }

    #[inline(never)]
    fn send_bytes(&mut self, bytes: &[u8]) {
        self.send(8, bytes.iter().map(|&byte| byte.into()));
    }
}

impl Interface for Wire {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, parameters: &[u8]) -> Result<(), Infallible> {
        self.dc.set_low()?;
        self.send_bytes(&[command]);
        self.dc.set_high()?;
        if !parameters.is_empty() {
            self.send_bytes(parameters);
        }
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        const { assert!(N == 2, "the panel takes RGB565") };
        let words = pixels
            .into_iter()
            .map(|bytes| u16::from_be_bytes([bytes[0], bytes[1]]));
        self.send(16, words);
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels(iter::repeat_n(pixel, count as usize))
    }
}
