//! Plain Boggle.

use super::*;
use crate::boggle::{Board, Rolls};
use crate::play::link::{CLOCK, ROLLS, SIZE};

/// Score all that you can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Free {
    /// The board.
    pub size: Size,
    /// The length of a turn.
    pub clock: Clock,
    /// Whether thin boards are rolled again.
    pub rolls: Rolls,
}

impl Free {
    /// 4×4, untimed, with fair rolls.
    pub const PLAIN: Self = Self {
        size: Size::Four,
        clock: Clock::Untimed,
        rolls: Rolls::Fair,
    };

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let is_named = query.is_mode("boggle", "classic");
        is_named.then(|| Self::read_fields(query)).transpose()
    }

    pub(super) fn read_fields(query: &Query<'_>) -> Result<Self, LinkError> {
        let board: Option<Board> = query.get("board").and_then(|letters| letters.parse().ok());
        let size = board.map_or(SIZE.read(query)?, |board| board.size());
        Ok(Self {
            size,
            clock: CLOCK.read(query)?,
            rolls: ROLLS.read(query)?,
        })
    }
}

impl Rules for Free {
    fn title(&self) -> Line {
        line(["Boggle", "Big Boggle"][self.size as usize])
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("game=boggle")?;
        SIZE.write(f, self.size)?;
        CLOCK.write(f, self.clock)?;
        ROLLS.write(f, self.rolls)
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Roll(self.size, self.rolls)
    }

    fn clock(&self) -> Clock {
        self.clock
    }

    fn credit(&self, game: &Game, outcome: &mut Outcome) {
        outcome.is_scored = true;
        outcome.best_for =
            Some((self.size, self.clock)).filter(|_| outcome.is_fresh && !game.is_hinted());
    }
}
