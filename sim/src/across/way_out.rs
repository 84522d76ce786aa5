//! How `s` gets from the board as it stands to a solved one.

use pocketwords_core::across::{Puzzle, Rotation, Solver, WayBack};
use pocketwords_core::dictionary::Dictionary;

#[derive(Clone, Copy)]
pub enum Step {
    Rotate(Rotation),
    Undo(Rotation),
    Restart,
}

impl Step {
    pub fn take(self, puzzle: &mut Puzzle) {
        match self {
            Self::Rotate(rotation) => puzzle.rotate(rotation),
            Self::Undo(_) => drop(puzzle.undo()),
            Self::Restart => puzzle.restart(),
        }
    }
}

pub enum WayOut {
    Shortest(Vec<Step>),
    /// The solver cannot see far enough, but taking the moves back leads to a solution.
    Back(Vec<Step>),
    None,
}

pub fn find(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> WayOut {
    if let Some(steps) = shortest(puzzle, dictionary) {
        return WayOut::Shortest(steps);
    }
    let mut puzzle = puzzle.clone();
    let mut steps = Vec::new();
    while !puzzle.is_solved(&dictionary) {
        let step = match puzzle.way_back() {
            WayBack::Undo(rotation) => Step::Undo(rotation),
            WayBack::Restart => Step::Restart,
            WayBack::Unscramble(rotation) => Step::Rotate(rotation),
            // The dealt words are out of reach, but the letters given to `r` may be near others.
            _ => match step_to_start(&puzzle) {
                Some(step) => step,
                None => {
                    let rest = shortest(&puzzle, dictionary);
                    return rest.map_or(WayOut::None, |rest| WayOut::Back([steps, rest].concat()));
                }
            },
        };
        step.take(&mut puzzle);
        steps.push(step);
    }
    WayOut::Back(steps)
}

fn step_to_start(puzzle: &Puzzle) -> Option<Step> {
    let mut trial = puzzle.clone();
    trial.undo().map(Step::Undo).or_else(|| {
        trial.restart();
        (trial.board() != puzzle.board()).then_some(Step::Restart)
    })
}

fn shortest(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> Option<Vec<Step>> {
    let solution = Solver::new(dictionary, puzzle.list(), puzzle.board()).finish()?;
    Some(solution.moves().iter().copied().map(Step::Rotate).collect())
}
