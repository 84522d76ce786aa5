//! The name of a game.

use super::{
    Mode, PlayerId, Strength,
    modes::Free,
    rules::{Recipe, Rules},
};
use crate::{
    across,
    boggle::{Board, Size},
    date::Date,
    deal::DealNumber,
    line::Line,
};

/// Names any game. It prints as a link's query, and parses from a link.
///
/// ```
/// use pocketwords_core::play::Spec;
///
/// let spec: Spec = "https://example.org/?game=boggle&deal=4711&size=5&from=a-friend".parse()?;
/// assert_eq!(spec.to_string(), "game=boggle&size=5&deal=4711");
/// # Ok::<(), pocketwords_core::play::LinkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// The rules.
    pub mode: Mode,
    /// With no number and no letters, the deal is a fresh one.
    pub number: Option<DealNumber>,
    /// The first board, of either game. It overrides what the number or the day would deal.
    pub letters: Option<Board>,
    /// The id of the pack that it is dealt from, or 0 for none.
    pub pack: u32,
}

impl Spec {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const BLANK: Self = Self {
        letters: Some(Board::BLANK),
        ..Self::new(Mode::Free(Free::PLAIN), 0)
    };

    /// A fresh deal.
    pub const fn new(mode: Mode, pack: u32) -> Self {
        Self {
            mode,
            number: None,
            letters: None,
            pack,
        }
    }

    /// The same game with the words of that pack.
    #[must_use]
    pub const fn with_pack(self, pack: u32) -> Self {
        Self { pack, ..self }
    }

    pub(super) fn rules(&self) -> &dyn Rules {
        self.mode.rules()
    }

    /// What it is played on.
    pub fn kind(&self) -> Kind {
        match self.rules().recipe() {
            Recipe::Scramble(..) | Recipe::Puzzle(..) | Recipe::DayPuzzle(_) => Kind::Puzzle,
            Recipe::Tower => Kind::Tower,
            _ => Kind::Round,
        }
    }

    /// What a menu calls it, such as "Big Boggle" or "Level 5".
    pub fn title(&self) -> Line {
        self.rules().title()
    }

    /// The date that it is played for, if it is a day's game.
    pub fn day(&self) -> Option<Date> {
        self.rules().day()
    }

    /// The name of the Wordbook's set that it needs, if any.
    pub(crate) fn set(&self) -> Option<&str> {
        match self.rules().recipe() {
            Recipe::Hunt(name) => Some(name),
            _ => None,
        }
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        match (self.letters, self.rules().recipe()) {
            (Some(board), _) => board.size(),
            (_, Recipe::Roll(size, _)) => size,
            (_, Recipe::Tower) => Size::Five,
            _ => Size::Four,
        }
    }

    /// Whether it could be saved and read back, which a match without two seats and a person cannot.
    pub fn is_playable(&self) -> bool {
        heapless::format!(255; "{self}").is_ok_and(|link| link.parse::<Self>().is_ok())
    }

    /// Whether the mode alone names the game, as a level's or a day's does.
    pub fn is_fixed(&self) -> bool {
        self.rules().is_fixed()
    }

    /// A player's own letters can spell anything, so they set no records.
    pub(crate) fn is_entered(&self) -> bool {
        self.number.is_none() && !self.is_fixed()
    }

    /// Whether the deal is left to chance.
    pub fn is_fresh(&self) -> bool {
        self.is_entered() && self.letters.is_none()
    }

    /// Whether `held`, which has been dealt, is the game that this asks for.
    pub fn names(&self, held: &Self) -> bool {
        let is_same_deal = self.number.or(held.number) == held.number
            && self.letters.or(held.letters) == held.letters;
        match self.day() {
            Some(day) => held.day() == Some(day) && held.kind() == self.kind(),
            None if held.rules().goes_on_from(self) => true,
            None => self.mode == held.mode && (is_same_deal || self.rules().is_fixed()),
        }
    }

    pub(super) fn puzzle_letters(&self) -> Option<across::Board> {
        let letters = self.letters?.letters().try_into().ok()?;
        Some(across::Board::from_letters(letters))
    }

    pub(crate) fn set_puzzle_letters(&mut self, board: across::Board) {
        self.letters = Board::from_letters(&board.letters());
    }
}

/// What a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A Boggle board.
    Round,
    /// An AcrossWords board.
    Puzzle,
    /// The Tower's board.
    Tower,
}

/// Who takes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Seat {
    /// No one.
    Empty,
    /// The player whose game it is.
    Owner,
    /// Someone whose results are not kept.
    Friend,
    /// A computer.
    Computer(Strength),
    /// Another player.
    Player(PlayerId),
}
