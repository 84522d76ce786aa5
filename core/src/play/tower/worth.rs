//! What tiles and words are worth, with the charms and the twist.

use super::Run;
use super::charms::{Charm, Count, Effect, MAX_CHARMS, Which};
use super::tiles::{self, FRESH, LETTER, SLID, STONE, place};
use crate::boggle::{Cell, Path};

/// So that a tile's value fits in two digits.
const MAX_VALUE: u32 = 99;
/// The tiles that tracing may step on. Only a board of two or three letters needs more.
const TRACE_STEPS: u32 = 200;

/// A word's score, as the two numbers that make it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Worth {
    /// The sum of its tiles' values.
    pub letters: u32,
    /// 1 for three letters and 1 more for each after that, and then what charms and passes add.
    pub factor: u32,
}

impl Worth {
    /// What the word scores.
    pub const fn points(&self) -> u32 {
        self.letters.saturating_mul(self.factor)
    }
}

impl Run {
    /// What a tile adds to a word, where it now lies. It is at most 99, and 0 for a stone.
    pub fn value(&self, cell: Cell) -> u8 {
        let tile = self.tiles[place(cell)];
        let mut sum =
            u32::from(self.values[usize::from(tile & LETTER)]) + u32::from(self.is_slid(cell));
        let mut product = u32::from(tile & STONE == 0);
        self.for_each_effect(&mut |effect| match effect {
            Effect::Raise(which, more) if self.is(which, cell) => sum += u32::from(more),
            Effect::Scale(which, times) if self.is(which, cell) => product *= u32::from(times),
            _ => {}
        });
        (sum * product).min(MAX_VALUE) as u8
    }

    /// What a path would score, whether or not it spells a word.
    pub fn worth(&self, path: &Path) -> Worth {
        let (cells, length) = (path.cells(), self.board().spell(path).len() as u8);
        if cells.is_empty() {
            return Worth::default();
        }
        let letters = cells.iter().map(|&cell| u32::from(self.value(cell))).sum();
        let (mut sum, mut product) = (u32::from(length.max(3) - 2) + u32::from(self.passes), 1);
        let count = |count| self.count(count, path, length);
        self.for_each_effect(&mut |effect| match effect {
            Effect::Factor(what, each) => sum += count(what) * u32::from(each),
            Effect::Times(what, times) if count(what) > 0 => product *= u32::from(times),
            _ => {}
        });
        let factor = sum * product;
        Worth { letters, factor }
    }

    /// Whether a charm has a part in what a path would score.
    pub fn is_helped_by(&self, charm: &Charm, path: &Path) -> bool {
        let (cells, length) = (path.cells(), self.board().spell(path).len() as u8);
        charm.effects.iter().any(|effect| match *effect {
            _ if cells.is_empty() => false,
            Effect::Raise(which, _) | Effect::Scale(which, _) => {
                cells.iter().any(|&cell| self.is(which, cell))
            }
            Effect::Factor(what, _) | Effect::Times(what, _) => self.count(what, path, length) > 0,
            _ => false,
        })
    }

    /// The best-scoring path that spells `word`, in either case, and uses no stone.
    pub fn trace(&self, word: &str) -> Option<Path> {
        // This settles most words at once, and stands in if the steps run out.
        let any = self.board().trace(word)?;
        let mut tracer = Tracer {
            run: self,
            model: any.cells(),
            path: Path::new(),
            steps_left: TRACE_STEPS,
            best: None,
        };
        tracer.extend();
        let best = tracer.best.map(|(_, path)| path);
        best.or((!tiles::has_stone(&self.tiles, &any)).then_some(any))
    }

    fn letter(&self, cell: Cell) -> u8 {
        self.tiles[place(cell)] & LETTER
    }

    fn is(&self, which: Which, cell: Cell) -> bool {
        let (row, column, tile) = (cell.row(), cell.column(), self.tiles[place(cell)]);
        match which {
            Which::Vowel => self.vowels >> (tile & LETTER) & 1 != 0,
            Which::Rare => self.values[usize::from(tile & LETTER)] >= 3,
            Which::Middle => row == 2 && column == 2,
            Which::Corner => row % 4 == 0 && column % 4 == 0,
            Which::BottomRow => row == 4,
            Which::TopRows => row < 2,
            Which::Fresh => tile & FRESH != 0,
            Which::Slid => tile & SLID != 0,
        }
    }

    /// `path` is not empty, and spells `length` letters.
    fn count(&self, count: Count, path: &Path, length: u8) -> u32 {
        let cells = path.cells();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let tiles = |which| cells.iter().filter(|&&cell| self.is(which, cell)).count() as u32;
        let follows = self.words_played > 0;
        u32::from(match count {
            Count::SlidTiles => return tiles(Which::Slid),
            Count::Diagonals => return path.diagonals(),
            Count::EarlierWords => return self.words_played.into(),
            Count::SlidesLeft => return self.slides_left.into(),
            Count::EmptySlots => return (MAX_CHARMS - self.charms().count()) as u32,
            Count::Always => true,
            Count::Length(least, most) => (least..=most).contains(&length),
            Count::OneVowel => tiles(Which::Vowel) == 1,
            Count::VowelFirst => self.is(Which::Vowel, first),
            Count::DoubledLetters => cells
                .windows(2)
                .any(|step| self.letter(step[0]) == self.letter(step[1])),
            Count::NoDiagonal => path.diagonals() == 0,
            Count::EdgeToEdge => {
                let lines = |cell: &Cell| 1 << cell.row() | 0x100 << cell.column();
                let met: u32 = cells.iter().fold(0, |met, cell| met | lines(cell));
                met & met >> 4 & 0x101 != 0
            }
            Count::EndsMeet => first.touches(last),
            Count::BesideStone => self
                .board()
                .cells()
                .any(|other| self.is_stone(other) && cells.iter().any(|cell| cell.touches(other))),
            Count::FirstWord => !follows,
            Count::LastWord => self.words_left == 1,
            Count::Longer => follows && length > self.lengths[0],
            Count::Chained => follows && self.letter(first) == self.endings[0],
        })
    }
}

/// Tries every path that has the letters of `model`.
struct Tracer<'a> {
    run: &'a Run,
    model: &'a [Cell],
    path: Path,
    steps_left: u32,
    best: Option<(u32, Path)>,
}

impl Tracer<'_> {
    fn extend(&mut self) {
        let Some(&next) = self.model.get(self.path.cells().len()) else {
            let points = self.run.worth(&self.path).points();
            if self.best.is_none_or(|(most, _)| points > most) {
                self.best = Some((points, self.path));
            }
            return;
        };
        let letter = self.run.letter(next);
        for cell in (0..5).flat_map(|row| (0..5).filter_map(move |column| Cell::new(row, column))) {
            let fits = self.run.tiles[place(cell)] & (LETTER | STONE) == letter;
            if fits && self.steps_left > 0 && self.path.push(cell).is_ok() {
                self.steps_left -= 1;
                self.extend();
                self.path.pop();
            }
        }
    }
}
