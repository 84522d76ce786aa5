//! Boggle: find words along paths of touching tiles.

mod board;
mod dice;
mod path;
mod rules;
mod search;
mod trace;

pub use board::{Board, BoardError};
pub use path::{Cell, Path, PathError};
pub use rules::{Clock, Rolls, Seats, Size, points};
pub use search::*;
