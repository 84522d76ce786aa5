//! The screen over time, as an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pocketwords_core::embedded_graphics::pixelcolor::Rgb888;
use pocketwords_core::embedded_graphics::prelude::*;
use pocketwords_core::embedded_graphics::primitives::Rectangle;

use crate::handheld::Screen;

/// Browsers slow down any frame that is shorter.
pub const FRAME_MS: u64 = 20;
/// A GIF counts time in hundredths of a second.
const FRAME_DELAY: u16 = (FRAME_MS / 10) as u16;
/// The quantiser's best, for the rare frame with over 256 colours.
const QUANTISER_SPEED: i32 = 1;

/// Each frame holds only the pixels that changed, and a still screen is one long frame.
#[derive(Default)]
pub struct Film {
    frames: Vec<Frame<'static>>,
    shown: Option<Screen>,
}

impl Film {
    /// Adds what is on the screen for the next [`FRAME_MS`]. It may differ from the screen before
    /// only if it was `redrawn`.
    pub fn add(&mut self, screen: &Screen, redrawn: bool) {
        let area = match &self.shown {
            None => Some(screen.bounding_box()),
            Some(shown) if redrawn => changed_area(shown, screen),
            Some(_) => None,
        };
        let longer = |frame: &Frame| frame.delay.checked_add(FRAME_DELAY);
        match (area, self.frames.last_mut()) {
            (None, Some(last)) if longer(last).is_some() => last.delay += FRAME_DELAY,
            _ => self.add_frame(screen, area),
        }
    }

    fn add_frame(&mut self, screen: &Screen, area: Option<Rectangle>) {
        let area = area.unwrap_or(Rectangle::new(Point::zero(), Size::new(1, 1)));
        let pixel = |point| {
            let colour = screen.get_pixel(point);
            let is_kept = self
                .shown
                .as_ref()
                .is_some_and(|shown| shown.get_pixel(point) == colour);
            let colour = Rgb888::from(colour);
            match is_kept {
                true => [0; 4],
                false => [colour.r(), colour.g(), colour.b(), u8::MAX],
            }
        };
        let mut pixels: Vec<u8> = area.points().flat_map(pixel).collect();
        let (width, height) = (area.size.width as u16, area.size.height as u16);
        let mut frame = Frame {
            left: area.top_left.x as u16,
            top: area.top_left.y as u16,
            delay: FRAME_DELAY,
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(width, height, &mut pixels, QUANTISER_SPEED)
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        self.shown = Some(screen.clone());
    }

    pub fn encode(&self) -> Result<Vec<u8>, gif::EncodingError> {
        let size = self.shown.as_ref().map_or(Size::zero(), Screen::size);
        let mut encoder = Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }
}

fn changed_area(before: &Screen, after: &Screen) -> Option<Rectangle> {
    let everywhere = after.bounding_box().points();
    let mut changed = everywhere.filter(|&point| before.get_pixel(point) != after.get_pixel(point));
    let first = changed.next()?;
    let (least, most) = changed.fold((first, first), |(least, most), point| {
        (least.component_min(point), most.component_max(point))
    });
    Some(Rectangle::with_corners(least, most))
}
