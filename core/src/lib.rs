//! Boggle and AcrossWords for `no_std` targets.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(any(feature = "std", test))]
extern crate std;

pub mod across;
#[cfg(feature = "app")]
pub mod app;
pub mod boggle;
pub mod deal;
pub mod dictionary;
mod letters;
pub mod save;
pub mod scoreboard;
pub mod settings;
#[cfg(feature = "std")]
pub mod text;
#[cfg(feature = "app")]
pub mod view;

#[cfg(feature = "app")]
pub use embedded_graphics;
pub use rand_core;
