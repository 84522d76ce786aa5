//! The ways to play, a file each. `docs/internals/architecture.md` has the recipe for another.

// Each mode takes these with `use super::*`.
use core::fmt;

use super::link::Query;
use super::rules::{Goal, Recipe, Rules};
use super::{Game, Lexicon, LinkError, Outcome, Seat, Spec};
use crate::boggle::{Clock, Size};
use crate::line::{Line, line, text};

macro_rules! modes {
    ($($module:ident::$mode:ident,)*) => {
        $(pub use $module::$mode;)*

        /// The rules of a game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum Mode {
            $(#[doc = concat!("See [`", stringify!($mode), "`].")] $mode($mode),)*
        }

        impl Mode {
            pub(super) fn rules(&self) -> &dyn Rules {
                match self {
                    $(Self::$mode(mode) => mode,)*
                }
            }

            /// The last mode of the table that knows the link.
            pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
                let mut found = None;
                $(found = $mode::read(query)?.map(Self::$mode).or(found);)*
                Ok(found)
            }
        }
    };
}

mod across;
mod clear;
mod contest;
mod day_board;
mod day_puzzle;
mod free;
mod hunt;
mod level;
mod tower;

modes! {
    free::Free,
    clear::Clear,
    contest::Match,
    across::Across,
    hunt::Hunt,
    level::Level,
    day_board::DayBoard,
    day_puzzle::DayPuzzle,
    tower::Tower,
}
