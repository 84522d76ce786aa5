//! Records come in, in any order of keys, and are checked against each other at the end.

use super::SaveData;
use super::annex::Annex;
use super::place::Place;
use super::record::{self, Key, Reader};
use crate::across::PuzzleTerms;
use crate::boggle::{FoundWords, RoundState, Terms};
use crate::changes::{Changes, Marks};
use crate::profile::Profile;
use crate::scoreboard::{Player, PlayerId};
use crate::settings::Options;

type KeyMarks = Marks<{ (Key::END as usize).div_ceil(32) }>;

/// What the player should be told about a load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct LoadReport {
    pub(super) is_damaged: bool,
    pub(super) has_newer_records: bool,
}

impl LoadReport {
    /// Whether something that was saved could not be read. Everything else was loaded.
    pub const fn is_damaged(self) -> bool {
        self.is_damaged
    }

    /// Whether a newer version saved a player, a game or the settings. Those records are neither
    /// read nor replaced, so a game or settings in their place are not saved.
    pub const fn has_newer_records(self) -> bool {
        self.has_newer_records
    }
}

/// Fills a [`SaveData`] from a store's records. See [`SaveData::load`].
#[derive(Debug)]
pub struct Loader<'a> {
    data: &'a mut SaveData,
    round: Option<(RoundState, usize)>,
    /// The serial number of the round that each chunk of words was saved for.
    chunk_serials: [Option<u32>; FoundWords::CHUNKS],
    damaged: KeyMarks,
    newer: KeyMarks,
}

impl Loader<'_> {
    /// Takes in a record, in place of any earlier one with that key.
    ///
    /// A damaged record is reported and otherwise ignored. So is one from a newer version.
    /// A key that this version does not use is ignored in silence; the store should keep it.
    pub fn accept(&mut self, key: u16, record: &[u8]) {
        let opened = record::open(key, record);
        if let Some(known) = Key::from_number(key) {
            let is_newer = matches!(opened, Some((version, _)) if version > known.version());
            let is_read = opened.is_some_and(|(version, payload)| {
                (1..=known.version()).contains(&version) && self.read(known, payload).is_some()
            });
            self.newer.set(key.into(), is_newer);
            self.damaged.set(key.into(), !is_newer && !is_read);
        }
    }

    /// Changes nothing unless the whole payload makes sense.
    fn read(&mut self, key: Key, mut payload: Reader<'_>) -> Option<()> {
        let data = &mut *self.data;
        match key {
            Key::Settings => {
                data.settings = payload.settings()?;
                data.has_settings = true;
            }
            Key::Options => data.options = payload.options()?,
            Key::Terms => data.terms.entries = payload.annex(Reader::terms)?,
            Key::PuzzleTerms => data.puzzle_terms.entries = payload.annex(Reader::puzzle_terms)?,
            Key::PackBests => payload.pack_bests(&mut data.scoreboard.pack_bests)?,
            Key::Profile(slot) => payload.profile(&mut data.roster.slots[usize::from(slot)])?,
            Key::Player(id) => data.scoreboard.load_slot(id, payload.player()?),
            Key::Round => {
                let place = payload.place()?;
                self.round = if place.is_taken {
                    Some(payload.round()?)
                } else {
                    None
                };
                data.round_place = place;
            }
            Key::Words(chunk) => {
                let (serial, words) = (payload.u32()?, payload.rest());
                let place = data.round.found.chunk_mut(chunk.into());
                let (filled, rest) = place.split_at_mut_checked(words.len())?;
                filled.copy_from_slice(words);
                rest.fill(0);
                self.chunk_serials[usize::from(chunk)] = Some(serial);
            }
            Key::Puzzle => {
                let place = payload.place()?;
                if place.is_taken {
                    data.puzzle = payload.puzzle()?;
                }
                data.puzzle_place = place;
            }
        }
        Some(())
    }

    fn finish(&mut self) -> LoadReport {
        for key in keys(&self.newer) {
            self.data.lock(key);
        }
        self.data.scoreboard.rank_all();
        self.data.roster.restore(&self.data.scoreboard);
        let round_is_whole = self.restore_round();
        self.data.take_annexes();
        // Saving what could be made of a damaged record means that it is reported only once.
        // The words have seen to themselves, and damage to unused chunks does not matter.
        let mut is_damaged = !round_is_whole;
        for key in keys(&self.damaged).filter(|key| !matches!(key, Key::Words(_))) {
            self.data.set_unsaved(key, true);
            is_damaged = true;
        }
        LoadReport {
            is_damaged,
            has_newer_records: !self.newer.is_empty(),
        }
    }

    fn restore_round(&mut self) -> bool {
        let SaveData {
            round, round_place, ..
        } = &mut *self.data;
        let Some((state, len)) = self.round.filter(|_| round_place.is_taken) else {
            return true;
        };
        for chunk in 0..len.div_ceil(FoundWords::CHUNK) {
            if self.chunk_serials[chunk] != Some(round_place.serial) {
                round.found.chunk_mut(chunk).fill(0);
            }
        }
        round.restore(state, len)
    }
}

