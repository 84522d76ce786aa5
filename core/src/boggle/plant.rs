//! Lays words on a board, for a list so short that the dice would hardly ever spell one.

use rand_core::Rng;

use super::board::QU;
use super::trace::{Cells, STRIDE, around, lowest};
use super::{Board, Cell, Size};
use crate::deal::below;
use crate::dictionary::Dictionary;
use crate::dictionary::symbol::{self, Symbol};

/// The random paths that are tried for each word.
const TRIES: u32 = 6;

/// The tiles that words have been laid on.
#[derive(Clone, Copy)]
struct Bed {
    /// For each letter, the cells that show it.
    showing: [Cells; 26],
    free: Cells,
}

/// `roll` with some of the dictionary's words laid over it, sharing tiles where they can.
#[inline(never)]
pub(super) fn plant(roll: &Board, dictionary: Dictionary<'_>, rng: &mut impl Rng) -> Board {
    let size = roll.size();
    let bit = |cell: Cell| 1 << (cell.row() * STRIDE + cell.column());
    let mut bed = Bed {
        showing: [0; 26],
        free: roll.cells().map(bit).sum(),
    };
    for _ in 0..dictionary.planted_words() {
        let drawn = dictionary.draw(rng, |entry| entry.is_listed() && !entry.is_blocked());
        let Some(word) = drawn.filter(|word| is_playable(word.as_slice(), size)) else {
            continue;
        };
        let tries = (0..TRIES).filter_map(|_| bed.with(word.as_slice(), rng));
        bed = tries.max_by_key(|bed| bed.free.count_ones()).unwrap_or(bed);
    }

    let mut letters = [0; Cell::COUNT];
    for ((letter, &rolled), cell) in letters.iter_mut().zip(roll.letters()).zip(roll.cells()) {
        let planted = bed.showing.iter().position(|cells| cells & bit(cell) != 0);
        *letter = planted.map_or(rolled, |planted| planted as u8);
    }
    Board::from_letters(&letters[..size.tiles()]).expect("it has as many letters as the roll")
}

fn letter_of(symbol: Symbol) -> u8 {
    symbol::letters(symbol)[0] - b'a'
}

/// No tile shows a `q` with no `u`.
fn is_playable(word: &[Symbol], size: Size) -> bool {
    let has_tile = |&symbol: &Symbol| letter_of(symbol) != QU || symbol == symbol::QU;
    word.len() + usize::from(word.contains(&symbol::QU)) >= size.min_letters()
        && word.iter().all(has_tile)
}

impl Bed {
    /// Walks the word at random, on tiles that have its letters when it can. `None` at a dead end.
    fn with(mut self, word: &[Symbol], rng: &mut impl Rng) -> Option<Self> {
        let (mut reach, mut used) = (Cells::MAX, 0);
        for &symbol in word {
            let showing = &mut self.showing[usize::from(letter_of(symbol))];
            let mut choices = match *showing & reach {
                0 => self.free & reach,
                shared => shared,
            };
            for _ in 0..below(rng, choices.count_ones().max(1)) {
                choices &= choices - 1;
            }
            let cell = Some(lowest(choices)).filter(|&cell| cell != 0)?;
            *showing |= cell;
            self.free &= !cell;
            used |= cell;
            reach = around(cell) & !used;
        }
        Some(self)
    }
}
