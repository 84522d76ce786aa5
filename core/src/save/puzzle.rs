//! The puzzle in hand: starting it, counting it, and the streak that it puts at stake.

use super::SaveData;
use crate::across::{self, Deal, Puzzle};
use crate::changes::Changes;
use crate::dictionary::ListSize;
use crate::scoreboard::{Player, PlayerId};

impl SaveData {
    /// The AcrossWords puzzle, from its start until it is counted or discarded.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle_place.is_taken.then_some(&self.puzzle)
    }

    /// The AcrossWords puzzle, to play it.
    pub fn puzzle_mut(&mut self) -> Option<&mut Puzzle> {
        self.order_games();
        self.puzzle_place.is_taken.then_some(&mut self.puzzle)
    }

    /// Starts a dealt puzzle in place of any other.
    pub fn start_puzzle(&mut self, deal: Deal) {
        self.place_puzzle(Puzzle::new(deal));
    }

    /// Starts a puzzle of the player's own letters in place of any other.
    pub fn start_entered_puzzle(&mut self, board: across::Board, list: ListSize) {
        self.place_puzzle(Puzzle::entered(board, list));
    }

    fn place_puzzle(&mut self, puzzle: Puzzle) {
        self.order_games();
        let lowest_serial = self.scoreboard.next_after(|player| player.counted.puzzle);
        self.puzzle_place.take(lowest_serial);
        // Programs that share a file count from the same number, so each skips ahead by chance.
        let serial = &mut self.puzzle_place.serial;
        *serial = serial.saturating_add(self.unique_serial % 8192);
        self.puzzle = puzzle;
        self.puzzle.changes = Changes::PLAYED;
    }

    /// Counts the puzzle as solved by a player, and discards it.
    ///
    /// An assisted or entered puzzle changes no record. A chosen deal counts as solved, but
    /// not towards par or a streak.
    ///
    /// False, with nothing changed, if there is no puzzle or the player has been removed.
    pub fn count_puzzle(&mut self, player: PlayerId) -> bool {
        let (puzzle, place) = (&self.puzzle, self.puzzle_place);
        let count = |player: &mut Player| player.count_puzzle(puzzle, place.serial);
        let counted = place.is_taken && self.scoreboard.record(player, count).is_some();
        if counted {
            self.discard_puzzle();
        }
        counted
    }

    /// Gives the puzzle up. If it was a fresh deal, begun without help, that ends the streak at
    /// its level of whoever solved a puzzle last.
    pub fn abandon_puzzle(&mut self) {
        if let Some(id) = self.streak_holder() {
            let (level, serial) = (self.puzzle.level(), self.puzzle_place.serial);
            self.scoreboard.change(id, |player| {
                player.end_streak(level);
                player.counted.puzzle = serial;
            });
        }
        self.discard_puzzle();
    }

    /// The player whose streak would end if the puzzle were given up now.
    fn streak_holder(&self) -> Option<PlayerId> {
        let puzzle = self.puzzle().filter(|puzzle| {
            puzzle.origin().is_dealt() && puzzle.is_begun && !puzzle.is_assisted()
        })?;
        let players = self.scoreboard.ranked();
        let (id, solver) =
            players.max_by_key(|(_, player)| (player.counted.puzzle, player.recency))?;
        (solver.record(puzzle.level()).streak() > 0).then_some(id)
    }

    /// Whether giving the puzzle up would end a streak.
    #[cfg(feature = "app")]
    pub(crate) fn streak_is_at_stake(&self) -> bool {
        self.streak_holder().is_some()
    }

    /// Ends the streak that is at stake, if any, and keeps the puzzle.
    #[cfg(feature = "app")]
    pub(crate) fn end_streak(&mut self) {
        if let Some(id) = self.streak_holder() {
            let level = self.puzzle.level();
            self.scoreboard
                .change(id, |player| player.end_streak(level));
        }
    }

    /// Forgets the puzzle, with no effect on any record.
    pub fn discard_puzzle(&mut self) {
        self.puzzle.changes.is_unsaved |= core::mem::take(&mut self.puzzle_place.is_taken);
    }
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use std::boxed::Box;

    use super::*;
    use crate::across::Level;
    use crate::deal::Origin;

    #[test]
    fn a_streak_can_end_while_its_puzzle_stays() {
        let mut data = Box::<SaveData>::default();
        let ada = data.scoreboard.add("Ada".parse().unwrap()).unwrap();
        let (words, list) = ("bush knew live took".parse().unwrap(), ListSize::Small);
        let deal = Deal::new(words, &[], Level::Easy, list, Origin::BLANK, None);
        data.start_puzzle(deal);
        data.count_puzzle(ada);
        data.start_puzzle(deal);
        assert!(!data.streak_is_at_stake());
        data.puzzle.rotate("a1".parse().unwrap());
        assert!(data.streak_is_at_stake());

        data.end_streak();
        data.catch_up_with_players();
        assert!(!data.streak_is_at_stake() && data.puzzle().is_some());
        assert_eq!(data.scoreboard.slot(ada).record(Level::Easy).streak(), 0);
    }
}
