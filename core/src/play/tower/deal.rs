//! Deals tiles so that a board is never dead, and never shows a blocked word.

use rand_xorshift::XorShiftRng;

use super::tiles::{self, COUNT, FRESH, SIDE, STONE, Tiles};
use crate::boggle::{Board, Size, Solver};
use crate::deal::below;
use crate::dictionary::{Dictionary, Entry, Word, symbol};

/// The everyday words that a board must hold.
const ENOUGH_WORDS: u32 = 10;
/// After this many tries at new tiles, the old ones are to blame.
const MAX_REFILLS: u32 = 8;
/// Only lists with next to no everyday words use them all.
const MAX_ROLLS: u32 = 12;

/// Each letter's value: the fewer faces of the dice show it, the more it is worth.
pub(super) fn letter_values(dictionary: Dictionary<'_>) -> [u8; 26] {
    let mut values = Board::faces_showing(dictionary);
    for value in &mut values {
        *value = (20 / (*value).max(1)).clamp(1, 9);
    }
    values
}

/// A whole board: the first fit roll, or else the one with the most words.
pub(super) fn roll(dictionary: Dictionary<'_>, stones: u8, rng: &mut XorShiftRng) -> Tiles {
    let mut best = (None, [0; COUNT]);
    for _ in 0..MAX_ROLLS {
        let mut tiles = [0; COUNT];
        tiles.copy_from_slice(Board::roll_for(dictionary, Size::Five, rng).letters());
        let mut stones_left = stones;
        while stones_left > 0 {
            let tile = &mut tiles[below(rng, COUNT as u32) as usize];
            stones_left -= u8::from(*tile & STONE == 0);
            *tile |= STONE;
        }
        let is_clean = find_blocked(dictionary, &tiles).is_none();
        let words = is_clean.then(|| count_words(dictionary, &tiles));
        if words >= best.0 {
            best = (words, tiles);
        }
        if words >= Some(enough_words(dictionary)) {
            break;
        }
    }
    best.1
}

/// Gives letters to the [`FRESH`] tiles. False if no try made the board fit.
pub(super) fn refill(dictionary: Dictionary<'_>, tiles: &mut Tiles, rng: &mut XorShiftRng) -> bool {
    (0..MAX_REFILLS).any(|tries| {
        let roll = Board::roll_dice(dictionary.dice(), Size::Five, rng);
        for (tile, letter) in tiles.iter_mut().zip(roll.letters()) {
            if *tile & FRESH != 0 {
                *tile = *tile & STONE | FRESH | letter;
            }
        }
        let Some(place) = find_blocked(dictionary, tiles) else {
            return count_words(dictionary, tiles) >= enough_words(dictionary);
        };
        // Old tiles can fall into a blocked word, and then one of them must be dealt again too.
        if tries >= 2 {
            tiles[place] |= FRESH;
        }
        false
    })
}

/// Whether a board is fit to play on.
pub(super) fn check(dictionary: Dictionary<'_>, tiles: &Tiles) -> Result<(), &'static str> {
    if find_blocked(dictionary, tiles).is_some() {
        Err("Not that way")
    } else if count_words(dictionary, tiles) < enough_words(dictionary) {
        Err("Too few words")
    } else {
        Ok(())
    }
}

/// A list so short that its words must be laid on the board cannot give ten.
fn enough_words(dictionary: Dictionary<'_>) -> u32 {
    match dictionary.planted_words() {
        0 => ENOUGH_WORDS,
        _ => 1,
    }
}

/// Counts everyday words until there are enough. It tries one path for each, so it may miss a word
/// that can go round a stone.
#[inline(never)]
fn count_words(dictionary: Dictionary<'_>, tiles: &Tiles) -> u32 {
    let (board, enough) = (tiles::board(tiles), enough_words(dictionary));
    let mut words = 0;
    for found in Solver::new(dictionary, &board) {
        words += u32::from(found.entry().is_everyday() && !tiles::has_stone(tiles, found.path()));
        if words == enough {
            break;
        }
    }
    words
}

/// Where a blocked word starts that lies in a straight line, in any of the eight directions.
fn find_blocked(dictionary: Dictionary<'_>, tiles: &Tiles) -> Option<usize> {
    let board = tiles::board(tiles);
    (0..COUNT).find(|place| {
        let start = (place / SIDE, place % SIDE);
        let starts = |way| way != (0, 0) && starts_blocked(dictionary, &board, start, way);
        (-1..2).any(|down| (-1..2).any(|right| starts((down, right))))
    })
}

/// Follows one line through the prefix index, which spares most of a board's 176 look-ups.
fn starts_blocked(
    dictionary: Dictionary<'_>,
    board: &Board,
    (mut row, mut column): (usize, usize),
    (down, right): (isize, isize),
) -> bool {
    let index = dictionary.index();
    let mut node = Some(index.root());
    let (mut symbols, mut len) = ([0; SIDE], 0);
    while row < SIDE && column < SIDE {
        let symbol = symbol::of_tile(board.letters()[row * SIDE + column]);
        symbols[len] = symbol;
        len += 1;
        if let Some(parent) = node {
            if parent.followers() & 1 << symbol == 0 {
                return false;
            }
            node = (!parent.is_leaf()).then(|| index.child(parent, 1 << symbol));
        }
        let is_blocked = || match node {
            Some(node) => Entry::from_marks(node.marks()).is_blocked(),
            None => dictionary.is_blocked(&Word::from_symbols(&symbols[..len])),
        };
        if len >= 3 && is_blocked() {
            return true;
        }
        row = row.wrapping_add_signed(down);
        column = column.wrapping_add_signed(right);
    }
    false
}
