//! Boggle: find words along paths of touching tiles.

mod board;
mod dice;
mod found;
mod path;
mod plant;
mod round;
mod rules;
mod search;
pub(crate) mod stars;
mod terms;
mod tiles;
mod trace;

pub use board::{Board, BoardError};
pub use found::Finders;
pub(crate) use found::FoundWords;
#[cfg(feature = "app")]
pub(crate) use found::hash;
pub use path::{Cell, Path, PathError};
pub(crate) use round::RoundState;
pub use round::{Refusal, Round};
pub use rules::{Clock, Rolls, Seats, Size, points};
pub use search::*;
pub(crate) use terms::{SEATS, Seat, Strength, Terms};
pub use tiles::Tiles;
