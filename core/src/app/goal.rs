//! What there is to aim for in a round: three stars, and the milestones on the way.

use super::search::{LONG, Tally};
use crate::{
    boggle::{Round, stars},
    journey::Goal,
    occasion::Occasion,
};

#[derive(Clone, Copy)]
pub(crate) struct Stars {
    pub earned: u8,
    /// In points, or in whatever the round's goal counts.
    pub progress: u32,
    /// The progress that earns each star.
    pub marks: [u32; 3],
}

impl Stars {
    /// For the seat whose turn it is, or was last.
    pub fn of(round: &Round, tally: &Tally) -> Self {
        Self::of_seat(round, round.seat(), tally)
    }

    pub fn of_seat(round: &Round, seat: u8, tally: &Tally) -> Self {
        let words = round.words().filter(|(_, finders)| finders.contains(seat));
        let (progress, marks) = match goal(round) {
            None => (round.raw_score(seat), tally.star_scores(round)),
            Some(goal @ Goal::Clear) => (
                tally.all().found.into(),
                goal.marks(tally.all().total.into(), 0),
            ),
            Some(goal) => (
                words.fold(0, |progress, (word, _)| goal.add(progress, word)),
                goal.marks(0, round.raw_score(0)),
            ),
        };
        let marks = marks.map(|mark| mark.max(1));
        let has_lost_third = round.is_hinted() && round.terms.outset.occasion != Occasion::Free;
        Self {
            earned: stars::earned(marks, progress, has_lost_third),
            progress,
            marks,
        }
    }

    /// What the next one needs.
    pub fn next_in(self) -> Option<u32> {
        let next = self.marks.iter().find(|&&mark| mark > self.progress);
        next.map(|mark| mark - self.progress)
    }
}

/// What ends the round when it is reached.
pub(crate) fn goal(round: &Round) -> Option<Goal> {
    round
        .terms
        .outset
        .occasion
        .goal()
        .or(round.terms.is_clear.then_some(Goal::Clear))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Cleared,
    Longest,
    /// Every everyday word of this many letters.
    Length(usize),
    Star(u8),
}

/// A word that has just scored.
#[derive(Clone, Copy)]
pub(crate) struct Scored {
    pub letters: usize,
    pub is_bonus: bool,
    pub stars_before: u8,
}

impl Milestone {
    /// The best of those that a word has reached. `tally` counts that word.
    pub fn reached(word: Scored, round: &Round, tally: &Tally) -> Option<Self> {
        let Scored {
            letters,
            is_bonus,
            stars_before,
        } = word;
        let stars = Stars::of(round, tally).earned;
        let is_longest = tally
            .longest
            .is_some_and(|longest| letters == longest.len());
        // A level has a goal of its own to keep in mind.
        let counts = !is_bonus && matches!(goal(round), None | Some(Goal::Clear));
        if counts && tally.all().is_complete() {
            Some(Self::Cleared)
        } else if counts && is_longest {
            Some(Self::Longest)
        } else if counts && tally.of_length(letters).is_complete() {
            Some(Self::Length(letters.min(LONG)))
        } else {
            (stars > stars_before).then_some(Self::Star(stars))
        }
    }
}