fn keys(marks: &KeyMarks) -> impl Iterator<Item = Key> + use<> {
    marks
        .iter()
        .filter_map(|number| Key::from_number(number as u16))
}

impl SaveData {
    /// Replaces everything with the records that `read` gives to the [`Loader`], and completes
    /// any save that was cut short.
    ///
    /// Keys may come in any order. If one comes twice the later record wins, so a log can be
    /// played from its oldest end. The [module](super) has an example.
    pub fn load(&mut self, read: impl FnOnce(&mut Loader<'_>)) -> LoadReport {
        let report = self.load_as_stored(read);
        self.catch_up_with_players();
        report
    }

    /// Loads from a store whose saves are never cut short.
    pub(super) fn load_as_stored(&mut self, read: impl FnOnce(&mut Loader<'_>)) -> LoadReport {
        self.clear();
        let mut loader = Loader {
            data: self,
            round: None,
            chunk_serials: [None; FoundWords::CHUNKS],
            damaged: Marks::NONE,
            newer: Marks::NONE,
        };
        read(&mut loader);
        loader.finish()
    }

    /// In place, because a whole `SaveData` does not fit a microcontroller's stack.
    fn clear(&mut self) {
        self.has_settings = false;
        self.settings_are_unsaved = false;
        self.settings_are_locked = false;
        self.options = Options::DEFAULT;
        self.options_are_unsaved = false;
        self.options_are_locked = false;
        self.terms = Annex::new(Terms::PLAIN);
        self.puzzle_terms = Annex::new(PuzzleTerms::PLAIN);
        self.roster.clear();
        PlayerId::all().for_each(|id| self.scoreboard.load_slot(id, Player::VACANT));
        self.scoreboard.unsaved = Marks::NONE;
        self.scoreboard.locked = Marks::NONE;
        self.scoreboard.pack_bests.clear();
        self.scoreboard.pack_bests_are_unsaved = false;
        self.scoreboard.pack_bests_are_locked = false;
        self.round.changes = Changes::NONE;
        self.round_place = Place::EMPTY;
        self.round_is_new = false;
        self.unique_serial = 0;
        self.puzzle.changes = Changes::NONE;
        self.puzzle_place = Place::EMPTY;
    }

    fn take_annexes(&mut self) {
        self.terms.stored_serial = self.round_place.serial;
        self.round.terms = self
            .terms
            .get(self.round_place.serial)
            .unwrap_or(Terms::PLAIN);
        self.puzzle_terms.stored_serial = self.puzzle_place.serial;
        self.puzzle.terms = self
            .puzzle_terms
            .get(self.puzzle_place.serial)
            .unwrap_or(PuzzleTerms::PLAIN);
    }

    fn lock(&mut self, key: Key) {
        let locked_place = Place {
            is_locked: true,
            ..Place::EMPTY
        };
        match key {
            Key::Settings => {
                self.has_settings = false;
                self.settings_are_locked = true;
            }
            Key::Player(id) => {
                self.scoreboard.load_slot(id, Player::VACANT);
                self.scoreboard.locked.set(id.slot(), true);
            }
            Key::Profile(slot) => {
                self.roster.slots[usize::from(slot)] = Profile::BLANK;
                self.roster.locked.set(slot.into(), true);
            }
            Key::PackBests => {
                self.scoreboard.pack_bests.clear();
                self.scoreboard.pack_bests_are_locked = true;
            }
            Key::Options => (self.options, self.options_are_locked) = (Options::DEFAULT, true),
            Key::Round | Key::Words(_) | Key::Terms => self.round_place = locked_place,
            Key::Puzzle | Key::PuzzleTerms => self.puzzle_place = locked_place,
        }
    }

    /// Players are saved first, so they may have counted a game that does not know it yet.
    pub(super) fn catch_up_with_players(&mut self) {
        for id in PlayerId::all() {
            let counted = self.scoreboard.slot(id).counted;
            if counted.puzzle >= self.puzzle_place.serial.max(1) {
                self.discard_puzzle();
            }
            let state = &mut self.round.state;
            let uncounted = counted.seats & !state.counted & ((1 << state.seats.get()) - 1);
            if counted.round > self.round_place.serial {
                self.discard_round();
            } else if counted.round == self.round_place.serial
                && uncounted != 0
                && self.round_place.is_taken
            {
                state.finish();
                state.counted |= uncounted;
                self.round.changes.is_unsaved = true;
            }
        }
    }
}
