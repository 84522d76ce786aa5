//! A 128×64 SSD1306 OLED, on any interface that ssd1306 can drive.

use core::fmt;

use display_interface::{DisplayError, WriteOnlyDataCommand};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use ssd1306::{
    Ssd1306,
    mode::{BufferedGraphicsMode, DisplayConfig},
    prelude::{Brightness, DisplayRotation, DisplaySize128x64},
};

use crate::Screen;

pub(crate) const SIZE: Size = Size::new(128, 64);

/// The controller's default, in clocks.
const PRECHARGE: u8 = 2;

/// The OLED as a [`Screen`]. It makes its own light, so pair it with
/// [`NoBacklight`](crate::NoBacklight).
///
/// The controller takes eight rows at a time and cannot be read, so this keeps a 1 KiB copy.
pub struct OledPanel<I> {
    display: Ssd1306<I, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>,
    brightness: u8,
}

impl<I: WriteOnlyDataCommand> OledPanel<I> {
    /// Sends nothing yet: each [`wake`](Screen::wake) sets the controller up.
    pub fn new(interface: I) -> Self {
        let display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
        Self {
            display: display.into_buffered_graphics_mode(),
            brightness: 0,
        }
    }
}

impl<I: WriteOnlyDataCommand> Screen for OledPanel<I> {
    fn wake(&mut self) -> Result<(), DisplayError> {
        self.display.init()?;
        // That has switched it on, with nothing to show.
        self.brightness = 0;
        self.display.set_display_on(false)
    }

    fn flush(&mut self) -> Result<(), DisplayError> {
        self.display.flush()
    }

    fn set_brightness(&mut self, level: u8) -> Result<(), DisplayError> {
        if level != self.brightness {
            self.display
                .set_brightness(Brightness::custom(PRECHARGE, level))?;
            // Off is the controller's sleep.
            self.display.set_display_on(level > 0)?;
            self.brightness = level;
        }
        Ok(())
    }
}

impl<I> fmt::Debug for OledPanel<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OledPanel")
            .field("brightness", &self.brightness)
            .finish_non_exhaustive()
    }
}

impl<I: WriteOnlyDataCommand> OriginDimensions for OledPanel<I> {
    fn size(&self) -> Size {
        self.display.size()
    }
}

impl<I: WriteOnlyDataCommand> DrawTarget for OledPanel<I> {
    type Color = BinaryColor;
    type Error = DisplayError;

    fn draw_iter<P: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: P,
    ) -> Result<(), DisplayError> {
        self.display.draw_iter(pixels)
    }
}
