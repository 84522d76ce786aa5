//! Chooses where each climb starts, in the search for the board with the most points.

use core::convert::Infallible;
use core::ops::ControlFlow;
use std::vec::Vec;

use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::Scorer;
use super::climb::Climber;
use crate::boggle::{Board, Size, Totals};
use crate::deal::below;
use crate::dictionary::{Dictionary, Entry, symbol};

/// After so many climbs that end no higher, a peak is left for a fresh board.
const PATIENCE: u32 = 15;
/// One start in so many is the peak slid along, and the others are the peak with a patch redrawn.
const STARTS_PER_SLIDE: usize = 4;
/// The fewest cells in a patch. It has under twice as many.
const PATCH: usize = 5;

impl Scorer<'_> {
    /// Searches for the board with the most points, and shows `visit` each board that it scores,
    /// until that breaks. A seed always gives the same boards, so give each thread its own.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pocketwords_core::boggle::{Scorer, Size};
    /// use pocketwords_core::dictionary::Dictionary;
    ///
    /// Scorer::new(Dictionary::builtin()).search_for_best(Size::Four, 1, |board, totals| {
    ///     if totals.points() < 2000 {
    ///         return ControlFlow::Continue(());
    ///     }
    ///     println!("{board} has {} points", totals.points());
    ///     ControlFlow::Break(())
    /// });
    /// ```
    pub fn search_for_best(
        &self,
        size: Size,
        seed: u64,
        mut visit: impl FnMut(&Board, Totals) -> ControlFlow<()>,
    ) {
        let mut starts = Starts {
            dictionary: self.dictionary,
            size,
            rng: XorShiftRng::seed_from_u64(seed),
        };
        let ControlFlow::Break(()) = search(&mut Climber::new(self, size, &mut visit), &mut starts);
    }
}

fn search(climber: &mut Climber<'_>, starts: &mut Starts<'_>) -> ControlFlow<(), Infallible> {
    loop {
        let (mut peak, mut points) = climber.climb(starts.fresh())?;
        let mut failures = 0;
        while failures < PATIENCE {
            let (other, other_points) = climber.climb(starts.near(&peak))?;
            failures += 1;
            if other_points > points {
                (peak, points, failures) = (other, other_points, 0);
            }
        }
    }
}

struct Starts<'d> {
    dictionary: Dictionary<'d>,
    size: Size,
    rng: XorShiftRng,
}

impl Starts<'_> {
    /// Words end to end, winding to and fro. So it scores even with a list that dice never spell.
    fn fresh(&mut self) -> Board {
        let roll = Board::roll(self.size, &mut self.rng);
        let draw = |_| self.dictionary.draw(&mut self.rng, Entry::is_listed);
        let words = (0..self.size.tiles()).filter_map(draw);
        let symbols = words.flat_map(|word| word.symbols.into_iter().take(word.len.into()));
        roll.edited(|letters| {
            for (letter, symbol) in letters.iter_mut().zip(symbols) {
                *letter = symbol::letters(symbol)[0] - b'a';
            }
            let rows = letters.chunks_mut(self.size.side().into());
            rows.skip(1).step_by(2).for_each(<[u8]>::reverse);
        })
    }

    /// A board that keeps most of what is good in `peak`, but is too far off for a climb to reach.
    fn near(&mut self, peak: &Board) -> Board {
        let (side, tiles) = (usize::from(self.size.side()), self.size.tiles());
        if self.below(STARTS_PER_SLIDE) == 0 {
            // One of the eight directions. What leaves by one edge comes in at the other.
            let (way, by) = (1 + self.below(8), [0, 1, side - 1]);
            return peak.edited(|letters| {
                letters.rotate_left(by[way / 3] * side);
                letters
                    .chunks_mut(side)
                    .for_each(|row| row.rotate_left(by[way % 3]));
            });
        }
        let (middle, count) = (self.below(tiles), PATCH + self.below(PATCH));
        let mut cells: Vec<usize> = (0..tiles).collect();
        cells.sort_by_key(|cell| {
            (cell / side).abs_diff(middle / side).pow(2)
                + (cell % side).abs_diff(middle % side).pow(2)
        });
        let fresh = self.fresh();
        peak.edited(|letters| {
            for &cell in &cells[..count] {
                letters[cell] = fresh.letters()[cell];
            }
        })
    }

    fn below(&mut self, bound: usize) -> usize {
        below(&mut self.rng, bound as u32) as usize
    }
}
