//! The ST7735 as the common 128×160 panel has it.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_hal::delay::DelayNs;
use mipidsi::{
    dcs::SetAddressMode,
    interface::Interface,
    models::{Model, ModelInitError, ST7789},
    options::ModelOptions,
};

/// mipidsi's own `ST7735s` has 132×162 pixels of memory, which would shift a turned picture.
pub struct St7735;

impl Model for St7735 {
    type ColorFormat = Rgb565;
    const FRAMEBUFFER_SIZE: (u16, u16) = (128, 160);

    /// The ST7789's start is all standard commands. It also ends with its long wait, during which
    /// the saves can be loaded.
    fn init<D: DelayNs, I: Interface>(
        &mut self,
        interface: &mut I,
        delay: &mut D,
        options: &ModelOptions,
    ) -> Result<SetAddressMode, ModelInitError<I::Error>> {
        ST7789.init(interface, delay, options)
    }
}
