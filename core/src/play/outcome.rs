//! What a game counts for.

use heapless::Vec;

use super::Kind;
use crate::across::Level;
use crate::boggle::{Clock, Size};
use crate::date::Date;

/// Names a player for good, through any change of name. No later player gets the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(crate) u32);

/// A game's result. The summary, the share text and the records all read this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) language: u32,
    /// One for each seat that is a player's.
    pub(crate) results: Vec<SeatResult, 4>,
    /// Whether scores go on Boggle's scoreboard.
    pub(crate) is_scored: bool,
    pub(crate) is_hinted: bool,
    pub(crate) is_cleared: bool,
    /// Whether nobody could have practised the deal.
    pub(crate) is_fresh: bool,
    /// The size and clock for which the score may be a best.
    pub(crate) best_for: Option<(Size, Clock)>,
    /// The level of a puzzle that goes in the records, and whether it was solved.
    pub(crate) puzzle: Option<(Level, bool)>,
    /// A level of the journey, from 0.
    pub(crate) level: Option<u8>,
    pub(crate) day: Option<DayResult>,
    /// The Tower's floors that were cleared.
    pub(crate) floors: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatResult {
    pub player: PlayerId,
    pub score: u32,
    pub stars: u8,
}

/// For the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub date: Date,
    pub kind: Kind,
    /// Only the first try earns stars.
    pub is_first_try: bool,
    pub keeps_streak: bool,
    pub has_secret: bool,
}

impl Outcome {
    /// The first player's score.
    pub fn score(&self) -> u32 {
        self.results.first().map_or(0, |result| result.score)
    }

    /// The first player's stars.
    pub fn stars(&self) -> u8 {
        self.results.first().map_or(0, |result| result.stars)
    }

    /// The same result as a plain round of that player's, with that score.
    #[must_use]
    pub fn given_to(&self, player: PlayerId, score: u32) -> Self {
        let (mut outcome, stars) = (self.clone(), self.stars());
        let result = SeatResult {
            player,
            score,
            stars,
        };
        (outcome.results, outcome.day) = ([result].into(), None);
        outcome
    }
}
