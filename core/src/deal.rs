//! Deal numbers: the short names by which two devices get the same game.

use core::fmt;
use core::str::FromStr;

use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// Names a deal. One number, one mode and one set of lists give one game on every device.
///
/// ```
/// use pocketwords_core::deal::DealNumber;
///
/// assert_eq!("271828".parse(), Ok(DealNumber::new(271_828)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DealNumber(u32);

impl DealNumber {
    /// Every `u32` names a deal.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The generator behind this deal. The seed is hashed, so neighbouring numbers are unrelated.
    pub(crate) fn rng(self) -> XorShiftRng {
        XorShiftRng::seed_from_u64(self.0.into())
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for DealNumber {
    type Err = DealNumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| DealNumberError)
    }
}

/// The text is not a [`DealNumber`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DealNumberError;

impl fmt::Display for DealNumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a deal number is a whole number from 0 to {}", u32::MAX)
    }
}

impl core::error::Error for DealNumberError {}

/// Where a board came from. Only a board that nobody could have practised sets a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Origin {
    /// The game picked the number.
    Dealt(DealNumber),
    /// The player picked the number, or is playing the deal again.
    Chosen(DealNumber),
    /// The player gave the letters.
    Entered,
}

impl Origin {
    /// The number that deals this board again, if there is one.
    pub const fn number(self) -> Option<DealNumber> {
        match self {
            Self::Dealt(number) | Self::Chosen(number) => Some(number),
            Self::Entered => None,
        }
    }

    pub(crate) const fn is_dealt(self) -> bool {
        matches!(self, Self::Dealt(_))
    }
}

/// Picks the number of each new deal.
///
/// ```
/// use pocketwords_core::deal::{DealNumber, Dealer, Origin};
///
/// let mut dealer = Dealer::starting_at(DealNumber::new(7));
/// assert_eq!(dealer.next_deal(), Origin::Chosen(DealNumber::new(7)));
/// assert!(matches!(Dealer::from_entropy(1).next_deal(), Origin::Dealt(_)));
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    rng: XorShiftRng,
    first: Option<DealNumber>,
    is_repeatable: bool,
}

impl Dealer {
    /// Six digits are quick to read out and to enter with a d-pad.
    const SIX_DIGITS: core::ops::Range<u32> = 100_000..1_000_000;

    /// A dealer whose numbers follow from `entropy` and whatever is stirred in later.
    pub fn from_entropy(entropy: u64) -> Self {
        Self {
            rng: XorShiftRng::seed_from_u64(entropy),
            first: None,
            is_repeatable: false,
        }
    }

    /// A dealer that gives `first`, then the same run of numbers every time.
    /// All of them could be practised, so all are [`Origin::Chosen`].
    pub fn starting_at(first: DealNumber) -> Self {
        Self {
            // Inverted, so that later numbers share no draws with the first board.
            rng: XorShiftRng::seed_from_u64(!u64::from(first.0)),
            first: Some(first),
            is_repeatable: true,
        }
    }

    /// Mixes in something unpredictable, such as the time of a press.
    /// A dealer made by [`starting_at`](Self::starting_at) ignores it.
    pub fn stir(&mut self, noise: u32) {
        if !self.is_repeatable {
            self.rng = XorShiftRng::seed_from_u64(self.rng.next_u64() ^ u64::from(noise));
        }
    }

    /// Whether the next deal is the one that was given to [`starting_at`](Self::starting_at).
    pub(crate) const fn is_at_given_number(&self) -> bool {
        self.first.is_some()
    }

    /// The next deal. Numbers that the dealer picks have six digits.
    pub fn next_deal(&mut self) -> Origin {
        if let Some(first) = self.first.take() {
            return Origin::Chosen(first);
        }
        let core::ops::Range { start, end } = Self::SIX_DIGITS;
        let number = DealNumber(start + below(&mut self.rng, end - start));
        if self.is_repeatable {
            Origin::Chosen(number)
        } else {
            Origin::Dealt(number)
        }
    }
}

/// An unbiased draw from `0..bound`, the same on 32 and 64 bits. It needs no division.
pub(crate) fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    assert!(bound > 0, "there is something to draw from");
    let spare_bits = (bound - 1).leading_zeros();
    loop {
        let draw = rng.next_u32().checked_shr(spare_bits).unwrap_or(0);
        if draw < bound {
            return draw;
        }
    }
}
