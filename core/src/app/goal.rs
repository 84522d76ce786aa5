//! What there is to aim for in a round: three stars, and the milestones on the way.

use super::search::{LONG, Tally};
use crate::boggle::{Round, points};

#[derive(Clone, Copy)]
pub(crate) struct Stars {
    pub earned: u8,
    /// What the next one needs: more points, or on a board to clear, more words.
    pub next_in: Option<u32>,
}

impl Stars {
    pub fn of(round: &Round, tally: &Tally) -> Self {
        Self::at(progress(round, tally), round, tally)
    }

    fn at(progress: u32, round: &Round, tally: &Tally) -> Self {
        let words = u32::from(tally.all().total);
        let marks = match round.terms.is_clear {
            true => [1, 2, 3].map(|thirds| (words * thirds).div_ceil(3)),
            false => tally.star_scores(round),
        };
        let marks = marks.map(|mark| mark.max(1));
        Self {
            earned: marks.iter().filter(|&&mark| mark <= progress).count() as u8,
            next_in: marks
                .iter()
                .find(|&&mark| mark > progress)
                .map(|mark| mark - progress),
        }
    }
}

fn progress(round: &Round, tally: &Tally) -> u32 {
    if round.terms.is_clear {
        tally.all().found.into()
    } else {
        round.score()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Cleared,
    Longest,
    /// Every everyday word of this many letters.
    Length(usize),
    Star(u8),
}

impl Milestone {
    /// The best of those that the word just found has reached. `tally` counts that word.
    pub fn reached(letters: usize, is_bonus: bool, round: &Round, tally: &Tally) -> Option<Self> {
        let gain = if round.terms.is_clear {
            (!is_bonus).into()
        } else {
            points(letters)
        };
        let now = progress(round, tally);
        let [before, stars] =
            [now.saturating_sub(gain), now].map(|at| Stars::at(at, round, tally).earned);
        let is_longest = tally
            .longest
            .is_some_and(|longest| letters == longest.len());
        if !is_bonus && tally.all().is_complete() {
            Some(Self::Cleared)
        } else if !is_bonus && is_longest {
            Some(Self::Longest)
        } else if !is_bonus && tally.of_length(letters).is_complete() {
            Some(Self::Length(letters.min(LONG)))
        } else {
            (stars > before).then_some(Self::Star(stars))
        }
    }
}
