//! Lays words on a board: for a hunt, a secret, or a list so short that the dice would hardly ever spell one.

use rand_core::Rng;

use super::board::QU;
use super::trace::{Cells, STRIDE, around, lowest};
use super::{Board, Cell, Size};
use crate::deal::below;
use crate::dictionary::Dictionary;
use crate::dictionary::symbol::{self, Spelling, Symbol};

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
    let mut bed = Bed::of(roll);
    for _ in 0..dictionary.planted_words() {
        let drawn = dictionary.draw(rng, |entry| entry.is_listed() && !entry.is_blocked());
        if let Some(word) = drawn.filter(|word| is_playable(word.as_slice(), roll.size())) {
            bed = bed.best_with(word.as_slice(), rng).unwrap_or(bed);
        }
    }
    bed.over(roll)
}

impl Board {
    /// A roll with as many as can be of `words` laid on it, and always the first. It is 5×5 if they need it.
    pub(crate) fn hiding(dictionary: Dictionary<'_>, words: &[&str], rng: &mut impl Rng) -> Self {
        const BEDS: u32 = 24;
        let letters: usize = words.iter().map(|word| word.len()).sum();
        let is_long = letters > 16 || words.iter().any(|word| word.len() > 11);
        let size = if is_long { Size::Five } else { Size::Four };
        let roll = Self::roll_dice(dictionary.dice(), size, rng);
        let mut spellings = words.iter().filter_map(|word| Spelling::of(word));
        let Some(first) = spellings.next() else {
            return roll;
        };
        let mut best = (0, Bed::of(&roll).snake(first.as_slice(), roll.size()));
        for _ in 0..BEDS {
            let Some(bed) = Bed::of(&roll).best_with(first.as_slice(), rng) else {
                continue;
            };
            let laid = spellings.clone().fold((1, bed), |(count, bed), word| {
                bed.best_with(word.as_slice(), rng)
                    .map_or((count, bed), |bed| (count + 1, bed))
            });
            best = if laid.0 > best.0 { laid } else { best };
            if best.0 == words.len() {
                break;
            }
        }
        best.1.over(&roll)
    }
}

fn bit(cell: Cell) -> Cells {
    1 << (cell.row() * STRIDE + cell.column())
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
    fn of(roll: &Board) -> Self {
        Self {
            showing: [0; 26],
            free: roll.cells().map(bit).sum(),
        }
    }

    /// The roll, with the tiles that have been laid in place of its own.
    fn over(&self, roll: &Board) -> Board {
        roll.edited(|letters| {
            for (letter, cell) in letters.iter_mut().zip(roll.cells()) {
                let planted = self.showing.iter().position(|cells| cells & bit(cell) != 0);
                *letter = planted.map_or(*letter, |planted| planted as u8);
            }
        })
    }

    /// To and fro along the rows, for a word so long that chance finds it no way.
    fn snake(mut self, word: &[Symbol], size: Size) -> Self {
        let side = size.side();
        for (at, &symbol) in (0..side * side).zip(word) {
            let column = [at % side, side - 1 - at % side][usize::from(at / side % 2)];
            self.showing[usize::from(letter_of(symbol))] |= 1 << (at / side * STRIDE + column);
        }
        self
    }

    /// The one of a few tries that takes fewest new tiles.
    fn best_with(self, word: &[Symbol], rng: &mut impl Rng) -> Option<Self> {
        (0..TRIES)
            .filter_map(|_| self.with(word, rng))
            .max_by_key(|bed| bed.free.count_ones())
    }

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
