//! The SPI wire to the panel.
//!
//! The HAL's own write waits for each byte to come back before it sends the next, which leaves
//! the wire idle for most of the time. Here pixels go by DMA, one in each word.

use core::{
    convert::Infallible,
    iter,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use super::hal::{
    gpio::{FunctionSpi, PullDown},
    pac::{self, dma::ch::ch_ctrl_trig::TREQ_SEL_A},
};
use embedded_hal::{
    delay::DelayNs,
    digital::OutputPin,
    spi::{Phase, Polarity},
};
use mipidsi::interface::{Interface, InterfaceKind};

use super::{
    clocks::SYSTEM_HERTZ,
    dma::PixelPump,
    pins::{Output, Pins},
    ticker::{SAMPLER, Sleep},
};
use crate::board::{Lcd, spi_block};

const PRESCALE: u8 = 2;

/// The panel's long delays. They are served when it is next spoken to, so that the saves can be
/// loaded while it starts.
pub struct Rest;

static REST_BEGAN_MS: AtomicU32 = AtomicU32::new(0);
static REST_LENGTH_MS: AtomicU32 = AtomicU32::new(0);

impl Rest {
    pub fn finish() {
        let length_ms = REST_LENGTH_MS.load(Relaxed);
        if length_ms > 0 {
            let rested_ms = SAMPLER.now_ms().wrapping_sub(REST_BEGAN_MS.load(Relaxed));
            Sleep.delay_ms(length_ms.saturating_sub(rested_ms));
            REST_LENGTH_MS.store(0, Relaxed);
        }
    }
}

impl DelayNs for Rest {
    fn delay_ns(&mut self, nanos: u32) {
        Self::finish();
        match nanos.div_ceil(1_000_000) {
            // The reset pulse is timed by a pin, and not by the wire.
            0..=1 => Sleep.delay_ns(nanos),
            millis => {
                REST_BEGAN_MS.store(SAMPLER.now_ms(), Relaxed);
                // The tick under way does not count.
                REST_LENGTH_MS.store(millis + 1, Relaxed);
            }
        }
    }
}

pub struct Wire {
    spi: &'static pac::spi0::RegisterBlock,
    pump: PixelPump,
    cs: Output,
    dc: Output,
}

impl Wire {
    pub fn new(
        lcd: &Lcd,
        (_, _, dma): (pac::SPI0, pac::SPI1, pac::DMA),
        pins: &mut Pins,
        resets: &mut pac::RESETS,
    ) -> Self {
        for held in [true, false] {
            resets
                .reset()
                .modify(|_, w| w.spi0().bit(held).spi1().bit(held).dma().bit(held));
        }
        while resets.reset_done().read().spi0().bit_is_clear() {}
        while resets.reset_done().read().spi1().bit_is_clear() {}
        while resets.reset_done().read().dma().bit_is_clear() {}

        let (block, request) = match spi_block(lcd.sck) {
            0 => (pac::SPI0::PTR, TREQ_SEL_A::SPI0_TX),
            _ => (pac::SPI1::PTR, TREQ_SEL_A::SPI1_TX),
        };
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
            pump: PixelPump::new(dma, spi, request),
            cs: pins.output_high(lcd.cs),
            dc: pins.output_high(lcd.dc),
        };
        wire.set_word_bits(8);
        pins.take::<FunctionSpi, PullDown>(lcd.sck);
        pins.take::<FunctionSpi, PullDown>(lcd.mosi);
        wire
    }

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

    /// Waits for the last bit of the transfer before, and begins another. In between the panel is
    /// deselected, so that it ignores whatever the clock line does and finds its place again.
    #[inline(never)]
    fn begin(&mut self, word_bits: u8, is_data: bool) {
        Rest::finish();
        self.pump.wait();
        while self.spi.sspsr().read().bsy().bit_is_set() {}
        let Ok(()) = self.cs.set_high();
        let Ok(()) = self.dc.set_state(is_data.into());
        self.set_word_bits(word_bits);
        let Ok(()) = self.cs.set_low();
    }

    /// What comes back is left to overflow, which stops nothing.
    #[inline(never)]
    fn send_bytes(&mut self, bytes: &[u8], is_data: bool) {
        self.begin(8, is_data);
        for &byte in bytes {
            while self.spi.sspsr().read().tnf().bit_is_clear() {}
            // SAFETY: any data is valid.
            self.spi.sspdr().write(|w| unsafe { w.bits(byte.into()) });
        }
        // So that a delay after a command counts from the command's end.
        while self.spi.sspsr().read().bsy().bit_is_set() {}
        let Ok(()) = self.cs.set_high();
    }
}

impl Interface for Wire {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, parameters: &[u8]) -> Result<(), Infallible> {
        self.send_bytes(&[command], false);
        if !parameters.is_empty() {
            self.send_bytes(parameters, true);
        }
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        const { assert!(N == 2, "the panel takes RGB565") };
        self.begin(16, true);
        let words = pixels
            .into_iter()
            .map(|bytes| u16::from_be_bytes([bytes[0], bytes[1]]));
        self.pump.send(words);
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
