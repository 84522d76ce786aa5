//! A player's way through the levels.

use crate::play::LEVELS;

/// The levels without a star that are open at once, so that no one is stuck on one.
const OPEN_LEVELS: usize = 3;

/// The most stars won at each level, in two bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journey(pub [u8; LEVELS / 4]);

impl Journey {
    pub fn stars(&self, level: usize) -> u8 {
        self.0[level / 4] >> (level % 4 * 2) & 3
    }

    pub fn note(&mut self, level: usize, stars: u8) {
        self.0[level / 4] += stars.min(3).saturating_sub(self.stars(level)) << (level % 4 * 2);
    }

    pub fn total(&self) -> u32 {
        (0..LEVELS).map(|level| u32::from(self.stars(level))).sum()
    }

    pub fn is_open(&self, level: usize) -> bool {
        let skipped = (0..level).filter(|&earlier| self.stars(earlier) == 0);
        self.stars(level) > 0 || skipped.count() < OPEN_LEVELS
    }

    /// The open level after the furthest that has a star, or else the first of those with fewest.
    pub fn next(&self) -> usize {
        let furthest = (0..LEVELS).rfind(|&level| self.stars(level) > 0);
        let weakest = (0..LEVELS).min_by_key(|&level| self.stars(level));
        match furthest.map_or(0, |level| level + 1) {
            onward @ ..LEVELS if self.is_open(onward) => onward,
            _ => weakest.unwrap_or(0),
        }
    }
}
