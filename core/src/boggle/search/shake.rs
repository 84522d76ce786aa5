//! Deals a board, rolling again while it is too thin to enjoy.

use core::ops::ControlFlow;
use core::task::Poll;

use rand_xorshift::XorShiftRng;

use super::Solver;
use crate::boggle::{Board, Rolls, Size};
use crate::deal::DealNumber;
use crate::dictionary::Dictionary;

/// The common words on a fair board.
const FAIR_WORDS: u32 = 40;
/// A third of all rolls are thin, so only lists with few common words use every try.
const MAX_ROLLS: u32 = 48;
/// A roll that has words laid on it needs fewer.
const MAX_PLANTED_ROLLS: u32 = 6;
/// Choosing among rolls favours short words, and each of a few spelling words must come up.
const WORDS_PER_PLANTED_ROLL: usize = 32;
/// Keeps a deal under two seconds on the RP2040, whatever the lists.
const MAX_SLICES: u32 = 1200;

/// Deals the board that a number names.
///
/// A fair board is the first true roll of the dice with at least 40 common, unblocked words that
/// are long enough to play. If the lists are too small for that, it is the richest of a bounded
/// number of rolls.
///
/// ```
/// use pocketwords_core::boggle::{Rolls, Shake, Size, Solver};
/// use pocketwords_core::deal::DealNumber;
/// use pocketwords_core::dictionary::Dictionary;
///
/// let dictionary = Dictionary::builtin();
/// let board = Shake::new(dictionary, DealNumber::new(7), Size::Four, Rolls::Fair).finish();
/// assert!(Solver::new(dictionary, &board).totals().words() >= 40);
/// ```
#[derive(Clone, Debug)]
pub struct Shake<'d> {
    dictionary: Dictionary<'d>,
    rng: XorShiftRng,
    rolls_left: u32,
    slices_left: u32,
    roll: Tally,
    solver: Solver<'d>,
    best: Tally,
}

#[derive(Clone, Copy, Debug)]
struct Tally {
    board: Board,
    common_words: u32,
}

impl<'d> Shake<'d> {
    /// Makes the first roll. It does no searching yet.
    pub fn new(dictionary: Dictionary<'d>, number: DealNumber, size: Size, rolls: Rolls) -> Self {
        let mut rng = number.rng();
        let roll = Tally::roll(dictionary, size, &mut rng);
        Self {
            dictionary,
            rng,
            rolls_left: match rolls {
                Rolls::Fair if dictionary.planted_words() > 0 => {
                    MAX_PLANTED_ROLLS.min((dictionary.len() / WORDS_PER_PLANTED_ROLL) as u32)
                }
                Rolls::Fair => MAX_ROLLS,
                Rolls::Any => 0,
            },
            slices_left: MAX_SLICES,
            roll,
            solver: Solver::new(dictionary, &roll.board),
            best: roll,
        }
    }

    /// Does one short slice of the work. Once ready, it keeps giving the same board.
    pub fn step(&mut self) -> Poll<Board> {
        if !self.is_settled() {
            self.count_slice();
        }
        match self.is_settled() {
            true => Poll::Ready(self.best.board),
            false => Poll::Pending,
        }
    }

    /// Does all the remaining work.
    pub fn finish(mut self) -> Board {
        crate::finish(|| self.step())
    }

    fn is_settled(&self) -> bool {
        self.best.common_words >= FAIR_WORDS || self.rolls_left == 0 || self.slices_left == 0
    }

    fn count_slice(&mut self) {
        let size = self.roll.board.size();
        let progress = self.solver.slice(&mut |prefix, entry| {
            let counts = entry.is_common() && !entry.is_blocked();
            self.roll.common_words += u32::from(counts && prefix.letters() >= size.min_letters());
            ControlFlow::Continue(())
        });
        self.slices_left -= 1;
        if self.roll.common_words > self.best.common_words {
            self.best = self.roll;
        }
        if progress.is_ready() {
            self.rolls_left -= 1;
            self.roll = Tally::roll(self.dictionary, size, &mut self.rng);
            self.solver = Solver::new(self.dictionary, &self.roll.board);
        }
    }
}

impl Tally {
    fn roll(dictionary: Dictionary<'_>, size: Size, rng: &mut XorShiftRng) -> Self {
        Self {
            board: Board::roll_for(dictionary, size, rng),
            common_words: 0,
        }
    }
}
