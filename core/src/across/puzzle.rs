//! A puzzle in play: the board and the moves that led to it.

use super::{Board, Deal, Level, Rotation, Solution};
use crate::dictionary::{Dictionary, ListSize, Tier};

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
#[derive(Clone, Debug)]
pub struct Puzzle {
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
    /// Whether only the words of the deal's list win, as the original game has it.
    pub(crate) is_strict: bool,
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
            is_strict: false,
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
        let deal = Deal::new(board, Solution::EMPTY, Level::Classic, list, None);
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

    /// The list that it was dealt from.
    pub const fn list(&self) -> ListSize {
        self.deal.list()
    }

    /// The moves in a shortest solution from the start, if known.
    pub const fn par(&self) -> Option<u8> {
        self.deal.par()
    }

    /// The moves made since the start, less those taken back.
    pub const fn moves(&self) -> u32 {
        self.forgotten.saturating_add(self.made as u32)
    }

    /// The words that make a row: any that is accepted, unless the puzzle keeps to its list.
    pub const fn tier(&self) -> Tier {
        if self.is_strict {
            Tier::List(self.list())
        } else {
            Tier::Any
        }
    }

    /// Whether all four rows are such words.
    pub fn is_solved(&self, dictionary: &Dictionary<'_>) -> bool {
        self.board.is_solved(dictionary, self.tier())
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
        rotation
    }

    /// Goes back to the first board, with no moves made.
    pub fn restart(&mut self) {
        self.board = self.start;
        self.history.clear();
        self.made = 0;
        self.forgotten = 0;
    }

    /// Starts again from other letters. The dealt words stay, and par is no longer known.
    pub fn reset(&mut self, board: Board) {
        (self.deal.unscramble, self.deal.par) = (Solution::EMPTY, None);
        self.start = board;
        self.restart();
    }
}
