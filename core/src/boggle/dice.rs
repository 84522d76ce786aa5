//! The dice, and a shake of the tray.

use rand_core::Rng;

use super::plant::plant;
use super::{Board, Cell, Size};
use crate::deal::below;
use crate::dictionary::Dictionary;
use crate::dictionary::layout::{DICE_BYTES, FACES};

const DICE_4X4: [[u8; FACES]; 16] = [
    *b"AACIOT", *b"ABILTY", *b"ABJMOQ", *b"ACDEMP", *b"ACELRS", *b"ADENVZ", *b"AHMORS", *b"BFIORX",
    *b"DENOSW", *b"DKNOTU", *b"EEFHIY", *b"EGINTV", *b"EGKLUY", *b"EHINPS", *b"ELPSTU", *b"GILRUW",
];

const DICE_5X5: [[u8; FACES]; 25] = [
    *b"AAAFRS", *b"AAEEEE", *b"AAFIRS", *b"ADENNN", *b"AEEEEM", *b"AEEGMU", *b"AEGMNN", *b"AFIRSY",
    *b"BJKQXZ", *b"CCENST", *b"CEIILT", *b"CEILPT", *b"CEIPST", *b"DDHNOT", *b"DHHLOR", *b"DHLNOR",
    *b"DHLNOR", *b"EIIITT", *b"EMOTTT", *b"ENSSSU", *b"FIPRSY", *b"GORRVW", *b"IPRRRY", *b"NOOTUW",
    *b"OOOTTU",
];

impl Board {
    /// Rolls the classic English dice of that size and shuffles them into the tray.
    pub fn roll(size: Size, rng: &mut impl Rng) -> Self {
        Self::roll_dice(&[], size, rng)
    }

    /// Rolls a dictionary's own dice. A pack of a short list also lays some of its words on the
    /// board. For the built-in lists, this is [`roll`](Self::roll).
    pub fn roll_for(dictionary: Dictionary<'_>, size: Size, rng: &mut impl Rng) -> Self {
        let roll = Self::roll_dice(dictionary.dice(), size, rng);
        match dictionary.planted_words() {
            0 => roll,
            _ => plant(&roll, dictionary, rng),
        }
    }

    /// For each letter, how many faces show it on a dictionary's dice of both sizes.
    pub(crate) fn faces_showing(dictionary: Dictionary<'_>) -> [u8; 26] {
        let sets = match dictionary.dice() {
            [] => [DICE_4X4.as_flattened(), DICE_5X5.as_flattened()],
            own => [&own[..DICE_BYTES], &[]],
        };
        let mut counts = [0; 26];
        for face in sets.into_iter().flatten() {
            counts[usize::from(face - b'A')] += 1;
        }
        counts
    }

    /// `faces` has the dice of both sizes, or nothing for the classic ones.
    pub(crate) fn roll_dice(faces: &[u8], size: Size, rng: &mut impl Rng) -> Self {
        let (classic, first): (&[[u8; FACES]], _) = match size {
            Size::Four => (&DICE_4X4, 0),
            Size::Five => (&DICE_5X5, DICE_4X4.len()),
        };
        let own = faces.as_chunks().0.get(first..first + classic.len());
        let dice = own.unwrap_or(classic);
        let mut letters = [0; Cell::COUNT];
        for (placed, die) in dice.iter().enumerate() {
            letters[placed] = die[below(rng, FACES as u32) as usize] - b'A';
            letters.swap(placed, below(rng, placed as u32 + 1) as usize);
        }
        Self::from_letters(&letters[..dice.len()]).expect("each size has a die for every cell")
    }
}
