//! Picks the moves that bring a board nearer to four given words.
//!
//! Only a column turn changes which letters a row has. So the unit is an *exchange*: each row lines
//! one letter up on a column, and the column turns. All 768 exchanges are weighed by what they
//! leave in each row, less the turns that they take, plus some noise, so that no two tries are alike.

use rand_core::Rng;

use super::grid::Grid;
use crate::across::{Line, Rotation};
use crate::dictionary::layout::{Row, turned_right};

/// What a row is worth with 0 to 4 letters in place. The fourth adds little, because the last
/// exchange needs a wrong letter in every row.
const WORTH: [i32; 5] = [0, 0, 40, 100, 120];
const ROW_TURN_COST: i32 = 20;
const NOISE_BITS: u32 = 5;

/// Four words, each at its four turns. A row may aim at any of them, unless each has its own.
#[derive(Clone, Copy)]
pub(super) struct Target {
    turns: [Row; 16],
    is_exact: bool,
}

impl Target {
    pub(super) fn of(words: &Grid, is_exact: bool) -> Self {
        let turns =
            core::array::from_fn(|index| turned_right(words.0[index / 4], index as u32 % 4));
        Self { turns, is_exact }
    }

    /// The most letters that `row` has in place apart from the one at `place`, and the set of
    /// letters that would add one there.
    fn gap(&self, index: usize, row: Row, place: usize) -> (usize, u32) {
        let mut fillers = [0; 4];
        for &word in if self.is_exact {
            &self.turns[4 * index..][..4]
        } else {
            &self.turns
        } {
            // Letters are below 32, so a byte carries into its sixth bit unless it is zero.
            let wrong = ((row ^ word | 1 << (8 * place)) + 0x1f1f_1f1f) >> 5 & 0x0101_0101;
            let right = 4 - (wrong.wrapping_mul(0x0101_0101) >> 24);
            fillers[right as usize % 4] |= 1 << word.to_le_bytes()[place];
        }
        let right = fillers.iter().rposition(|&set| set != 0).unwrap_or(0);
        (right, fillers[right])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Exchange {
    /// Where the letter is that each row gives up.
    places: [usize; 4],
    distance: usize,
}

impl Exchange {
    /// The best exchange, apart from turning the column of `last` again.
    pub(super) fn choose(
        grid: &Grid,
        target: &Target,
        last: Option<Rotation>,
        rng: &mut impl Rng,
    ) -> Self {
        let gaps =
            [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|place| target.gap(row, grid.0[row], place)));
        let again = last.map(|turn| [usize::from(turn.line().index()); 4]);
        let mut best = (i32::MIN, [0; 4], 1);
        for distance in 1..4 {
            // By row, the place that it fills, and the place that the new letter comes from.
            let mut worth = [[[0; 4]; 4]; 4];
            for row in 0..4 {
                let offered = grid.0[(row + 4 - distance) % 4].to_le_bytes();
                for (worth, (right, fillers)) in worth[row].iter_mut().zip(gaps[row]) {
                    let noise = rng.next_u32().to_le_bytes();
                    for from in 0..4 {
                        let fits = (fillers >> offered[from] & 1) as usize;
                        worth[from] =
                            WORTH[right + fits] + i32::from(noise[from] >> (8 - NOISE_BITS));
                    }
                }
            }
            for (code, &(_, row_turns)) in LINE_UPS.iter().enumerate() {
                let place = |row: usize| code >> (2 * (row % 4)) & 3;
                let gain = |row: usize| worth[row][place(row)][place(row + 4 - distance)];
                let value =
                    gain(0) + gain(1) + gain(2) + gain(3) - ROW_TURN_COST * i32::from(row_turns);
                if value > best.0 && again != Some([0, 1, 2, 3].map(place)) {
                    best = (value, [0, 1, 2, 3].map(place), distance);
                }
            }
        }
        let (_, places, distance) = best;
        Self { places, distance }
    }

    /// The row turns, then the column turn.
    pub(super) fn turns(self) -> impl Iterator<Item = Rotation> {
        let code = self.places.iter().rfold(0, |code, place| code << 2 | place);
        let (column, _) = LINE_UPS[code];
        let rows = (0..).zip(self.places).filter_map(move |(row, place)| {
            Rotation::new(Line::row(row)?, (column + 4 - place as u8) % 4)
        });
        rows.chain(Line::column(column).and_then(|line| Rotation::new(line, self.distance as u8)))
    }
}

/// For each four places, two bits each: the column that most are in, and how many are not.
static LINE_UPS: [(u8, u8); 256] = {
    let mut table = [(0, 4); 256];
    let mut index = 0;
    while index < 4 * table.len() {
        let (code, column) = (index / 4, index % 4);
        let apart = code ^ (column * 0b0101_0101);
        let row_turns = ((apart | apart >> 1) & 0b0101_0101).count_ones() as u8;
        if row_turns < table[code].1 {
            table[code] = (column as u8, row_turns);
        }
        index += 1;
    }
    table
};
