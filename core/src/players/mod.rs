//! Who plays, and what they have done. [`SaveData`](crate::save::SaveData) keeps them.

#![cfg_attr(not(feature = "app"), allow(dead_code))]

mod calendar;
mod journey;
mod name;
mod progress;

use core::fmt;

pub(crate) use self::{
    calendar::{Calendar, Day, Month, Run},
    journey::Journey,
    progress::{Bar, PuzzleRecord, RECENT_ROUNDS},
};
pub use self::{
    name::{Name, NameError},
    progress::Progress,
};
pub use crate::play::PlayerId;

/// The most players with names. There is always room for the guest too.
pub const MAX_PLAYERS: usize = 256;

/// Someone who plays. What they have done is in a [`Progress`] for each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who they are.
    pub id: PlayerId,
    /// The guest has none. Given one, the guest is a player like any other.
    pub name: Option<Name>,
}

impl Player {
    /// The name, or "Guest".
    pub fn label(&self) -> &str {
        self.name.as_ref().map_or("Guest", Name::as_str)
    }
}

/// Why the players were left as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerError {
    /// There is no room for another player.
    Full,
    /// Another player has that name.
    NameTaken,
    /// The player has been removed.
    NoSuchPlayer,
}

impl fmt::Display for PlayerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "the scoreboard is full",
            Self::NameTaken => "another player has that name",
            Self::NoSuchPlayer => "that player is no longer on the scoreboard",
        })
    }
}

impl core::error::Error for PlayerError {}
