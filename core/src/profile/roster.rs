//! Everyone who has a profile, and which of them is playing.

use super::Profile;
use crate::{
    boggle::Seat,
    changes::Marks,
    scoreboard::{Scoreboard, ScoreboardError},
};

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    pub slots: [Profile; Self::SLOTS],
    pub(super) chosen: Seat,
    pub unsaved: Marks<1>,
    /// Slots whose records a newer version wrote.
    pub locked: Marks<1>,
}

impl Roster {
    pub const MAX_PLAYERS: usize = 10;
    /// The guest always has room.
    pub const SLOTS: usize = Self::MAX_PLAYERS + 1;

    pub const fn new() -> Self {
        Self {
            slots: [Profile::BLANK; Self::SLOTS],
            chosen: Seat::Guest,
            unsaved: Marks::NONE,
            locked: Marks::NONE,
        }
    }

    /// In place, to spare the stack.
    pub fn clear(&mut self) {
        self.slots.fill(Profile::BLANK);
        (self.chosen, self.unsaved, self.locked) = (Seat::Guest, Marks::NONE, Marks::NONE);
    }

    /// Runs once the records are loaded.
    pub fn restore(&mut self, scoreboard: &Scoreboard) {
        // The power failed before a new player was saved, so what they took over is the guest's.
        let is_ahead = |profile: &Profile| scoreboard.is_still_to_come(profile.owner);
        if let (Some(at), None) = (self.slots.iter().position(is_ahead), self.find(Seat::Guest)) {
            self.slots[at].owner = Seat::Guest;
        }
        let last = self.slots.iter().max_by_key(|profile| profile.chosen);
        self.chosen = last.map_or(Seat::Guest, |profile| profile.owner);
    }

    /// Who is playing: the guest, once the chosen player has been removed.
    pub fn chosen(&self, scoreboard: &Scoreboard) -> Seat {
        scoreboard
            .player_in(self.chosen)
            .map_or(Seat::Guest, |_| self.chosen)
    }

    /// A player with no profile yet takes over what was played as the guest just before.
    pub fn choose(&mut self, owner: Seat, scoreboard: &Scoreboard) -> Result<(), ScoreboardError> {
        let is_guest_playing = self.chosen(scoreboard) == Seat::Guest;
        let at = self.place_for(owner, is_guest_playing, scoreboard)?;
        let last = self.slots.iter().map(|profile| profile.chosen).max();
        self.slots[at].chosen = last.unwrap_or(0).saturating_add(1);
        self.unsaved.set(at, true);
        self.chosen = owner;
        Ok(())
    }

    pub fn get(&self, owner: Seat) -> Option<&Profile> {
        self.find(owner).map(|at| &self.slots[at])
    }

    /// Does nothing for a player who has no profile.
    pub fn change(
        &mut self,
        owner: Seat,
        scoreboard: &Scoreboard,
        change: impl FnOnce(&mut Profile),
    ) {
        let place = match owner {
            Seat::Guest => self.place_for(owner, false, scoreboard).ok(),
            _ => self.find(owner),
        };
        if let Some(at) = place {
            change(&mut self.slots[at]);
            self.unsaved.set(at, true);
        }
    }

    pub(super) fn find(&self, owner: Seat) -> Option<usize> {
        self.slots
            .iter()
            .position(|profile| profile.chosen > 0 && profile.owner == owner)
    }

    /// Finds the owner's slot, or gives them one.
    pub(super) fn place_for(
        &mut self,
        owner: Seat,
        takes_guests: bool,
        scoreboard: &Scoreboard,
    ) -> Result<usize, ScoreboardError> {
        if let Some(at) = self.find(owner) {
            return Ok(at);
        }
        let guest = self.find(Seat::Guest);
        let is_players =
            |at: &usize| self.locked.contains(*at) || scoreboard.may_have(self.slots[*at].owner);
        if owner != Seat::Guest && (0..Self::SLOTS).filter(is_players).count() >= Self::MAX_PLAYERS
        {
            return Err(ScoreboardError::NoRoomForProfile);
        }
        if let Some(at) = guest.filter(|_| takes_guests) {
            self.slots[at].owner = owner;
            return Ok(at);
        }
        let mut free = (0..Self::SLOTS).filter(|at| !is_players(at) && Some(*at) != guest);
        let at = free.next().ok_or(ScoreboardError::NoRoomForProfile)?;
        self.slots[at] = Profile::BLANK;
        (self.slots[at].owner, self.slots[at].chosen) = (owner, 1);
        Ok(at)
    }
}
