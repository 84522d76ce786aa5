//! Help with a puzzle, and what it costs.

use super::{
    context::Context,
    nav::Nav,
    pages::Route,
    results::is_on_record,
    route::{Aid, Question},
};
use crate::across::{Board, Line, Puzzle, Rotation, Way};

/// Asks first if the help takes the puzzle out of the records, or ends it.
pub(super) fn ask_for_aid(puzzle: &Puzzle, aid: Aid) -> Nav {
    match aid {
        Aid::Unveil if puzzle.words().is_none() => Nav::STAY,
        Aid::Unveil if !is_on_record(puzzle) => give_aid(aid),
        _ => Nav::open(Route::Question(Question::Assist(aid))),
    }
}

pub(super) fn give_aid(aid: Aid) -> Nav {
    Nav::back_to(Route::Across).then(match aid {
        Aid::Unveil => Route::Unveiled,
        Aid::Solve => Route::Thinking(true),
    })
}

/// This ends a streak as giving up does, or it would be the way to keep one for ever.
pub(super) fn mark_assisted(cx: &mut Context<'_>) {
    cx.data.end_streak();
    if let Some(puzzle) = cx.data.puzzle_mut() {
        puzzle.mark_assisted();
    }
}

/// A puzzle's first hint is a word, its second a line, and the rest are moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// That row of that board.
    Word(Board, u8),
    Line(Line),
    Move(Rotation),
}

/// A way that was found from some board. Hints keep to it while the player does, because a
/// search from further along a long way may find another that is no shorter.
#[derive(Clone, Copy)]
pub(super) struct Guide {
    pub start: Board,
    pub way: Way,
}

impl Guide {
    /// The turn that takes `board` on along the way, if it is on it or part of a move short.
    pub fn next_move(&self, board: Board) -> Option<Rotation> {
        let (mut after, mut next) = (self.start, None);
        for &step in self.way.moves() {
            after = after.rotated(step);
            let mut turns = (1..4).filter_map(|distance| Rotation::new(step.line(), distance));
            next = turns
                .find(|&turn| board != after && board.rotated(turn) == after)
                .or(next);
        }
        next
    }

    /// The hint after `taken` others.
    pub fn hint(&self, board: Board, taken: u8) -> Option<Hint> {
        let next = self.next_move(board)?;
        let end = self
            .way
            .moves()
            .iter()
            .fold(self.start, |board, &step| board.rotated(step));
        let unmade = (0..4).find(|&row| *end.row(row) != *board.row(row));
        Some(match (taken, unmade) {
            (0, Some(row)) => Hint::Word(end, row),
            (0 | 1, _) => Hint::Line(next.line()),
            _ => Hint::Move(next),
        })
    }
}

impl Hint {
    /// What is left of it once the player has made `made`, and has `board`.
    pub(super) fn after(self, made: Rotation, board: Board) -> Option<Self> {
        match self {
            Self::Word(end, row) if (0..4).all(|own| *board.row(own) != *end.row(row)) => {
                Some(self)
            }
            Self::Line(line) if line == made.line() => Some(self),
            Self::Move(wanted) if wanted.line() == made.line() => {
                let distance = (4 + wanted.distance() - made.distance()) % 4;
                Rotation::new(made.line(), distance).map(Self::Move)
            }
            _ => None,
        }
    }
}
