//! Finding every word on a board, and dealing boards that have enough of them.

mod breadth_first;
mod cells;
mod chooser;
mod clear;
mod prefix;
mod rating;
#[cfg(feature = "std")]
mod scorer;
mod shake;
mod solver;
mod walk;

pub use chooser::Chooser;
pub use clear::ClearShake;
#[cfg(feature = "std")]
pub use scorer::Scorer;
pub use shake::Shake;
pub use solver::{Found, Solver, Totals};
