//! The ways to play: their rules, with no screens.

pub mod tower;
