//! Finds a shortest solution.
//!
//! A solution is an *opening*, then one last column turn, then row turns. Rows do not affect one
//! another, so those last turns are looked up and never searched. The search tries every opening,
//! for solutions of one move, then of two, and so on.

use core::fmt;
use core::task::Poll;

use super::grid::Grid;
use crate::across::{Board, Line, Rotation, Solution};
use crate::dictionary::{Dictionary, FourLetterWords, ListSize};

const MAX_MOVES: usize = Solution::MAX_MOVES;

/// The work in one slice, which is about a millisecond on the RP2040, whatever the list. The unit
/// is one question to the filter.
const SLICE_WORK: u32 = 1800;
const OPENING_WORK: u32 = 6;
const LOOK_UP_WORK: u32 = 16;

/// How many different sequences there are of up to 0, 1, 2, 3 and 4 moves, where turns of
/// parallel lines count in one order only.
const OPENINGS: [u32; MAX_MOVES] = [1, 25, 421, 6_685, 105_991];

/// Searches for a shortest solution of up to five moves, with no heap.
///
/// It never solves to a blocked word, and it takes a longer way rather than make one on the way.
/// If every way of up to five moves makes one, it gives the shortest, which
/// [`Solution::makes_blocked_word`] tells apart.
///
/// ```
/// use pocketwords_core::across::{Board, Solver};
/// use pocketwords_core::dictionary::{Dictionary, ListSize};
///
/// let dictionary = Dictionary::builtin();
/// let board: Board = "eush tnew bliv okko".parse()?;
/// let solution = Solver::new(dictionary, ListSize::Small, board).finish().unwrap();
/// assert_eq!(solution.moves().len(), 3);
/// assert!(solution.made_on(board).is_solved(&dictionary, ListSize::Small));
/// # Ok::<(), pocketwords_core::across::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Solver<'d> {
    words: FourLetterWords<'d>,
    /// The very rows to reach, if any words will not do.
    target: Option<Grid>,
    /// The length of the solutions being tried. All shorter ones are ruled out.
    length: usize,
    max_length: usize,
    /// Whether a move on the way may make a blocked word.
    takes_any_steps: bool,
    /// The first solution that was put aside for making one.
    last_resort: Option<Solution>,
    opening: Solution,
    /// The board after each count of the opening's moves.
    grids: [Grid; MAX_MOVES],
    openings_tried: u32,
    work: u32,
    outcome: Poll<Option<Solution>>,
}

impl<'d> Solver<'d> {
    /// The longest solution that is searched for.
    pub const MAX_MOVES: usize = MAX_MOVES;

    /// Starts a search for four words of `list`.
    pub fn new(dictionary: Dictionary<'d>, list: ListSize, board: Board) -> Self {
        let words = dictionary.four_letter_words(list);
        Self::unless_won(board.is_solved(&dictionary, list), words, board)
    }

    /// Starts a search for four words that are each in `list` or everyday. Where the lists came
    /// with no `everyday.txt`, it is the same as [`new`](Self::new).
    pub fn with_everyday(dictionary: Dictionary<'d>, list: ListSize, board: Board) -> Self {
        let words = dictionary.four_letter_words_with_everyday(list);
        let is_word = |(index, row)| {
            words.turn_to_word(row) == Some(0) || board.row_is_word(index, &dictionary, list)
        };
        Self::unless_won((0..).zip(Grid::of(&board).0).all(is_word), words, board)
    }

    /// Starts a search for those four rows, each in its place.
    pub(super) fn to_words(words: FourLetterWords<'d>, target: Board, board: Board) -> Self {
        Self {
            target: Some(Grid::of(&target)),
            ..Self::unless_won(board == target, words, board)
        }
    }

    /// Lets the moves on the way make blocked words, so that the solution is the shortest that a
    /// player could find. This is for a par, whose moves are not shown.
    #[must_use]
    pub fn any_steps(mut self) -> Self {
        self.takes_any_steps = true;
        self
    }

    /// Looks no further than this many moves.
    pub(crate) fn at_most(mut self, moves: usize) -> Self {
        self.max_length = self.max_length.min(moves);
        self
    }

    fn unless_won(is_won: bool, words: FourLetterWords<'d>, board: Board) -> Self {
        let mut solver = Self::within(MAX_MOVES, words, board);
        // A player who made a blocked word has still won, though the search would not say so.
        if is_won {
            solver.outcome = Poll::Ready(Some(Solution::EMPTY));
        }
        solver
    }

    pub(super) fn within(max_length: usize, words: FourLetterWords<'d>, board: Board) -> Self {
        Self {
            words,
            target: None,
            length: 0,
            max_length,
            takes_any_steps: false,
            last_resort: None,
            opening: Solution::EMPTY,
            grids: [Grid::of(&board); MAX_MOVES],
            openings_tried: 0,
            work: 0,
            outcome: Poll::Pending,
        }
    }

    /// Does one short slice of the search. It is ready with `None` when five moves cannot solve
    /// the board. Once ready, it keeps giving the same answer.
    pub fn step(&mut self) -> Poll<Option<Solution>> {
        self.work = 0;
        while self.outcome.is_pending() && self.work < SLICE_WORK {
            self.work += OPENING_WORK;
            if let Some(solution) = self.try_opening() {
                self.outcome = Poll::Ready(Some(solution));
            } else if !self.next_opening() {
                self.length += 1;
                if self.length > self.max_length {
                    self.outcome = Poll::Ready(self.last_resort);
                }
            }
        }
        self.outcome
    }

