//! What is kept between sittings, and the records that carry it to a store and back.
//!
//! A store is anything that maps a `u16` key to at most [`MAX_RECORD_LEN`] bytes and replaces
//! one record at a time, whole or not at all:
//!
//! ```
//! use std::collections::HashMap;
//! use pocketwords_core::save::SaveData;
//!
//! let mut store = HashMap::new();
//! let mut data = Box::new(SaveData::new());
//! data.scoreboard_mut().add("Ada".parse()?)?;
//! while data.has_changes() {
//!     data.save_next(|key, record| {
//!         store.insert(key, record.to_vec());
//!         Ok::<(), std::io::Error>(())
//!     })?;
//! }
//!
//! let mut next_day = Box::new(SaveData::new());
//! let report = next_day.load(|loader| {
//!     for (key, record) in &store {
//!         loader.accept(*key, record);
//!     }
//! });
//! assert!(!report.is_damaged());
//! assert_eq!(next_day.scoreboard().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod additions;
mod annex;
mod code;
mod data;
#[cfg(feature = "std")]
mod file;
mod load;
mod payload;
mod place;
mod profile;
#[cfg(feature = "app")]
mod progress;
mod puzzle;
mod record;
mod round;
mod write;

pub use data::{Game, SaveData};
#[cfg(feature = "std")]
pub use file::SharedSave;
pub use load::{LoadReport, Loader};
pub use record::{KEY_LIMIT, MAX_RECORD_LEN, is_record};
