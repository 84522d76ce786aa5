//! Climbs from one board to a peak, by a beam search that changes a tile or swaps two.
//!
//! Most moves ruin a rich board, and would ruin the boards next to it too. So a board hands down
//! what each move did to it, and a move is tried again only when it could have become good enough.

use core::ops::ControlFlow::{self, Continue};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::vec;
use std::vec::Vec;

use super::Scorer;
use super::nearby::Nearby;
use super::paths::Cells;
use crate::boggle::{Board, Size, Totals};

/// The boards in the beam. Many narrow climbs do better than a few wide ones.
const WIDTH: usize = 10;
/// How far one move may shift the effect of another, as a share of the board's points.
const DRIFT: f32 = 0.07;
/// The same, if the two moves have a cell in common.
const DRIFT_IN_PLACE: f32 = 0.25;

#[derive(Clone, Copy)]
enum Move {
    Change { cell: usize, letter: u8 },
    Swap(usize, usize),
}

impl Move {
    fn cells(self) -> Cells {
        match self {
            Self::Change { cell, .. } => 1 << cell,
            Self::Swap(a, b) => 1 << a | 1 << b,
        }
    }

    fn made_on(self, board: &Board) -> Board {
        board.edited(|letters| match self {
            Self::Change { cell, letter } => letters[cell] = letter,
            Self::Swap(a, b) => letters.swap(a, b),
        })
    }
}

/// What a move did when it was last tried.
#[derive(Clone, Copy)]
struct Effect {
    /// The points after it over those before, each plus one, as either may be zero.
    ratio: f32,
    /// The sum of the squared drifts since then.
    variance: f32,
}

impl Effect {
    const UNKNOWN: Self = Self {
        ratio: f32::INFINITY,
        variance: 0.0,
    };
}

/// What a board is handed by the one that it was made from.
struct Lead {
    /// One for each move.
    effects: Rc<[Effect]>,
    changed: Cells,
}

/// The best boards so far, by points and then shape. A board keeps its lead until it is explored.
type Beam = BTreeMap<(u32, Shape), (Board, Option<Lead>)>;

/// A number that a board shares with its turned and mirrored forms, which have the same words.
type Shape = u128;

/// Is shown each board that is scored, and may end the search.
pub(super) type Visit<'v> = dyn FnMut(&Board, Totals) -> ControlFlow<()> + 'v;

pub(super) struct Climber<'s> {
    nearby: Nearby<'s>,
    moves: Vec<Move>,
    /// The points of each board that this climb has scored.
    seen: HashMap<Shape, u32>,
    visit: &'s mut Visit<'s>,
}

impl<'s> Climber<'s> {
    pub(super) fn new(scorer: &'s Scorer<'s>, size: Size, visit: &'s mut Visit<'s>) -> Self {
        let moves_of = |cell| {
            let changes = (0..26).map(move |letter| Move::Change { cell, letter });
            changes.chain((0..cell).map(move |other| Move::Swap(cell, other)))
        };
        Self {
            nearby: Nearby::new(scorer),
            moves: (0..size.tiles()).flat_map(moves_of).collect(),
            seen: HashMap::new(),
            visit,
        }
    }

    /// The peak, and its points.
    pub(super) fn climb(&mut self, start: Board) -> ControlFlow<(), (Board, u32)> {
        let totals = self.nearby.totals(&start);
        (self.visit)(&start, totals)?;
        self.seen.clear();
        self.seen.insert(shape(&start), totals.points);
        let effects = vec![Effect::UNKNOWN; self.moves.len()].into();
        let changed = 0;
        let first = (start, Some(Lead { effects, changed }));
        let mut beam = Beam::from([((totals.points, shape(&start)), first)]);
        loop {
            let round: Vec<_> = beam
                .iter_mut()
                .rev()
                .filter_map(|(&(points, _), (board, lead))| Some((*board, points, lead.take()?)))
                .collect();
            if round.is_empty() {
                let ((points, _), (peak, _)) = beam.pop_last().expect("a beam never shrinks");
                return Continue((peak, points));
            }
            for (board, points, lead) in round {
                self.explore(&board, points, &lead, &mut beam)?;
            }
        }
    }

    /// Tries each move on `board` that could lead into the beam.
    fn explore(
        &mut self,
        board: &Board,
        points: u32,
        lead: &Lead,
        beam: &mut Beam,
    ) -> ControlFlow<()> {
        let last = beam.keys().next().filter(|_| beam.len() == WIDTH);
        let floor = last.map_or(0, |&(points, _)| points);
        let ratio = |after: u32| (after + 1) as f32 / (points + 1) as f32;
        self.nearby.centre_on(board);

        let (mut effects, mut better) = (lead.effects.to_vec(), Vec::new());
        for (step, effect) in self.moves.iter().zip(&mut effects) {
            let is_in_place = step.cells() & lead.changed != 0;
            effect.variance += if is_in_place { DRIFT_IN_PLACE } else { DRIFT }.powi(2);
            if effect.ratio + effect.variance.sqrt() < ratio(floor) {
                continue;
            }
            let next = step.made_on(board);
            let shape = shape(&next);
            let after = match self.seen.get(&shape) {
                Some(&after) => after,
                None => {
                    let totals = self.nearby.totals(&next);
                    (self.visit)(&next, totals)?;
                    self.seen.insert(shape, totals.points);
                    if totals.points > floor {
                        better.push(((totals.points, shape), next, step.cells()));
                    }
                    totals.points
                }
            };
            (effect.ratio, effect.variance) = (ratio(after), 0.0);
        }

        let effects: Rc<[Effect]> = effects.into();
        for (rank, next, changed) in better {
            let effects = Rc::clone(&effects);
            beam.insert(rank, (next, Some(Lead { effects, changed })));
            if beam.len() > WIDTH {
                beam.pop_first();
            }
        }
        Continue(())
    }
}

fn shape(board: &Board) -> Shape {
    const LETTER_BITS: u32 = 5;
    let (letters, side) = (board.letters(), isize::from(board.size().side()));
    // From each corner, along the rows and along the columns.
    let read = |down: isize, across: isize| {
        let corner = -(down.min(0) + across.min(0)) * (side - 1);
        (0..side).fold(0, |shape: Shape, row| {
            let line = (0..side).map(|column| corner + row * down + column * across);
            let line = line.fold(0, |line, cell| {
                line << LETTER_BITS | u32::from(letters[cell as usize])
            });
            shape << (LETTER_BITS * 5) | Shape::from(line)
        })
    };
    let corners = [(side, 1), (side, -1), (-side, 1), (-side, -1)];
    let readings = corners.map(|(a, b)| read(a, b).min(read(b, a)));
    readings.into_iter().fold(Shape::MAX, Shape::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_shares_its_shape_with_its_turned_and_mirrored_forms_alone() {
        let shape = |letters: &str| shape(&letters.parse().unwrap());
        let own = shape("zbcd efgh ijkl mnop");
        assert_eq!(shape("miez njfb okgc plhd"), own);
        assert_eq!(shape("ponm lkji hgfe dcbz"), own);
        assert_eq!(shape("dcbz hgfe lkji ponm"), own);
        assert_eq!(shape("zeim bfjn cgko dhlp"), own);
        assert_ne!(shape("efgh zbcd ijkl mnop"), own);
    }
}
