//! One board, played by one to four players in turn.

use core::fmt;

use super::{Board, Clock, Finders, FoundWords, points};
use crate::dictionary::Dictionary;

const SEATS: usize = Round::MAX_SEATS as usize;

/// A round of Boggle: the board, the words found and the clock.
///
/// One to four seats, counted from 0, take a turn each on the same board. A round takes over 36 KiB,
/// so keep it off a microcontroller's stack.
///
/// ```
/// use pocketwords_core::boggle::{Refusal, Round};
/// use pocketwords_core::dictionary::Dictionary;
///
/// let dictionary = Dictionary::builtin();
/// let mut round = Round::new("FEWO STAL JHIV ACRM".parse()?);
/// assert_eq!(round.submit(&dictionary, "stalwart"), Err(Refusal::NotOnBoard));
/// assert_eq!(round.submit(&dictionary, "FEW"), Ok(1));
/// assert_eq!(round.submit(&dictionary, "few"), Err(Refusal::AlreadyFound));
/// assert_eq!(round.score(), 1);
/// # Ok::<(), pocketwords_core::boggle::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Round {
    board: Board,
    clock: Clock,
    /// The number of the last seat, so that zero bytes mean one player.
    last_seat: u8,
    pub(crate) seat: u8,
    pub(crate) remaining_ms: u32,
    pub(crate) is_over: bool,
    pub(crate) found: FoundWords,
    scores: Scores,
}

/// Running totals, so that drawing a score never walks the words.
#[derive(Clone, Copy)]
struct Scores {
    found: [u32; SEATS],
    unshared: [u32; SEATS],
}

impl Scores {
    const ZERO: Self = Self {
        found: [0; SEATS],
        unshared: [0; SEATS],
    };

    fn apply(&mut self, word: &str, finders: Finders, change: fn(&mut u32, u32)) {
        for seat in (0..SEATS).filter(|&seat| finders.contains(seat as u8)) {
            change(&mut self.found[seat], points(word.len()));
            if finders.count() == 1 {
                change(&mut self.unshared[seat], points(word.len()));
            }
        }
    }

    fn add(&mut self, word: &str, finders: Finders) {
        self.apply(word, finders, |score, points| *score += points);
    }

    fn take_back(&mut self, word: &str, finders: Finders) {
        self.apply(word, finders, |score, points| *score -= points);
    }
}

impl Round {
    /// The most who can take turns on one board.
    pub const MAX_SEATS: u8 = 4;

