//! One Boggle board and one AcrossWords puzzle for each date, the same wherever the words are.
//!
//! They grow harder from Monday to Saturday, and ease off on Sunday.
//!
//! ```
//! use pocketwords_core::{across::Level, boggle::Round, daily, dictionary::Dictionary};
//!
//! let (dictionary, saturday) = (Dictionary::builtin(), "2026-12-26".parse()?);
//! assert_eq!(daily::puzzle(dictionary, saturday)?.level(), Level::Expert);
//!
//! let round = Round::new(daily::board(dictionary, saturday));
//! let line = daily::Share::of_round(dictionary, saturday, &round).to_string();
//! assert!(line.starts_with("Pocketwords Boggle 2026-12-26 ☆☆☆ 0 of "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::ops::RangeInclusive;

use crate::across::{Deal, DealError, Level, Scramble};
use crate::boggle::{Board, ClearShake};
use crate::date::Date;
use crate::deal::{DealNumber, Origin};
use crate::dictionary::{Dictionary, ListSize};
use crate::redeal::MAX_REDEALS;
pub use crate::share::Share;

/// The letters in a board's longest everyday word, at least.
const LONG: usize = 7;

pub(crate) struct Plan {
    /// The board's everyday words.
    words: RangeInclusive<u32>,
    /// Of the scores that stars usually take.
    pub star_percent: u32,
    pub level: Level,
}

const fn plan(words: RangeInclusive<u32>, star_percent: u32, level: Level) -> Plan {
    Plan {
        words,
        star_percent,
        level,
    }
}

static WEEK: [Plan; 7] = [
    plan(80..=110, 60, Level::Easy),
    plan(70..=90, 70, Level::Classic),
    plan(60..=80, 80, Level::Classic),
    plan(50..=65, 90, Level::Hard),
    plan(40..=55, 100, Level::Hard),
    plan(30..=40, 110, Level::Expert),
    plan(60..=80, 80, Level::Classic),
];

impl Plan {
    pub fn of(date: Date) -> &'static Self {
        &WEEK[date.weekday()]
    }
}

/// The date's own digits, after the number of deals that were too easy.
fn number(date: Date, redeals: u8) -> DealNumber {
    let (year, month) = (u32::from(date.year()), u32::from(date.month()));
    DealNumber::new(
        ((u32::from(redeals) * 10_000 + year) * 100 + month) * 100 + u32::from(date.day()),
    )
}

pub(crate) fn shake(dictionary: Dictionary<'_>, date: Date) -> ClearShake<'_> {
    ClearShake::with_words(
        dictionary,
        number(date, 0),
        Plan::of(date).words.clone(),
        LONG,
    )
}

/// The day's 4×4 board.
pub fn board(dictionary: Dictionary<'_>, date: Date) -> Board {
    shake(dictionary, date).finish()
}

pub(crate) fn scramble(
    dictionary: Dictionary<'_>,
    date: Date,
    redeals: u8,
) -> Result<Scramble<'_>, DealError> {
    let origin = Origin::Chosen(number(date, redeals));
    Scramble::new(dictionary, ListSize::Small, Plan::of(date).level, origin)
}

/// The day's puzzle, from the small list. Its par allows for the everyday words too.
///
/// # Errors
/// If that list has too few words for a puzzle.
pub fn puzzle(dictionary: Dictionary<'_>, date: Date) -> Result<Deal, DealError> {
    let mut redeals = 0;
    loop {
        let mut deal = scramble(dictionary, date, redeals)?.finish()?;
        let shortcut = deal.shortcut(dictionary).finish();
        if !deal.take_shortcut(shortcut, &dictionary) || redeals == MAX_REDEALS {
            return Ok(deal);
        }
        redeals += 1;
    }
}
