//! Picks deal numbers whose boards are good.

use core::task::Poll;

use super::Shake;
use super::rating::{Criteria, Rater, Rating};
use crate::boggle::{Board, Rolls, Size};
use crate::deal::{Dealer, Origin};
use crate::dictionary::Dictionary;

/// Keeps a deal under two seconds on the RP2040. It is no less than one [`Shake`] may take.
const MAX_SLICES: u32 = 1200;

/// Takes numbers from a [`Dealer`] until one's own board, as [`Shake`] deals it, is good.
///
/// | Size | Everyday words | Letters in the longest |
/// |---|---|---|
/// | 4×4 | 40 to 80 | 7 or more |
/// | 5×5 | 60 to 120 | 8 or more |
///
/// Every tile of a good board is in some everyday word. If a bounded search finds none, it takes the
/// nearest. The number given to [`Dealer::starting_at`] stands, as does any with [`Rolls::Any`].
///
/// ```
/// use pocketwords_core::boggle::{Chooser, Rolls, Shake, Size};
/// use pocketwords_core::deal::Dealer;
/// use pocketwords_core::dictionary::Dictionary;
///
/// let (dictionary, mut dealer) = (Dictionary::builtin(), Dealer::from_entropy(1));
/// let (origin, board) = Chooser::new(dictionary, Size::Four, Rolls::Fair).finish(&mut dealer);
/// let number = origin.number().unwrap();
/// assert_eq!(Shake::new(dictionary, number, Size::Four, Rolls::Fair).finish(), board);
/// ```
#[derive(Clone, Debug)]
pub struct Chooser<'d> {
    dictionary: Dictionary<'d>,
    size: Size,
    rolls: Rolls,
    stage: Stage<'d>,
    slices_left: u32,
    /// With its penalty.
    best: Option<(Origin, Board, u32)>,
}

#[derive(Clone, Debug)]
enum Stage<'d> {
    Draw,
    /// With whether the board stands, however it rates.
    Shake(Origin, Shake<'d>, bool),
    Rate(Origin, Rater<'d>),
}

impl<'d> Chooser<'d> {
    /// Starts a deal. It takes no number yet.
    pub const fn new(dictionary: Dictionary<'d>, size: Size, rolls: Rolls) -> Self {
        Self {
            dictionary,
            size,
            rolls,
            stage: Stage::Draw,
            slices_left: MAX_SLICES,
            best: None,
        }
    }

    /// Does one short slice of the work. Once ready, it keeps giving the same deal.
    pub fn step(&mut self, dealer: &mut Dealer) -> Poll<(Origin, Board)> {
        match self.best {
            Some((origin, board, penalty)) if penalty == 0 || self.slices_left == 0 => {
                return Poll::Ready((origin, board));
            }
            _ => self.slices_left = self.slices_left.saturating_sub(1),
        }
        match &mut self.stage {
            Stage::Draw => self.draw(dealer),
            &mut Stage::Shake(origin, ref mut shake, stands) => {
                if let Poll::Ready(board) = shake.step() {
                    self.offer(origin, board, if stands { 0 } else { u32::MAX });
                    self.stage = Stage::Rate(origin, Rater::new(self.dictionary, board));
                }
            }
            &mut Stage::Rate(origin, ref mut rater) => {
                if let Poll::Ready(Rating { board, penalty, .. }) = rater.step(&good(self.size)) {
                    self.offer(origin, board, penalty);
                    self.stage = Stage::Draw;
                }
            }
        }
        Poll::Pending
    }

    /// Does all the remaining work.
    pub fn finish(mut self, dealer: &mut Dealer) -> (Origin, Board) {
        crate::finish(|| self.step(dealer))
    }

    /// Not inlined, so that its kilobytes of stack are not held through the searches.
    #[inline(never)]
    fn draw(&mut self, dealer: &mut Dealer) {
        // No board of a short list is good by these standards, so to search would only waste time.
        let is_short = self.dictionary.planted_words() > 0;
        let stands = dealer.is_at_given_number() || self.rolls == Rolls::Any || is_short;
        let origin = dealer.next_deal();
        let number = origin.number().expect("a dealer numbers its deals");
        let shake = Shake::new(self.dictionary, number, self.size, self.rolls);
        self.stage = Stage::Shake(origin, shake, stands);
    }

    fn offer(&mut self, origin: Origin, board: Board, penalty: u32) {
        if self.best.is_none_or(|(.., best)| penalty < best) {
            self.best = Some((origin, board, penalty));
        }
    }
}

const fn good(size: Size) -> Criteria {
    let (words, long) = match size {
        Size::Four => (40..=80, 7),
        Size::Five => (60..=120, 8),
    };
    Criteria {
        min_letters: size.min_letters(),
        words,
        long,
        shuns_blocked: false,
    }
}
