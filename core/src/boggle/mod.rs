//! boggle

mod search;

pub use search::*;
