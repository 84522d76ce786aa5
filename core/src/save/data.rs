//! Everything that outlives a power cut, as it is held in memory.

use core::fmt;

use crate::across::{self, Deal, Puzzle};
use crate::boggle::{self, Clock, Round, RoundState, Seats};
use crate::deal::Origin;
use crate::dictionary::ListSize;
use crate::scoreboard::{Player, PlayerId, Scoreboard};
use crate::settings::Settings;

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

/// What a game tells its [`SaveData`] about itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    pub(super) is_unsaved: bool,
    /// Whether it has been played since the two games were last put in order.
    was_played: bool,
}

impl Changes {
    pub(crate) const NONE: Self = Self {
        is_unsaved: false,
        was_played: false,
    };
    pub(crate) const PLAYED: Self = Self {
        is_unsaved: true,
        was_played: true,
    };
}

/// What is known of the place where one game is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) is_taken: bool,
    /// Higher than that of any game of this kind that a player has counted.
    pub(super) serial: u32,
    /// Higher for the game that was played last.
    pub(super) recency: u32,
    /// A newer version saved a game here, so this one is played without being saved.
    pub(super) is_locked: bool,
}

impl Place {
    pub(super) const EMPTY: Self = Self {
        is_taken: false,
        serial: 0,
        recency: 0,
        is_locked: false,
    };

    fn take(&mut self, lowest_serial: u32) {
        self.is_taken = true;
        self.serial = self.serial.saturating_add(1).max(lowest_serial);
    }

    fn note_play(&mut self, changes: &mut Changes, other: &Self) {
        if core::mem::take(&mut changes.was_played) && self.recency <= other.recency {
            self.recency = other.recency.saturating_add(1);
        }
    }
}

/// The settings, the scoreboard, and the game in hand of each kind.
///
/// It notes its own changes, which a store collects with [`save_next`](Self::save_next).
/// It takes about 72 KiB and starts as zero bytes, so on a microcontroller it belongs in a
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
    pub(super) scoreboard: Scoreboard,
    pub(super) round: Round,
    pub(super) round_place: Place,
    /// Whether the stored words may still be an earlier round's.
    pub(super) round_is_new: bool,
    /// The next round's serial number, if it must differ from other programs'. Otherwise 0.
    pub(super) unique_serial: u32,
    pub(super) puzzle: Puzzle,
    pub(super) puzzle_place: Place,
}

impl SaveData {
    /// Default settings, no players and no games.
    pub const fn new() -> Self {
        Self {
            settings: Settings::BLANK,
            has_settings: false,
            settings_are_unsaved: false,
            settings_are_locked: false,
            scoreboard: Scoreboard::new(),
            round: Round::blank(),
            round_place: Place::EMPTY,
            round_is_new: false,
            unique_serial: 0,
            puzzle: Puzzle::blank(),
            puzzle_place: Place::EMPTY,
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

    /// The round of Boggle, from its start until it is discarded.
    pub fn round(&self) -> Option<&Round> {
        self.round_place.is_taken.then_some(&self.round)
    }

    /// The round of Boggle, to play it.
    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.order_games();
        self.round_place.is_taken.then_some(&mut self.round)
    }

    /// Starts a round in place of any other.
    pub fn start_round(
        &mut self,
        board: boggle::Board,
        origin: Origin,
        clock: Clock,
        seats: Seats,
    ) {
        self.order_games();
        let lowest_serial = self.scoreboard.next_after(|player| player.counted.round);
        self.round_place.take(lowest_serial);
        if self.unique_serial != 0 {
            self.round_place.serial = self.unique_serial;
            self.unique_serial = self.unique_serial.saturating_add(1);
        }
        self.round
            .begin(RoundState::opening(board, origin, clock, seats));
        self.round.changes = Changes::PLAYED;
        self.round_is_new = true;
    }

    /// Counts the next seat of a finished round for a player, or skips it for `None`.
    ///
    /// Every round goes into the player's best, games and total. Only a fresh deal, played
    /// alone and without hints, sets a best for its size and clock. The round stays until it is
    /// discarded.
    ///
    /// False, with nothing changed, if no seat is waiting or the player has been removed.
    pub fn count_seat(&mut self, player: Option<PlayerId>) -> bool {
        let (round, serial) = (&self.round, self.round_place.serial);
        let seat = round.counted_seats();
        if !self.round_place.is_taken || !round.is_over() || seat >= round.seats() {
            return false;
        }
        if let Some(id) = player {
            let counted = self
                .scoreboard
                .record(id, |p| p.count_seat(round, seat, serial));
            if counted.is_none() {
                return false;
            }
        }
        self.round.state.counted |= 1 << seat;
        self.round.changes.is_unsaved = true;
        true
    }

    /// Forgets the round, counted or not.
    pub fn discard_round(&mut self) {
        self.round.changes.is_unsaved |= core::mem::take(&mut self.round_place.is_taken);
    }

    /// The AcrossWords puzzle, from its start until it is counted or discarded.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle_place.is_taken.then_some(&self.puzzle)
    }

    /// The AcrossWords puzzle, to play it.
    pub fn puzzle_mut(&mut self) -> Option<&mut Puzzle> {
        self.order_games();
        self.puzzle_place.is_taken.then_some(&mut self.puzzle)
    }

