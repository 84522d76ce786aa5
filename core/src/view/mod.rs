//! Draws the [app](crate::app) on any embedded-graphics `DrawTarget`.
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
//!
//! That is the 240×240 picture. A [`Layout`] fills a display of another size, from 128×64 in one
//! colour up to 320×320.

mod area;
mod canvas;
mod damage;
#[cfg(test)]
mod faults;
mod font;
mod layout;
mod motion;
mod pages;
mod palette;
mod pointer;
mod reading;
mod renderer;
mod scene;
mod ui;
mod widgets;
#[cfg(feature = "std")]
pub mod window;

use embedded_graphics::prelude::*;

pub use self::{
    layout::{Layout, TooSmall},
    pointer::Pointer,
    renderer::Renderer,
};

/// The size of the picture that [`Renderer::draw`] draws from the display's origin.
pub const SCREEN: Size = Size::new(240, 240);

#[cfg(test)]
pub(crate) use layout::every_layout;
