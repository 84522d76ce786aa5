//! From a [`Spec`] to its board, a slice at a time.

use core::fmt;
use core::task::{Poll, ready};

use heapless::Vec;

use super::rules::Recipe;
use super::{Game, Lexicon, Spec, Spelling, day};
use crate::across::{self, Deal, DealError, Level, Scramble, Solution, Solver};
use crate::boggle::{Board, Chooser, ClearShake, Shake};
use crate::deal::{DealNumber, Dealer, Origin, below};
use crate::dictionary::{Dictionary, ListSize, Tier};
use crate::sets::Set;

/// Enough to make a puzzle that is too easy very rare, and few enough for lists that have no other.
const MAX_REDEALS: u32 = 8;

/// A game that is ready to begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// With the number and the letters filled in.
    pub(crate) spec: Spec,
    pub(crate) is_fresh: bool,
    pub(crate) puzzle: Option<Deal>,
    pub(crate) hidden: Vec<Spelling, 3>,
}

impl Dealt {
    /// That very puzzle, under the rules of `spec`.
    pub fn puzzle(mut spec: Spec, deal: Deal) -> Self {
        spec.set_puzzle_letters(deal.board());
        Self::new(spec, Some(deal))
    }

    fn new(spec: Spec, puzzle: Option<Deal>) -> Self {
        Self {
            spec,
            is_fresh: false,
            puzzle,
            hidden: Vec::new(),
        }
    }

    pub(super) fn number(&self) -> DealNumber {
        self.spec.number.unwrap_or(DealNumber::new(0))
    }

    /// Hides those of `words` that are on the board.
    fn hide<'w>(&mut self, words: impl IntoIterator<Item = &'w str>) {
        let board = self.spec.letters.unwrap_or(Board::BLANK);
        let traced = words.into_iter().filter(|word| board.trace(word).is_some());
        self.hidden = traced.flat_map(Spelling::try_from).take(3).collect();
    }
}

/// Deals the game that a spec names.
pub struct Dealing<'d> {
    dictionary: Dictionary<'d>,
    /// As it stands after the numbers that this deal has taken.
    pub dealer: Dealer,
    dealt: Dealt,
    search: Search<'d>,
    /// The words of a day's puzzle.
    words: Option<across::Board>,
    redeals: u32,
}

