//! The Tower: floor after floor of a few words each, on a board that slides and falls.
//!
//! ```
//! use pocketwords_core::boggle::Solver;
//! use pocketwords_core::deal::DealNumber;
//! use pocketwords_core::dictionary::Dictionary;
//! use pocketwords_core::play::tower::{Phase, Run};
//!
//! let dictionary = Dictionary::builtin();
//! let mut run = Run::new(dictionary, DealNumber::new(7));
//! while run.phase() == Phase::Playing {
//!     let paths = Solver::new(dictionary, &run.board()).map(|found| *found.path());
//!     let best = paths.max_by_key(|path| run.worth(path).points()).unwrap();
//!     run.play(dictionary, &best)?;
//! }
//! run.choose(dictionary, Some(0), None);
//! assert_eq!((run.floor(), run.charms().count()), (2, 1));
//! # Ok::<(), &str>(())
//! ```

mod charms;
mod deal;
mod floors;
mod moves;
mod run;
#[cfg(test)]
mod tests;
mod tiles;
mod worth;

pub use charms::{Charm, MAX_CHARMS, Twist};
pub use floors::WINNING_FLOOR;
pub use moves::Fall;
pub use run::{Phase, Run};
pub use worth::Worth;
