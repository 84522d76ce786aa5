//! What pages are opened with, and what they tell each other.

use super::button::Button;
use crate::{
    across::{self, Way},
    boggle::{self, Seats, Terms},
    date::Date,
    deal::{DealNumber, Origin},
    journey::Level,
    save::Game,
    scoreboard::PlayerId,
    settings::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    Title,
    Setup(Game),
    Modes(Game),
    Pause(Game),
    Settings,
    /// Without the language, which a game cannot change.
    PausedSettings,
}

/// What the app asks before it destroys something, and what it has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    ResumeRound,
    /// A game with words or moves in it would be lost.
    Replace(Start),
    EndTurn,
    WordHint,
    Assist(Aid),
    Restart,
    SkipResult(Game),
    /// With the game whose result is waiting for the room, if one is.
    Remove(PlayerId, Option<Game>),
    ScoreboardFull(Game),
    /// The rest are only told.
    NoSolution,
    CannotDeal,
    CannotWin,
    NoRoom,
    PackAbsent,
}

/// What is being entered on the grid of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// For the result of this game.
    NewPlayer(Game),
    Rename(PlayerId),
    /// For the page below, which is told of the player.
    Seat,
    Number(Game),
    Letters(Game),
    Reset,
}

/// Why the scoreboard is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Before and after a round of Boggle.
    Play,
    Browse(Game),
    /// It is full, and this game's result waits for a new player.
    MakeRoom(Game),
}

/// A side of a player's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Profile,
    Figures(Game),
}

/// How a game is to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// The numbered deal, or else the next one.
    Deal(Game, Option<DealNumber>),
    /// The numbered deal with these settings, and whether it is a board to clear.
    Linked(Game, DealNumber, Settings, bool),
    Day(Game, Date),
    Level(u8),
    /// The next deal, as a round of a match.
    Match(Terms, Seats),
    /// With whether it is a board to clear.
    Round(boggle::Board, Origin, bool),
    Puzzle(across::Board),
    /// Other letters for the puzzle in hand, which keeps its words.
    Reset(across::Board),
}

impl Start {
    pub fn game(self) -> Game {
        match self {
            Self::Deal(game, _) | Self::Linked(game, ..) | Self::Day(game, _) => game,
            Self::Level(number) => match Level::get(number) {
                Level::Board(_) => Game::Boggle,
                Level::Puzzle(_) => Game::AcrossWords,
            },
            Self::Match(..) | Self::Round(..) => Game::Boggle,
            Self::Puzzle(_) | Self::Reset(_) => Game::AcrossWords,
        }
    }
}

/// Help that gives a puzzle away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Solve,
    Unveil,
}

/// For the page that is on top after a change of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Press(Button),
    Type(char),
    Select(PlayerId),
    /// The player wants a hint, and may have been told what it costs.
    Hint {
        is_agreed: bool,
    },
    /// The way on from the board as it stands, to give a hint from.
    Guide(Way),
    /// Auto-solve was stopped part of the way.
    TilesMoved,
}
