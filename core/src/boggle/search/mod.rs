//! Finding every word on a board, and dealing boards that have enough of them.

mod prefix;
#[cfg(feature = "std")]
mod scorer;
mod shake;
mod solver;
mod sweep;
mod tray;
mod walk;

#[cfg(feature = "std")]
pub use scorer::Scorer;
pub use shake::Shake;
pub use solver::{Found, Solver, Totals};
