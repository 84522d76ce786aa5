//! Help with a puzzle: what it costs, and the way back when the solver finds nothing.

use super::{
    context::Context,
    nav::Nav,
    pages::Route,
    results::is_on_record,
    route::{Advice, Aid, Question},
};
use crate::across::{Puzzle, WayBack};

/// Asks first if the help would cost something. Auto-solve always does: it ends the puzzle.
pub(super) fn ask_for_aid(puzzle: &Puzzle, aid: Aid) -> Nav {
    if aid == Aid::Unveil && puzzle.words().is_none() {
        Nav::STAY
    } else if aid == Aid::Solve || is_on_record(puzzle) {
        Nav::open(Route::Question(Question::Assist(aid)))
    } else {
        give_aid(aid)
    }
}

pub(super) fn give_aid(aid: Aid) -> Nav {
    Nav::back_to(Route::Across).then(match aid {
        Aid::Unveil => Route::Unveiled,
        Aid::Hint | Aid::Solve => Route::Thinking(aid),
    })
}

/// Help ends a streak as giving up does, or it would be the way to keep one for ever.
pub(super) fn mark_assisted(cx: &mut Context<'_>) {
    cx.data.end_streak();
    if let Some(puzzle) = cx.data.puzzle_mut() {
        puzzle.mark_assisted();
    }
}

/// The next step of a sure way back to a solution, if there is one.
pub(super) fn way_back(puzzle: &Puzzle) -> Option<Advice> {
    match puzzle.way_back() {
        WayBack::Undo(_) => Some(Advice::Undo),
        WayBack::Restart => Some(Advice::Restart),
        WayBack::Unscramble(rotation) => Some(Advice::Rotate(rotation)),
        // Entered letters have no dealt words to go to, but a par proves their start solvable.
        _ if puzzle.par().is_none() || puzzle.moves() == 0 => None,
        _ if puzzle.can_undo() => Some(Advice::Undo),
        _ => Some(Advice::Restart),
    }
}
