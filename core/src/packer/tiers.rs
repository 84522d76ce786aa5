//! Guesses which words of one plain list are the familiar ones.
//!
//! A full list has several times as many words on a board as anyone knows, and goals, stars, Clear
//! boards and puzzles all want the known ones. The only evidence in a bare list is that a familiar
//! word has a large family: many other words start with it.

use std::vec;
use std::vec::Vec;

use crate::dictionary::{Dictionary, Folder, Language, ListSize, WordList};

/// The everyday words that a 4×4 roll should have. The built-in lists have 39.
const EVERYDAY_ON_A_BOARD: f64 = 42.0;
/// A list with no more than this on a roll is taken to be all familiar.
const ALL_FAMILIAR: f64 = 60.0;
/// Longer words are too seldom on a board to be worth the room that their marks take.
const LONGEST: usize = 10;
/// The small list matters only for AcrossWords and for the easy computer.
const LONGEST_SMALL: usize = 5;
const LONGEST_ENDING: usize = 3;
const WORDS_PER_FORM: usize = 4;

/// `folder` with small and medium lists, unless it has tiers already or is too short to need them.
pub fn guess(folder: &Folder, language: &Language, words_on_a_board: f64) -> Option<Folder> {
    let (list, everyday) = folder.only_list()?;
    if let Some(everyday) = everyday {
        return Some(folder.with_tiers(everyday.clone(), everyday.clone()));
    }
    if words_on_a_board <= ALL_FAMILIAR {
        return None;
    }
    let words = Vec::from_iter(list.words());
    if *language == Language::ENGLISH {
        let entry = |place: usize| Dictionary::builtin().lookup(words[place]);
        let small = list.filtered(|at| entry(at).is_some_and(|entry| entry.is_in(ListSize::Small)));
        let everyday = list.filtered(|at| entry(at).is_some_and(|entry| entry.is_everyday()));
        // Otherwise it is not English as the built-in lists know it.
        if 2 * everyday.words().len() > count_everyday() {
            return Some(folder.with_tiers(small, everyday));
        }
    }
    let ranks = ranks(&words);
    let share = EVERYDAY_ON_A_BOARD / words_on_a_board;
    let best = |share: f64, longest: usize| -> WordList {
        list.filtered(|place| ranks[place] < share && words[place].len() <= longest)
    };
    Some(folder.with_tiers(best(share * 0.75, LONGEST_SMALL), best(share, LONGEST)))
}

fn count_everyday() -> usize {
    let words = Dictionary::builtin().words();
    words.filter(|(_, entry)| entry.is_everyday()).count()
}

/// Each word's place among those of its length, from 0 for the largest family towards 1.
fn ranks(words: &[&str]) -> Vec<f64> {
    let family = |place: usize| {
        let word = words[place];
        let longer = words[place + 1..]
            .iter()
            .take_while(|other| other.starts_with(word));
        let forms = longer
            .clone()
            .filter(|other| other.len() <= word.len() + LONGEST_ENDING);
        // A word with few forms may only happen to be how many others start.
        longer.count().min(WORDS_PER_FORM * forms.count())
    };
    let short = (0..words.len()).filter(|&place| words[place].len() <= LONGEST);
    // Ties go by a hash, so that no end of the alphabet is favoured.
    let key = |place: usize| {
        (
            words[place].len(),
            !family(place),
            (place as u32).wrapping_mul(0x9e37_79b1),
        )
    };
    let mut order: Vec<_> = short.map(|place: usize| (key(place), place)).collect();
    order.sort_unstable();
    let mut ranks = vec![1.0; words.len()];
    for same_length in order.chunk_by(|a, b| a.0.0 == b.0.0) {
        for (rank, &(_, place)) in same_length.iter().enumerate() {
            ranks[place] = rank as f64 / same_length.len() as f64;
        }
    }
    ranks
}
