//! The rules of both games and of the scoreboard, through the public API.

pub mod across;
mod boggle_board;
mod daily;
mod deals;
mod records;
mod release_1;
mod round;
mod scoreboard;

use std::fmt::Debug;
use std::str::FromStr;

use pocketwords_core::across::{Deal, Level, Scramble};
use pocketwords_core::boggle::{Clock, Seats};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize};
use pocketwords_core::rand_core::SeedableRng;
use pocketwords_core::save::SaveData;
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

pub fn with_round(board: &str, clock: Clock, seats: u8) -> Box<SaveData> {
    let mut data = Box::<SaveData>::default();
    data.start_round(parse(board), FRESH, clock, Seats::new(seats).unwrap());
    data
}

/// Plays the words and ends the turn.
pub fn take_turn(data: &mut SaveData, words: &str) {
    let round = data.round_mut().unwrap();
    for word in words.split_whitespace() {
        round.submit(&DICTIONARY, word).unwrap();
    }
    round.end_turn();
}
