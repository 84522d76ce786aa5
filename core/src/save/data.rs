//! Everything that outlives a power cut, as it is held in memory.

use core::fmt;

use super::annex::Annex;
use super::place::Place;
use crate::across::{Puzzle, PuzzleTerms};
use crate::boggle::{Round, Seat, Terms};
use crate::profile::Roster;
use crate::scoreboard::{PlayerId, Scoreboard, ScoreboardError};
use crate::settings::{Options, Settings};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Game {
    /// Boggle.
    Boggle,
    /// AcrossWords.
    AcrossWords,
}

impl Game {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Boggle => "Boggle",
            Self::AcrossWords => "AcrossWords",
        }
    }

    #[cfg(feature = "app")]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Boggle => Self::AcrossWords,
            Self::AcrossWords => Self::Boggle,
        }
    }
}

/// The settings, the scoreboard, the profiles, and the game in hand of each kind.
///
/// It notes its own changes, which a store collects with [`save_next`](Self::save_next).
/// It takes about 82 KiB and starts as zero bytes, so on a microcontroller it belongs in a
/// `static`, where it costs no flash.
///
/// ```
/// use pocketwords_core::boggle::{Clock, Seats};
/// use pocketwords_core::{deal::Origin, dictionary::Dictionary, save::SaveData};
///
/// let mut data = Box::new(SaveData::new());
/// data.start_round("FEWO STAL JHIV ACRM".parse()?, Origin::Entered, Clock::Untimed, Seats::ONE);
/// let round = data.round_mut().unwrap();
/// round.submit(&Dictionary::builtin(), "chair")?;
/// round.end_turn();
///
/// let ada = data.scoreboard_mut().add("Ada".parse()?)?;
/// data.count_seat(Some(ada));
/// assert_eq!(data.scoreboard().get(ada).unwrap().best(), 2);
/// assert!(data.has_changes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SaveData {
    /// The defaults are not all zero, so they stand in until `has_settings`.
    pub(super) settings: Settings,
    pub(super) has_settings: bool,
    pub(super) settings_are_unsaved: bool,
    pub(super) settings_are_locked: bool,
    pub(super) options: Options,
    pub(super) options_are_unsaved: bool,
    pub(super) options_are_locked: bool,
    pub(super) scoreboard: Scoreboard,
    pub(super) roster: Roster,
    pub(super) round: Round,
    pub(super) round_place: Place,
    pub(super) terms: Annex<Terms>,
    /// Whether the stored words may still be an earlier round's.
    pub(super) round_is_new: bool,
    /// The next round's serial number, if it must differ from other programs'. Otherwise 0.
    pub(super) unique_serial: u32,
    pub(super) puzzle: Puzzle,
    pub(super) puzzle_place: Place,
    pub(super) puzzle_terms: Annex<PuzzleTerms>,
}

impl SaveData {
    /// Default settings, no players and no games.
    pub const fn new() -> Self {
        Self {
            settings: Settings::BLANK,
            has_settings: false,
            settings_are_unsaved: false,
            settings_are_locked: false,
            options: Options::DEFAULT,
            options_are_unsaved: false,
            options_are_locked: false,
            scoreboard: Scoreboard::new(),
            roster: Roster::new(),
            round: Round::blank(),
            round_place: Place::EMPTY,
            terms: Annex::new(Terms::PLAIN),
            round_is_new: false,
            unique_serial: 0,
            puzzle: Puzzle::blank(),
            puzzle_place: Place::EMPTY,
            puzzle_terms: Annex::new(PuzzleTerms::PLAIN),
        }
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        if self.has_settings {
            self.settings
        } else {
            Settings::default()
        }
    }

    /// Replaces the settings. The same settings again are not a change.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings_are_unsaved |= settings != self.settings();
        self.settings = settings;
        self.has_settings = true;
    }

    #[cfg(feature = "app")]
    pub(crate) const fn options(&self) -> Options {
        self.options
    }

    #[cfg(feature = "app")]
    pub(crate) fn set_options(&mut self, options: Options) {
        self.options_are_unsaved |= core::mem::replace(&mut self.options, options) != options;
    }

    /// The players.
    pub const fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    /// The players, to add, rename or remove one.
    pub const fn scoreboard_mut(&mut self) -> &mut Scoreboard {
        &mut self.scoreboard
    }

    /// The player for whom a game was last counted.
    pub fn last_player(&self) -> Option<PlayerId> {
        self.scoreboard.last_player()
    }

    /// The player whose results the app records without asking. `None` is a guest.
    pub fn chosen_player(&self) -> Option<PlayerId> {
        self.scoreboard
            .player_in(self.roster.chosen(&self.scoreboard))
    }

    /// Changes player. One who has no profile gets one: the guest's, if a guest was playing.
    ///
    /// # Errors
    /// If the player has been removed, or ten others have profiles.
    pub fn choose_player(&mut self, player: Option<PlayerId>) -> Result<(), ScoreboardError> {
        let owner = match player {
            Some(id) if self.scoreboard.get(id).is_none() => {
                return Err(ScoreboardError::NoSuchPlayer);
            }
            Some(id) => self.scoreboard.seat_of(id),
            None => Seat::Guest,
        };
        self.roster.choose(owner, &self.scoreboard)
    }

    /// The unfinished game that was played last. A round is unfinished until every seat is counted.
    pub fn last_game(&self) -> Option<Game> {
        let has_round = self.round().is_some_and(|r| r.counted_seats() < r.seats());
        let round_is_later = (self.round.changes.was_played, self.round_place.recency)
            > (self.puzzle.changes.was_played, self.puzzle_place.recency);
        if has_round && (round_is_later || self.puzzle().is_none()) {
            Some(Game::Boggle)
        } else {
            self.puzzle().map(|_| Game::AcrossWords)
        }
    }

    /// Runs before either game is lent out, so at most one has been played since.
    pub(super) fn order_games(&mut self) {
        self.round_place
            .note_play(&mut self.round.changes, &self.puzzle_place);
        self.puzzle_place
            .note_play(&mut self.puzzle.changes, &self.round_place);
    }
}

impl Default for SaveData {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SaveData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveData")
            .field("settings", &self.settings())
            .field("options", &self.options)
            .field("scoreboard", &self.scoreboard)
            .field(
                "profiles",
                &self
                    .roster
                    .slots
                    .iter()
                    .filter(|profile| profile.chosen > 0)
                    .collect::<heapless::Vec<_, { Roster::SLOTS }>>(),
            )
            .field("round", &self.round())
            .field("puzzle", &self.puzzle())
            .field("last_game", &self.last_game())
            .finish()
    }
}
