//! across

mod search;

pub use search::*;
