//! The state of a run, and what can be read from it.

use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::charms::{CHARMS, Charm, MAX_CHARMS};
use super::deal::letter_values;
use super::tiles::{self, COUNT, LETTER, SIDE, SLID, STONE, place};
use crate::boggle::{Board, Cell};
use crate::deal::DealNumber;
use crate::dictionary::Dictionary;

/// The most slides that a floor can give.
pub(super) const MAX_SLIDES: usize = 5;

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Phase {
    /// A word or a slide.
    Playing,
    /// The choice of a charm, as the floor is cleared.
    Choosing,
    /// Nothing: a target was missed, or the player gave up.
    Over,
}

/// One climb of the Tower. The same number, lists and choices give the same run everywhere.
///
/// It holds no generator: all chance follows from the number, the floor and the words played on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) number: u32,
    /// Each letter's value, and a bit for each vowel, as the language has them.
    pub(crate) values: [u8; 26],
    pub(crate) vowels: u32,
    /// A [`Phase`].
    pub(crate) phase: u8,
    pub(crate) floor: u8,
    pub(crate) score: u32,
    pub(crate) total: u32,
    pub(crate) words_left: u8,
    pub(crate) slides_left: u8,
    /// On this floor.
    pub(crate) words_played: u8,
    /// How often no charm was taken.
    pub(crate) passes: u8,
    pub(crate) tiles: [u8; COUNT],
    /// As they lay when the last word was played.
    pub(crate) last_tiles: [u8; COUNT],
    /// The length and last letter of the last word, and then of the one before it.
    pub(crate) lengths: [u8; 2],
    pub(crate) endings: [u8; 2],
    /// The slides since the last word: how many, their lines, and how far each turned, from 1 to 4.
    pub(crate) slide_count: u8,
    pub(crate) slide_lines: [u8; MAX_SLIDES],
    pub(crate) slide_turns: [u8; MAX_SLIDES],
    /// Places in the table of charms, counted from 1. Zero is an empty slot, and those come last.
    pub(crate) charms: [u8; MAX_CHARMS],
    /// In ASCII, padded with zeros.
    pub(crate) best_word: [u8; COUNT],
    pub(crate) best_points: u32,
}

impl Run {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const BLANK: Self = Self {
        number: 0,
        values: [0; 26],
        vowels: 0,
        phase: 0,
        floor: 0,
        score: 0,
        total: 0,
        words_left: 0,
        slides_left: 0,
        words_played: 0,
        passes: 0,
        tiles: [0; COUNT],
        last_tiles: [0; COUNT],
        lengths: [0; 2],
        endings: [0; 2],
        slide_count: 0,
        slide_lines: [0; MAX_SLIDES],
        slide_turns: [0; MAX_SLIDES],
        charms: [0; MAX_CHARMS],
        best_word: [0; COUNT],
        best_points: 0,
    };

    /// The first floor of the run that `number` names.
    pub fn new(dictionary: Dictionary<'_>, number: DealNumber) -> Self {
        let alphabet = dictionary.alphabet();
        let vowel_bit = |letter: u8| u32::from(alphabet.is_vowel(b'a' + letter)) << letter;
        let mut run = Self {
            number: number.get(),
            values: letter_values(dictionary),
            vowels: (0..26).map(vowel_bit).sum(),
            ..Self::BLANK
        };
        run.climb(dictionary);
        run
    }

    /// Whether fields that were read from a save make a run that can be played.
    pub(crate) fn is_sound(&self) -> bool {
        let all_below = |bytes: &[u8], mask: u8, bound: usize| {
            bytes.iter().all(|byte| usize::from(byte & mask) < bound)
        };
        all_below(&self.tiles, LETTER, 26)
            && all_below(&self.last_tiles, LETTER, 26)
            && all_below(&self.slide_lines, !0, 2 * SIDE)
            && all_below(&self.slide_turns, !0, SIDE)
            && all_below(&self.charms, !0, CHARMS.len() + 1)
            && self
                .best_word
                .iter()
                .all(|byte| matches!(byte, 0 | b'a'..=b'z'))
            && usize::from(self.slide_count) + usize::from(self.slides_left) <= MAX_SLIDES
            && self.phase <= Phase::Over as u8
            && self.floor > 0
            && (self.words_left > 0 || self.phase() != Phase::Playing)
    }

    /// The number that deals this run again.
    pub const fn number(&self) -> DealNumber {
        DealNumber::new(self.number)
    }

    /// What the run is waiting for.
    pub const fn phase(&self) -> Phase {
        match self.phase {
            0 => Phase::Playing,
            1 => Phase::Choosing,
            _ => Phase::Over,
        }
    }

    /// The letters. A stone has one too, which no word can use.
    pub fn board(&self) -> Board {
        tiles::board(&self.tiles)
    }

    /// Whether a slide has moved this tile since the last word, which adds 1 to its value.
    pub fn is_slid(&self, cell: Cell) -> bool {
        self.tiles[place(cell)] & SLID != 0
    }

    /// Whether this tile is a stone. It slides and falls like any other.
    pub fn is_stone(&self, cell: Cell) -> bool {
        self.tiles[place(cell)] & STONE != 0
    }

    /// The points on this floor.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The points on all floors.
    pub const fn total(&self) -> u32 {
        self.total
    }

    /// The words that may still be played on this floor.
    pub const fn words_left(&self) -> u8 {
        self.words_left
    }

    /// The slides that may still be made on this floor.
    pub const fn slides_left(&self) -> u8 {
        self.slides_left
    }

    /// The charms that are held.
    pub fn charms(&self) -> impl Iterator<Item = &'static Charm> + use<> {
        let held = self.charms.into_iter();
        held.map_while(|number| CHARMS.get(usize::from(number).wrapping_sub(1)))
    }

    /// The word that scored most, and its points. It is never a blocked one, and is empty at first.
    pub fn best_word(&self) -> (&str, u32) {
        let len = self.best_word.iter().take_while(|&&byte| byte != 0).count();
        let word = str::from_utf8(&self.best_word[..len]).unwrap_or_default();
        (word, self.best_points)
    }

    /// The run as it stood when this floor's last word was played, as far as [`board`](Self::board),
    /// [`trace`](Self::trace) and [`worth`](Self::worth) go. With no word yet, it is the run itself.
    #[must_use]
    pub fn before_last_word(&self) -> Self {
        let mut run = *self;
        run.phase = Phase::Playing as u8;
        if self.words_played > 0 {
            run.tiles = self.last_tiles;
            run.words_played -= 1;
            run.words_left = self.words_left.saturating_add(1);
            run.slides_left += self.slide_count;
            run.slide_count = 0;
            run.lengths[0] = self.lengths[1];
            run.endings[0] = self.endings[1];
        }
        run
    }

    /// The generator for one of this floor's draws: its board is 0, and each word's tiles follow.
    pub(super) fn rng(&self, draw: u8) -> XorShiftRng {
        let stage = u32::from(self.floor) << 8 | u32::from(draw);
        XorShiftRng::seed_from_u64(u64::from(stage) << 32 | u64::from(self.number))
    }
}
