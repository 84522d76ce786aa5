//! How `s` gets from the board as it stands to a solved one.

use pocketwords_core::across::{Board, Line, Puzzle, Rotation, Solver, WayBack};
use pocketwords_core::dictionary::{Dictionary, ListSize};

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
    /// Every shorter way spells a blocked word.
    Detour(Vec<Step>),
    /// The solver cannot see far enough, but taking the moves back leads to a solution.
    Back(Vec<Step>),
    None,
}

pub fn find(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> WayOut {
    if let Some(steps) = shortest(puzzle, dictionary) {
        return WayOut::Shortest(steps);
    }
    if let Some(steps) = detour(puzzle, dictionary) {
        return WayOut::Detour(steps);
    }
    let steps = way_back(puzzle, dictionary).and_then(|steps| {
        if !shows_blocked_word(puzzle, &steps, dictionary) {
            return Some(steps);
        }
        let mut puzzle = puzzle.clone();
        puzzle.restart();
        let rest = shortest(&puzzle, dictionary).or_else(|| detour(&puzzle, dictionary))?;
        Some([vec![Step::Restart], rest].concat())
    });
    steps.map_or(WayOut::None, WayOut::Back)
}

fn shows_blocked_word(puzzle: &Puzzle, steps: &[Step], dictionary: Dictionary<'_>) -> bool {
    let mut puzzle = puzzle.clone();
    steps.iter().any(|step| {
        step.take(&mut puzzle);
        puzzle.board().has_blocked_row(&dictionary)
    })
}

/// The solver's moves, unless it had to go by way of a blocked word.
fn clean_moves(board: Board, list: ListSize, dictionary: Dictionary<'_>) -> Option<Vec<Rotation>> {
    let solution = Solver::new(dictionary, list, board).finish()?;
    let is_clean = !solution.makes_blocked_word(board, &dictionary);
    is_clean.then(|| solution.moves().to_vec())
}

/// A move or two more than the solver sees, for a board that only blocked words keep it from solving.
fn detour(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> Option<Vec<Step>> {
    Solver::new(dictionary, puzzle.list(), puzzle.board())
        .any_steps()
        .finish()?;
    let mut openings = vec![(Vec::new(), puzzle.board())];
    for _ in 0..2 {
        let mut longer = Vec::new();
        for (moves, board) in openings {
            let turns_of = |line| (1..4).filter_map(move |distance| Rotation::new(line, distance));
            for turn in Line::ALL.into_iter().flat_map(turns_of) {
                let (moves, board) = ([&moves[..], &[turn]].concat(), board.rotated(turn));
                if board.has_blocked_row(&dictionary) || longer.iter().any(|(_, b)| *b == board) {
                    continue;
                }
                if let Some(rest) = clean_moves(board, puzzle.list(), dictionary) {
                    return Some(moves.into_iter().chain(rest).map(Step::Rotate).collect());
                }
                longer.push((moves, board));
            }
        }
        openings = longer;
    }
    None
}

fn way_back(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> Option<Vec<Step>> {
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
                None => return Some([steps, shortest(&puzzle, dictionary)?].concat()),
            },
        };
        step.take(&mut puzzle);
        steps.push(step);
    }
    Some(steps)
}

fn step_to_start(puzzle: &Puzzle) -> Option<Step> {
    let mut trial = puzzle.clone();
    trial.undo().map(Step::Undo).or_else(|| {
        trial.restart();
        (trial.board() != puzzle.board()).then_some(Step::Restart)
    })
}

fn shortest(puzzle: &Puzzle, dictionary: Dictionary<'_>) -> Option<Vec<Step>> {
    let moves = clean_moves(puzzle.board(), puzzle.list(), dictionary)?;
    Some(moves.into_iter().map(Step::Rotate).collect())
}
