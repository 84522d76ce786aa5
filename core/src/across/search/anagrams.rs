//! Finds every four words that sixteen letters make.
//!
//! The rarest letter left must be in some word, so each word starts from it, as a ring that some
//! turn makes the word. Equal letters are tried once.

use core::task::Poll;

use super::grid::Grid;
use crate::dictionary::FourLetterWords;
use crate::dictionary::layout::Row;

/// Any order gives the same words. This one meets a dead end soonest.
const RAREST_FIRST: &[u8; 26] = b"qjxzvwkfyghbcmpdunrtlisoae";

/// The work in one slice, which is about a millisecond on the RP2040. The unit is one letter laid.
const SLICE_WORK: u32 = 550;
const LOOK_UP_WORK: u32 = 8;

#[derive(Clone)]
pub(super) struct Anagrams<'d> {
    words: FourLetterWords<'d>,
    /// The board's letters, rarest first. A set of them is a bit for each.
    letters: [u8; 16],
    /// The letters that equal the one before.
    repeats: u32,
    free: u32,
    /// The letters laid so far, in rows of four.
    laid: [u8; 16],
    len: usize,
    /// For each place, the letters that are still to be tried there, and the one that is there.
    untried: [u32; 16],
    taken: [u32; 16],
}

impl<'d> Anagrams<'d> {
    pub(super) fn new(words: FourLetterWords<'d>, grid: &Grid) -> Self {
        let on_board = grid.board().letters();
        let copies = |letter: &u8| {
            let letter = letter - b'a';
            on_board.into_iter().filter(move |&other| other == letter)
        };
        let mut letters = [0; 16];
        for (place, letter) in letters.iter_mut().zip(RAREST_FIRST.iter().flat_map(copies)) {
            *place = letter;
        }
        let repeats = (1..16).filter(|&index| letters[index] == letters[index - 1]);
        let mut untried = [0; 16];
        untried[0] = 1;
        Self {
            words,
            letters,
            repeats: repeats.map(|index| 1 << index).sum(),
            free: 0xffff,
            laid: [0; 16],
            len: 0,
            untried,
            taken: [0; 16],
        }
    }

    /// Does one slice. It is ready with the next four rings, or with `None` after the last.
    pub(super) fn step(&mut self) -> Poll<Option<Grid>> {
        let mut work = 0;
        while work < SLICE_WORK {
            work += 1;
            let place = self.len;
            let untried = self.untried[place];
            if untried == 0 {
                let Some(last) = place.checked_sub(1) else {
                    return Poll::Ready(None);
                };
                self.free |= self.taken[last];
                self.len = last;
                continue;
            }
            let letter = lowest(untried);
            self.untried[place] ^= letter;
            self.laid[place] = self.letters[letter.trailing_zeros() as usize];
            if place % 4 == 3 {
                let row = self.row(place / 4);
                if !self.words.may_turn_to_word(row) {
                    continue;
                }
                work += LOOK_UP_WORK;
                if self.words.turn_to_word(row).is_none() {
                    continue;
                }
                if place == 15 {
                    return Poll::Ready(Some(Grid([0, 1, 2, 3].map(|row| self.row(row)))));
                }
            }
            self.taken[place] = letter;
            self.free ^= letter;
            self.len += 1;
            self.untried[self.len] = match self.len % 4 {
                0 => lowest(self.free),
                _ => self.free & !(self.repeats & self.free << 1),
            };
        }
        Poll::Pending
    }

    fn row(&self, row: usize) -> Row {
        Row::from_le_bytes(self.laid.as_chunks().0[row])
    }
}

fn lowest(set: u32) -> u32 {
    set & set.wrapping_neg()
}
