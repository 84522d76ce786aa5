//! The rules of both games and their links, through the public API.

mod across;
mod boggle_board;
mod deals;
mod links;
mod names;
mod release_1;
mod round;

use std::fmt::Debug;
use std::str::FromStr;

use pocketwords_core::across::{Deal, Level, Scramble};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize};
use pocketwords_core::rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

pub const DICTIONARY: Dictionary<'static> = Dictionary::builtin();
pub const FRESH: Origin = Origin::Dealt(DealNumber::new(123_456));
pub const RICH_4X4: &str = "perslatgsineters";
pub const RICH_5X5: &str = "rsclsdeiaegntrpiaesolmidc";

pub fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

pub fn seeded(seed: u64) -> XorShiftRng {
    XorShiftRng::seed_from_u64(seed)
}

pub fn deal(level: Level, origin: Origin) -> Deal {
    let scramble = Scramble::new(DICTIONARY, ListSize::Small, level, origin);
    scramble.unwrap().finish().unwrap()
}
