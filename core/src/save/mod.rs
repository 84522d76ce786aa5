//! What is kept between sittings, and the records that carry it to a store and back.
//!
//! A store is anything that maps a `u16` key to at most [`MAX_RECORD_LEN`] bytes and replaces one
//! record at a time, whole or not at all:
//!
//! ```
//! use std::collections::HashMap;
//! use pocketwords_core::save::SaveData;
//!
//! let mut store = HashMap::new();
//! let mut data = Box::new(SaveData::new());
//! data.add_player(Some("Ada".parse()?))?;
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
//! assert_eq!(next_day.players().count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "app"), allow(dead_code))]

mod data;
mod field;
#[cfg(feature = "std")]
mod file;
mod games;
mod legacy;
mod load;
mod players;
mod record;
mod schema;
mod table;

pub use data::SaveData;
#[cfg(feature = "std")]
pub use file::{MAX_FILE_LEN, is_save_file};
pub use games::{InHand, MAX_IN_HAND, NoRoom};
pub use load::{LoadReport, Loader};
pub use record::{KEY_LIMIT, MAX_RECORD_LEN, is_record};
pub use table::CHIP_CAPACITY;