    /// Does all the remaining search. `None` if five moves cannot solve the board.
    pub fn finish(mut self) -> Option<Solution> {
        crate::finish(|| self.step())
    }

    /// How much of the longest possible search is done, in percent. It is 100 only when ready.
    pub fn progress(&self) -> u8 {
        let openings: u32 = OPENINGS[..self.max_length].iter().sum();
        match self.outcome {
            Poll::Ready(_) => 100,
            Poll::Pending => (self.openings_tried * 100 / (openings + 1)) as u8,
        }
    }

    fn try_opening(&mut self) -> Option<Solution> {
        let grid = self.grids[self.opening.len()];
        if self.opening.len() == 0 {
            let by_rows_alone = self.end_with_rows(&grid, self.opening);
            if by_rows_alone.is_some() || self.length == 0 {
                return by_rows_alone;
            }
        }
        self.openings_tried += 1;
        let first_column = match self.opening.moves().last().map(|turn| turn.line()) {
            Some(line) if !line.is_row() => usize::from(line.index()) + 1,
            _ => 0,
        };
        for column in first_column..4 {
            for distance in 1..4 {
                let is_promising = (0..4).all(|index| {
                    self.work += 1;
                    let row = grid.row_after(index, column, distance);
                    match &self.target {
                        None => self.words.may_turn_to_word(row),
                        Some(target) => target.turn_to(index, row).is_some(),
                    }
                });
                if is_promising {
                    let turn = rotation(Line::column(column as u8), distance as u8);
                    let solution = self.end_with_rows(&grid.rotated(turn), self.opening.then(turn));
                    if solution.is_some() {
                        return solution;
                    }
                }
            }
        }
        None
    }

    /// Adds the row turns that make four words of `grid`, if there are moves enough left.
    #[inline(never)]
    fn end_with_rows(&mut self, grid: &Grid, mut moves: Solution) -> Option<Solution> {
        for (index, row) in (0..).zip(grid.0) {
            self.work += LOOK_UP_WORK;
            match self.target.map_or_else(
                || self.words.turn_to_word(row),
                |target| target.turn_to(index.into(), row),
            )? {
                0 => {}
                _ if moves.len() == self.length => return None,
                distance => moves = moves.then(rotation(Line::row(index), distance)),
            }
        }
        if self.takes_any_steps {
            return Some(moves);
        }
        self.last_resort.get_or_insert(moves);
        self.in_clean_order(self.grids[0], moves, 0)
    }

    /// The moves from `made` on, in an order in which none makes a blocked word. The search tries
    /// turns of parallel lines in one order only, so their other orders are tried here.
    fn in_clean_order(&mut self, grid: Grid, moves: Solution, made: usize) -> Option<Solution> {
        let rest = &moves.moves()[made..];
        let Some(first) = rest.first() else {
            return Some(moves);
        };
        let is_parallel = |turn: &&Rotation| turn.line().is_row() == first.line().is_row();
        (made..)
            .zip(rest.iter().take_while(is_parallel))
            .find_map(|(place, &turn)| {
                self.work += LOOK_UP_WORK;
                let next = grid.rotated(turn);
                let mut new_rows = next.0.into_iter().filter(|row| !grid.0.contains(row));
                if new_rows.any(|row| self.words.is_blocked(row)) {
                    return None;
                }
                let mut moves = moves;
                moves.moves.swap(made, place);
                self.in_clean_order(next, moves, made + 1)
            })
    }

    /// Moves on, depth first, through the openings that leave a move for the column.
    /// False after the last, when the opening is empty again.
    fn next_opening(&mut self) -> bool {
        let mut next = None;
        if self.opening.len() + 1 < self.length {
            next = self.opening.first_turn_from(0);
        }
        loop {
            if let Some(turn) = next {
                let len = self.opening.len();
                self.grids[len + 1] = self.grids[len].rotated(turn);
                self.opening = self.opening.then(turn);
                return true;
            }
            let Some(last) = self.opening.pop() else {
                return false;
            };
            next = Rotation::new(last.line(), last.distance() + 1)
                .or_else(|| self.opening.first_turn_from(last.line() as usize + 1));
        }
    }
}

fn rotation(line: Option<Line>, distance: u8) -> Rotation {
    let turn = line.and_then(|line| Rotation::new(line, distance));
    turn.expect("the search turns only the board's lines, by 1 to 3")
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("board", &self.grids[0].board())
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}

impl Solution {
    /// Whether any move, made from `board`, spells a blocked word that was not there before it.
    pub fn makes_blocked_word(&self, mut board: Board, dictionary: &Dictionary<'_>) -> bool {
        self.moves().iter().any(|&turn| {
            let before = Grid::of(&board).0;
            board = board.rotated(turn);
            let mut rows = (0..).zip(Grid::of(&board).0);
            rows.any(|(index, row)| {
                !before.contains(&row) && dictionary.is_blocked(&board.row(index))
            })
        })
    }

    /// The first move worth adding on a line from `Line::ALL[from]` on. Turns of parallel lines
    /// commute, so they are tried in rising order only.
    fn first_turn_from(&self, from: usize) -> Option<Rotation> {
        let last = self.moves().last().map(|turn| turn.line());
        let may_follow =
            |line: &&Line| last.is_none_or(|last| line.is_row() != last.is_row() || **line > last);
        Rotation::new(*Line::ALL[from..].iter().find(may_follow)?, 1)
    }
}
