//! Finds where a word lies on the board.
//!
//! Plain backtracking takes billions of steps on a 5×5 board of nearly equal letters. So at
//! every fork the search first narrows down where each remaining tile could still lie.

use super::board::QU;
use super::{Board, Cell, Path};

/// A set of cells, a bit each. Rows are six bits apart, so a sideways shift lands in a gap.
type Cells = u32;
const STRIDE: u8 = 6;

/// For each tile of a word, the cells where it might lie.
type Places = heapless::Vec<Cells, { Cell::COUNT }>;

impl Board {
    /// A path that spells `word`, in either case, whether or not it is in any dictionary.
    pub fn trace(&self, word: &str) -> Option<Path> {
        let places = self.places(word)?;
        let mut taken = [0; Cell::COUNT];
        let mut untried = [0; Cell::COUNT];
        let mut used = 0;
        let mut depth = 0;
        untried[0] = first_choices(&places, Cells::MAX, used);
        while depth < places.len() {
            if untried[depth] == 0 {
                depth = depth.checked_sub(1)?;
                used &= !taken[depth];
                continue;
            }
            let cell = untried[depth] & untried[depth].wrapping_neg();
            untried[depth] &= !cell;
            taken[depth] = cell;
            used |= cell;
            depth += 1;
            if depth < places.len() {
                untried[depth] = first_choices(&places[depth..], around(cell), used);
            }
        }

        let mut path = Path::new();
        for &cell in &taken[..depth] {
            let index = cell.trailing_zeros() as u8;
            path.push(Cell::new(index / STRIDE, index % STRIDE)?).ok()?;
        }
        Some(path)
    }

    /// `None` if no board could spell the word.
    fn places(&self, word: &str) -> Option<Places> {
        let mut showing = [0; 26];
        let rows = self.letters().chunks(self.size().side().into());
        for (row, letters) in rows.enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                showing[usize::from(letter)] |= 1 << (row * usize::from(STRIDE) + column);
            }
        }

        let mut places = Places::new();
        let mut letters = word.bytes().map(|byte| byte.to_ascii_lowercase());
        while let Some(letter) = letters.next() {
            let letter = letter.wrapping_sub(b'a');
            if letter == QU && letters.next() != Some(b'u') {
                return None;
            }
            places.push(*showing.get(usize::from(letter))?).ok()?;
        }
        (!places.is_empty()).then_some(places)
    }
}

/// The cells that touch any of `cells`, and some bits in the gaps.
fn around(cells: Cells) -> Cells {
    let beside = cells << 1 | cells >> 1;
    let rows = cells | beside;
    beside | rows << STRIDE | rows >> STRIDE
}

fn is_single(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// The cells within `reach` that are worth trying for the first of `places`.
fn first_choices(places: &[Cells], reach: Cells, used: Cells) -> Cells {
    let first = places[0] & reach & !used;
    if is_single(first) {
        return first;
    }
    let mut open: Places = places.iter().map(|cells| cells & !used).collect();
    open[0] = first;
    narrow(&mut open);
    if has_room(&open) { open[0] } else { 0 }
}

/// Drops each cell that touches no place of the tile before or after, or that another tile needs.
fn narrow(places: &mut [Cells]) {
    loop {
        for next in 1..places.len() {
            places[next] &= around(places[next - 1]);
        }
        for next in (1..places.len()).rev() {
            places[next - 1] &= around(places[next]);
        }
        let settled = places.iter().filter(|&&cells| is_single(cells));
        let needed = settled.fold(0, |all, cells| all | cells);
        let mut changed = false;
        for cells in places.iter_mut().filter(|cells| !is_single(**cells)) {
            changed |= *cells & needed != 0;
            *cells &= !needed;
        }
        if !changed {
            return;
        }
    }
}

/// False if some tiles have fewer cells between them than they need.
fn has_room(places: &[Cells]) -> bool {
    let fits = |room: Cells| {
        let confined = places.iter().filter(|&&cells| cells & !room == 0);
        confined.count() <= room.count_ones() as usize
    };
    fits(places.iter().fold(0, |all, cells| all | cells)) && places.iter().all(|&room| fits(room))
}
