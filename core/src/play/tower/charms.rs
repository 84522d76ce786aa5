//! The charms and the twists, as rows of two tables.

use Count::*;
use Effect::*;
use Which::*;

/// How many charms a player can hold.
pub const MAX_CHARMS: usize = 5;

/// A change to the rules, which the player picks and keeps.
#[derive(Debug, PartialEq, Eq)]
pub struct Charm {
    /// At most 10 characters.
    pub name: &'static str,
    /// What it does, in at most 38 characters that wrap to two lines of 22.
    pub text: &'static str,
    pub(super) effects: &'static [Effect],
}

/// A charm that works against the player, for one floor.
pub type Twist = Charm;

/// Sums come before products, so the order of a player's charms does not change a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Adds to the value of some tiles.
    Raise(Which, u8),
    /// Multiplies the value of some tiles.
    Scale(Which, u8),
    /// Adds to a word's value, for each that is counted.
    Value(Count, u8),
    /// Adds to a word's factor, for each that is counted.
    Factor(Count, u8),
    /// Multiplies a word's factor, if any is counted.
    Times(Count, u8),
    /// More or fewer on each floor.
    Words(i8),
    Slides(i8),
    Stones(u8),
    /// The first charm has no effect.
    Jinx,
}

/// A kind of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Which {
    Vowel,
    /// Its letter is worth 3 or more.
    Rare,
    Middle,
    Corner,
    BottomRow,
    TopRows,
    Fresh,
    Slid,
}

/// Something to count when a word is scored. What is only true or false counts as 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    Always,
    /// It has from so many letters to so many.
    Length(u8, u8),
    SlidTiles,
    OneVowel,
    VowelFirst,
    DoubledLetters,
    Diagonals,
    NoDiagonal,
    EdgeToEdge,
    EndsMeet,
    BesideStone,
    FirstWord,
    LastWord,
    EarlierWords,
    /// These two compare it with the floor's previous word.
    Longer,
    Chained,
    SlidesLeft,
    EmptySlots,
    Floors,
    /// Half of the words that were not needed on the floors below.
    SparedPairs,
}

const fn row(name: &'static str, text: &'static str, effects: &'static [Effect]) -> Charm {
    assert!(name.len() <= 10 && text.len() <= 38);
    Charm {
        name,
        text,
        effects,
    }
}

/// A saved run holds places in this table, so a new charm goes at the end.
#[rustfmt::skip]
pub(super) static CHARMS: [Charm; 30] = [
    row("Choir",     "Vowels are worth 3 more",                &[Raise(Vowel, 3)]),
    row("Magpie",    "Letters worth 3 or more are tripled",    &[Scale(Rare, 3)]),
    row("Keystone",  "The middle tile is worth 10 more",       &[Raise(Middle, 10)]),
    row("Cobweb",    "Corner tiles are worth 10 more",         &[Raise(Corner, 10)]),
    row("Cellar",    "Tiles in the bottom row are tripled",    &[Scale(BottomRow, 3)]),
    row("Wet ink",   "Tiles that just dropped in get +5",      &[Raise(Fresh, 5)]),
    row("Skates",    "Two more slides, and slid tiles get +3", &[Slides(2), Raise(Slid, 3)]),
    row("Glider",    "A word with a slid tile counts double",  &[Times(SlidTiles, 2)]),
    row("Miser",     "+1 factor for each slide you have left", &[Factor(SlidesLeft, 1)]),
    row("Anchor",    "Four more words, but no slides",         &[Words(4), Slides(-9)]),
    row("Gambler",   "Words count double, but one fewer",      &[Times(Always, 2), Words(-1)]),
    row("Pebble",    "Words of 3 or 4 letters count triple",   &[Times(Length(3, 4), 3)]),
    row("High five", "Words of 5 letters count double",        &[Times(Length(5, 5), 2)]),
    row("Epic",      "Words of 6+ letters count double",       &[Times(Length(6, u8::MAX), 2)]),
    row("Echo",      "A doubled letter triples the word",      &[Times(DoubledLetters, 3)]),
    row("Solo",      "A word with just one vowel: +4 factor",  &[Factor(OneVowel, 4)]),
    row("Overture",  "Start with a vowel: triple",             &[Times(VowelFirst, 3)]),
    row("Bishop",    "+1 factor for each diagonal step",       &[Factor(Diagonals, 1)]),
    row("Rook",      "Words with no diagonal count triple",    &[Times(NoDiagonal, 3)]),
    row("Bridge",    "Touch opposite edges to triple a word",  &[Times(EdgeToEdge, 3)]),
    row("Lasso",     "End next to your first tile: double",    &[Times(EndsMeet, 2)]),
    row("Quarry",    "Two stones. Words beside one: double",   &[Stones(2), Times(BesideStone, 2)]),
    row("Sunrise",   "A floor's first word counts triple",     &[Times(FirstWord, 3)]),
    row("Finale",    "With one word left, it counts triple",   &[Times(LastWord, 3)]),
    row("Snowball",  "+1 factor per word so far this floor",   &[Factor(EarlierWords, 1)]),
    row("Ladder",    "Longer than your last word: triple",     &[Times(Longer, 3)]),
    row("Domino",    "Start as your last word ended: x4",      &[Times(Chained, 4)]),
    row("Monk",      "+1 factor for each empty charm slot",    &[Factor(EmptySlots, 1)]),
    row("Ivy",       "Words are worth 1 more on each floor",   &[Value(Floors, 1)]),
    row("Nest egg",  "+1 value per 2 words unspent so far",    &[Value(SparedPairs, 1)]),
];

/// There is a prime number of them, so that any stride meets them all.
#[rustfmt::skip]
pub(super) static TWISTS: [Twist; 7] = [
    row("Rockfall",   "Four stones that no word can use",      &[Stones(4)]),
    row("Tall order", "Words under 5 letters score nothing",   &[Times(Length(0, 4), 0)]),
    row("Rust",       "Two slides fewer",                      &[Slides(-2)]),
    row("Hurry",      "One word fewer",                        &[Words(-1)]),
    row("Whisper",    "Vowels are worth nothing",              &[Scale(Vowel, 0)]),
    row("Fog",        "The top two rows are worth nothing",    &[Scale(TopRows, 0)]),
    row("Jinx",       "Your first charm does nothing",         &[Jinx]),
];
