//! Draws the [app](crate::app) on any embedded-graphics `DrawTarget` of 240×240 pixels.
//!
//! ```
//! use pocketwords_core::embedded_graphics::{framebuffer::*, pixelcolor::{Rgb565, raw::*}};
//! use pocketwords_core::{app::App, dictionary::Dictionary, save::SaveData, view::Renderer};
//!
//! let mut display = Framebuffer::<Rgb565, _, BigEndian, 240, 240, { 240 * 240 * 2 }>::new();
//! let mut data = SaveData::new();
//! let app = App::new(Dictionary::builtin(), &mut data, 0);
//!
//! let mut renderer = Renderer::new();
//! assert_eq!(renderer.draw(&app, &mut display), Ok(true));
//! // Nothing has changed, so nothing is sent.
//! assert_eq!(renderer.draw(&app, &mut display), Ok(false));
//! ```

mod area;
mod canvas;
mod damage;
mod font;
mod grid;
mod painter;
mod palette;
mod renderer;
mod scene;
mod screens;

use embedded_graphics::{prelude::*, primitives::Rectangle};

pub use self::renderer::{Pointer, Renderer};

/// The size of the picture, which is drawn from the display's origin.
pub const SCREEN: Size = Size::new(240, 240);

/// The corner that is kept for the battery mark.
pub const BATTERY_AREA: Rectangle = painter::BATTERY.rectangle();
