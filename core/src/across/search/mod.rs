//! Finding solutions, and dealing puzzles whose shortest solution is known.

mod anagrams;
mod exchange;
mod grid;
mod scramble;
mod solver;
mod wayfinder;

pub use scramble::{DealError, Scramble};
pub use solver::Solver;
pub use wayfinder::{Effort, NoWay, Wayfinder};
