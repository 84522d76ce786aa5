//! Where the screen sits in the window: centred, at the largest whole-number scale that fits.

use pocketwords_core::embedded_graphics::pixelcolor::Rgb888;
use pocketwords_core::embedded_graphics::prelude::*;

use crate::handheld::Screen;

pub struct Viewport {
    window: Size,
    scale: i32,
    /// Negative if a window manager has made the window smaller than the screen.
    corner: Point,
}

impl Viewport {
    pub fn new(window: Size, screen: Size) -> Self {
        let fits = window.component_div(screen);
        let scale = fits.width.min(fits.height).max(1);
        Self {
            window,
            scale: scale.cast_signed(),
            corner: (Point::zero() + window - screen * scale) / 2,
        }
    }

    /// The screen's pixel under one of the window's. It may be off the screen.
    pub fn to_screen(&self, place: Point) -> Point {
        let inside = place - self.corner;
        Point::new(
            inside.x.div_euclid(self.scale),
            inside.y.div_euclid(self.scale),
        )
    }

    /// Fills the window's pixels, which are `0x00RRGGBB` row by row.
    pub fn paint(&self, screen: &Screen, pixels: &mut [u32]) {
        let width = self.window.width as usize;
        let mut last_row = None;
        for y in 0..self.window.height as usize {
            let start = y * width;
            let row = self.to_screen(Point::new(0, y as i32)).y;
            if last_row.replace(row) == Some(row) {
                pixels.copy_within(start - width..start, start);
                continue;
            }
            for (x, pixel) in (0..).zip(&mut pixels[start..start + width]) {
                let point = self.to_screen(Point::new(x, y as i32));
                *pixel = match screen.bounding_box().contains(point) {
                    true => Rgb888::from(screen.get_pixel(point)).into_storage(),
                    false => 0,
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pocketwords_core::embedded_graphics::pixelcolor::Rgb565;

    use pocketwords_core::view::SCREEN;

    use super::*;

    /// The window's pixels that show one red pixel of the screen.
    fn red_pixels(window: Size, red: Point) -> Vec<(u32, u32)> {
        let mut screen = Screen::new(SCREEN);
        Pixel(red, Rgb565::RED).draw(&mut screen).unwrap();
        let mut pixels = vec![0xff_0000; (window.width * window.height) as usize];
        Viewport::new(window, SCREEN).paint(&screen, &mut pixels);
        let lit = (0..).zip(pixels).filter(|&(_, pixel)| pixel == 0xff_0000);
        lit.map(|(at, _)| (at % window.width, at / window.width))
            .collect()
    }

    #[test]
    fn the_screen_is_centred_at_a_whole_scale() {
        assert_eq!(
            red_pixels(Size::new(700, 500), Point::zero()),
            [(110, 10), (111, 10), (110, 11), (111, 11)]
        );
    }

    #[test]
    fn a_tiny_window_shows_the_middle() {
        assert_eq!(
            red_pixels(Size::new(100, 2), Point::new(120, 120)),
            [(50, 1)]
        );
    }

    #[test]
    fn the_mouse_finds_the_pixel_that_is_shown_under_it() {
        let viewport = Viewport::new(Size::new(700, 500), SCREEN);
        assert_eq!(viewport.to_screen(Point::new(111, 11)), Point::zero());
        assert_eq!(viewport.to_screen(Point::new(109, 12)), Point::new(-1, 1));
    }
}
