//! Feeds pixels to the SPI block while the processor paints the next ones.

use core::sync::atomic::{Ordering::SeqCst, compiler_fence};

use super::hal::pac::{self, dma::ch::ch_ctrl_trig::TREQ_SEL_A};

/// As many as the renderer sends at once. A longer run only waits for the wire on the way.
const BUFFER_PIXELS: usize = 8 * 240;

/// Copying is about four times as quick as the wire. So the wire starts on a small batch, and each
/// batch is sent in about the time that it takes to copy the next.
const BATCH_GROWTH: usize = 4;
/// A run is three batches, so that three quarters of it are sent while the next is painted.
const RUN_PER_FIRST_BATCH: usize = 1 + BATCH_GROWTH + BATCH_GROWTH.pow(2);
const LEAST_BATCH: usize = 8;

/// DMA channel 0 and its buffer. It reads only RAM, so it may run on while flash is written.
pub struct PixelPump {
    dma: pac::DMA,
    request: TREQ_SEL_A,
    buffer: &'static mut [u16; BUFFER_PIXELS],
}

impl PixelPump {
    /// The DMA block must be out of reset.
    pub fn new(dma: pac::DMA, spi: &pac::spi0::RegisterBlock, request: TREQ_SEL_A) -> Self {
        // `cargo uf2` knows it by this name.
        static mut PIXEL_BUFFER: [u16; BUFFER_PIXELS] = [0; BUFFER_PIXELS];

        spi.sspdmacr().write(|w| w.txdmae().set_bit());
        let fifo = spi.sspdr().as_ptr() as u32;
        let buffer = &raw mut PIXEL_BUFFER;
        // SAFETY: the FIFO takes any data. There is one `pac::DMA`, so one reference to the buffer.
        let buffer = unsafe {
            dma.ch(0).ch_write_addr().write(|w| w.bits(fifo));
            &mut *buffer
        };
        Self {
            dma,
            request,
            buffer,
        }
    }

    /// Returns once the last pixel is copied, with most of them still to be sent.
    #[inline(never)]
    pub fn send(&mut self, mut pixels: impl Iterator<Item = u16>) {
        let (mut start, mut batch) = (BUFFER_PIXELS, 0);
        // A run that just fills the buffer must not wait for room that it does not need.
        while pixels.size_hint().1 != Some(0) {
            if start == BUFFER_PIXELS {
                self.wait();
                let run = pixels.size_hint().0.min(BUFFER_PIXELS);
                (start, batch) = (0, run.div_ceil(RUN_PER_FIRST_BATCH).max(LEAST_BATCH));
            }
            let end = BUFFER_PIXELS.min(start + batch);
            let slots = self.buffer[start..end].iter_mut();
            let count = slots
                .zip(&mut pixels)
                .map(|(slot, pixel)| *slot = pixel)
                .count();
            if count == 0 {
                return;
            }
            self.wait();
            self.begin(start, count);
            start += count;
            batch *= BATCH_GROWTH;
        }
    }

    /// Returns once the last pixel is in the FIFO.
    pub fn wait(&self) {
        while self.dma.ch(0).ch_ctrl_trig().read().busy().bit_is_set() {}
        compiler_fence(SeqCst);
    }

    fn begin(&mut self, start: usize, count: usize) {
        let channel = self.dma.ch(0);
        let source = self.buffer[start..][..count].as_ptr() as u32;
        compiler_fence(SeqCst);
        // SAFETY: those pixels are static, and are not written again before a `wait`.
        unsafe {
            channel.ch_read_addr().write(|w| w.bits(source));
            channel.ch_trans_count().write(|w| w.bits(count as u32));
        }
        // Left at 0, the channel chains to itself, which means to none.
        channel.ch_ctrl_trig().write(|w| {
            w.data_size().size_halfword().incr_read().set_bit();
            w.treq_sel().variant(self.request).en().set_bit()
        });
    }
}
