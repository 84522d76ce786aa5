//! One way through any game: a [`Spec`] names it, a [`Dealing`] deals it, a [`Game`] plays it, and
//! its [`Outcome`] says what it counts for.
//!
//! ```
//! use pocketwords_core::play::{Game, Lexicon, Spec};
//!
//! let words = Lexicon::builtin();
//! let spec: Spec = "game=boggle&board=fewostaljhivacrm".parse()?;
//! let mut game = Game::deal(spec, &words)?;
//! game.submit(&words, "chair")?;
//! game.end_turn();
//! assert_eq!(game.outcome().score(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of what a game can tell is only for screens.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod day;
mod dealing;
mod game;
mod levels;
mod lexicon;
mod link;
pub mod modes;
mod outcome;
mod puzzle;
mod rival;
mod round;
mod rules;
mod share;
mod spec;
pub(crate) mod stars;
mod study;
pub mod tower;

pub use self::{
    dealing::{Dealing, DealingError, Dealt},
    game::Game,
    lexicon::Lexicon,
    link::LinkError,
    modes::Mode,
    outcome::{Outcome, PlayerId},
    rival::Strength,
    round::{Count, Scored},
    share::Share,
    spec::{Kind, Seat, Spec},
};
pub(crate) use self::{
    game::{Spelling, State},
    levels::{CHAPTERS, LEVELS},
    outcome::{DayResult, SeatResult},
    round::LONG,
    rules::Goal,
    study::{Study, Tally},
};