    /// Starts a dealt puzzle in place of any other.
    pub fn start_puzzle(&mut self, deal: Deal) {
        self.place_puzzle(Puzzle::new(deal));
    }

    /// Starts a puzzle of the player's own letters in place of any other.
    pub fn start_entered_puzzle(&mut self, board: across::Board, list: ListSize) {
        self.place_puzzle(Puzzle::entered(board, list));
    }

    fn place_puzzle(&mut self, puzzle: Puzzle) {
        self.order_games();
        let lowest_serial = self.scoreboard.next_after(|player| player.counted.puzzle);
        self.puzzle_place.take(lowest_serial);
        self.puzzle = puzzle;
        self.puzzle.changes = Changes::PLAYED;
    }

    /// Counts the puzzle as solved by a player, and discards it.
    ///
    /// An assisted or entered puzzle changes no record. A chosen deal counts as solved, but
    /// not towards par or a streak.
    ///
    /// False, with nothing changed, if there is no puzzle or the player has been removed.
    pub fn count_puzzle(&mut self, player: PlayerId) -> bool {
        let (
            puzzle,
            Place {
                is_taken, serial, ..
            },
        ) = (&self.puzzle, self.puzzle_place);
        let count = |player: &mut Player| player.count_puzzle(puzzle, serial);
        let counted = is_taken && self.scoreboard.record(player, count).is_some();
        if counted {
            self.discard_puzzle();
        }
        counted
    }

    /// Gives the puzzle up. If it was a fresh deal, begun without help, that ends the streak at
    /// its level of whoever solved a puzzle last.
    pub fn abandon_puzzle(&mut self) {
        if let Some(id) = self.streak_holder() {
            let (level, serial) = (self.puzzle.level(), self.puzzle_place.serial);
            self.scoreboard.change(id, |player| {
                player.end_streak(level);
                player.counted.puzzle = serial;
            });
        }
        self.discard_puzzle();
    }

    /// The player whose streak would end if the puzzle were given up now.
    fn streak_holder(&self) -> Option<PlayerId> {
        let puzzle = self.puzzle()?;
        let players = self.scoreboard.ranked();
        let (id, solver) =
            players.max_by_key(|(_, player)| (player.counted.puzzle, player.recency))?;
        let counts = puzzle.origin().is_dealt() && puzzle.is_begun && !puzzle.is_assisted();
        (counts && solver.record(puzzle.level()).streak() > 0).then_some(id)
    }

    /// Whether giving the puzzle up would end a streak.
    #[cfg(feature = "app")]
    pub(crate) fn streak_is_at_stake(&self) -> bool {
        self.streak_holder().is_some()
    }

    /// Ends the streak that is at stake, if any, and keeps the puzzle.
    #[cfg(feature = "app")]
    pub(crate) fn end_streak(&mut self) {
        if let Some(id) = self.streak_holder() {
            let level = self.puzzle.level();
            self.scoreboard
                .change(id, |player| player.end_streak(level));
        }
    }

    /// Whether a seat of the round in hand has gone to this player.
    #[cfg(feature = "app")]
    pub(crate) fn has_counted_round(&self, id: PlayerId) -> bool {
        let counted = self.scoreboard.slot(id).counted;
        self.round_place.is_taken && counted.round == self.round_place.serial && counted.seats != 0
    }

    /// Forgets the puzzle, with no effect on any record.
    pub fn discard_puzzle(&mut self) {
        self.puzzle.changes.is_unsaved |= core::mem::take(&mut self.puzzle_place.is_taken);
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
            .field("scoreboard", &self.scoreboard)
            .field("round", &self.round())
            .field("puzzle", &self.puzzle())
            .field("last_game", &self.last_game())
            .finish()
    }
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use std::boxed::Box;

    use super::*;
    use crate::across::Level;

    #[test]
    fn a_streak_can_end_while_its_puzzle_stays() {
        let mut data = Box::<SaveData>::default();
        let ada = data.scoreboard.add("Ada".parse().unwrap()).unwrap();
        let (words, list) = (across::Board::BLANK, ListSize::Small);
        let deal = Deal::new(words, &[], Level::Easy, list, Origin::BLANK, None);
        data.start_puzzle(deal);
        data.count_puzzle(ada);
        data.start_puzzle(deal);
        assert!(!data.streak_is_at_stake());
        data.puzzle.rotate("a1".parse().unwrap());
        assert!(data.streak_is_at_stake());

        data.end_streak();
        data.catch_up_with_players();
        assert!(!data.streak_is_at_stake() && data.puzzle().is_some());
        assert_eq!(data.scoreboard.slot(ada).record(Level::Easy).streak(), 0);
    }

    #[test]
    fn a_player_has_counted_only_the_round_they_were_named_for() {
        let mut data = Box::<SaveData>::default();
        let players = ["Ada", "Bo"].map(|name| data.scoreboard.add(name.parse().unwrap()).unwrap());
        for _ in 0..2 {
            data.start_round(
                boggle::Board::BLANK,
                Origin::Entered,
                Clock::Untimed,
                Seats::ONE,
            );
            assert!(!data.has_counted_round(players[0]));
            data.round.end_turn();
            data.count_seat(Some(players[0]));
            assert_eq!(players.map(|id| data.has_counted_round(id)), [true, false]);
        }
    }
}
