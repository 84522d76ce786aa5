//! Best scores with the words of a pack, which are not to be compared with any others.

use super::{Player, PlayerId, Scoreboard};
use crate::boggle::Seat;

/// As many as one record holds.
pub(crate) type PackBests = heapless::Vec<PackBest, 90>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackBest {
    pub player: Seat,
    pub pack: u32,
    pub score: u16,
    pub was_hinted: bool,
}

impl Scoreboard {
    /// The player, with their best in the pack of that id in place of their other bests. Games
    /// and totals are in all languages together. An id of 0 stands for no pack.
    pub fn get_with_pack(&self, id: PlayerId, pack: u32) -> Option<Player> {
        let mut player = *self.get(id)?;
        if pack != 0 {
            let best = self
                .pack_best(self.seat_of(id), pack)
                .map(|at| self.pack_bests[at]);
            player.best = best.map_or(0, |best| best.score.into());
            player.best_was_hinted = best.is_some_and(|best| best.was_hinted);
            player.mode_bests = Player::VACANT.mode_bests;
        }
        Some(player)
    }

    /// As [`record_score`](Self::record_score), for a round with the pack of that id.
    pub fn record_score_with_pack(
        &mut self,
        id: PlayerId,
        score: u32,
        pack: u32,
    ) -> Option<Player> {
        self.record(id, |player| player.add_score(score, false, pack))?;
        self.offer_pack_best(self.seat_of(id), pack, score, false);
        self.get_with_pack(id, pack)
    }

    fn pack_best(&self, player: Seat, pack: u32) -> Option<usize> {
        self.pack_bests
            .iter()
            .position(|best| (best.player, best.pack) == (player, pack))
    }

    /// With no room left it replaces a removed player's best, or else the lowest.
    pub(crate) fn offer_pack_best(
        &mut self,
        player: Seat,
        pack: u32,
        score: u32,
        was_hinted: bool,
    ) {
        let score = score.try_into().unwrap_or(u16::MAX);
        let offer = PackBest {
            player,
            pack,
            score,
            was_hinted,
        };
        let worth = |best: &PackBest| (self.may_have(best.player), best.score, !best.was_hinted);
        let least = || (0..self.pack_bests.len()).min_by_key(|&at| worth(&self.pack_bests[at]));
        match self
            .pack_best(player, pack)
            .or_else(|| least().filter(|_| self.pack_bests.is_full()))
        {
            _ if pack == 0 => return,
            Some(at) if worth(&self.pack_bests[at]) >= worth(&offer) => return,
            Some(at) => self.pack_bests[at] = offer,
            None => self.pack_bests.push(offer).expect("it is not full"),
        }
        self.pack_bests_are_unsaved = true;
    }
}
