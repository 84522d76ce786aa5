//! Counts the words of many boards, with memory that a PC can spare.

mod best;
mod climb;
mod nearby;
mod paths;
mod trie;

use core::cell::RefCell;
use core::fmt;
use std::boxed::Box;

use super::{Solver, Totals};
use crate::boggle::Board;
use crate::dictionary::Dictionary;
use paths::Paths;
use trie::Trie;

std::thread_local! {
    static PATHS: RefCell<Box<Paths>> = RefCell::new(Paths::new());
}

/// Gives the same totals as [`Solver::totals`], several times as fast, from an index of its own.
///
/// The index takes about 18 bytes a word, and as long to build as a few thousand boards take to
/// solve. Threads can share one scorer; each keeps about half a megabyte of working space.
///
/// ```
/// use pocketwords_core::boggle::{Board, Scorer};
/// use pocketwords_core::dictionary::Dictionary;
///
/// let scorer = Scorer::new(Dictionary::builtin());
/// let boards: [Board; 2] = ["fewo stal jhiv acrm".parse()?, "pers latg sine ters".parse()?];
/// let best = boards.iter().max_by_key(|board| scorer.totals(board).points());
/// assert_eq!(best, Some(&boards[1]));
/// # Ok::<(), pocketwords_core::boggle::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Scorer<'d> {
    dictionary: Dictionary<'d>,
    trie: Trie,
}

impl<'d> Scorer<'d> {
    /// Builds the index.
    pub fn new(dictionary: Dictionary<'d>) -> Self {
        let trie = Trie::new(dictionary);
        Self { dictionary, trie }
    }

    /// Counts the words of three letters or more on `board`, blocked ones too, and their points.
    pub fn totals(&self, board: &Board) -> Totals {
        self.by_paths(board)
            .unwrap_or_else(|| Solver::new(self.dictionary, board).totals())
    }

    /// The bytes that the index takes.
    pub fn index_size(&self) -> usize {
        size_of_val(self.trie.nodes())
    }

    /// `None` for a board with too many paths to follow one by one.
    fn by_paths(&self, board: &Board) -> Option<Totals> {
        if has_few_letters(board) {
            return None;
        }
        PATHS.with_borrow_mut(|paths| paths.totals(&self.trie, board, |_, _, _, _| ()))
    }
}

/// Such a board spells few prefixes in many ways, and the solver takes all the ways at once.
fn has_few_letters(board: &Board) -> bool {
    let letters = board
        .letters()
        .iter()
        .fold(0u32, |set, letter| set | 1 << letter);
    letters.count_ones() < board.size().side().into()
}

impl fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer")
            .field("dictionary", &self.dictionary)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{PackedDictionary, WordList};

    fn is_handed_over(scorer: &Scorer<'_>, letters: &str) -> bool {
        scorer.by_paths(&letters.parse().unwrap()).is_none()
    }

    #[test]
    fn the_richest_boards_are_not_handed_over() {
        let scorer = Scorer::new(Dictionary::builtin());
        assert!(!is_handed_over(&scorer, "perslatgsineters"));
        assert!(!is_handed_over(&scorer, "ligdrmanesietildsracsepes"));
        assert!(!is_handed_over(&scorer, "rsclsdeiaegntrpiaesolmidc"));
    }

    #[test]
    fn few_letters_or_a_flood_of_paths_are_handed_over() {
        let list = WordList::parse("list", b"aaaaaaaaaaaab").unwrap();
        let packed = PackedDictionary::from_list(&list);
        let scorer = Scorer::new(packed.dictionary());
        assert!(is_handed_over(&scorer, "xyxyxyxyxyxyxyxy"));
        assert!(is_handed_over(&scorer, "aaaaaaaaaaaaaaabcdefghijk"));
        assert!(!is_handed_over(&scorer, "aaaaazzzzzzzzzzbcdefghijk"));
    }
}
