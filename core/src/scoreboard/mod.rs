//! Everyone who has played, and how they did.

#[cfg(feature = "std")]
mod merge;
mod name;
mod pack_bests;
mod player;

use core::cmp::Reverse;
use core::fmt;

pub use name::{Name, NameError};
pub(crate) use pack_bests::{PackBest, PackBests};
pub(crate) use player::Counted;
pub use player::{LevelRecord, Player};

use crate::boggle::Seat;
use crate::changes::Marks;

/// A player's slot on the [`Scoreboard`]. It stays the same when the ranking or the name changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PlayerId(pub(crate) u8);

impl PlayerId {
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }
}

/// Up to 256 players, best first. It never drops one by itself.
///
/// ```
/// use pocketwords_core::scoreboard::Scoreboard;
///
/// let mut scoreboard = Scoreboard::new();
/// for (name, score) in [("Ada", 12), ("Bo", 20), ("ADA", 31)] {
///     let id = scoreboard.add(name.parse()?)?;
///     scoreboard.record_score(id, score);
/// }
/// let (_, leader) = scoreboard.ranked().next().unwrap();
/// assert_eq!(leader.name().as_str(), "Ada");
/// assert_eq!((leader.best(), leader.games(), leader.total()), (31, 2, 43));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Scoreboard {
    slots: [Player; Self::CAPACITY],
    /// Kept in order at each change, so that drawing a page of it needs no sort.
    ranking: heapless::Vec<PlayerId, { Self::CAPACITY }>,
    pub(crate) unsaved: Marks<{ Self::CAPACITY / 32 }>,
    /// Slots whose records a newer version wrote.
    pub(crate) locked: Marks<{ Self::CAPACITY / 32 }>,
    pub(crate) pack_bests: PackBests,
    pub(crate) pack_bests_are_unsaved: bool,
    pub(crate) pack_bests_are_locked: bool,
}

impl Scoreboard {
    /// The most players it holds.
    pub const CAPACITY: usize = 1 << u8::BITS;

    /// A scoreboard with nobody on it. It takes over 32 KiB.
    pub const fn new() -> Self {
        Self {
            slots: [Player::VACANT; Self::CAPACITY],
            ranking: heapless::Vec::new(),
            unsaved: Marks::NONE,
            locked: Marks::NONE,
            pack_bests: PackBests::new(),
            pack_bests_are_unsaved: false,
            pack_bests_are_locked: false,
        }
    }

    /// The number of players.
    pub fn len(&self) -> usize {
        self.ranking.len()
    }

    /// Whether there are no players.
    pub fn is_empty(&self) -> bool {
        self.ranking.is_empty()
    }

    /// Whether a player must be removed before another can be added.
    pub fn is_full(&self) -> bool {
        self.free_slot().is_none()
    }

