//! A puzzle in play: the board and the moves that led to it.

use core::fmt;

use super::{Board, Deal, Level, Rotation};
use crate::changes::Changes;
use crate::deal::Origin;
use crate::dictionary::{Dictionary, ListSize};
use crate::occasion::{Occasion, Outset};

/// A game of AcrossWords, with undo, redo and restart.
///
/// Shifts of one line in a row are one move, and cost nothing if they cancel out.
///
/// ```
/// use pocketwords_core::across::Puzzle;
/// use pocketwords_core::dictionary::{Dictionary, ListSize};
///
/// let mut puzzle = Puzzle::entered("eush tnew bliv okko".parse()?, ListSize::Small);
/// for step in ["d1", "d1", "e2", "c3"] {
///     puzzle.rotate(step.parse()?);
/// }
/// assert!(puzzle.is_solved(&Dictionary::builtin()));
/// assert_eq!(puzzle.moves(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    /// Its scramble leads to `start` unless the origin is `Entered`.
    pub(crate) deal: Deal,
    pub(crate) has_words: bool,
    pub(crate) start: Board,
    pub(crate) board: Board,
    /// The moves made, then the moves that can be made again.
    pub(crate) history: heapless::Vec<Rotation, { Self::HISTORY }>,
    /// How much of `history` has been made.
    pub(crate) made: usize,
    /// Moves that fell off the front of `history`.
    pub(crate) forgotten: u32,
    pub(crate) is_assisted: bool,
    pub(crate) terms: PuzzleTerms,
    /// Whether a move was ever made, even if it was taken back.
    pub(crate) is_begun: bool,
    pub(crate) changes: Changes,
}

/// What a puzzle has besides its deal and its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleTerms {
    /// Graded hints taken, at a star each.
    pub hints: u8,
    pub outset: Outset,
}

impl PuzzleTerms {
    /// All zero bytes, for state that starts in `.bss`.
    pub const PLAIN: Self = Self {
        hints: 0,
        outset: Outset::PLAIN,
    };
}

/// The next step on the sure way from a [`Puzzle`]'s board to its dealt words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WayBack {
    /// Call [`Puzzle::undo`], which will apply this rotation.
    Undo(Rotation),
    /// Call [`Puzzle::restart`]: more moves were made than can be taken back.
    Restart,
    /// Call [`Puzzle::rotate`] with this, to take back a move of the deal.
    Unscramble(Rotation),
    /// The board is the dealt words.
    Arrived,
    /// The player gave the letters, so only a search can tell.
    Unknown,
}

impl Puzzle {
    /// The moves that can be taken back: as many as fit one saved record with room to spare.
    pub(crate) const HISTORY: usize = 1024;

    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const fn blank() -> Self {
        Self {
            deal: Deal::BLANK,
            has_words: false,
            start: Board::BLANK,
            board: Board::BLANK,
            history: heapless::Vec::new(),
            made: 0,
            forgotten: 0,
            is_assisted: false,
            terms: PuzzleTerms::PLAIN,
            is_begun: false,
            changes: Changes::NONE,
        }
    }

