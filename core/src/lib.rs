//! Boggle and AcrossWords, with no heap and no `unsafe`: from the dictionary up to the screens.
//!
//! ```
//! use pocketwords_core::dictionary::{Dictionary, ListSize};
//! use pocketwords_core::{across, boggle};
//!
//! let dictionary = Dictionary::builtin();
//!
//! let board = "FEWO STAL JHIV ACRM".parse()?;
//! assert!(boggle::Solver::new(dictionary, &board).any(|found| found.word() == "chair"));
//!
//! let board = "eush tnew bliv okko".parse()?;
//! let solution = across::Solver::new(dictionary, ListSize::Small, board).finish();
//! assert_eq!(solution.map(|solution| solution.moves().len()), Some(3));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! | To | Start with |
//! |---|---|
//! | Look words up | [`dictionary::Dictionary`] |
//! | Solve a board | [`boggle::Solver`], [`across::Solver`] |
//! | Deal one | [`deal::Dealer`], then [`boggle::Shake`] or [`across::Scramble`] |
//! | Play by the rules, with screens of your own | [`play`] |
//! | Keep players and games | [`save::SaveData`] |
//! | Run the whole game on a device | `app::App` and `view::Renderer` |
//!
//! # Features
//!
//! - `app` (default): the `app` and `view` modules, with embedded-graphics.
//! - `std`: reading and packing word lists at run time, and the contents of a save file.
//! - `defmt`: `defmt::Format` for the value types.
//!
//! The built-in lists are packed at build time. Set `POCKETWORDS_DICTIONARIES` to a folder to pack
//! others.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(any(feature = "std", test))]
extern crate std;

pub mod across;
#[cfg(feature = "app")]
pub mod app;
mod bits;
pub mod boggle;
pub mod credits;
pub mod date;
pub mod deal;
pub mod dictionary;
mod letters;
mod line;
#[cfg(feature = "std")]
mod packer;
pub mod play;
pub mod players;
pub mod save;
pub mod sets;
pub mod settings;
mod sort;
#[cfg(feature = "app")]
pub mod view;

#[cfg(feature = "app")]
pub use embedded_graphics;
pub use line::Line;
use pocketwords_lists::characters;
#[cfg(feature = "std")]
#[doc(inline)]
pub use pocketwords_lists::text;
pub use rand_core;

/// Steps a search to its end.
fn finish<T>(mut step: impl FnMut() -> core::task::Poll<T>) -> T {
    loop {
        if let core::task::Poll::Ready(outcome) = step() {
            return outcome;
        }
    }
}
