//! Finding shortest solutions, and dealing puzzles whose shortest solution is known.

mod grid;
mod scramble;
mod solver;

pub use scramble::{DealError, Scramble};
pub use solver::{Solution, Solver};
