//! The screen's pixels, as a canvas takes them.

use std::convert::Infallible;

use pocketwords_core::embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use pocketwords_core::embedded_graphics::prelude::*;

pub struct Frame {
    size: Size,
    rgba: Vec<[u8; 4]>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let rgba = vec![[0; 4]; (size.width * size.height) as usize];
        Self { size, rgba }
    }

    pub fn bytes(&self) -> &[u8] {
        self.rgba.as_flattened()
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Frame {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        let Size { width, height } = self.size;
        for Pixel(point, colour) in pixels {
            let (x, y, colour) = (point.x as u32, point.y as u32, Rgb888::from(colour));
            if x < width && y < height {
                self.rgba[(y * width + x) as usize] = [colour.r(), colour.g(), colour.b(), 255];
            }
        }
        Ok(())
    }
}
