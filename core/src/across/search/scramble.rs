//! Deals a puzzle: picks words, scrambles them, and solves the result to learn its par.

use core::fmt;
use core::task::Poll;

use rand_xorshift::XorShiftRng;

use super::Solver;
use super::grid::Grid;
use crate::across::{Board, Deal, Level, Line, Rotation, Solution};
use crate::deal::{DealNumber, Origin, below};
use crate::dictionary::{Dictionary, ListSize, Tier};

/// Keeps a deal under two seconds on the RP2040, whatever the lists. An Expert try takes about a
/// twentieth of this, and most succeed.
const MAX_SLICES: u32 = 1200;

/// Deals the puzzle that a number names.
///
/// A deal is never solved already and never shows a blocked word. Its par is the length of its
/// shortest solution, which at Easy, Hard and Expert is 2, 4 and 5. If the list's words allow no
/// puzzle that deep, the deal is the deepest found in a bounded search.
///
/// ```
/// use pocketwords_core::across::{Level, Scramble};
/// use pocketwords_core::deal::{DealNumber, Origin};
/// use pocketwords_core::dictionary::{Dictionary, ListSize};
///
/// let origin = Origin::Chosen(DealNumber::new(7));
/// let deal = Scramble::new(Dictionary::builtin(), ListSize::Small, Level::Hard, origin)?.finish()?;
/// assert_eq!(deal.par(), Some(4));
/// # Ok::<(), pocketwords_core::across::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scramble<'d> {
    dictionary: Dictionary<'d>,
    list: ListSize,
    level: Level,
    given_words: Option<Board>,
    rng: XorShiftRng,
    slices_left: u32,
    attempt: Option<Attempt<'d>>,
    best: Option<Deal>,
}

/// A scramble, and the search for a shorter way back.
#[derive(Clone, Debug)]
struct Attempt<'d> {
    words: Board,
    turns: Solution,
    shortcut: Solver<'d>,
}

impl<'d> Scramble<'d> {
    /// Starts a deal of four different words from `list`. It does no searching yet.
    /// [`Origin::Entered`] has no number, and deals as number 0 does.
    pub fn new(
        dictionary: Dictionary<'d>,
        list: ListSize,
        level: Level,
        origin: Origin,
    ) -> Result<Self, DealError> {
        let words = dictionary.four_letter_words(list);
        let unblocked = (0..words.len()).filter(|&index| !words.is_blocked(words.get(index)));
        match unblocked.take(4).count() {
            count @ ..4 => Err(DealError::TooFewWords(count)),
            _ => Ok(Self::start(dictionary, list, level, origin, None)),
        }
    }

    /// Starts a classic scramble of the rows of `words`. If they are not all in `list`, the deal
    /// may have no solution, and then it has no par.
    pub fn with_words(
        dictionary: Dictionary<'d>,
        list: ListSize,
        words: Board,
        origin: Origin,
    ) -> Self {
        Self::start(dictionary, list, Level::Classic, origin, Some(words))
    }

    /// Starts a scramble of the words, if any are given, at any level.
    pub(crate) fn start(
        dictionary: Dictionary<'d>,
        list: ListSize,
        level: Level,
        origin: Origin,
        given_words: Option<Board>,
    ) -> Self {
        Self {
            dictionary,
            list,
            level,
            given_words,
            rng: origin.number().unwrap_or(DealNumber::new(0)).rng(),
            slices_left: MAX_SLICES,
            attempt: None,
            best: None,
        }
    }

    /// Does one short slice of the work. Once ready, it keeps giving the same answer.
    pub fn step(&mut self) -> Poll<Result<Deal, DealError>> {
        if self.slices_left > 0 {
            self.slices_left -= 1;
            match self.attempt {
                None => self.attempt = self.draw(),
                Some(_) => self.judge(),
            }
        }
        match self.slices_left {
            0 => Poll::Ready(self.best.ok_or(DealError::NoScramble)),
            _ => Poll::Pending,
        }
    }

    /// Does all the remaining work.
    pub fn finish(mut self) -> Result<Deal, DealError> {
        crate::finish(|| self.step())
    }

