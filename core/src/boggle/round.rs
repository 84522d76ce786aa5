//! One board, played by one to four players in turn.

use core::fmt;

use super::{Board, ClearShake, Clock, Finders, FoundWords, SEATS, Seats, Terms, points};
use crate::changes::Changes;
use crate::deal::Origin;
use crate::dictionary::Dictionary;

/// A running clock is saved this often: rarely enough to spare the flash, often enough that
/// switching off wins no time worth having.
const CLOCK_SAVE_MS: u32 = 5_000;

/// A round of Boggle: the board, the words found and the clock.
///
/// One to four seats, counted from 0, take a turn each on the same board. For a round that is saved,
/// see [`SaveData::start_round`](crate::save::SaveData::start_round).
/// A round takes over 36 KiB, so keep it off a microcontroller's stack.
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
    pub(crate) state: RoundState,
    pub(crate) terms: Terms,
    pub(crate) found: FoundWords,
    pub(crate) changes: Changes,
    unsaved_ms: u32,
    scores: Scores,
}

/// All that is saved of a round but its words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundState {
    pub(crate) board: Board,
    pub(crate) origin: Origin,
    pub(crate) clock: Clock,
    pub(crate) seats: Seats,
    pub(crate) seat: u8,
    pub(crate) remaining_ms: u32,
    pub(crate) is_over: bool,
    pub(crate) is_hinted: bool,
    /// A bit for each seat whose score has gone to the scoreboard, or been skipped.
    pub(crate) counted: u8,
}

impl RoundState {
    /// The state before the first word.
    pub(crate) const fn opening(board: Board, origin: Origin, clock: Clock, seats: Seats) -> Self {
        Self {
            board,
            origin,
            clock,
            seats,
            seat: 0,
            remaining_ms: match clock.millis() {
                Some(millis) => millis,
                None => 0,
            },
            is_over: false,
            is_hinted: false,
            counted: 0,
        }
    }

    pub(crate) fn finish(&mut self) {
        self.seat = self.seats.get() - 1;
        self.remaining_ms = 0;
        self.is_over = true;
    }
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
    /// An untimed round for one player.
    pub const fn new(board: Board) -> Self {
        Self::with_rules(board, Clock::Untimed, Seats::ONE)
    }

    /// A round with a clock, several seats, or both.
    pub const fn with_rules(board: Board, clock: Clock, seats: Seats) -> Self {
        Self::at(RoundState::opening(board, Origin::Entered, clock, seats))
    }

    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const fn blank() -> Self {
        Self::at(RoundState::opening(
            Board::BLANK,
            Origin::BLANK,
            Clock::Untimed,
            Seats::ONE,
        ))
    }

    const fn at(state: RoundState) -> Self {
        Self {
            state,
            terms: Terms::PLAIN,
            found: FoundWords::new(),
            changes: Changes::NONE,
            unsaved_ms: 0,
            scores: Scores::ZERO,
        }
    }

    /// Becomes a new round in place.
    pub(crate) fn begin(&mut self, state: RoundState) {
        self.state = state;
        self.terms = Terms::PLAIN;
        self.found.clear();
        self.unsaved_ms = 0;
        self.scores = Scores::ZERO;
    }

    /// Becomes a saved round, whose first `len` bytes of words have been loaded. Words need not
    /// be in today's dictionary, only on the board. False if any had to be dropped.
    pub(crate) fn restore(&mut self, state: RoundState, len: usize) -> bool {
        self.begin(state);
        let is_whole = self.found.restore(len, state.seat, |word| {
            word.len() >= state.board.size().min_letters() && state.board.trace(word).is_some()
        });
        for (word, finders) in self.found.iter() {
            self.scores.add(word, finders);
        }
        is_whole
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.state.board
    }

    /// Where the board came from.
    pub const fn origin(&self) -> Origin {
        self.state.origin
    }

    /// The length of each turn.
    pub const fn clock(&self) -> Clock {
        self.state.clock
    }

    /// The letters in the shortest word that counts.
    pub(crate) const fn min_letters(&self) -> usize {
        if self.terms.is_clear {
            ClearShake::MIN_LETTERS
        } else {
            self.board().size().min_letters()
        }
    }

    /// How many play.
    pub const fn seats(&self) -> u8 {
        self.state.seats.get()
    }

    /// Whose turn it is, counted from 0. Once the round is over, the last seat.
    pub const fn seat(&self) -> u8 {
        self.state.seat
    }

