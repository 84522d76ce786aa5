//! The sizes that the game is laid out for.

use core::fmt;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    area::Area,
    font::{self, Face},
};

/// No picture has a longer side.
pub(super) const LARGEST: usize = 320;

/// The fonts and the spacing that suit one density of screen.
pub(super) struct Style {
    /// Small, body, heading and tile.
    pub faces: &'static [Face; 4],
    /// The height of a line of small text.
    pub line: i16,
    /// The height of a list's row, and of the header.
    pub row: i16,
    /// The least room between two things.
    pub gap: i16,
    pub is_monochrome: bool,
}

const fn style(faces: &'static [Face; 4], line: i16, row: i16, gap: i16) -> Style {
    Style {
        faces,
        line,
        row,
        gap,
        is_monochrome: false,
    }
}

static PIXEL: Style = Style {
    is_monochrome: true,
    ..style(&font::PIXEL, 8, 9, 1)
};
static COMPACT: Style = style(&font::COMPACT, 11, 14, 2);
static MEDIUM: Style = style(&font::MEDIUM, 15, 19, 3);
static REGULAR: Style = style(&font::REGULAR, 18, 24, 4);
static LARGE: Style = style(&font::LARGE, 24, 32, 5);

#[cfg(feature = "std")]
static WINDOW: Style = style(&font::LARGE, 26, 38, 7);

/// Best first.
const PICTURES: [(Size, &Style); 7] = [
    (Size::new(320, 320), &LARGE),
    (Size::new(320, 240), &REGULAR),
    (Size::new(240, 240), &REGULAR),
    (Size::new(240, 135), &MEDIUM),
    (Size::new(160, 128), &COMPACT),
    (Size::new(128, 128), &COMPACT),
    (Size::new(128, 64), &PIXEL),
];

/// How the game fills a display of some size.
///
/// There are pictures of 128×64, 128×128, 160×128, 240×135, 240×240, 320×240 and 320×320. The
/// first uses only black and white. Make the layout in a `const`, and the program links only its
/// fonts.
///
/// ```
/// use pocketwords_core::embedded_graphics::{framebuffer::*, pixelcolor::{*, raw::*}, prelude::*};
/// use pocketwords_core::view::{Layout, Renderer};
/// use pocketwords_core::{app::App, dictionary::Dictionary, save::SaveData};
///
/// const LAYOUT: Layout = match Layout::fitting(Size::new(128, 64)) {
///     Ok(layout) => layout,
///     Err(_) => panic!("the display is too small"),
/// };
/// let mut display = Framebuffer::<BinaryColor, _, BigEndian, 128, 64, 1024>::new();
/// let mut data = SaveData::new();
/// let app = App::new(Dictionary::builtin(), &mut data, 0);
///
/// let mut renderer = Renderer::new();
/// renderer.draw_with(&LAYOUT, &app, &mut display)?;
/// assert!(renderer.text().to_string().contains("> Journey"));
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy)]
pub struct Layout {
    display: Size,
    picture: Size,
    pub(super) style: &'static Style,
    pub(super) fit: Fit,
}

/// What a page needs to know of the window that it is in. On a handheld it is all zeros.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The least side of anything to tap.
    pub finger: i16,
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    pub is_light: bool,
    pub has_keys: bool,
}

impl Layout {
    /// 240×240.
    pub const DEFAULT: Self = Self::new(super::SCREEN, super::SCREEN, &REGULAR);

    pub(super) const SMALLEST: Self = {
        let (picture, style) = PICTURES[PICTURES.len() - 1];
        Self::new(picture, picture, style)
    };

    const fn new(display: Size, picture: Size, style: &'static Style) -> Self {
        let fit = Fit {
            finger: 0,
            is_light: false,
            has_keys: false,
        };
        Self {
            display,
            picture,
            style,
            fit,
        }
    }

    #[cfg(feature = "std")]
    pub(super) const fn of_window(size: Size, fit: Fit) -> Self {
        Self {
            fit,
            ..Self::new(size, size, &WINDOW)
        }
    }

    /// The best picture that fits a display of this size, in the middle of it.
    ///
    /// # Errors
    /// If the display is under 128×64.
    pub const fn fitting(display: Size) -> Result<Self, TooSmall> {
        let mut at = 0;
        while at < PICTURES.len() {
            let (picture, style) = PICTURES[at];
            if picture.width <= display.width && picture.height <= display.height {
                return Ok(Self::new(display, picture, style));
            }
            at += 1;
        }
        Err(TooSmall(display))
    }

    /// The size of the display.
    pub const fn size(&self) -> Size {
        self.display
    }

    /// The part of the display that is kept for the battery mark.
    pub const fn battery_area(&self) -> Rectangle {
        let (Rectangle { top_left, size }, origin) = (self.battery().rectangle(), self.origin());
        Rectangle::new(
            Point::new(top_left.x + origin.x, top_left.y + origin.y),
            size,
        )
    }

    /// Where the picture starts on the display.
    pub(super) const fn origin(&self) -> Point {
        let spare = self.display.saturating_sub(self.picture);
        Point::new((spare.width / 2) as i32, (spare.height / 2) as i32)
    }

    /// The picture, in its own pixels.
    pub(super) const fn screen(&self) -> Area {
        Area::new(0, 0, self.picture.width as i16, self.picture.height as i16)
    }

    pub(super) const fn battery(&self) -> Area {
        let Style { line, gap, .. } = *self.style;
        let width = (5 * line + 8) / 9;
        Area::new(self.screen().right - gap / 2 - width, gap / 2, width, line)
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("display", &self.display)
            .field("picture", &self.picture)
            .finish_non_exhaustive()
    }
}

/// No [`Layout`] fits the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall(Size);

impl fmt::Display for TooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Size { width, height }, least) = (self.0, Layout::SMALLEST.picture);
        write!(
            f,
            "a display of {width}x{height} is too small: the game needs {}x{}",
            least.width, least.height
        )
    }
}

impl core::error::Error for TooSmall {}

/// One layout for each picture.
#[cfg(test)]
pub(crate) fn every_layout() -> [Layout; PICTURES.len()] {
    PICTURES.map(|(size, _)| Layout::fitting(size).unwrap())
}