    /// A puzzle at the start of a deal.
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            has_words: true,
            start: deal.board(),
            board: deal.board(),
            ..Self::blank()
        }
    }

    /// A puzzle of the player's own letters, with no words to unveil.
    pub fn entered(board: Board, list: ListSize) -> Self {
        let deal = Deal::new(board, &[], Level::Classic, list, Origin::Entered, None);
        Self {
            has_words: false,
            ..Self::new(deal)
        }
    }

    /// The board as it stands.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The words that were dealt, if any were.
    pub fn words(&self) -> Option<Board> {
        self.has_words.then(|| self.deal.words())
    }

    /// The level of the deal.
    pub const fn level(&self) -> Level {
        self.deal.level()
    }

    /// The list that the rows must be in.
    pub const fn list(&self) -> ListSize {
        self.deal.list()
    }

    /// Where the board came from.
    pub const fn origin(&self) -> Origin {
        self.deal.origin()
    }

    /// The moves in a shortest solution from the start, if known.
    pub const fn par(&self) -> Option<u8> {
        self.deal.par()
    }

    /// Sets par, once a search has found it.
    #[cfg(feature = "app")]
    pub(crate) fn set_par(&mut self, par: u8) {
        self.deal.par = Some(par);
        self.changes = Changes::PLAYED;
    }

    /// The moves made since the start, less those taken back.
    pub const fn moves(&self) -> u32 {
        self.forgotten.saturating_add(self.made as u32)
    }

    /// Whether all four rows are words of the list.
    pub fn is_solved(&self, dictionary: &Dictionary<'_>) -> bool {
        self.board.is_solved(dictionary, self.list())
    }

    /// Turns a row or column, which leaves nothing to redo. A move that changes no letter, such
    /// as `mama` turned by two, is not counted.
    pub fn rotate(&mut self, rotation: Rotation) {
        let changes_board = |board: Board, step: Rotation| board.rotated(step) != board;
        if !changes_board(self.board, rotation) {
            return;
        }
        self.history.truncate(self.made);
        let mut distance = rotation.distance();
        if let Some(last) = self.history.last().filter(|m| m.line() == rotation.line()) {
            distance += last.distance();
            self.history.pop();
        }
        if let Some(whole_move) = Rotation::new(rotation.line(), distance % 4)
            && changes_board(self.board, whole_move)
        {
            if self.history.is_full() {
                self.history.remove(0);
                self.forgotten = self.forgotten.saturating_add(1);
            }
            self.history.push(whole_move).expect("room was made");
        }
        self.made = self.history.len();
        self.is_begun = true;
        self.turn(rotation);
    }

    /// Whether there is a move to take back. The last 1,024 are kept.
    pub const fn can_undo(&self) -> bool {
        self.made > 0
    }

    /// Takes the last move back, and gives the rotation that did so.
    pub fn undo(&mut self) -> Option<Rotation> {
        self.made = self.made.checked_sub(1)?;
        Some(self.turn(self.history[self.made].inverse()))
    }

    /// Whether a move has been taken back and can be made again.
    pub fn can_redo(&self) -> bool {
        self.made < self.history.len()
    }

    /// Makes the last undone move again, and gives it.
    pub fn redo(&mut self) -> Option<Rotation> {
        let rotation = *self.history.get(self.made)?;
        self.made += 1;
        Some(self.turn(rotation))
    }

    fn turn(&mut self, rotation: Rotation) -> Rotation {
        self.board = self.board.rotated(rotation);
        self.changes = Changes::PLAYED;
        rotation
    }

    /// Goes back to the first board, with no moves made.
    pub fn restart(&mut self) {
        self.board = self.start;
        self.history.clear();
        self.made = 0;
        self.forgotten = 0;
        self.changes = Changes::PLAYED;
    }

    /// Starts again from other letters. The dealt words stay, and par is no longer known.
    pub fn reset(&mut self, board: Board) {
        let (words, level, list) = (self.deal.words(), self.level(), self.list());
        self.deal = Deal::new(words, &[], level, list, Origin::Entered, None);
        self.start = board;
        self.terms.outset.occasion = Occasion::Free;
        self.restart();
    }

    /// Notes a hint, an unveiling or an auto-solve, which keeps the puzzle out of the records.
    pub fn mark_assisted(&mut self) {
        if !self.is_assisted {
            self.is_assisted = true;
            self.changes = Changes::PLAYED;
        }
    }

    /// A hint costs a star, and leaves the puzzle in the records.
    #[cfg(feature = "app")]
    pub(crate) fn take_hint(&mut self) {
        self.terms.hints = self.terms.hints.saturating_add(1);
        self.is_begun = true;
        self.changes = Changes::PLAYED;
    }

    /// What a win now is worth: a star, another within two of par and a third at par, less hints.
    pub(crate) fn stars(&self) -> u8 {
        let is_within = |extra| {
            self.par()
                .is_some_and(|par| self.moves() <= u32::from(par) + extra)
        };
        let earned = 1 + u8::from(is_within(2)) + u8::from(is_within(0));
        if self.is_assisted {
            0
        } else {
            earned.saturating_sub(self.terms.hints)
        }
    }

    /// Whether the player had help.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// The next step of a way to the dealt words that needs no search. It is seldom the shortest.
    pub fn way_back(&self) -> WayBack {
        let steps = self.deal.unscramble();
        if !self.has_words || steps.is_empty() && self.start != self.deal.words() {
            return WayBack::Unknown;
        }
        // From the words outwards, so that a scramble that revisits a board cannot loop.
        let mut on_the_way = self.deal.words();
        if self.board == on_the_way {
            return WayBack::Arrived;
        }
        for &step in steps.iter().rev() {
            on_the_way = on_the_way.rotated(step.inverse());
            if self.board == on_the_way {
                return WayBack::Unscramble(step);
            }
        }
        match self.history[..self.made].last() {
            Some(last) if self.forgotten == 0 => WayBack::Undo(last.inverse()),
            _ => WayBack::Restart,
        }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("deal", &self.deal)
            .field("start", &self.start)
            .field("board", &self.board)
            .field("moves", &self.moves())
            .field("history", &self.history)
            .field("is_assisted", &self.is_assisted)
            .field("terms", &self.terms)
            .field("is_begun", &self.is_begun)
            .finish_non_exhaustive()
    }
}
