//! What the three programs share. This is no interface: any of it may change in any release.
//! To build on Pocketwords, use `pocketwords-core`.

#![doc(hidden)]
#![forbid(unsafe_code)]

pub mod across;
pub mod boggle;
pub mod commands;
pub mod save_file;

mod boards;
mod calendar;
mod console;
mod disk;
mod games;
mod handheld;
mod input;
mod lists;
mod output;
mod packs;
mod program;
mod script;
#[cfg(feature = "window")]
mod window;