#[allow(
    clippy::large_enum_variant,
    reason = "there is one search, and no heap to box it on"
)]
enum Search<'d> {
    Done(Result<(), DealingError>),
    Shake(Shake<'d>),
    Choose(Chooser<'d>),
    Clear(ClearShake<'d>),
    Day(day::BoardSearch<'d>),
    Scramble(Scramble<'d>),
    /// For a way that is shorter than the puzzle's par.
    Shortcut(Solver<'d>),
    /// For the words and the par of letters that were given.
    Solve(Solver<'d>),
}

const DONE: Search<'_> = Search::Done(Ok(()));

impl<'d> Dealing<'d> {
    /// Starts a deal. `dealer` numbers a fresh one, and `collected` tells which words of a set a hunt can leave out.
    pub fn new(
        spec: Spec,
        words: &Lexicon<'d>,
        dealer: Dealer,
        collected: &dyn Fn(Set<'_>) -> u32,
    ) -> Self {
        let (dictionary, dealt) = (words.dictionary, Dealt::new(spec, None));
        let mut dealing = Self {
            dictionary,
            dealer,
            dealt,
            search: DONE,
            words: None,
            redeals: 0,
        };
        let is_given = spec.letters.is_some();
        dealing.search = match (spec.rules().recipe(), spec.number) {
            (Recipe::Roll(..) | Recipe::Clear, _) if is_given => DONE,
            (Recipe::Roll(size, rolls), Some(number)) => {
                Search::Shake(Shake::new(dictionary, number, size, rolls))
            }
            (Recipe::Roll(size, rolls), None) => {
                Search::Choose(Chooser::new(dictionary, size, rolls))
            }
            (Recipe::Clear, _) => Search::Clear(ClearShake::new(dictionary, dealing.take_number())),
            (Recipe::Board(letters, word), _) => {
                dealing.dealt.spec.letters = letters.parse().ok();
                dealing.dealt.hide(word);
                dealing.unless_other(spec.letters)
            }
            (Recipe::DayBoard(date), _) => {
                Search::Day(day::BoardSearch::new(dictionary, &words.sets, date))
            }
            (Recipe::Hunt(name), _) => {
                let set = words.sets.named(name).ok_or(DealingError::NoSuchSet);
                Search::Done(set.map(|set| dealing.hunt(set, collected(set))))
            }
            (Recipe::Puzzle(rows, moves), _) => {
                let rows = rows.parse().expect("they are four words");
                let moves = Solution::of(moves.split(' ').flat_map(str::parse));
                let par = Some(moves.len() as u8);
                let deal = Deal::new(rows, moves, Level::Classic, ListSize::Small, par);
                dealing.dealt = Dealt::puzzle(spec, deal);
                dealing.unless_other(spec.letters)
            }
            (Recipe::DayPuzzle(date), _) => {
                dealing.words = day::puzzle(dictionary, &words.sets, date).map(|(words, _)| words);
                dealing.scramble()
            }
            (Recipe::Scramble(..), None) if is_given => dealing.solve(),
            (Recipe::Scramble(..), _) => dealing.scramble(),
            (Recipe::Tower, _) => {
                dealing.take_number();
                dealing.dealt.spec.letters = None;
                dealing.unless_other(spec.letters)
            }
        };
        dealing
    }

    /// The spec's number, or else the dealer's next.
    fn take_number(&mut self) -> DealNumber {
        if self.dealt.spec.number.is_none() {
            let origin = self.dealer.next_deal();
            (self.dealt.spec.number, self.dealt.is_fresh) = (origin.number(), origin.is_dealt());
        }
        self.dealt.number()
    }

    /// For a game that has letters of its own.
    fn unless_other(&self, given: Option<Board>) -> Search<'d> {
        let is_own = given.is_none() || given == self.dealt.spec.letters;
        Search::Done(is_own.then_some(()).ok_or(DealingError::WrongBoard))
    }

    /// Lays some of the missing words on a board, or any three once none is missing.
    fn hunt(&mut self, set: Set<'_>, collected: u32) {
        let is_wanted = |at: u32| collected == set.all() || collected >> at & 1 == 0;
        let words = (0..).zip(set.words()).filter(|&(at, _)| is_wanted(at));
        let mut words: Vec<&str, 32> = words.map(|(_, (word, _))| word).collect();
        if self.dealt.spec.letters.is_none() {
            let mut rng = self.take_number().rng();
            for last in (1..words.len()).rev() {
                words.swap(last, below(&mut rng, last as u32 + 1) as usize);
            }
            words.truncate(3);
            self.dealt.spec.letters = Some(Board::hiding(self.dictionary, &words, &mut rng));
        }
        self.dealt.hide(words);
        if self.dealt.hidden.is_empty() {
            self.dealt.hide(set.words().map(|(word, _)| word));
        }
    }

    fn level_and_list(&self) -> (Level, ListSize) {
        match self.dealt.spec.rules().recipe() {
            Recipe::Scramble(level, list) => (level, list),
            Recipe::DayPuzzle(date) => (day::level(date), ListSize::Small),
            _ => (Level::Classic, ListSize::Small),
        }
    }

    #[inline(never)]
    fn scramble(&mut self) -> Search<'d> {
        let (level, list) = self.level_and_list();
        let number = match self.dealt.spec.rules().day() {
            Some(date) => DealNumber::new(date.number() * (MAX_REDEALS + 1) + self.redeals),
            None => self.take_number(),
        };
        let (dictionary, origin) = (self.dictionary, Origin::Chosen(number));
        let scramble = match self.words {
            None => Scramble::new(dictionary, list, level, origin).map_err(DealingError::Puzzle),
            words => Ok(Scramble::start(dictionary, list, level, origin, words)),
        };
        scramble.map_or_else(|error| Search::Done(Err(error)), Search::Scramble)
    }

    /// Whether a puzzle that is too easy may make way. One that was asked for by number stands.
    fn may_redeal(&self) -> bool {
        (self.dealt.is_fresh || self.words.is_some()) && self.redeals < MAX_REDEALS
    }

    /// Any word wins, so even a rare one must not undercut a puzzle that could be dealt again.
    fn shortcut(&mut self, deal: Deal) -> Search<'d> {
        self.dealt.puzzle = Some(deal);
        let list = match self.may_redeal() {
            true => ListSize::Large,
            false => deal.list(),
        };
        let solver = Solver::with_everyday(self.dictionary, list, deal.board()).any_steps();
        Search::Shortcut(solver.at_most(deal.par().unwrap_or(0).saturating_sub(1).into()))
    }

    #[inline(never)]
    fn judge(&mut self, shortcut: Option<Solution>) -> Search<'d> {
        let (may_redeal, spec) = (self.may_redeal(), &mut self.dealt.spec);
        let deal = self.dealt.puzzle.as_mut().expect("it has been scrambled");
        deal.par = shortcut.map(|way| way.len() as u8).or(deal.par);
        if may_redeal && deal.par < Some(deal.unscramble().len() as u8) {
            (self.redeals, spec.number) = (self.redeals + 1, None);
            return self.scramble();
        }
        if spec.puzzle_letters().is_some_and(|own| own != deal.board()) {
            return self.solve();
        }
        spec.set_puzzle_letters(deal.board());
        DONE
    }

    fn solve(&mut self) -> Search<'d> {
        let (board, (_, list)) = (self.dealt.spec.puzzle_letters(), self.level_and_list());
        let board = board.unwrap_or(across::Board::BLANK);
        if !self.dealt.spec.is_entered() && board.is_solved(&self.dictionary, Tier::Any) {
            return Search::Done(Err(DealingError::WrongBoard));
        }
        Search::Solve(Solver::with_everyday(self.dictionary, list, board).any_steps())
    }

    /// The deal that `solution` would undo.
    fn deal_of(&self, solution: Solution) -> Option<Deal> {
        let words = solution.made_on(self.dealt.spec.puzzle_letters()?);
        let ((level, list), par) = (self.level_and_list(), Some(solution.len() as u8));
        Some(Deal::new(words, solution.inverse(), level, list, par))
    }

    /// Does one short slice of the work. Once ready, it keeps giving the same answer.
    pub fn step(&mut self) -> Poll<Result<Dealt, DealingError>> {
        let dealt = &mut self.dealt;
        match &mut self.search {
            Search::Done(outcome) => return Poll::Ready(outcome.map(|()| dealt.clone())),
            Search::Shake(shake) => dealt.spec.letters = Some(ready!(shake.step())),
            Search::Clear(shake) => dealt.spec.letters = Some(ready!(shake.step())),
            Search::Choose(chooser) => {
                let (origin, board) = ready!(chooser.step(&mut self.dealer));
                (dealt.spec.number, dealt.spec.letters, dealt.is_fresh) =
                    (origin.number(), Some(board), origin.is_dealt());
            }
            Search::Day(search) => {
                let (board, secret) = ready!(search.step());
                dealt.spec.letters.get_or_insert(board);
                dealt.hide(secret.as_deref());
            }
            Search::Scramble(scramble) => {
                let deal = ready!(scramble.step()).map_err(DealingError::Puzzle)?;
                return self.go_on(|dealing| dealing.shortcut(deal));
            }
            Search::Shortcut(solver) => {
                let shortcut = ready!(solver.step());
                return self.go_on(|dealing| dealing.judge(shortcut));
            }
            Search::Solve(solver) => {
                let solution = ready!(solver.step());
                self.dealt.puzzle = solution.and_then(|solution| self.deal_of(solution));
            }
        }
        self.go_on(|_| DONE)
    }

    /// Making a search takes kilobytes of stack, which must not be held through every step.
    #[inline(never)]
    fn go_on<T>(&mut self, next: impl FnOnce(&mut Self) -> Search<'d>) -> Poll<T> {
        self.search = next(self);
        Poll::Pending
    }

    /// Does all the remaining work.
    ///
    /// # Errors
    /// If these words cannot make the game.
    pub fn finish(&mut self) -> Result<Dealt, DealingError> {
        crate::finish(|| self.step())
    }
}

impl fmt::Debug for Dealing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Dealing").field(&self.dealt).finish()
    }
}

impl Game {
    /// Deals a game all at once, for a player who has collected nothing. A fresh deal is number 0.
    ///
    /// # Errors
    /// If these words cannot make the game.
    pub fn deal(spec: Spec, words: &Lexicon<'_>) -> Result<Self, DealingError> {
        let dealer = Dealer::starting_at(DealNumber::new(0));
        let dealt = Dealing::new(spec, words, dealer, &|_| 0).finish()?;
        Ok(Self::new(&dealt, words))
    }
}

/// Why a game cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealingError {
    /// The words make no such puzzle.
    Puzzle(DealError),
    /// The Wordbook has no set of that name.
    NoSuchSet,
    /// A level or the Tower was given other letters than its own, or a puzzle that counts four words already.
    WrongBoard,
}

impl fmt::Display for DealingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(error) => error.fmt(f),
            Self::NoSuchSet => f.write_str("the Wordbook has no set of that name"),
            Self::WrongBoard => f.write_str("that game cannot be played on that board"),
        }
    }
}

impl core::error::Error for DealingError {}
