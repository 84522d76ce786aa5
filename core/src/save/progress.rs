//! The profiles, as the app uses them.

use super::{Game, SaveData};
use crate::{boggle::Seat, date::Date, profile::Profile};

/// Offered by a handheld that has never been told the date.
const FIRST_DAY: Date = Date::new(2027, 1, 1).unwrap();

impl SaveData {
    /// The chosen player, or the guest.
    pub(crate) fn chosen_seat(&self) -> Seat {
        self.roster.chosen(&self.scoreboard)
    }

    /// Their profile, which is blank until there is something in it.
    pub(crate) fn profile(&self) -> &Profile {
        self.profile_of(self.chosen_seat())
            .unwrap_or(&Profile::BLANK)
    }

    pub(crate) fn profile_of(&self, owner: Seat) -> Option<&Profile> {
        self.roster.get(owner)
    }

    pub(crate) fn change_profile(&mut self, owner: Seat, change: impl FnOnce(&mut Profile)) {
        self.roster.change(owner, &self.scoreboard, change);
    }

    /// What day it may be, without a clock: the one after the chosen player's last. A player who has
    /// had none gets the last of another's.
    pub(crate) fn likely_date(&self) -> Date {
        let others = || {
            self.roster
                .slots
                .iter()
                .filter_map(|profile| profile.calendar.last_day)
                .max()
        };
        let own = self.profile().calendar.last_day.map(|date| date.plus(1));
        own.or_else(others).unwrap_or(FIRST_DAY)
    }

    /// Tells the game in hand from every other of its kind.
    pub(crate) const fn serial(&self, game: Game) -> u32 {
        match game {
            Game::Boggle => self.round_place.serial,
            Game::AcrossWords => self.puzzle_place.serial,
        }
    }
}
