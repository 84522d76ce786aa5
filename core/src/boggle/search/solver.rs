//! Lists the words on a board.

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use super::walk::{Stop, Walk};
use crate::boggle::{Board, Path, points};
use crate::dictionary::{Dictionary, Entry, Word};

/// The work in one slice, which is about a millisecond on the RP2040.
const SLICE_WORK: u32 = 96;

/// Every word of three letters or more on a board, in alphabetical order, blocked ones too.
///
/// It needs no heap and about 1 KiB. Iterate for words with their paths, call
/// [`step`](Self::step) to share a small chip with other work, or take the
/// [`totals`](Self::totals).
///
/// ```
/// use pocketwords_core::boggle::{Board, Solver};
/// use pocketwords_core::dictionary::Dictionary;
///
/// let board: Board = "pers latg sine ters".parse()?;
/// let mut words = Solver::new(Dictionary::builtin(), &board);
/// let found = words.find(|found| found.word() == "plastering").unwrap();
/// assert_eq!(found.points(), 11);
/// assert_eq!(board.spell(found.path()), "plastering");
/// # Ok::<(), pocketwords_core::boggle::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Solver<'d> {
    walk: Walk<'d>,
}

impl<'d> Solver<'d> {
    /// Starts before the first word. It does no searching yet.
    pub fn new(dictionary: Dictionary<'d>, board: &Board) -> Self {
        Self {
            walk: Walk::new(dictionary, board),
        }
    }

    /// Does one short slice of the search, and hands over the words in it.
    /// It is ready once the last word has been handed over.
    pub fn step(&mut self, mut found: impl FnMut(&str, Entry)) -> Poll<()> {
        self.slice(&mut |walk, entry| found(&walk.word(), entry))
    }

    pub(super) fn slice(&mut self, found: &mut dyn FnMut(&Walk<'d>, Entry)) -> Poll<()> {
        self.walk.work = SLICE_WORK;
        loop {
            match self.walk.advance() {
                Stop::Word(entry) => found(&self.walk, entry),
                Stop::OutOfWork => return Poll::Pending,
                Stop::End => return Poll::Ready(()),
            }
            self.walk.work = self.walk.work.saturating_sub(1);
        }
    }

    /// Counts the remaining words and their points. It spells none, so it is the fastest way.
    pub fn totals(mut self) -> Totals {
        let mut totals = Totals::default();
        while self.next_entry().is_some() {
            totals.words += 1;
            totals.points += points(self.walk.letters());
        }
        totals
    }

    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            match self.walk.advance() {
                Stop::Word(entry) => return Some(entry),
                Stop::OutOfWork => self.walk.work = u32::MAX,
                Stop::End => return None,
            }
        }
    }
}

impl Iterator for Solver<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let entry = self.next_entry()?;
        let word = self.walk.word();
        let path = self.walk.board().trace(&word);
        let path = path.expect("the walk stops only at words with a path");
        Some(Found { word, path, entry })
    }
}

impl FusedIterator for Solver<'_> {}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("board", self.walk.board())
            .finish_non_exhaustive()
    }
}

/// A word on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    word: Word,
    path: Path,
    entry: Entry,
}

impl Found {
    /// The word, in lower case.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// One of the paths that spell it.
    pub const fn path(&self) -> &Path {
        &self.path
    }

    /// Which lists hold it, and whether it is blocked.
    pub const fn entry(&self) -> Entry {
        self.entry
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        points(self.word.len())
    }
}

/// How many words a board has, and what they score together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Totals {
    words: u32,
    points: u32,
}

impl Totals {
    /// The number of words.
    pub const fn words(&self) -> u32 {
        self.words
    }

    /// The sum of their points.
    pub const fn points(&self) -> u32 {
        self.points
    }
}
