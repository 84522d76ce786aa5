//! Finding solutions, and dealing puzzles whose shortest solution is known.

mod anagrams;
mod exchange;
mod grid;
mod scramble;
mod solver;
mod way;
mod wayfinder;

pub use scramble::{DealError, Scramble};
pub use solver::{Solution, Solver};
pub use way::{NoWay, Way};
pub use wayfinder::{Effort, Wayfinder};
