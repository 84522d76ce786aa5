//! A small board, to be found to the last word.

use super::*;

/// Find every everyday word of four letters or more, with no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear;

impl Clear {
    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        Ok(query.is_mode("boggle", "clear").then_some(Self))
    }
}

impl Rules for Clear {
    fn title(&self) -> Line {
        line("Clear")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("game=boggle&mode=clear")
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Clear
    }

    fn min_letters(&self, _: Size) -> usize {
        4
    }

    fn is_to_clear(&self) -> bool {
        true
    }

    fn aim(&self, _: &Game, _: &Lexicon<'_>) -> Line {
        line("Find every word of 4+")
    }

    fn goal(&self, game: &Game) -> Goal {
        Goal::clear(game)
    }
}
