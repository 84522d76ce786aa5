//! The game in a window of any size, for a front end that paints shapes and makes buttons itself.

mod controls;
mod marks;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

pub use self::{
    controls::{Action, Control, Role},
    marks::{Form, Mark},
};
use super::layout::Layout;

/// The least height of anything that a finger is to hit, in the window's pixels.
const FINGER: f32 = 44.0;

/// How the game fills a window. It is laid out in units of its own, which the front end enlarges.
///
/// ```
/// use pocketwords_core::embedded_graphics::prelude::Size;
/// use pocketwords_core::view::{Renderer, window::Window};
/// use pocketwords_core::{app::App, dictionary::Dictionary, save::SaveData};
///
/// let mut data = Box::new(SaveData::new());
/// let app = App::new(Dictionary::builtin(), &mut data, 0);
/// let mut renderer = Renderer::new();
/// renderer.lay_out(&Window::new(Size::new(390, 780), Default::default()), &app);
/// assert!(renderer.controls().any(|control| control.name == "Journey Start here"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub(super) layout: Layout,
    scale: f32,
}

/// What the device and its owner prefer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    /// Dark text on a light ground.
    pub is_light: bool,
    /// The buttons are a keyboard's, and go by its keys' names.
    pub has_keys: bool,
}

/// What a page needs to know of the window that it is in.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub manner: Manner,
    /// [`FINGER`], in units.
    pub finger: i16,
}

impl Window {
    /// For a window with that much room, in pixels of a phone's usual size.
    pub fn new(room: Size, manner: Manner) -> Self {
        let [width, height] = [room.width, room.height].map(|side| side.clamp(160, 8000) as f32);
        let is_upright = height > width;
        let scale = match is_upright {
            true => (width / 400.0).min(height / 600.0).min(1.6),
            false => (width / 600.0).min(height / 400.0).min(1.25),
        };
        let [width, height] = [width, height].map(|side| (side / scale).round() as u32);
        // The pages know two shapes: tall and wide.
        let size = match is_upright {
            true => Size::new(width.min(height * 2 / 3).min(520), height.min(900)),
            false => Size::new(width.min(840), height.min(width.min(840) * 2 / 3)),
        };
        let finger = (FINGER / scale).ceil() as i16;
        Self {
            layout: Layout::of_window(size, Fit { manner, finger }),
            scale,
        }
    }

    /// In units.
    pub const fn size(&self) -> Size {
        self.layout.size()
    }

    /// The pixels to a unit.
    pub const fn scale(&self) -> f32 {
        self.scale
    }
}

impl super::Renderer {
    /// The colour behind the [marks](Self::marks).
    pub const fn ground(&self) -> Rgb565 {
        self.background
    }
}
