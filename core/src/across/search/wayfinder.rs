//! Finds a way to four words from any board.
//!
//! Past five moves no search can try everything. So this finds sets of four words that the letters
//! make, heads for one after another by greedy exchanges, and keeps the shortest way.

use core::fmt;
use core::task::Poll;

use rand_xorshift::XorShiftRng;

use super::Solver;
use super::anagrams::Anagrams;
use super::exchange::{Exchange, Target};
use super::grid::Grid;
use crate::across::{Board, Line, Rotation, Way};
use crate::deal::{DealNumber, below};
use crate::dictionary::{Dictionary, FourLetterWords, ListSize};

/// The sets of four words that are kept to aim at.
const TARGETS: usize = 32;
/// About a millisecond on the RP2040.
const EXCHANGES_IN_A_SLICE: u32 = 2;
/// One slice in this many looks for more words.
const ANAGRAM_SHARE: u32 = 3;
/// A way is usually found within ten slices, so only a board that is walled in takes this many.
const MAX_SLICES: u32 = 50_000;
/// Only a list that is no language has so many ways to start on the letters.
const MAX_ANAGRAM_SLICES: u32 = 20 * MAX_SLICES;
/// The part of the progress figure, in percent, that is the search within five moves.
const SHORTEST_SHARE: u32 = 60;

/// How long a [`Wayfinder`] goes on looking for a shorter way. The work is counted and not timed,
/// so one effort gives one answer on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Effort {
    /// Under three seconds in all on the RP2040.
    Quick,
    /// Under a second on a PC.
    Thorough,
}

impl Effort {
    const fn slices(self) -> u32 {
        match self {
            Self::Quick => 800,
            Self::Thorough => 20_000,
        }
    }
}

/// Finds four words in any sixteen letters and a way to them, or proves that there are none.
///
/// Within five moves the way is the [`Solver`]'s, so it is a shortest one. No move makes a blocked
/// word. It needs no heap and about 1 KiB.
///
/// ```
/// use pocketwords_core::across::{Board, Effort, NoWay, Wayfinder};
/// use pocketwords_core::dictionary::{Dictionary, ListSize};
///
/// let dictionary = Dictionary::builtin();
/// let find = |board| Wayfinder::new(dictionary, ListSize::Small, board, Effort::Quick).finish();
///
/// let board: Board = "beeh ikkl noos tuvw".parse()?;
/// let way = find(board)?;
/// assert!(way.made_on(board).is_solved(&dictionary, ListSize::Small) && !way.is_shortest());
///
/// assert_eq!(find("zzzz yyyy xxxx wwww".parse()?), Err(NoWay::NoWords));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Wayfinder<'d> {
    dictionary: Dictionary<'d>,
    shortest: Solver<'d>,
    is_past_five: bool,
    words: FourLetterWords<'d>,
    start: Grid,
    effort: Effort,
    /// `None` once it has given every set of words.
    anagrams: Option<Anagrams<'d>>,
    targets: heapless::Vec<Grid, TARGETS>,
    /// Whether only the one target will do.
    is_exact: bool,
    rng: XorShiftRng,
    attempt: Option<Attempt>,
    best: Option<Way>,
    /// Those since five moves were ruled out.
    slices: u32,
}

/// The moves so far towards one target, and the board that they leave.
#[derive(Clone, Copy)]
struct Attempt {
    target: Target,
    grid: Grid,
    way: Way,
}

impl<'d> Wayfinder<'d> {
    /// Starts a search for four words of `list`.
    pub fn new(dictionary: Dictionary<'d>, list: ListSize, board: Board, effort: Effort) -> Self {
        let words = dictionary.four_letter_words(list);
        let shortest = Solver::new(dictionary, list, board);
        Self::after(shortest, dictionary, words, board, effort)
    }

    /// Starts a search for four words that are each in `list` or everyday, as
    /// [`Solver::with_everyday`] does.
    pub fn with_everyday(
        dictionary: Dictionary<'d>,
        list: ListSize,
        board: Board,
        effort: Effort,
    ) -> Self {
        let words = dictionary.four_letter_words_with_everyday(list);
        let shortest = Solver::with_everyday(dictionary, list, board);
        Self::after(shortest, dictionary, words, board, effort)
    }

    /// Starts a search for those very words, each in its row. They must be made of the board's letters.
    pub(crate) fn to_words(
        dictionary: Dictionary<'d>,
        target: Board,
        board: Board,
        effort: Effort,
    ) -> Self {
        let words = dictionary.four_letter_words(ListSize::Small);
        let shortest = Solver::to_words(words, target, board);
        let mut finder = Self::after(shortest, dictionary, words, board, effort);
        (finder.anagrams, finder.is_exact) = (None, true);
        finder.targets = [Grid::of(&target)].into();
        finder
    }

    fn after(
        shortest: Solver<'d>,
        dictionary: Dictionary<'d>,
        words: FourLetterWords<'d>,
        board: Board,
        effort: Effort,
    ) -> Self {
        let start = Grid::of(&board);
        Self {
            dictionary,
            shortest,
            is_past_five: false,
            words,
            start,
            effort,
            anagrams: Some(Anagrams::new(words, &start)),
            targets: heapless::Vec::new(),
            is_exact: false,
            rng: DealNumber::new(0).rng(),
            attempt: None,
            best: None,
            slices: 0,
        }
    }