    /// Whether every seat has had its turn.
    pub const fn is_over(&self) -> bool {
        self.state.is_over
    }

    /// Passes the board to the next seat with a full clock, or ends the round after the last.
    pub fn end_turn(&mut self) {
        if self.is_over() {
            return;
        }
        if self.seat() + 1 < self.seats() {
            self.state.seat += 1;
            self.state.remaining_ms = self.clock().millis().unwrap_or(0);
        } else {
            self.state.finish();
        }
        self.note_change();
    }

    /// The time left in this turn, if it has a clock.
    pub fn remaining_ms(&self) -> Option<u32> {
        self.clock().millis().map(|_| self.state.remaining_ms)
    }

    /// Runs the clock. At zero the turn ends; the next seat is not charged for the excess.
    pub fn elapse(&mut self, millis: u32) {
        match self.remaining_ms() {
            None => {}
            Some(remaining) if millis >= remaining => self.end_turn(),
            Some(remaining) => {
                self.state.remaining_ms = remaining - millis;
                self.unsaved_ms += millis;
                if self.unsaved_ms >= CLOCK_SAVE_MS {
                    self.note_change();
                }
            }
        }
    }

    /// Asks for the clock to be saved as it stands. Call it on pausing: otherwise the clock is
    /// saved with each word and every five seconds.
    pub fn save_clock(&mut self) {
        if self.unsaved_ms > 0 {
            self.note_change();
        }
    }

    /// Plays a word, in either case, for the seat whose turn it is, and gives its points.
    ///
    /// # Errors
    /// The first [`Refusal`] that applies, with the round unchanged.
    pub fn submit(&mut self, dictionary: &Dictionary<'_>, word: &str) -> Result<u32, Refusal> {
        if self.is_over() {
            return Err(Refusal::RoundOver);
        }
        if word.chars().count() < self.min_letters() {
            return Err(Refusal::TooShort);
        }
        self.board().trace(word).ok_or(Refusal::NotOnBoard)?;
        let earlier = self.finders(word);
        if earlier.contains(self.seat()) {
            return Err(Refusal::AlreadyFound);
        }
        dictionary.lookup(word).ok_or(Refusal::NotAWord)?;
        if !self.found.insert(word, self.seat()) {
            return Err(Refusal::ListFull);
        }
        self.scores.take_back(word, earlier);
        self.scores.add(word, earlier.with(self.seat()));
        self.note_change();
        Ok(points(word.len()))
    }

    /// The points of the seat whose turn it is, before shared words are struck out.
    pub fn score(&self) -> u32 {
        self.scores.found[usize::from(self.seat())]
    }

    /// The same for any seat.
    #[cfg(feature = "app")]
    pub(crate) fn raw_score(&self, seat: u8) -> u32 {
        self.scores.found[usize::from(seat)]
    }

    /// A seat's points as at the table: a word that two seats found counts for neither.
    pub fn final_score(&self, seat: u8) -> u32 {
        self.scores
            .unshared
            .get(usize::from(seat))
            .map_or(0, |&s| s)
    }

    /// Every word that any seat found, in lower case and in the order first found.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = (&str, Finders)> {
        self.found.iter()
    }

    /// The seats that found `word`, in either case.
    pub fn finders(&self, word: &str) -> Finders {
        self.found.finders(word)
    }

    /// Notes that a hint was shown, which keeps the round from setting a best for its mode.
    pub fn mark_hinted(&mut self) {
        if !self.is_hinted() {
            self.state.is_hinted = true;
            self.note_change();
        }
    }

    /// Whether a hint was shown.
    pub const fn is_hinted(&self) -> bool {
        self.state.is_hinted
    }

    /// How many seats, from the first, have been counted on the scoreboard or skipped.
    /// This is also the seat to count next.
    pub const fn counted_seats(&self) -> u8 {
        self.state.counted.trailing_ones() as u8
    }

    fn note_change(&mut self) {
        self.unsaved_ms = 0;
        self.changes = Changes::PLAYED;
    }
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)?;
        self.terms.fmt(f)?;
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
        f.pad(match self {
            Self::TooShort => "too short",
            Self::NotOnBoard => "not on the board",
            Self::AlreadyFound => "already found",
            Self::NotAWord => "not a word",
            Self::ListFull => "no room for more words",
            Self::RoundOver => "the round is over",
        })
    }
}

impl core::error::Error for Refusal {}
