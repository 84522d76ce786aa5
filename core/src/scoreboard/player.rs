//! One player's figures, and what each kind of game does to them.

use super::Name;
use crate::across::{Level, Puzzle};
use crate::boggle::{Clock, Round, Size};

/// A line of the [`Scoreboard`](super::Scoreboard). Counts stop at their maximum and never wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) name: Name,
    pub(crate) best: u32,
    pub(crate) best_was_hinted: bool,
    pub(crate) games: u32,
    pub(crate) total: u64,
    /// For each size and clock, one more than the best score, or 0 for none.
    /// A round has no room for words worth 65,535 points.
    pub(crate) mode_bests: [[u16; Clock::ALL.len()]; Size::ALL.len()],
    pub(crate) records: [LevelRecord; Level::ALL.len()],
    /// How many players this slot has had, which tells a newcomer from a change of name.
    pub(crate) generation: u16,
    /// Highest for whoever played last, and 0 for someone who has not.
    pub(crate) recency: u32,
    pub(crate) counted: Counted,
}

/// The last games that went into a player's figures, by serial number. If the power fails after
/// the player is saved and before the game is, this keeps the game from counting twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counted {
    pub(crate) round: u32,
    /// A bit for each seat of that round.
    pub(crate) seats: u8,
    pub(crate) puzzle: u32,
}

/// A player's AcrossWords figures at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct LevelRecord {
    pub(crate) solved: u32,
    pub(crate) at_par: u32,
    pub(crate) streak: u32,
}

impl LevelRecord {
    /// Puzzles solved, with hints or without.
    pub const fn solved(self) -> u32 {
        self.solved
    }

    /// Fresh deals solved at par or better, without a hint.
    pub const fn at_par(self) -> u32 {
        self.at_par
    }

    /// Fresh deals solved since one was last given up or won with no star.
    pub const fn streak(self) -> u32 {
        self.streak
    }
}

impl Player {
    /// An empty slot. All zero bytes, for state that starts in `.bss`.
    pub(crate) const VACANT: Self = Self {
        name: Name::NOBODY,
        best: 0,
        best_was_hinted: false,
        games: 0,
        total: 0,
        mode_bests: [[0; Clock::ALL.len()]; Size::ALL.len()],
        records: [LevelRecord {
            solved: 0,
            at_par: 0,
            streak: 0,
        }; Level::ALL.len()],
        generation: 0,
        recency: 0,
        counted: Counted {
            round: 0,
            seats: 0,
            puzzle: 0,
        },
    };

    /// The name, as it was first spelt.
    pub const fn name(&self) -> &Name {
        &self.name
    }

    /// The best Boggle score in any round.
    pub const fn best(&self) -> u32 {
        self.best
    }

    /// Whether that score was only ever reached with a hint.
    pub const fn best_was_hinted(&self) -> bool {
        self.best_was_hinted
    }

    /// Rounds of Boggle played.
    pub const fn games(&self) -> u32 {
        self.games
    }

    /// The sum of all those rounds' scores.
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// The best score on a fresh deal of this size and clock, played alone and without hints.
    pub fn best_for(&self, size: Size, clock: Clock) -> Option<u32> {
        u32::from(self.mode_bests[size as usize][clock as usize]).checked_sub(1)
    }

    /// The AcrossWords figures for a level.
    pub fn record(&self, level: Level) -> LevelRecord {
        self.records[level as usize]
    }

    pub(crate) const fn is_vacant(&self) -> bool {
        self.name.is_nobody()
    }

    pub(super) fn offer_best(&mut self, score: u32, hinted: bool) {
        if (score, !hinted) > (self.best, !self.best_was_hinted) {
            self.best = score;
            self.best_was_hinted = hinted;
        }
    }

    pub(super) fn add_score(&mut self, score: u32, hinted: bool, pack: u32) {
        if pack == 0 {
            self.offer_best(score, hinted);
        }
        self.games = self.games.saturating_add(1);
        self.total = self.total.saturating_add(score.into());
    }

    pub(crate) fn count_seat(&mut self, round: &Round, seat: u8, serial: u32) {
        let score = round.final_score(seat);
        self.add_score(score, round.is_hinted(), round.terms.outset.pack);
        // In pass and play, the later seats have had time to study the board.
        if round.origin().is_dealt()
            && !round.is_hinted()
            && round.seats() == 1
            && !round.terms.is_clear
            && round.terms.outset.pack == 0
        {
            let best = &mut self.mode_bests[round.board().size() as usize][round.clock() as usize];
            *best = u16::try_from(score + 1).unwrap_or(u16::MAX).max(*best);
        }
        if self.counted.round != serial {
            self.counted.round = serial;
            self.counted.seats = 0;
        }
        self.counted.seats |= 1 << seat;
    }

    pub(crate) fn count_puzzle(&mut self, puzzle: &Puzzle, serial: u32) {
        // Another program may have had the same puzzle open.
        let is_counted = core::mem::replace(&mut self.counted.puzzle, serial) == serial;
        if is_counted || puzzle.is_assisted() || puzzle.origin().number().is_none() {
            return;
        }
        let record = &mut self.records[puzzle.level() as usize];
        record.solved = record.solved.saturating_add(1);
        if puzzle.origin().is_dealt() {
            let at_par = puzzle.stars() == 3;
            record.at_par = record.at_par.saturating_add(at_par.into());
            // Or hints would keep a streak for ever.
            record.streak = if puzzle.stars() > 0 {
                record.streak.saturating_add(1)
            } else {
                0
            };
        }
    }

    pub(crate) fn end_streak(&mut self, level: Level) {
        self.records[level as usize].streak = 0;
    }
}
