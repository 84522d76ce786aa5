//! Makes dice from a list's own letters, and tries them.

use std::vec::Vec;

use pocketwords_lists::write::{ENGLISH_FACES, Packed};

use crate::boggle::{Board, Size, Solver};
use crate::deal::DealNumber;
use crate::dictionary::layout::{DICE_BYTES, FACES, MAX_PLANTED, header};
use crate::dictionary::{Alphabet, Dictionary, Language};

/// The mean count of words that the built-in lists have on a roll of the classic dice.
const fn english_words(size: Size) -> f64 {
    match size {
        Size::Four => 116.0,
        Size::Five => 323.0,
    }
}

/// An English list keeps the classic dice if they give it this share of those words.
const NEAR_ENOUGH: f64 = 0.75;
/// With fewer words on a 4×4 roll, the dice alone seldom make a good board.
const TOO_THIN: f64 = 36.0;
/// Letters get faces in proportion to their use, raised to one of these powers in quarters. A
/// higher one favours the commonest letters, which makes richer but more alike boards.
const SKEWS: core::ops::RangeInclusive<u32> = 2..=7;
/// And the vowels' faces are multiplied by one of these.
const VOWEL_WEIGHTS: [f64; 3] = [0.7, 1.0, 1.4];
/// No letter has more than one face in this many. A board of few letters is dull, and slow to solve.
const FEWEST_LETTERS: usize = 4;
/// So a list of very few letters needs others, which get this much weight.
const FILLER: f64 = 1e-12;
const TRIAL_ROLLS: u32 = 300;
/// A list that is nearly all two letters is slow to solve, and no dice suit it much better.
const HASTY_ROLLS: u32 = 5;

/// A letter is on some die if it is this share of all letters.
const fn least_share(size: Size) -> f64 {
    match size {
        Size::Four => 0.002,
        Size::Five => 0.0005,
    }
}

pub struct Dice {
    /// In capitals, the 4×4 dice and then the 5×5 ones. None means the classic dice.
    faces: Vec<u8>,
    /// The mean over 4×4 rolls, with nothing planted.
    pub words_on_a_board: f64,
    /// How many rolls each set was tried on.
    pub rolls: u32,
}

impl Dice {
    /// Whether the list is so short that its words must be laid on the board.
    pub fn plants(&self) -> bool {
        self.words_on_a_board < TOO_THIN
    }

    /// How many faces of the 4×4 dice show each letter.
    pub fn faces(&self) -> [u8; 26] {
        let Some(faces) = self.faces.get(..Size::Four.tiles() * FACES) else {
            return ENGLISH_FACES;
        };
        let count = |letter| faces.iter().filter(|&&face| face == letter).count();
        core::array::from_fn(|letter| count(b'A' + letter as u8) as u8)
    }

    pub fn add_to(&self, packed: &mut Packed) {
        packed.add_bytes(header::DICE, &self.faces);
        packed.tables[header::PLANTED] = (u32::from(self.plants()) * MAX_PLANTED).to_le();
    }
}

/// The dice whose boards are most nearly as rich as English ones.
pub fn choose(words: &Packed, language: &Language) -> Dice {
    if *language == Language::ENGLISH {
        let classic = mean_words(words, &[], Size::Four, TRIAL_ROLLS);
        if classic >= NEAR_ENOUGH * english_words(Size::Four) {
            return Dice {
                faces: Vec::new(),
                words_on_a_board: classic,
                rolls: TRIAL_ROLLS,
            };
        }
    }
    let alphabet = language.alphabet();
    let shares = letter_shares(words, &alphabet);
    let mut sorted = shares;
    sorted.sort_unstable_by(f64::total_cmp);
    let rolls = if sorted[24] + sorted[25] > 0.75 {
        HASTY_ROLLS
    } else {
        TRIAL_ROLLS
    };
    let [(four, words_on_a_board), (five, _)] = [Size::Four, Size::Five].map(|size| {
        let recipes = SKEWS.flat_map(|skew| VOWEL_WEIGHTS.map(|vowels| (skew, vowels)));
        let tried = recipes.map(|recipe| {
            let make = |size| make(&shares, recipe, size, &alphabet);
            let both = [make(Size::Four), make(Size::Five)].concat();
            (make(size), mean_words(words, &both, size, rolls))
        });
        let miss = |words: f64| (words - english_words(size)).abs();
        let best = tried.min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)));
        best.expect("there is a skew to try")
    });
    let faces = [four, five].concat();
    debug_assert_eq!(faces.len(), DICE_BYTES);
    Dice {
        faces,
        words_on_a_board,
        rolls,
    }
}

