//! Boggle: find words along paths of touching tiles.

mod board;
mod dice;
mod found;
mod path;
mod plant;
mod round;
mod rules;
mod search;
mod tiles;
mod trace;

pub use board::{Board, BoardError};
pub use found::Finders;
pub(crate) use found::FoundWords;
pub use path::{Cell, Path, PathError};
pub use round::{Refusal, Round};
pub use rules::{Clock, Rolls, Size, points};
pub use search::*;
pub use tiles::Tiles;
