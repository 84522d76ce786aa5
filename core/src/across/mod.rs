//! AcrossWords: rotate rows and columns until every row is a word.

mod board;
mod deal;
mod moves;
mod puzzle;
mod rotation;
mod search;

pub use board::{Board, BoardError};
pub use deal::{Deal, Level};
pub use moves::{Moves, Solution, Way};
pub use puzzle::Puzzle;
pub use rotation::{Line, Rotation, RotationError};
pub use search::*;
