//! The Tower, whose rules are in [`play::tower`](crate::play::tower).

use super::*;
use crate::line::Counted;
use crate::play::tower::WINNING_FLOOR;

/// Climb by making words, and by sliding the board to make better ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower;

impl Tower {
    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        Ok(query.is("game", "tower").then_some(Self))
    }
}

impl Rules for Tower {
    fn title(&self) -> Line {
        line("Tower")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("game=tower")
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Tower
    }

    fn min_letters(&self, _: Size) -> usize {
        3
    }

    fn goal(&self, game: &Game) -> Goal {
        Goal {
            is_reached: false,
            ..Goal::thirds(game.run().floors_cleared(), WINNING_FLOOR, "floor")
        }
    }

    fn credit(&self, game: &Game, outcome: &mut Outcome) {
        outcome.floors = game.run().floors_cleared();
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        Some(match game.run().floors_cleared() {
            0 => line("Out on floor 1"),
            floors @ ..WINNING_FLOOR => text!("{}!", Counted(floors, "floor")),
            floors => text!("Won, {floors} floors!"),
        })
    }
}
