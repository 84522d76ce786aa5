//! Finding every word on a board, and dealing boards that have enough of them.

mod prefix;
mod shake;
mod solver;
mod sweep;
mod tray;
mod walk;

pub use shake::Shake;
pub use solver::{Found, Solver, Totals};