    /// The player, unless they have been removed.
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        Some(self.slot(id)).filter(|player| !player.is_vacant())
    }

    /// The player whose name [matches](Name::matches). An older save may have several, and then
    /// the closest spelling decides.
    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        let matching = self
            .ranked()
            .filter(|(_, player)| player.name.matches(name));
        let closest = matching.min_by_key(|(_, player)| player.name.distance(name));
        closest.map(|(id, _)| id)
    }

    /// The players by best score, then by total.
    pub fn ranked(
        &self,
    ) -> impl DoubleEndedIterator<Item = (PlayerId, &Player)> + ExactSizeIterator + Clone {
        self.ranking.iter().map(|&id| (id, self.slot(id)))
    }

    /// Adds a player, or finds the one who has that name already.
    ///
    /// # Errors
    /// [`ScoreboardError::Full`].
    pub fn add(&mut self, name: Name) -> Result<PlayerId, ScoreboardError> {
        if let Some(known) = self.find(&name) {
            return Ok(known);
        }
        let id = self.free_slot().ok_or(ScoreboardError::Full)?;
        Ok(self.seat(id, name))
    }

    fn seat(&mut self, id: PlayerId, name: Name) -> PlayerId {
        let newcomer = Player {
            name,
            generation: self.slot(id).generation.wrapping_add(1),
            ..Player::VACANT
        };
        self.replace(id, newcomer);
        id
    }

    /// Changes a player's name, or just its spelling.
    ///
    /// # Errors
    /// If another player has the name, or this one has been removed.
    pub fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), ScoreboardError> {
        if self.find(&name).is_some_and(|holder| holder != id) {
            return Err(ScoreboardError::NameTaken);
        }
        let renamed = self.change(id, |player| player.name = name);
        renamed.map(drop).ok_or(ScoreboardError::NoSuchPlayer)
    }

    /// Removes a player for good, and gives their last figures.
    pub fn remove(&mut self, id: PlayerId) -> Option<Player> {
        let removed = *self.get(id)?;
        let vacancy = Player {
            generation: removed.generation,
            ..Player::VACANT
        };
        self.replace(id, vacancy);
        Some(removed)
    }

    /// Adds a round of Boggle to a player's best, games and total, and gives the new figures.
    /// `None` if the player has been removed.
    pub fn record_score(&mut self, id: PlayerId, score: u32) -> Option<&Player> {
        self.record(id, |player| player.add_score(score, false, 0))
    }

    /// Changes a player's figures after a game, which makes them the last player.
    pub(crate) fn record(
        &mut self,
        id: PlayerId,
        count: impl FnOnce(&mut Player),
    ) -> Option<&Player> {
        let recency = self.next_after(|player| player.recency);
        self.change(id, |player| {
            player.recency = recency;
            count(player);
        })
    }

    pub(crate) fn change(
        &mut self,
        id: PlayerId,
        edit: impl FnOnce(&mut Player),
    ) -> Option<&Player> {
        let mut player = *self.get(id)?;
        edit(&mut player);
        self.replace(id, player);
        self.get(id)
    }

    pub(crate) fn last_player(&self) -> Option<PlayerId> {
        let played = self.ranked().filter(|(_, player)| player.recency > 0);
        Some(played.max_by_key(|(_, player)| player.recency)?.0)
    }

    /// A number above what `number` gives for any player.
    pub(crate) fn next_after(&self, number: fn(&Player) -> u32) -> u32 {
        let highest = self.ranked().map(|(_, player)| number(player)).max();
        highest.unwrap_or(0).saturating_add(1)
    }

    pub(crate) fn slot(&self, id: PlayerId) -> &Player {
        &self.slots[id.slot()]
    }

    pub(crate) fn seat_of(&self, id: PlayerId) -> Seat {
        Seat::Player {
            slot: id.0,
            generation: self.slot(id).generation,
        }
    }

    /// Who has the seat, unless they have been removed since.
    pub(crate) fn player_in(&self, seat: Seat) -> Option<PlayerId> {
        let Seat::Player { slot, .. } = seat else {
            return None;
        };
        Some(PlayerId(slot)).filter(|&id| self.get(id).is_some() && self.seat_of(id) == seat)
    }

    /// Whether the seat's player is here, or may be in a newer version's record.
    pub(crate) fn may_have(&self, seat: Seat) -> bool {
        matches!(seat, Seat::Player { slot, .. } if self.locked.contains(slot.into()))
            || self.player_in(seat).is_some()
    }

    /// Whether the seat is that of the next player to get its slot.
    pub(crate) fn is_still_to_come(&self, seat: Seat) -> bool {
        let Seat::Player { slot, generation } = seat else {
            return false;
        };
        self.is_free(PlayerId(slot))
            && self.slot(PlayerId(slot)).generation.wrapping_add(1) == generation
    }

    /// Fills a slot while loading. [`Self::rank_all`] must follow.
    pub(crate) fn load_slot(&mut self, id: PlayerId, player: Player) {
        self.slots[id.slot()] = player;
    }

    pub(crate) fn rank_all(&mut self) {
        self.ranking.clear();
        PlayerId::all().for_each(|id| self.rank(id));
    }

    fn free_slot(&self) -> Option<PlayerId> {
        PlayerId::all().find(|&id| self.is_free(id))
    }

    fn is_free(&self, id: PlayerId) -> bool {
        self.slot(id).is_vacant() && !self.locked.contains(id.slot())
    }

    fn replace(&mut self, id: PlayerId, player: Player) {
        if player != *self.slot(id) {
            self.slots[id.slot()] = player;
            self.unsaved.set(id.slot(), true);
            self.ranking.retain(|&other| other != id);
            self.rank(id);
        }
    }

    /// Puts a slot that is not in the ranking into it, unless it is vacant.
    fn rank(&mut self, id: PlayerId) {
        if self.slot(id).is_vacant() {
            return;
        }
        let order = |id| (Reverse((self.slot(id).best, self.slot(id).total)), id);
        let place = self
            .ranking
            .partition_point(|&other| order(other) < order(id));
        self.ranking
            .insert(place, id)
            .expect("each slot is ranked once");
    }
}

impl Default for Scoreboard {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Scoreboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.ranked()).finish()?;
        self.pack_bests.fmt(f)
    }
}

/// Why the [`Scoreboard`] was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ScoreboardError {
    /// There is no room for another player.
    Full,
    /// Another player has that name.
    NameTaken,
    /// The player has been removed.
    NoSuchPlayer,
    /// As many players have a profile as can.
    NoRoomForProfile,
}

impl fmt::Display for ScoreboardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "the scoreboard is full",
            Self::NoRoomForProfile => "there is no room for another player's profile",
            Self::NameTaken => "another player has that name",
            Self::NoSuchPlayer => "that player is no longer on the scoreboard",
        })
    }
}

impl core::error::Error for ScoreboardError {}
