//! Deals a board that is small enough to clear.
//!
//! Few rolls make one, so this mends a roll: it changes one tile, often one that no word uses, and
//! keeps the change unless the board got worse.

use core::ops::RangeInclusive;
use core::task::Poll;

use rand_xorshift::XorShiftRng;

use super::rating::{BLOCKED, Criteria, Rater, Rating};
use crate::boggle::{Board, Size, Tiles};
use crate::deal::{DealNumber, below};
use crate::dictionary::{Dictionary, Word};

const CLEAR: Criteria = Criteria {
    min_letters: ClearShake::MIN_LETTERS,
    words: 15..=30,
    long: 7,
    shuns_blocked: false,
};
/// The first few boards are whole rolls, and the best of them is mended.
const WHOLE_ROLLS: u32 = 8;
/// The search ends by this count of boards, so that a faster solver would change no deal.
const MAX_BOARDS: u32 = 130;
/// Keeps a deal under two seconds on the RP2040, for lists far denser than the built-in ones.
const MAX_SLICES: u32 = 1400;

/// Deals the 4×4 Clear board that a number names.
///
/// It has 15 to 30 everyday words of four letters or more. One has seven letters or more, and every
/// tile is in some word. If a bounded search finds no such board, the deal is the nearest.
///
/// ```
/// use pocketwords_core::boggle::{ClearShake, Solver};
/// use pocketwords_core::deal::DealNumber;
/// use pocketwords_core::dictionary::Dictionary;
///
/// let board = ClearShake::new(Dictionary::builtin(), DealNumber::new(7)).finish();
/// let goals = Solver::new(Dictionary::builtin(), &board)
///     .filter(|found| found.entry().is_everyday() && found.word().len() >= ClearShake::MIN_LETTERS);
/// assert!((15..=30).contains(&goals.count()));
/// ```
#[derive(Clone, Debug)]
pub struct ClearShake<'d> {
    dictionary: Dictionary<'d>,
    criteria: Criteria,
    secret: Option<Word>,
    rng: XorShiftRng,
    rater: Rater<'d>,
    best: Rating,
    boards: u32,
    slices: u32,
}

impl<'d> ClearShake<'d> {
    /// The letters in the shortest word that has to be found.
    pub const MIN_LETTERS: usize = 4;

    /// Makes the first roll. It does no searching yet.
    pub fn new(dictionary: Dictionary<'d>, number: DealNumber) -> Self {
        Self::aiming_at(CLEAR, dictionary, number, None)
    }

    /// The same search, for a board that has `secret` on it, so many goals, and no blocked word.
    pub fn around(
        dictionary: Dictionary<'d>,
        number: DealNumber,
        secret: Option<Word>,
        words: RangeInclusive<u32>,
    ) -> Self {
        let criteria = Criteria {
            words,
            long: 0,
            shuns_blocked: true,
            ..CLEAR
        };
        Self::aiming_at(criteria, dictionary, number, secret)
    }

    fn aiming_at(
        criteria: Criteria,
        dictionary: Dictionary<'d>,
        number: DealNumber,
        secret: Option<Word>,
    ) -> Self {
        let mut rng = number.rng();
        // The first roll is the number's plain board, which this one should not give away.
        Board::roll_for(dictionary, Size::Four, &mut rng);
        let board = roll(dictionary, secret, &mut rng);
        Self {
            dictionary,
            criteria,
            secret,
            rng,
            rater: Rater::new(dictionary, board),
            best: Rating {
                board,
                penalty: u32::MAX,
                used: Tiles::NONE,
            },
            boards: 0,
            slices: 0,
        }
    }

    /// Does one short slice of the work. Once ready, it keeps giving the same board.
    pub fn step(&mut self) -> Poll<Board> {
        if self.best.penalty == 0 || self.boards == MAX_BOARDS || self.slices == MAX_SLICES {
            return Poll::Ready(self.best.board);
        }
        self.slices += 1;
        if let Poll::Ready(rating) = self.rater.step(&self.criteria) {
            self.boards += 1;
            if rating.penalty <= self.best.penalty {
                self.best = rating;
            }
            self.rater = Rater::new(self.dictionary, self.next_board());
        }
        Poll::Pending
    }

    /// Does all the remaining work.
    pub fn finish(mut self) -> Board {
        crate::finish(|| self.step())
    }

    fn next_board(&mut self) -> Board {
        const TRIES: usize = 24;
        // A blocked word may lie on the secret's own tiles, which mending leaves alone.
        if self.boards < WHOLE_ROLLS || self.best.penalty >= BLOCKED {
            return roll(self.dictionary, self.secret, &mut self.rng);
        }
        let (secret, best) = (self.secret, self.best.board);
        let keeps_secret = |board: &Board| secret.is_none_or(|word| board.trace(&word).is_some());
        let mut tries = (0..TRIES).map(|_| self.changed_board());
        tries.find(keeps_secret).unwrap_or(best)
    }

    fn changed_board(&mut self) -> Board {
        let roll = Board::roll_for(self.dictionary, Size::Four, &mut self.rng);
        let Rating { board, used, .. } = self.best;
        let tiles = Size::Four.tiles();
        let places = board.cells().enumerate();
        let unused = places.filter(|&(_, cell)| !used.contains(cell));
        // Every other change is anywhere, as a tile may be unused for want of a neighbour.
        let place = match unused.clone().count() as u32 {
            count @ 1.. if self.boards.is_multiple_of(2) => {
                let pick = below(&mut self.rng, count) as usize;
                unused.map(|(place, _)| place).nth(pick).unwrap_or(0)
            }
            _ => below(&mut self.rng, tiles as u32) as usize,
        };
        board.edited(|letters| letters[place] = roll.letters()[place])
    }
}

fn roll(dictionary: Dictionary<'_>, secret: Option<Word>, rng: &mut XorShiftRng) -> Board {
    match secret {
        Some(word) => Board::hiding(dictionary, &[&word], rng),
        None => Board::roll_for(dictionary, Size::Four, rng),
    }
}
