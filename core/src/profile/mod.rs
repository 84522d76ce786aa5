//! What a player has achieved, beyond the scoreboard's figures.

mod calendar;
mod finds;
#[cfg(feature = "std")]
mod merge;
mod roster;

pub(crate) use self::{
    calendar::{Calendar, Day, Month},
    finds::{Find, Finds},
    roster::Roster,
};
use crate::{boggle::Seat, occasion::LEVELS};

pub(crate) const RECENT_ROUNDS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    /// A player of the scoreboard, or the guest.
    pub owner: Seat,
    /// Highest for whoever was chosen last, and 0 for a place that nobody has had.
    pub chosen: u32,
    /// For each game, the serial number of the last one counted here, so that none counts twice.
    pub counted: [u32; 2],
    /// For each game, the serial number of the last first try at a day's deal.
    pub first_tries: [u32; 2],
    /// Earned outside the journey.
    pub stars: u32,
    pub cleared: u32,
    pub rounds: u32,
    /// A ring, in which round number `n` is at `n % RECENT_ROUNDS`.
    pub recent: [Bar; RECENT_ROUNDS],
    /// For the built-in lists, and the first two packs.
    pub finds: [Finds; 3],
    /// The most stars won at each level.
    pub journey: [u8; LEVELS],
    pub calendar: Calendar,
}

/// A round, as the card shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub score: u16,
    pub stars: u8,
}

impl Profile {
    /// All zero bytes, for state that starts in `.bss`.
    pub const BLANK: Self = Self {
        owner: Seat::Guest,
        chosen: 0,
        counted: [0; 2],
        first_tries: [0; 2],
        stars: 0,
        cleared: 0,
        rounds: 0,
        recent: [Bar { score: 0, stars: 0 }; RECENT_ROUNDS],
        finds: [Finds::NONE; 3],
        journey: [0; LEVELS],
        calendar: Calendar::EMPTY,
    };

    /// Oldest first.
    pub fn recent_rounds(&self) -> impl ExactSizeIterator<Item = Bar> + Clone {
        let first = self.rounds.saturating_sub(RECENT_ROUNDS as u32);
        (first..self.rounds).map(|round| self.recent[round as usize % RECENT_ROUNDS])
    }

    pub fn add_round(&mut self, bar: Bar) {
        self.recent[self.rounds as usize % RECENT_ROUNDS] = bar;
        self.rounds = self.rounds.saturating_add(1);
    }

    pub fn finds_with(&self, pack: u32) -> &Finds {
        let own = self.finds.iter().find(|finds| finds.pack == pack);
        own.unwrap_or(&Finds::NONE)
    }

    pub fn offer_word(&mut self, pack: u32, word: &str) {
        let packs = self.finds[1..].iter_mut();
        let mut free = packs.filter(|finds| finds.pack == pack || finds.pack == 0);
        let finds = match pack {
            0 => self.finds.first_mut(),
            _ => free.next(),
        };
        if let Some(finds) = finds {
            finds.pack = pack;
            finds.offer(word);
        }
    }

    pub fn note_level(&mut self, number: u8, stars: u8) {
        let best = &mut self.journey[usize::from(number)];
        *best = stars.max(*best);
    }

    pub fn journey_stars(&self) -> u32 {
        self.journey.iter().map(|&stars| u32::from(stars)).sum()
    }
}
