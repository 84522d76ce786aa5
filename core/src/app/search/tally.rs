//! Counting a board's everyday words, and choosing one to hint at.

use core::task::Poll;

use crate::{
    boggle::{Round, Solver, points},
    dictionary::{Dictionary, Entry, ListSize, Word},
};

pub(crate) const SHORTEST: usize = 3;
/// Words of this length and more score alike, and are counted together.
pub(crate) const LONG: usize = 8;
/// Long enough to be worth a hint, short enough to be guessed from one.
const BEST_HINT_LETTERS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub found: u16,
    pub total: u16,
}

/// The everyday words of a board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    by_length: [Count; LONG - SHORTEST + 1],
    pub points: u32,
    pub longest: Option<Word>,
    /// A missed word to hint at.
    pub missed: Option<Word>,
}

impl Tally {
    pub fn of_length(&self, letters: usize) -> Count {
        self.by_length[letters.min(LONG) - SHORTEST]
    }

    pub fn all(&self) -> Count {
        let add = |sum: Count, count: &Count| Count {
            found: sum.found.saturating_add(count.found),
            total: sum.total.saturating_add(count.total),
        };
        self.by_length.iter().fold(Count::default(), add)
    }

    fn count_mut(&mut self, word: &str) -> &mut Count {
        &mut self.by_length[word.len().min(LONG) - SHORTEST]
    }
}

/// Whether the game may show or count a word that is on the board.
pub(super) fn is_listable(round: &Round, word: &str, entry: Entry) -> bool {
    !entry.is_blocked() && word.len() >= round.board().size().min_letters()
}

/// During a turn, the finds are that player's; afterwards they are everyone's.
pub(super) fn is_found(round: &Round, word: &str) -> bool {
    let finders = round.finders(word);
    if round.is_over() {
        finders.count() > 0
    } else {
        finders.contains(round.seat())
    }
}

pub(crate) fn owned(text: &str) -> Word {
    let mut word = Word::new();
    text.bytes().for_each(|letter| word.push(letter));
    word
}

pub(super) struct Counter<'a> {
    solver: Solver<'a>,
    tally: Tally,
    /// Of the word to hint at: whether it is outside the small list, and how far off the best length.
    least_misfit: Option<(bool, usize)>,
}

impl<'a> Counter<'a> {
    pub fn new(dictionary: Dictionary<'a>, round: &Round) -> Self {
        Self {
            solver: Solver::new(dictionary, &round.board()),
            tally: Tally::default(),
            least_misfit: None,
        }
    }

    pub fn step(&mut self, round: &Round) -> Poll<Tally> {
        let Self {
            solver,
            tally,
            least_misfit,
        } = self;
        let progress = solver.step(|word, entry| {
            if !entry.is_everyday() || !is_listable(round, word, entry) {
                return;
            }
            let count = tally.count_mut(word);
            count.total = count.total.saturating_add(1);
            tally.points += points(word.len());
            if tally
                .longest
                .is_none_or(|longest| longest.len() < word.len())
            {
                tally.longest = Some(owned(word));
            }
            let misfit = (
                !entry.is_in(ListSize::Small),
                word.len().abs_diff(BEST_HINT_LETTERS),
            );
            if is_found(round, word) {
                tally.count_mut(word).found += 1;
            } else if least_misfit.is_none_or(|least| misfit < least) {
                *least_misfit = Some(misfit);
                tally.missed = Some(owned(word));
            }
        });
        progress.map(|()| self.tally)
    }
}
