//! The round in hand: starting it, and counting it for its players.

use super::SaveData;
use crate::boggle::{self, Clock, Round, RoundState, Seats};
use crate::changes::Changes;
use crate::deal::Origin;
use crate::scoreboard::PlayerId;

impl SaveData {
    /// The round of Boggle, from its start until it is discarded.
    pub fn round(&self) -> Option<&Round> {
        self.round_place.is_taken.then_some(&self.round)
    }

    /// The round of Boggle, to play it.
    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.order_games();
        self.round_place.is_taken.then_some(&mut self.round)
    }

    /// Starts a round in place of any other.
    pub fn start_round(
        &mut self,
        board: boggle::Board,
        origin: Origin,
        clock: Clock,
        seats: Seats,
    ) {
        self.order_games();
        let lowest_serial = self.scoreboard.next_after(|player| player.counted.round);
        self.round_place.take(lowest_serial);
        if self.unique_serial != 0 {
            self.round_place.serial = self.unique_serial;
            self.unique_serial = self.unique_serial.saturating_add(1);
        }
        self.round
            .begin(RoundState::opening(board, origin, clock, seats));
        self.round.changes = Changes::PLAYED;
        self.round_is_new = true;
    }

    /// Counts the next seat of a finished round for a player, or skips it for `None`.
    ///
    /// Every round goes into the player's best, games and total. Only a fresh deal, played
    /// alone and without hints, sets a best for its size and clock. The round stays until it is
    /// discarded.
    ///
    /// False, with nothing changed, if no seat is waiting or the player has been removed.
    pub fn count_seat(&mut self, player: Option<PlayerId>) -> bool {
        let (round, serial) = (&self.round, self.round_place.serial);
        let seat = round.counted_seats();
        if !self.round_place.is_taken || !round.is_over() || seat >= round.seats() {
            return false;
        }
        if let Some(id) = player {
            let counted = self
                .scoreboard
                .record(id, |p| p.count_seat(round, seat, serial));
            if counted.is_none() {
                return false;
            }
            let (player, score) = (self.scoreboard.seat_of(id), round.final_score(seat));
            self.scoreboard.offer_pack_best(
                player,
                round.terms.outset.pack,
                score,
                round.is_hinted(),
            );
        }
        self.round.state.counted |= 1 << seat;
        self.round.changes.is_unsaved = true;
        true
    }

    /// Forgets the round, counted or not.
    pub fn discard_round(&mut self) {
        self.round.changes.is_unsaved |= core::mem::take(&mut self.round_place.is_taken);
    }

    /// Whether a seat of the round in hand has gone to this player.
    #[cfg(feature = "app")]
    pub(crate) fn has_counted_round(&self, id: PlayerId) -> bool {
        let counted = self.scoreboard.slot(id).counted;
        self.round_place.is_taken && counted.round == self.round_place.serial && counted.seats != 0
    }
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use std::boxed::Box;

    use super::*;

    #[test]
    fn a_player_has_counted_only_the_round_they_were_named_for() {
        let mut data = Box::<SaveData>::default();
        let players = ["Ada", "Bo"].map(|name| data.scoreboard.add(name.parse().unwrap()).unwrap());
        for _ in 0..2 {
            data.start_round(
                boggle::Board::BLANK,
                Origin::Entered,
                Clock::Untimed,
                Seats::ONE,
            );
            assert!(!data.has_counted_round(players[0]));
            data.round.end_turn();
            data.count_seat(Some(players[0]));
            assert_eq!(players.map(|id| data.has_counted_round(id)), [true, false]);
        }
    }
}
