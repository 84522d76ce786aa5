//! Counting a board's everyday words, and choosing one to hint at.

use core::task::Poll;

use crate::{
    boggle::{Board, Cell, Path, Round, Solver, points, stars},
    daily::Plan,
    dictionary::{Dictionary, Entry, ListSize, Word},
    occasion::Occasion,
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

impl Count {
    pub fn is_complete(self) -> bool {
        self.found == self.total && self.total > 0
    }
}

/// The everyday words of a board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    by_length: [Count; LONG - SHORTEST + 1],
    pub points: u32,
    pub longest: Option<Word>,
    /// How far they go towards a level's goal.
    pub reach: u32,
    /// A missed word to hint at.
    pub missed: Option<Word>,
    /// An easy word with a diagonal in it, to teach with.
    pub lesson: Option<Path>,
    /// On a board to clear, for each tile: how many missed words start on it, and whether any
    /// uses it.
    tiles: [[(u8, bool); 5]; 5],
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

    /// How many missed words start on the tile. `None` if none uses it at all.
    pub fn starting_on(&self, cell: Cell) -> Option<u8> {
        let (starts, is_used) = self.tiles[usize::from(cell.row())][usize::from(cell.column())];
        is_used.then_some(starts)
    }

    /// The scores that earn one, two and three stars.
    pub fn star_scores(&self, round: &Round) -> [u32; 3] {
        stars::goals(
            self.by_length.map(|count| count.total),
            round.board().size(),
            round.clock(),
            match round.terms.outset.occasion {
                Occasion::Day { date, .. } => Plan::of(date).star_percent,
                _ => 100,
            },
        )
    }

    fn note_missed(&mut self, board: &Board, word: &str) {
        let (first, all) = (board.starts_of(word), board.tiles_of(word));
        for cell in board.cells().filter(|&cell| all.contains(cell)) {
            let (starts, is_used) =
                &mut self.tiles[usize::from(cell.row())][usize::from(cell.column())];
            (*starts, *is_used) = (starts.saturating_add(first.contains(cell).into()), true);
        }
    }

    /// The shortest will do best.
    fn offer_lesson(&mut self, board: &Board, word: &str) {
        let is_diagonal =
            |pair: &[Cell]| pair[0].row() != pair[1].row() && pair[0].column() != pair[1].column();
        if self
            .lesson
            .is_none_or(|path| word.len() < path.cells().len())
        {
            let path = board
                .trace(word)
                .filter(|path| path.cells().windows(2).any(is_diagonal));
            self.lesson = path.or(self.lesson);
        }
    }

    fn count_mut(&mut self, word: &str) -> &mut Count {
        &mut self.by_length[word.len().min(LONG) - SHORTEST]
    }
}

/// Whether the game may show or count a word that is on the board.
pub(super) fn is_listable(round: &Round, word: &str, entry: Entry) -> bool {
    !entry.is_blocked() && word.len() >= round.min_letters()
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
    /// Of the word to hint at: whether it is no help with a level's goal, whether it is outside the
    /// small list, and how far off the best length.
    least_misfit: Option<(bool, bool, usize)>,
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
        let goal = round.terms.outset.occasion.goal();
        let progress = solver.step(|word, entry| {
            if !entry.is_everyday() || !is_listable(round, word, entry) {
                return;
            }
            let count = tally.count_mut(word);
            count.total = count.total.saturating_add(1);
            tally.points += points(word.len());
            tally.reach = goal.map_or(0, |goal| goal.add(tally.reach, word));
            if tally
                .longest
                .is_none_or(|longest| longest.len() < word.len())
            {
                tally.longest = Some(owned(word));
            }
            let misfit = (
                goal.is_some_and(|goal| !goal.wants(word)),
                !entry.is_in(ListSize::Small),
                word.len().abs_diff(BEST_HINT_LETTERS),
            );
            if is_found(round, word) {
                return tally.count_mut(word).found += 1;
            }
            if round.terms.is_clear {
                tally.note_missed(&round.board(), word);
            }
            if round.score() == 0 && entry.is_in(ListSize::Small) {
                tally.offer_lesson(&round.board(), word);
            }
            if least_misfit.is_none_or(|least| misfit < least) {
                *least_misfit = Some(misfit);
                tally.missed = Some(owned(word));
            }
        });
        progress.map(|()| self.tally)
    }
}