/// Each tile's share of the words, where a short word counts for more, as it does on a board.
fn letter_shares(words: &Packed, alphabet: &Alphabet) -> [f64; 26] {
    let mut uses = [0.0; 26];
    for (word, _) in Dictionary::of(words).words() {
        let weight = 1.0 / f64::from(1 << word.len().clamp(5, 20));
        let mut previous = 0;
        for code in word.bytes() {
            if (previous, code) != (b'q', b'u') {
                uses[usize::from(code - b'a')] += weight;
            }
            previous = code;
        }
    }
    if alphabet.letter(b'q') != 'q' {
        uses[usize::from(b'q' - b'a')] = 0.0;
    }
    // With no letter to go by, any will do.
    let all: f64 = uses.iter().sum();
    uses.map(|uses| if all > 0.0 { uses / all } else { 1.0 / 26.0 })
}

fn make(
    shares: &[f64; 26],
    (skew, vowel_weight): (u32, f64),
    size: Size,
    alphabet: &Alphabet,
) -> Vec<u8> {
    let is_vowel = |face: &u8| alphabet.is_vowel(face.to_ascii_lowercase());
    // Square roots and products are exact everywhere, so every machine makes the same dice.
    let weights: [f64; 26] = core::array::from_fn(|letter| {
        let weight = if is_vowel(&(b'A' + letter as u8)) {
            vowel_weight
        } else {
            1.0
        };
        let filler = FILLER * f64::from(ENGLISH_FACES[letter] - 1);
        (0..skew).fold(weight, |power, _| power * shares[letter].sqrt().sqrt()) + filler
    });
    let mut counts = shares.map(|share| usize::from(share >= least_share(size)));
    // The Sainte-Laguë method, as for seats in a parliament.
    while counts.iter().sum::<usize>() < size.tiles() * FACES {
        let claim = |letter: usize| match counts[letter] < size.tiles() * FACES / FEWEST_LETTERS {
            true => weights[letter] / (2 * counts[letter] + 1) as f64,
            false => 0.0,
        };
        let next = (0..26).max_by(|&a, &b| claim(a).total_cmp(&claim(b)));
        counts[next.expect("there are letters")] += 1;
    }

    // Vowels have dice of their own, so that no roll lacks them. Within each kind the faces are
    // dealt round, so that each letter is spread over many dice.
    let faces = (b'A'..).zip(counts);
    let faces = faces.flat_map(|(face, count)| core::iter::repeat_n(face, count));
    let (mut vowels, mut others): (Vec<u8>, Vec<u8>) = faces.partition(is_vowel);
    others.extend(vowels.split_off(vowels.len() / FACES * FACES));
    let deal = |faces: Vec<u8>| {
        let dice = faces.len() / FACES;
        (0..faces.len()).map(move |place| faces[place % FACES * dice + place / FACES])
    };
    deal(vowels).chain(deal(others)).collect()
}

/// It stops early once the boards are plainly far too rich, as those may be slow to solve.
fn mean_words(words: &Packed, faces: &[u8], size: Size, most_rolls: u32) -> f64 {
    let (mut rng, mut sum) = (DealNumber::new(0).rng(), 0.0);
    for rolls in (1..=most_rolls).map(f64::from) {
        #[cfg(test)]
        tests::ROLLS.set(tests::ROLLS.get() + 1);
        let board = Board::roll_dice(faces, size, &mut rng);
        sum += f64::from(Solver::new(Dictionary::of(words), &board).totals().words());
        if sum > (1.5 * rolls + 10.0) * english_words(size) {
            return sum / rolls;
        }
    }
    sum / f64::from(most_rolls)
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, format, string::String, thread_local};

    use crate::dictionary::{Language, Packer};

    thread_local!(pub static ROLLS: Cell<u32> = const { Cell::new(0) });

    #[test]
    fn a_list_of_two_letters_is_tried_on_few_boards() {
        let list = String::from_iter((0..100).map(|word| format!("{word:016b}\n")));
        let list = list.replace('0', "a").replace('1', "b");
        let packer = Packer::parse("list", list.as_bytes(), Language::ENGLISH);
        packer.unwrap().pack();
        assert!(ROLLS.get() < 500, "{}", ROLLS.get());
    }
}
