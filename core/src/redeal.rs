//! A puzzle is dealt by its own list, but any word wins it. So it may be easier than it was meant
//! to be, and is then dealt again.

use crate::across::{Deal, Solution, Solver};
use crate::dictionary::Dictionary;

/// Enough to make a puzzle that is too easy rare, and few enough for lists that have no other.
pub(crate) const MAX_REDEALS: u8 = 4;

impl Deal {
    /// Looks for a way through the everyday words that is shorter than par.
    pub(crate) fn shortcut<'d>(&self, dictionary: Dictionary<'d>) -> Solver<'d> {
        let moves = self
            .par()
            .map_or(0, |par| usize::from(par).saturating_sub(1));
        Solver::with_everyday(dictionary, self.list(), self.board())
            .any_steps()
            .at_most(moves)
    }

    /// Takes that search's answer as par, and tells whether the deal is too easy.
    pub(crate) fn take_shortcut(
        &mut self,
        shortcut: Option<Solution>,
        dictionary: &Dictionary<'_>,
    ) -> bool {
        self.par = shortcut
            .map(|solution| solution.moves().len() as u8)
            .or(self.par);
        self.par < Some(self.unscramble().len() as u8) || self.board().is_accepted(dictionary)
    }
}
