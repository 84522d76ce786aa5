//! Going through a board's words: to play the computers' turns, and to count what is there to find.

use core::task::{Poll, ready};

use super::rival::Rival;
use super::round::{Count, place_of};
use super::{Game, Kind, Lexicon, Seat};
use crate::boggle::{Board, Cell, Path, Solver};
use crate::dictionary::{Dictionary, Entry, ListSize, Word};

/// Long enough to be worth a hint, short enough to be guessed from one.
const BEST_HINT_LETTERS: usize = 5;

/// What is known of the everyday words that have not been found.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    counts: [Count; 6],
    /// The longest, or in the Tower the one that was worth most, with that worth.
    pub best: Option<(Word, u32)>,
    /// One to hint at.
    pub missed: Option<Word>,
    /// Of that word: whether it is hidden, no help with the goal, outside the small list, and how far off the best length.
    misfit: (bool, bool, bool, usize),
    /// A short and easy one, to teach with.
    pub lesson: Option<Path>,
    /// On a board to clear, for each tile: how many start on it, and whether any uses it.
    tiles: [[(u8, bool); 5]; 5],
}

impl Tally {
    /// How many missed words start on the tile. `None` if none uses it at all.
    pub fn starting_on(&self, cell: Cell) -> Option<u8> {
        let (starts, is_used) = self.tiles[usize::from(cell.row())][usize::from(cell.column())];
        is_used.then_some(starts)
    }

    fn add(&mut self, game: &Game, word: &str, entry: Entry) {
        let (board, is_easy) = (game.round.board(), entry.is_in(ListSize::Small));
        let count = &mut self.counts[place_of(word.len())];
        count.total = count.total.saturating_add(1);
        if game.has_found(word) {
            return count.found = count.found.saturating_add(1);
        }
        self.offer_best(word, word.len() as u32);
        if game.is_to_clear() {
            self.mark_tiles(&board, word);
        }
        let is_shorter = |path: Path| word.len() < path.cells().len();
        if game.round.score() <= 1 && is_easy && self.lesson.is_none_or(is_shorter) {
            self.lesson = board.trace(word);
        }
        let off_best = word.len().abs_diff(BEST_HINT_LETTERS);
        let misfit = (game.hides(word), !game.wants(word), !is_easy, off_best);
        if self.missed.is_none() || misfit < self.misfit {
            (self.missed, self.misfit) = (word.parse().ok(), misfit);
        }
    }

    fn offer_best(&mut self, word: &str, worth: u32) {
        if self.best.is_none_or(|(_, best)| worth > best) {
            self.best = word.parse().ok().zip(Some(worth));
        }
    }

    fn mark_tiles(&mut self, board: &Board, word: &str) {
        let (first, all) = (board.starts_of(word), board.tiles_of(word));
        for cell in board.cells().filter(|&cell| all.contains(cell)) {
            let (starts, is_used) =
                &mut self.tiles[usize::from(cell.row())][usize::from(cell.column())];
            (*starts, *is_used) = (starts.saturating_add(first.contains(cell).into()), true);
        }
    }
}

/// One pass over the board for each computer whose turn it is, and one for the tally.
pub(crate) struct Study<'d> {
    dictionary: Dictionary<'d>,
    solver: Solver<'d>,
    rival: Option<Rival>,
    tally: Tally,
}

impl<'d> Study<'d> {
    pub fn new(dictionary: Dictionary<'d>, game: &Game) -> Self {
        let board = match game.spec.kind() {
            Kind::Tower => game.run.before_last_word().board(),
            _ => game.round.board(),
        };
        let rival = match game.seats()[usize::from(game.round.seat())] {
            Seat::Computer(strength) if !game.is_over() => Some(Rival::new(strength)),
            _ => None,
        };
        Self {
            dictionary,
            solver: Solver::new(dictionary, &board),
            rival,
            tally: Tally::default(),
        }
    }

    pub fn step(&mut self, game: &mut Game) -> Poll<Tally> {
        let run = (game.spec.kind() == Kind::Tower).then(|| game.run.before_last_word());
        let (rival, tally, min_letters) = (&mut self.rival, &mut self.tally, game.min_letters());
        ready!(self.solver.step(|word, entry| match (&mut *rival, &run) {
            _ if !entry.is_everyday() || word.len() < min_letters => {}
            (Some(rival), _) => rival.see(word, entry, game.round.seat()),
            (_, Some(run)) => {
                let scores = |path: &Path| run.check(self.dictionary, path).is_ok();
                if let Some(path) = run.trace(word).filter(scores) {
                    tally.offer_best(word, run.worth(&path).points());
                }
            }
            _ => tally.add(game, word, entry),
        }));
        if let Some(rival) = &self.rival {
            rival.play(&mut game.round);
            self.pass_on(game);
            return Poll::Pending;
        }
        game.state.counts = self.tally.counts;
        Poll::Ready(self.tally)
    }

    /// Apart, so that a new solver's stack is not held through every step.
    #[inline(never)]
    fn pass_on(&mut self, game: &mut Game) {
        game.end_turn();
        *self = Self::new(self.dictionary, game);
    }
}

impl Game {
    /// Plays any computers' turns and counts the board's words, all at once.
    pub fn study(&mut self, words: &Lexicon<'_>) {
        if self.spec.kind() == Kind::Round {
            let mut study = Study::new(words.dictionary, self);
            while study.step(self).is_pending() {}
        }
    }
}
