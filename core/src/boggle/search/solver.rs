//! Lists the words on a board.

use core::fmt;
use core::hint::select_unpredictable;
use core::iter::FusedIterator;
use core::ops::ControlFlow::{self, Break, Continue};
use core::task::Poll;

use super::breadth_first;
use super::prefix::SpelledPrefix;
use super::walk::{Visitor, Walk};
use crate::boggle::{Board, Path, points};
use crate::dictionary::{Dictionary, Entry, Word};

/// The prefixes and words in one slice, which is about a millisecond on the RP2040.
const SLICE_WORK: u32 = 96;
/// So that a board of few letters cannot pack many slow words into one slice.
const SLOW_WORK: u32 = SLICE_WORK / 2;

/// Every word of three letters or more on a board, in alphabetical order, blocked ones too.
///
/// It needs no heap and under 1,400 bytes. Iterate for words with their paths, call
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
        self.slice(&mut |prefix, entry| {
            found(&prefix.word(), entry);
            Continue(())
        })
    }

    /// Ends the slice early if `found` breaks.
    pub(super) fn slice(&mut self, found: &mut OnWord<'_>) -> Poll<()> {
        let work = SLICE_WORK;
        match self.walk.resume(&mut Slice { work, found }) {
            Break(()) => Poll::Pending,
            Continue(()) => Poll::Ready(()),
        }
    }

    /// Counts the remaining words and their points. It neither spells them nor keeps to their
    /// order, so it is faster than listing them. It takes about 5 KiB of stack.
    /// For thousands of boards, a `Scorer` is faster still.
    pub fn totals(mut self) -> Totals {
        let mut totals = Totals::default();
        breadth_first::finish(&mut self.walk, &mut totals);
        totals
    }
}

type OnWord<'a> = dyn FnMut(&SpelledPrefix<'_>, Entry) -> ControlFlow<()> + 'a;

/// Hands over words until its work is spent. All callers share it, so the chip has one walk.
struct Slice<'a, 'b> {
    work: u32,
    found: &'a mut OnWord<'b>,
}

impl Visitor for Slice<'_, '_> {
    #[inline(always)]
    fn visit(&mut self, prefix: SpelledPrefix<'_>, entry: Entry) -> ControlFlow<()> {
        let cost = if prefix.is_slow() { SLOW_WORK } else { 1 };
        self.work = self.work.saturating_sub(cost);
        if entry.is_listed() {
            self.work = self.work.saturating_sub(1);
            (self.found)(&prefix, entry)?;
        }
        match self.work {
            0 => Break(()),
            _ => Continue(()),
        }
    }
}

impl Visitor for Totals {
    fn visit(&mut self, prefix: SpelledPrefix<'_>, entry: Entry) -> ControlFlow<()> {
        /// The points for each length of word, so that scoring takes no branch.
        const POINTS: [u8; 64] = {
            let mut table = [0; 64];
            let mut letters = 0;
            while letters < table.len() {
                table[letters] = points(letters) as u8;
                letters += 1;
            }
            table
        };
        let points = POINTS[prefix.letters() % POINTS.len()];
        self.words += u32::from(entry.is_listed());
        self.points += select_unpredictable(entry.is_listed(), points.into(), 0);
        Continue(())
    }
}

impl Iterator for Solver<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let board = self.walk.map.board;
        let mut next = None;
        let mut progress = Poll::Pending;
        while next.is_none() && progress.is_pending() {
            progress = self.slice(&mut |prefix, entry| {
                let word = prefix.word();
                // The walk's own check may settle a word that tracing gives up on.
                next = board.trace(&word).map(|path| Found { word, path, entry });
                Break(())
            });
        }
        next
    }
}

impl FusedIterator for Solver<'_> {}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("board", &self.walk.map.board)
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
    pub(super) words: u32,
    pub(super) points: u32,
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
