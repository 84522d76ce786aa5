//! Joins what two programs did to one scoreboard.

use std::vec::Vec;

use super::{Player, PlayerId, Scoreboard, ScoreboardError};
use crate::boggle::Seat;

impl Scoreboard {
    /// Does to this scoreboard what was done to `base` to make `mine`.
    /// If `serials_are_unique`, a game that a player has counted in both counts once.
    pub(crate) fn replay(
        &mut self,
        base: &Self,
        mine: &Self,
        serials_are_unique: bool,
    ) -> Result<(), ScoreboardError> {
        let mut changed: Vec<_> = PlayerId::all()
            .filter(|&id| mine.slot(id) != base.slot(id))
            .collect();
        let mut newcomers = Vec::new();
        let mut renamed = Vec::new();
        for &id in &changed {
            let (before, after, theirs) = (base.slot(id), mine.slot(id), *self.slot(id));
            if before.is_same_player(after) && before.is_same_player(&theirs) {
                self.change(id, |player| player.gain(before, after, serials_are_unique));
                if after.name != before.name {
                    self.change(id, |player| player.name = after.name);
                    renamed.push((id, theirs.name));
                }
                continue;
            }
            if before.is_same_player(&theirs) {
                self.remove(id);
            }
            // This also brings back a player who was removed elsewhere while playing here.
            if !after.is_vacant() {
                newcomers.push(id);
            }
        }

        // Only now, so that two players can swap names.
        for (id, old_name) in renamed {
            let name = self.slot(id).name;
            if self
                .ranked()
                .any(|(other, player)| other != id && player.name.matches(&name))
            {
                self.change(id, |player| player.name = old_name);
            }
        }

        // Those who can keep their slots take them before anyone looks for another.
        newcomers.sort_by_key(|&id| !self.is_free(id));
        for id in newcomers {
            let newcomer = mine.slot(id);
            let place = match self.find(&newcomer.name) {
                None if self.is_free(id) => self.seat(id, newcomer.name),
                _ => self.add(newcomer.name)?,
            };
            self.change(place, |player| {
                player.gain(&Player::VACANT, newcomer, serials_are_unique)
            });
        }

        changed.retain(|&id| mine.slot(id).recency > base.slot(id).recency);
        changed.sort_by_key(|&id| mine.slot(id).recency);
        for id in changed {
            if let Some(place) = self.find(&mine.slot(id).name) {
                self.record(place, |_| ());
            }
        }
        for best in mine
            .pack_bests
            .iter()
            .filter(|best| !base.pack_bests.contains(best))
        {
            if let Some(player) = self.follow(base, mine, best.player) {
                self.offer_pack_best(player, best.pack, best.score.into(), best.was_hinted);
            }
        }
        Ok(())
    }

    /// After a replay, the seat of the player who had `seat` in `mine`.
    pub(crate) fn follow(&self, base: &Self, mine: &Self, seat: Seat) -> Option<Seat> {
        let Some(id) = mine.player_in(seat) else {
            return (seat == Seat::Guest).then_some(seat);
        };
        let stayed = base.player_in(seat).and(self.player_in(seat));
        stayed
            .or_else(|| self.find(&mine.slot(id).name))
            .map(|id| self.seat_of(id))
    }
}

impl Player {
    fn is_same_player(&self, other: &Self) -> bool {
        !self.is_vacant() && !other.is_vacant() && self.generation == other.generation
    }

    /// Whether the only rounds between `before` and `after` are seats that this player has too.
    fn has_same_seats(&self, before: &Self, after: &Self) -> bool {
        let seats = |player: &Self| {
            if player.counted.round == after.counted.round {
                player.counted.seats
            } else {
                0
            }
        };
        let added = seats(after) & !seats(before);
        added & !seats(self) == 0 && after.games.wrapping_sub(before.games) == added.count_ones()
    }

    /// Whether the only puzzle between `before` and `after` is one that this player has too.
    fn has_same_puzzle(&self, before: &Self, after: &Self) -> bool {
        let solved = |player: &Self| {
            player
                .records
                .iter()
                .map(|r| u64::from(r.solved))
                .sum::<u64>()
        };
        after.counted.puzzle != before.counted.puzzle
            && after.counted.puzzle == self.counted.puzzle
            && solved(after) <= solved(before) + 1
    }

    /// Adds the games that took `before` to `after`.
    fn gain(&mut self, before: &Self, after: &Self, serials_are_unique: bool) {
        let gain = |count: &mut u32, before, after: u32| {
            *count = count.saturating_add(after.saturating_sub(before));
        };
        self.offer_best(after.best, after.best_was_hinted);
        if !(serials_are_unique && self.has_same_seats(before, after)) {
            gain(&mut self.games, before.games, after.games);
            self.total = self
                .total
                .saturating_add(after.total.saturating_sub(before.total));
        }
        let bests = self.mode_bests.as_flattened_mut().iter_mut();
        for (best, &offered) in bests.zip(after.mode_bests.as_flattened()) {
            *best = offered.max(*best);
        }
        let has_puzzle = serials_are_unique && self.has_same_puzzle(before, after);
        for ((record, before), after) in self
            .records
            .iter_mut()
            .zip(before.records)
            .zip(after.records)
        {
            if !has_puzzle {
                gain(&mut record.solved, before.solved, after.solved);
                gain(&mut record.at_par, before.at_par, after.at_par);
                gain(&mut record.streak, before.streak, after.streak);
            }
            if after.streak < before.streak {
                record.streak = after.streak;
            }
        }
        if (after.counted.round, after.counted.seats)
            != (before.counted.round, before.counted.seats)
        {
            if self.counted.round != after.counted.round {
                (self.counted.round, self.counted.seats) = (after.counted.round, 0);
            }
            self.counted.seats |= after.counted.seats;
        }
        if after.counted.puzzle != before.counted.puzzle {
            self.counted.puzzle = after.counted.puzzle;
        }
    }
}
