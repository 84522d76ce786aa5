//! Makes a dictionary fit a handheld, without changing any deal.

use std::collections::HashSet;
use std::vec::Vec;

use pocketwords_lists::write::Packed;

use super::dice::Dice;
use crate::dictionary::{Dictionary, Entry, Folder, Word};

/// AcrossWords deals the four-letter words of every list.
const NEVER_CUT: usize = 4;

/// What a shortened dictionary lacks.
#[derive(Clone, Copy)]
pub struct Cut {
    pub words: usize,
    /// The letters in the longest word that was kept whatever its marks.
    pub over: usize,
}

/// The fullest dictionary that takes at most `room` bytes, or else the whole one. `write` packs
/// some lists, with an index that suits the given faces.
pub fn within(
    room: usize,
    folder: &Folder,
    dice: &Dice,
    write: impl Fn(&Folder, &[u8; 26]) -> Packed,
) -> (Packed, Option<Cut>) {
    let fits = |packed: &Packed| Dictionary::of(packed).packed_size() <= room;
    let faces = dice.faces();
    // With fewer faces the index is shallower, which is smaller and somewhat slower to solve.
    let mut whole = write(folder, &faces);
    for divisor in [2, u8::MAX] {
        if !fits(&whole) {
            whole = write(folder, &faces.map(|faces| faces / divisor));
        }
    }
    // Any word may be drawn to lay on a board.
    if fits(&whole) || dice.plants() {
        return (whole, None);
    }

    let dictionary = Dictionary::of(&whole);
    // The day's board is chosen to hold no blocked word, so those are consulted too.
    let is_dealt =
        |(_, entry): &(Word, Entry)| entry.is_common() || entry.is_everyday() || entry.is_blocked();
    let dealt = Vec::from_iter(dictionary.words().filter(is_dealt));
    let dealt = HashSet::<&str>::from_iter(dealt.iter().map(|(word, _)| &**word));
    let longest = dictionary.words().map(|(word, _)| word.len()).max();

    let (mut lengths, mut best) = (NEVER_CUT..longest.unwrap_or(0), None);
    while !lengths.is_empty() {
        let over = lengths.start.midpoint(lengths.end);
        let kept = folder.filtered(|word| word.len() <= over || dealt.contains(word));
        let packed = write(&kept, &faces);
        if fits(&packed) {
            let words = dictionary.len() - Dictionary::of(&packed).len();
            (lengths.start, best) = (over + 1, Some((packed, Some(Cut { words, over }))));
        } else {
            lengths.end = over;
        }
    }
    best.unwrap_or((whole, None))
}