    /// `None` if the draw shows a blocked word.
    fn draw(&mut self) -> Option<Attempt<'d>> {
        let words = self.given_words.unwrap_or_else(|| self.draw_words());
        let turns = match self.level {
            Level::Classic => classic_turns(&mut self.rng),
            Level::Easy => free_turns(&mut self.rng, 2),
            Level::Hard => free_turns(&mut self.rng, 4),
            Level::Expert => free_turns(&mut self.rng, 5),
        };
        let board = turns.made_on(words);
        let mut list_words = self.dictionary.four_letter_words(self.list);
        let is_blocked = |row| list_words.is_blocked(row);
        let shows_blocked = |board| Grid::of(board).0.into_iter().any(is_blocked);
        if shows_blocked(&board) || self.given_words.is_none() && shows_blocked(&words) {
            return None;
        }
        // At these levels a shortcut decides which draw is the deal, so blocking a word must not
        // take one away.
        if self.level != Level::Classic {
            list_words = list_words.with_placeholders();
        }
        Some(Attempt {
            words,
            turns,
            shortcut: Solver::within(turns.len() - 1, list_words, board).any_steps(),
        })
    }

    fn draw_words(&mut self) -> Board {
        let words = self.dictionary.four_letter_words(self.list);
        let mut picks = [0; 4];
        let mut picked = 0;
        while picked < picks.len() {
            picks[picked] = below(&mut self.rng, words.len());
            picked += usize::from(!picks[..picked].contains(&picks[picked]));
        }
        Grid(picks.map(|index| words.get(index))).board()
    }

    /// Searches on for a shortcut. When that ends, the attempt is the deal, or a fallback.
    fn judge(&mut self) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let Poll::Ready(shortcut) = attempt.shortcut.step() else {
            return;
        };
        let Attempt { words, turns, .. } = *attempt;
        self.attempt = None;

        let is_won = |tier| words.is_solved(&self.dictionary, tier);
        let can_be_won =
            || self.given_words.is_none() || is_won(self.list.into()) || is_won(Tier::Everyday);
        let par = shortcut.or_else(|| can_be_won().then_some(turns));
        let par = par.map(|solution| solution.len() as u8);
        let deal = Deal::new(words, turns, self.level, self.list, par);
        if par == Some(0) {
            return;
        }
        if shortcut.is_none() || self.level == Level::Classic {
            self.best = Some(deal);
            self.slices_left = 0;
        } else if self.best.is_none_or(|best| par > best.par()) {
            self.best = Some(deal);
        }
    }
}

fn draw_turn(rng: &mut XorShiftRng, line: u32) -> Rotation {
    let turn = Rotation::new(Line::ALL[line as usize], 1 + below(rng, 3) as u8);
    turn.expect("the distance is from 1 to 3")
}

/// Two different rows, and a column that comes first, second or third.
fn classic_turns(rng: &mut XorShiftRng) -> Solution {
    let first_row = below(rng, 4);
    let second_row = (first_row + 1 + below(rng, 3)) % 4;
    let column = 4 + below(rng, 4);
    let lines = match below(rng, 3) {
        0 => [column, first_row, second_row],
        1 => [first_row, column, second_row],
        _ => [first_row, second_row, column],
    };
    Solution::of(lines.map(|line| draw_turn(rng, line)))
}

/// Turns of both rows and columns, no two of which merge into one.
fn free_turns(rng: &mut XorShiftRng, count: usize) -> Solution {
    let mut turns = Solution::EMPTY;
    while turns.len() < count {
        let line = below(rng, 8);
        let turn = draw_turn(rng, line);
        let lines = turns.moves().iter().rev().map(|earlier| earlier.line());
        let mut parallel = lines.take_while(|line| line.is_row() == turn.line().is_row());
        let all_one_way = parallel.clone().count() + 1 == count;
        if !all_one_way && !parallel.any(|line| line == turn.line()) {
            turns = turns.then(turn);
        }
    }
    turns
}

/// Why no puzzle can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DealError {
    /// The list has only this many four-letter words that are not blocked.
    TooFewWords(usize),
    /// Every scramble that was tried was solved already, or showed a blocked word.
    NoScramble,
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewWords(count) => write!(
                f,
                "a puzzle needs four 4-letter words, but the list has {count} that can be dealt"
            ),
            Self::NoScramble => f.write_str(
                "these words cannot be scrambled: every try was solved already or showed a blocked word",
            ),
        }
    }
}

impl core::error::Error for DealError {}