    /// An untimed round for one player.
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            clock: Clock::Untimed,
            last_seat: 0,
            seat: 0,
            remaining_ms: 0,
            is_over: false,
            found: FoundWords::new(),
            scores: Scores::ZERO,
        }
    }

    /// Becomes a new round, in place, for one to four seats.
    pub fn begin(&mut self, board: Board, clock: Clock, seats: u8) {
        (self.board, self.clock) = (board, clock);
        (self.seat, self.last_seat) = (0, seats.clamp(1, Self::MAX_SEATS) - 1);
        (self.remaining_ms, self.is_over) = (clock.millis().unwrap_or(0), false);
        self.found.clear();
        self.scores = Scores::ZERO;
    }

    /// Takes up the first `len` bytes of words that were loaded. They need not be in today's
    /// dictionary, only on the board. False if any had to be dropped.
    pub(crate) fn restore(&mut self, len: usize) -> bool {
        let board = self.board;
        let is_on_board = |word: &str| board.trace(word).is_some();
        let is_whole = self.found.restore(len, self.seat, is_on_board);
        for (word, finders) in self.found.iter() {
            self.scores.add(word, finders);
        }
        is_whole
    }

    /// Takes up a turn that was loaded. `None` if there is no such seat.
    pub(crate) fn set_turn(&mut self, seat: u8, remaining_ms: u32) -> Option<()> {
        self.seat = Some(seat).filter(|&seat| seat < self.seats())?;
        self.remaining_ms = self.remaining_ms.min(remaining_ms.max(1));
        Some(())
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The length of each turn.
    pub const fn clock(&self) -> Clock {
        self.clock
    }

    /// How many play.
    pub const fn seats(&self) -> u8 {
        self.last_seat + 1
    }

    /// Whose turn it is, or was last, counted from 0.
    pub const fn seat(&self) -> u8 {
        self.seat
    }

    /// Whether every seat has had its turn.
    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    /// Passes the board to the next seat with a full clock, or ends the round after the last.
    pub fn end_turn(&mut self) {
        if self.seat < self.last_seat {
            self.seat += 1;
            self.remaining_ms = self.clock.millis().unwrap_or(0);
        } else {
            (self.remaining_ms, self.is_over) = (0, true);
        }
    }

    /// The time left in this turn, if it has a clock.
    pub fn remaining_ms(&self) -> Option<u32> {
        self.clock.millis().map(|_| self.remaining_ms)
    }

    /// Runs the clock. At zero the turn ends; the next seat is not charged for the excess.
    pub fn elapse(&mut self, millis: u32) {
        match self.remaining_ms() {
            None => {}
            Some(remaining) if millis >= remaining => self.end_turn(),
            Some(remaining) => self.remaining_ms = remaining - millis,
        }
    }

    /// Plays a word, in either case, for the seat whose turn it is, and gives its points.
    ///
    /// # Errors
    /// The first [`Refusal`] that applies, with the round unchanged.
    pub fn submit(&mut self, dictionary: &Dictionary<'_>, word: &str) -> Result<u32, Refusal> {
        self.check(word, self.board.size().min_letters())?;
        dictionary.lookup(word).ok_or(Refusal::NotAWord)?;
        self.add(word)
    }

    /// Every refusal that needs no dictionary.
    pub(crate) fn check(&self, word: &str, min_letters: usize) -> Result<(), Refusal> {
        if self.is_over {
            Err(Refusal::RoundOver)
        } else if word.chars().count() < min_letters {
            Err(Refusal::TooShort)
        } else if self.board.trace(word).is_none() {
            Err(Refusal::NotOnBoard)
        } else if self.finders(word).contains(self.seat) {
            Err(Refusal::AlreadyFound)
        } else {
            Ok(())
        }
    }

    /// Scores a word that has been checked.
    pub(crate) fn add(&mut self, word: &str) -> Result<u32, Refusal> {
        let earlier = self.finders(word);
        if !self.found.insert(word, self.seat) {
            return Err(Refusal::ListFull);
        }
        self.scores.take_back(word, earlier);
        self.scores.add(word, earlier.with(self.seat));
        Ok(points(word.len()))
    }

    /// The points of the seat whose turn it is, before shared words are struck out.
    pub fn score(&self) -> u32 {
        self.scores.found[usize::from(self.seat)]
    }

    /// A seat's points as at the table: a word that two seats found counts for neither.
    pub fn final_score(&self, seat: u8) -> u32 {
        let score = self.scores.unshared.get(usize::from(seat));
        score.copied().unwrap_or(0)
    }

    /// Every word that any seat found, in lower case and in the order first found.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = (&str, Finders)> {
        self.found.iter()
    }

    /// The same for one seat.
    pub fn words_of(&self, seat: u8) -> impl DoubleEndedIterator<Item = &str> {
        self.words()
            .filter_map(move |(word, finders)| finders.contains(seat).then_some(word))
    }

    /// The seats that found `word`, in either case.
    pub fn finders(&self, word: &str) -> Finders {
        self.found.finders(word)
    }
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.board, self.seat, self.remaining_ms(), self.is_over).fmt(f)?;
        f.debug_map().entries(self.words()).finish()
    }
}

/// Why a word earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Refusal {
    /// It has fewer letters than [`Size::min_letters`](super::Size::min_letters).
    TooShort,
    /// No path spells it.
    NotOnBoard,
    /// This seat has played it.
    AlreadyFound,
    /// None of the lists has it.
    NotAWord,
    /// The round has no room left. The built-in lists cannot fill it.
    ListFull,
    /// The last turn has ended.
    RoundOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.reason())
    }
}

impl Refusal {
    pub(crate) const fn reason(self) -> &'static str {
        match self {
            Self::TooShort => "too short",
            Self::NotOnBoard => "not on the board",
            Self::AlreadyFound => "already found",
            Self::NotAWord => "not a word",
            Self::ListFull => "no room for it",
            Self::RoundOver => "round is over",
        }
    }
}

impl core::error::Error for Refusal {}
