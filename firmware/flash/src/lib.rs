//! Where Pocketwords keeps things in a handheld's flash, and the UF2 files that put them there.
//!
//! ```text
//! | program and word lists | clues | notices | definitions | free | pack | saves |
//! ```
//!
//! A pack ends where the saves begin, so that it needs to know nothing of the firmware's size, and
//! reaches what lies after the program only if it must. The firmware and the PC's `pack` command share this
//! crate, which depends on nothing.
//!
//! ```
//! use pocketwords_flash::Board;
//!
//! let board: Board = "pico-lcd".parse()?;
//! let file: Vec<u8> = board.pack_uf2(b"the bytes of a pack")?.flatten().collect();
//! assert!(file.starts_with(b"UF2\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), no_std)]

mod board;
mod chip;
mod label;
pub mod uf2;

pub use board::*;
pub use chip::Chip;
pub use label::find_pack;

/// The least that the flash can erase.
pub const SECTOR_BYTES: usize = 4096;

/// What the saves take.
pub const SAVES_BYTES: usize = 256 * 1024;

/// The most that the program takes, with the built-in word lists.
pub const PROGRAM_BYTES: usize = 1152 * 1024;

/// The most that it takes with its clues, notices and definitions.
pub const IMAGE_BYTES: usize = 1728 * 1024;
