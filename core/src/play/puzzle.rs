//! Playing a game that has an AcrossWords board.

use super::rules::Goal;
use super::{Dealt, Game, Kind, Lexicon};
use crate::across::{Board, Effort, Puzzle, Rotation, Wayfinder};
use crate::dictionary::ListSize;
use crate::line::{Counted, Line, line, text};

impl Game {
    pub(super) fn begin_puzzle(&mut self, dealt: &Dealt, words: &Lexicon<'_>) {
        let letters = dealt.spec.puzzle_letters().unwrap_or(Board::BLANK);
        self.puzzle = match dealt.puzzle {
            Some(deal) => Puzzle::new(deal),
            None => Puzzle::entered(letters, ListSize::Small),
        };
        self.puzzle.is_strict = self.rules().is_strict();
        self.turn(words, |_| ());
    }

    /// Moves the puzzle's tiles, as by [`Puzzle::rotate`] or [`Puzzle::undo`]. A win ends the game.
    pub fn turn<T>(&mut self, words: &Lexicon<'_>, act: impl FnOnce(&mut Puzzle) -> T) -> T {
        let answer = act(&mut self.puzzle);
        self.state.is_begun |= self.puzzle.moves() > 0;
        self.state.is_solved = self.puzzle.is_solved(&words.dictionary);
        self.state.is_over |= self.state.is_solved;
        answer
    }

    /// Starts again from other letters, which keeps the puzzle out of the records.
    pub fn reset(&mut self, words: &Lexicon<'_>, board: Board) {
        self.assist();
        self.turn(words, |puzzle| puzzle.reset(board));
    }

    /// Notes that the player is shown a solution, which keeps the puzzle out of the records.
    pub fn assist(&mut self) {
        (self.state.is_assisted, self.state.is_begun) = (true, true);
    }

    /// Puts the dealt words in view, at the same cost.
    pub fn unveil(&mut self) {
        self.assist();
        self.state.is_unveiled = true;
    }

    /// Whether such help was taken.
    pub const fn is_assisted(&self) -> bool {
        self.state.is_assisted
    }

    /// Whether it is a puzzle that the player has solved alone.
    pub(crate) fn is_won(&self) -> bool {
        self.spec.kind() == Kind::Puzzle && self.state.is_solved && !self.is_assisted()
    }

    /// The four words to make, if they are in view.
    pub fn targets(&self) -> Option<Board> {
        let is_shown = self.rules().shows_words() || self.state.is_unveiled;
        self.puzzle.words().filter(|_| is_shown)
    }

    /// A search for the way on, which leads to the words that the player has been told of.
    pub fn wayfinder<'d>(&self, words: &Lexicon<'d>, effort: Effort) -> Wayfinder<'d> {
        let (dictionary, list, board) = (words.dictionary, self.puzzle.list(), self.puzzle.board());
        let sorted = |board: Board| {
            let mut letters = board.letters();
            crate::sort::sort(&mut letters);
            letters
        };
        let themed = self.puzzle.words().filter(|_| self.rules().is_fixed());
        let told = self.targets().or(themed);
        match told.filter(|&rows| sorted(rows) == sorted(board)) {
            _ if self.puzzle.is_strict => Wayfinder::new(dictionary, list, board, effort),
            Some(rows) => Wayfinder::to_words(dictionary, rows, board, effort),
            None if self.puzzle.has_words => {
                Wayfinder::with_everyday(dictionary, list, board, effort)
            }
            // Letters that were given, with no way to the list's words, may be meant for rarer ones.
            None => Wayfinder::with_everyday(dictionary, ListSize::Large, board, effort),
        }
    }

    /// A move from here that has been paid for, or what is left of one.
    pub(crate) fn hinted_move(&self) -> Option<Rotation> {
        let mut hints = self.state.hinted_moves.iter().rev();
        hints.find_map(|&(line, after)| self.puzzle.board().turn_to(line, after))
    }

    /// Gives the next move, for a star.
    pub(crate) fn hint_move(&mut self, rotation: Rotation) {
        let state = &mut self.state;
        if state.hinted_moves.is_full() {
            state.hinted_moves.remove(0);
        }
        let hint = (rotation.line(), self.puzzle.board().rotated(rotation));
        state.hinted_moves.push(hint).expect("room was made");
        (state.hints, state.is_begun) = (state.hints.saturating_add(1), true);
    }

    /// A star for a win, another within two of par and a third at par, less one for each hint.
    pub(super) fn puzzle_goal(&self) -> Goal {
        let (moves, par) = (self.puzzle.moves(), self.puzzle.par().map(u32::from));
        let earned = match par.map(|par| moves.saturating_sub(par)) {
            _ if !self.is_won() => 0_u8,
            Some(0) => 3,
            Some(1 | 2) => 2,
            _ => 1,
        };
        Goal::stars(earned.saturating_sub(self.state.hints))
    }

    pub(super) fn puzzle_verdict(&self) -> Line {
        let moves = self.puzzle.moves();
        match self.puzzle.par().map(u32::from) {
            _ if !self.state.is_solved => line("Given up"),
            _ if self.is_assisted() => line("Solved for you"),
            _ if self.is_hinted() => text!("Solved, {}", Counted(self.state.hints.into(), "hint")),
            Some(par) if moves < par => line("You beat par!"),
            Some(par) if moves == par => line("Solved at par!"),
            _ => text!("Solved in {moves}!"),
        }
    }
}
