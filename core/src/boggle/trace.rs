//! Finds where a word lies on the board.
//!
//! Plain backtracking settles nearly every word in a few steps, but takes billions on a 5×5 board
//! of nearly equal letters. So every search here is bounded, and hands over to a cleverer one.

use core::cmp::Ordering;
use core::task::Poll;

use super::board::QU;
use super::{Board, Cell, Path};

/// A set of cells, a bit each. Rows are six bits apart, so a sideways shift lands in a gap.
pub(super) type Cells = u32;
pub(super) const STRIDE: u8 = 6;

/// For each tile of a word, the cells where it might lie.
pub(super) type Places = heapless::Vec<Cells, { Cell::COUNT }>;

/// Enough for nearly any word on a rolled board.
const QUICK_STEPS: u32 = 256;
/// From each end. With [`CHIP_GUESSES`], half as much again as any real word is known to need on
/// a board that was bred to hide it.
const STEPS: u32 = 8192;
const CHIP_GUESSES: u32 = 64;
/// A PC does far more in the same time.
pub(super) const GUESSES: u32 = CHIP_GUESSES * if cfg!(target_os = "none") { 1 } else { 32 };

impl Board {
    /// A path that spells `word`, in either case, whether or not it is in any dictionary.
    ///
    /// The search takes a few milliseconds at most. It may give up on a long run of two or three
    /// letters, such as `aaaabaaaaaaaaaaaaaba`, on a board made of the same.
    pub fn trace(&self, word: &str) -> Option<Path> {
        let mut path = Path::new();
        for cell in search(self.places(word)?, GUESSES)? {
            let index = cell.trailing_zeros() as u8;
            path.push(Cell::new(index / STRIDE, index % STRIDE)?).ok()?;
        }
        Some(path)
    }

    /// `None` if no board could spell the word.
    pub(super) fn places(&self, word: &str) -> Option<Places> {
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
pub(super) fn around(cells: Cells) -> Cells {
    let beside = cells << 1 | cells >> 1;
    let rows = cells | beside;
    beside | rows << STRIDE | rows >> STRIDE
}

fn is_single(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

pub(super) fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// A cell for each tile.
pub(super) fn search(mut places: Places, guesses: u32) -> Option<Places> {
    if let Poll::Ready(cells) = backtrack(&places, QUICK_STEPS) {
        return cells;
    }
    if !narrow(&mut places) {
        return None;
    }
    if let Poll::Ready(cells) = backtrack(&places, STEPS) {
        return cells;
    }
    places.reverse();
    let mut cells = match backtrack(&places, STEPS) {
        Poll::Ready(cells) => cells?,
        Poll::Pending => eliminate(&places, guesses)?,
    };
    cells.reverse();
    Some(cells)
}

/// Tries cells from the first tile to the last. Pending if the steps run out.
fn backtrack(places: &Places, steps: u32) -> Poll<Option<Places>> {
    let mut taken = places.clone();
    let mut untried = [0; Cell::COUNT];
    let (mut depth, mut used) = (0, 0);
    untried[0] = places[0];
    for _ in 0..steps {
        let cell = lowest(untried[depth]);
        if cell != 0 {
            untried[depth] ^= cell;
            taken[depth] = cell;
            used |= cell;
            depth += 1;
            let Some(next) = places.get(depth) else {
                return Poll::Ready(Some(taken));
            };
            untried[depth] = next & around(cell) & !used;
        } else if depth > 0 {
            depth -= 1;
            used ^= taken[depth];
        } else {
            return Poll::Ready(None);
        }
    }
    Poll::Pending
}

/// Guesses always at the tile with the fewest cells left.
fn eliminate(places: &Places, most_guesses: u32) -> Option<Places> {
    // Each is a tile and its cells still to try, of which the lowest is being tried.
    let mut guesses = heapless::Vec::<(usize, Cells), { Cell::COUNT }>::new();
    for _ in 0..most_guesses {
        let mut open = places.clone();
        for &(tile, cells) in &guesses {
            open[tile] = lowest(cells);
        }
        if narrow(&mut open) {
            let unsettled = (0..open.len()).filter(|&tile| !is_single(open[tile]));
            let Some(tile) = unsettled.min_by_key(|&tile| open[tile].count_ones()) else {
                return Some(open);
            };
            guesses.push((tile, open[tile])).ok()?;
        } else {
            let last_with_choice = guesses.iter().rposition(|&(_, cells)| !is_single(cells))?;
            guesses.truncate(last_with_choice + 1);
            let (_, cells) = &mut guesses[last_with_choice];
            *cells ^= lowest(*cells);
        }
    }
    None
}

/// Drops the cells where a tile cannot lie. False if that leaves no way to spell the word.
fn narrow(places: &mut [Cells]) -> bool {
    loop {
        for next in 1..places.len() {
            places[next] &= around(places[next - 1]);
        }
        for next in (1..places.len()).rev() {
            places[next - 1] &= around(places[next]);
        }
        let mut changed = false;
        for tile in 0..places.len() {
            // The tiles confined to some cells need as many cells, and may need them all.
            let room = places[tile];
            let confined = places.iter().filter(|&&cells| cells & !room == 0).count();
            match confined.cmp(&(room.count_ones() as usize)) {
                Ordering::Greater => return false,
                Ordering::Less => {}
                Ordering::Equal => {
                    for cells in places.iter_mut().filter(|cells| **cells & !room != 0) {
                        changed |= *cells & room != 0;
                        *cells &= !room;
                    }
                }
            }
        }
        if !changed {
            let all = places.iter().fold(0, |all, cells| all | cells);
            return all.count_ones() as usize >= places.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These boards were bred, a tile at a time, to make tracing their words slow.
    #[test]
    fn a_chip_finds_real_words_on_the_worst_boards_known() {
        for (word, board) in [
            ("sleeplessnesses", "epeppeleelesesesensssenes"),
            ("sleeplessnesses", "sspeeeelepnslelessepsssel"),
            ("senselessness", "sssssseesenlnslneseesslel"),
            ("senselessness", "nnsssssseeselslseneesessn"),
            ("senselessnesses", "selsssnlessessssssnsssene"),
            ("senselessnesses", "snneeneseesslslsenesnssss"),
            ("senselessnesses", "lslssnenessessssssnsssele"),
            ("kinnikinnicks", "ciccsnniksnniiiniknnkscin"),
            ("insensitivenesses", "nessieesenvnnsiiissnttive"),
            ("mississippi", "isisisssssmisiipmmsppispp"),
        ] {
            let places = board.parse::<Board>().unwrap().places(word).unwrap();
            assert!(search(places, CHIP_GUESSES).is_some(), "{word} on {board}");
        }
    }

    #[test]
    fn a_word_whose_last_letters_cannot_meet_is_ruled_out() {
        let board: Board = "abaaaaaaaaaaaaaaaaaaaabaa".parse().unwrap();
        let mut places = board.places("aaaaaaaaaaaaaaaaaaaaababa").unwrap();
        assert!(backtrack(&places, STEPS).is_pending());
        places.reverse();
        assert_eq!(backtrack(&places, STEPS), Poll::Ready(None));
    }
}