    /// Does one short slice of the search. Once ready, it keeps giving the same answer.
    pub fn step(&mut self) -> Poll<Result<Way, NoWay>> {
        if self.outcome().is_pending() {
            if self.is_past_five {
                self.look_further();
            } else if let Poll::Ready(solution) = self.shortest.step() {
                let board = self.start.board();
                let clean =
                    solution.filter(|found| !found.makes_blocked_word(board, &self.dictionary));
                self.best = clean.map(Way::from);
                self.is_past_five = true;
            }
        }
        self.outcome()
    }

    /// Does all the remaining search.
    pub fn finish(mut self) -> Result<Way, NoWay> {
        crate::finish(|| self.step())
    }

    /// How much of the search is done, in percent. It never falls, and is 100 only when ready.
    pub fn progress(&self) -> u8 {
        if self.outcome().is_ready() {
            return 100;
        }
        let near = u32::from(self.shortest.progress()) * SHORTEST_SHARE / 100;
        let far = self.slices * (100 - SHORTEST_SHARE) / self.effort.slices();
        (near + far).min(99) as u8
    }

    fn outcome(&self) -> Poll<Result<Way, NoWay>> {
        let is_spent = self.slices >= self.effort.slices();
        match self.best {
            // Five moves are ruled out, so six cannot be beaten.
            Some(way) if is_spent || way.len() <= Solver::MAX_MOVES + 1 => Poll::Ready(Ok(way)),
            None if self.slices >= MAX_ANAGRAM_SLICES => Poll::Ready(Err(NoWay::TooManyWords)),
            None if self.anagrams.is_some() => Poll::Pending,
            None if self.targets.is_empty() => Poll::Ready(Err(NoWay::NoWords)),
            None if self.slices >= MAX_SLICES => Poll::Ready(Err(NoWay::Blocked)),
            _ => Poll::Pending,
        }
    }

    fn look_further(&mut self) {
        self.slices += 1;
        let wants_words = self.targets.is_empty() || self.slices.is_multiple_of(ANAGRAM_SHARE);
        let anagrams = self.anagrams.as_mut().filter(|_| wants_words);
        match anagrams.map(Anagrams::step) {
            Some(Poll::Pending) => {}
            Some(Poll::Ready(None)) => self.anagrams = None,
            Some(Poll::Ready(Some(words))) => {
                if self.targets.push(words).is_err() {
                    self.targets[below(&mut self.rng, TARGETS as u32) as usize] = words;
                }
            }
            None => {
                for _ in 0..EXCHANGES_IN_A_SLICE {
                    let attempt = self.attempt.unwrap_or_else(|| self.set_out());
                    self.attempt = self.go_on(attempt);
                }
            }
        }
    }

    fn set_out(&mut self) -> Attempt {
        let pick = below(&mut self.rng, self.targets.len() as u32);
        Attempt {
            target: Target::of(&self.targets[pick as usize], self.is_exact),
            grid: self.start,
            way: Way::EMPTY,
        }
    }

    /// Makes one exchange. `None` if that ends the attempt, at four words or not.
    fn go_on(&mut self, mut attempt: Attempt) -> Option<Attempt> {
        let last = attempt.way.moves().last().copied();
        for turn in Exchange::choose(&attempt.grid, &attempt.target, last, &mut self.rng).turns() {
            self.make(&mut attempt, turn)?;
        }
        // Unless it is exact, any four words will do, and not only those that were aimed at.
        let turn_of = |index: usize| match attempt.grid.0[index] {
            row if self.is_exact => self.targets[0].turn_to(index, row),
            row if self.words.may_turn_to_word(row) => self.words.turn_to_word(row),
            _ => None,
        };
        let distances: Option<heapless::Vec<u8, 4>> = (0..4).map(turn_of).collect();
        let Some(distances) = distances else {
            return Some(attempt);
        };
        for (line, distance) in Line::ALL.into_iter().zip(distances) {
            if let Some(turn) = Rotation::new(line, distance) {
                self.make(&mut attempt, turn)?;
            }
        }
        self.best = Some(attempt.way);
        None
    }

    /// `None` if the move is idle, spells a blocked word, or leaves the way no shorter than the best.
    fn make(&self, attempt: &mut Attempt, turn: Rotation) -> Option<()> {
        let (before, after) = (attempt.grid.0, attempt.grid.rotated(turn));
        let mut new_rows = after.0.into_iter().filter(|row| !before.contains(row));
        if after.0 == before || new_rows.any(|row| self.words.is_blocked(row)) {
            return None;
        }
        let most = self.best.map_or(Way::MAX_MOVES, |best| best.len() - 1);
        (attempt.way.len() < most)
            .then(|| (attempt.grid, attempt.way) = (after, attempt.way.then(turn)))
    }
}

impl fmt::Debug for Wayfinder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wayfinder")
            .field("board", &self.start.board())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}

/// Why a board has no [`Way`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NoWay {
    /// The letters make no four unblocked words of the list, in any order.
    NoWords,
    /// They do, but every way that was tried spells a blocked word. It takes a block list that
    /// walls the board in.
    Blocked,
    /// The search was given up. It takes a list in which most rows of four letters are words.
    TooManyWords,
}

impl fmt::Display for NoWay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoWords => "these letters make no four words of the list",
            Self::Blocked => "every way that was tried spells a blocked word",
            Self::TooManyWords => "the list has too many four-letter words to search them all",
        })
    }
}

impl core::error::Error for NoWay {}
