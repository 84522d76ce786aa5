//! The charms and the twists, as rows of two tables.

use Count::*;
use Effect::*;
use Which::*;

/// How many charms a player can hold.
pub const MAX_CHARMS: usize = 5;

/// A change to the rules, which the player picks and keeps.
#[derive(Debug, PartialEq, Eq)]
pub struct Charm {
    /// Short enough to stand beside the board.
    pub name: &'static str,
    /// What it does, in one line of a screen 240 pixels wide.
    pub text: &'static str,
    pub(super) effects: &'static [Effect],
}

impl Charm {
    /// What a player is told of taking none.
    pub const NONE: Self = row("None: +1 factor", "From now on, ×2 becomes ×3", &[]);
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
}

const fn row(name: &'static str, text: &'static str, effects: &'static [Effect]) -> Charm {
    Charm {
        name,
        text,
        effects,
    }
}

/// A saved run holds places in this table, so a new charm goes at the end.
#[rustfmt::skip]
pub(super) static CHARMS: [Charm; 28] = [
    row("Choir",   "Vowels are worth 3 more",       &[Raise(Vowel, 3)]),
    row("Magpie",  "Letters worth 3+ are tripled",  &[Scale(Rare, 3)]),
    row("Heart",   "The middle tile gets +12",      &[Raise(Middle, 12)]),
    row("Cobweb",  "Corner tiles get +8",           &[Raise(Corner, 8)]),
    row("Cellar",  "The bottom row is tripled",     &[Scale(BottomRow, 3)]),
    row("Wet ink", "Tiles just dropped in get +5",  &[Raise(Fresh, 5)]),
    row("Skates",  "2 more slides. Slid tiles +2",  &[Slides(2), Raise(Slid, 2)]),
    row("Glider",  "Use a slid tile: ×2",           &[Times(SlidTiles, 2)]),
    row("Miser",   "+1 factor per slide left",      &[Factor(SlidesLeft, 1)]),
    row("Anchor",  "4 more words, but no slides",   &[Words(4), Slides(-9)]),
    row("Gambler", "One word fewer, but all ×2",    &[Times(Always, 2), Words(-1)]),
    row("Pebble",  "Words of 3 or 4 letters: ×2",   &[Times(Length(3, 4), 2)]),
    row("Fiver",   "Words of 5 letters: ×2",        &[Times(Length(5, 5), 2)]),
    row("Epic",    "Words of 6+ letters: ×2",       &[Times(Length(6, u8::MAX), 2)]),
    row("Echo",    "A double letter, like OO: ×3",  &[Times(DoubledLetters, 3)]),
    row("Solo",    "Just one vowel: +5 factor",     &[Factor(OneVowel, 5)]),
    row("Opener",  "Start with a vowel: ×3",        &[Times(VowelFirst, 3)]),
    row("Bishop",  "+1 factor per diagonal step",   &[Factor(Diagonals, 1)]),
    row("Rook",    "No diagonal step: ×3",          &[Times(NoDiagonal, 3)]),
    row("Bridge",  "Touch opposite edges: ×3",      &[Times(EdgeToEdge, 3)]),
    row("Lasso",   "End beside your start: ×2",     &[Times(EndsMeet, 2)]),
    row("Quarry",  "2 stones. Go beside one: ×2",   &[Stones(2), Times(BesideStone, 2)]),
    row("Sunrise", "A floor's first word: ×3",      &[Times(FirstWord, 3)]),
    row("Finale",  "With one word left: ×4",        &[Times(LastWord, 4)]),
    row("Rally",   "+2 factor per word this floor", &[Factor(EarlierWords, 2)]),
    row("Ladder",  "Longer than the last word: ×3", &[Times(Longer, 3)]),
    row("Domino",  "Chain, as in CAT, TOP: ×5",     &[Times(Chained, 5)]),
    row("Monk",    "+1 factor per empty slot",      &[Factor(EmptySlots, 1)]),
];

/// There is a prime number of them, so that any stride meets them all.
#[rustfmt::skip]
pub(super) static TWISTS: [Twist; 7] = [
    row("Rockfall",   "Four stones are in the way", &[Stones(4)]),
    row("Tall order", "Only 5+ letters score",      &[Times(Length(0, 4), 0)]),
    row("Rust",       "Two slides fewer",           &[Slides(-2)]),
    row("Hurry",      "One word fewer",             &[Words(-1)]),
    row("Whisper",    "Vowels score nothing",       &[Scale(Vowel, 0)]),
    row("Fog",        "The top two rows score 0",   &[Scale(TopRows, 0)]),
    row("Jinx",       "Your first charm is off",    &[Jinx]),
];
