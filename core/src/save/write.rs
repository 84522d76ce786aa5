//! Changes go out a record at a time, in an order that is safe to stop at any point.

use super::SaveData;
use super::record::{Key, Writer};
use crate::across::PuzzleTerms;
use crate::boggle::{FoundWords, RoundState, Terms};
use crate::scoreboard::PlayerId;

impl SaveData {
    /// Whether [`save_next`](Self::save_next) has anything to write.
    pub fn has_changes(&self) -> bool {
        self.next_key().is_some()
    }

    /// Hands the next changed record to `write`, with its key. False if nothing has changed.
    ///
    /// `write` must store the record in place of any other with that key, whole or not at all.
    /// Play may go on between calls, and the power may fail between any two.
    ///
    /// # Errors
    /// The error from `write`. The next call offers that change again.
    pub fn save_next<E>(
        &mut self,
        write: impl FnOnce(u16, &[u8]) -> Result<(), E>,
    ) -> Result<bool, E> {
        self.order_games();
        let Some(key) = self.next_key() else {
            return Ok(false);
        };
        write(key.number(), Writer::new().seal(key, |w| self.fill(key, w)))?;
        let (round, puzzle) = (self.round_place.serial, self.puzzle_place.serial);
        match key {
            Key::Round => (self.round_is_new, self.terms.stored_serial) = (false, round),
            Key::Puzzle => self.puzzle_terms.stored_serial = puzzle,
            Key::Terms => self.terms.note_written(round, self.round.terms),
            Key::PuzzleTerms => self.puzzle_terms.note_written(puzzle, self.puzzle.terms),
            _ => {}
        }
        // The round is not saved until its record names all of its words.
        self.set_unsaved(key, key == Key::Round && self.unsaved_words().is_some());
        Ok(true)
    }

    /// Profiles and bests come before players, and those before the games they were counted for, so
    /// no result is lost.
    /// A game's annex and a round's words come before the game's own record.
    fn next_key(&self) -> Option<Key> {
        if let Some(slot) = self.roster.unsaved.iter().next() {
            return Some(Key::Profile(slot as u8));
        }
        if self.scoreboard.pack_bests_are_unsaved && !self.is_locked(Key::PackBests) {
            return Some(Key::PackBests);
        }
        if let Some(id) = self.unsaved_player() {
            return Some(Key::Player(id));
        }
        if !self.is_locked(Key::Round) {
            if self
                .terms
                .lacks(self.round_place.serial, self.round.terms, Terms::PLAIN)
            {
                return Some(Key::Terms);
            }
            match self.unsaved_words() {
                Some(chunk) if !self.round_is_new => return Some(Key::Words(chunk)),
                _ if self.round.changes.is_unsaved => return Some(Key::Round),
                _ => {}
            }
        }
        let rest = [
            (
                Key::PuzzleTerms,
                self.puzzle_terms.lacks(
                    self.puzzle_place.serial,
                    self.puzzle.terms,
                    PuzzleTerms::PLAIN,
                ),
            ),
            (Key::Puzzle, self.puzzle.changes.is_unsaved),
            (Key::Options, self.options_are_unsaved),
            (Key::Settings, self.settings_are_unsaved),
        ];
        let next = rest
            .into_iter()
            .find(|&(key, is_unsaved)| is_unsaved && !self.is_locked(key));
        next.map(|(key, _)| key)
    }

    /// Removals first, which may free a name, and then in the order of play.
    fn unsaved_player(&self) -> Option<PlayerId> {
        let unsaved = self.scoreboard.unsaved.iter().map(|s| PlayerId(s as u8));
        unsaved.min_by_key(|&id| {
            let player = self.scoreboard.slot(id);
            (!player.is_vacant(), player.recency)
        })
    }

    fn unsaved_words(&self) -> Option<u8> {
        let chunk = self.round()?.found.unsaved_chunks.iter().next()?;
        Some(chunk as u8)
    }

    /// Whether a newer version's record is in the way.
    pub(super) fn is_locked(&self, key: Key) -> bool {
        match key {
            Key::Settings => self.settings_are_locked,
            Key::Options => self.options_are_locked,
            Key::Round | Key::Words(_) | Key::Terms => self.round_place.is_locked,
            Key::Puzzle | Key::PuzzleTerms => self.puzzle_place.is_locked,
            Key::PackBests => self.scoreboard.pack_bests_are_locked,
            Key::Profile(slot) => self.roster.locked.contains(slot.into()),
            Key::Player(id) => self.scoreboard.locked.contains(id.slot()),
        }
    }

    pub(super) fn set_unsaved(&mut self, key: Key, unsaved: bool) {
        match key {
            Key::Settings => self.settings_are_unsaved = unsaved,
            Key::Options => self.options_are_unsaved = unsaved,
            Key::Terms => self.terms.is_damaged = unsaved,
            Key::PuzzleTerms => self.puzzle_terms.is_damaged = unsaved,
            Key::Round => self.round.changes.is_unsaved = unsaved,
            Key::Puzzle => self.puzzle.changes.is_unsaved = unsaved,
            Key::PackBests => self.scoreboard.pack_bests_are_unsaved = unsaved,
            Key::Profile(slot) => self.roster.unsaved.set(slot.into(), unsaved),
            Key::Player(id) => self.scoreboard.unsaved.set(id.slot(), unsaved),
            Key::Words(chunk) => self.round.found.unsaved_chunks.set(chunk.into(), unsaved),
        }
    }

    pub(super) fn fill(&self, key: Key, payload: &mut Writer) {
        match key {
            Key::Settings => payload.settings(&self.settings()),
            Key::Options => payload.options(self.options),
            Key::Terms => payload.annex(
                self.terms.with(self.round_place.serial, self.round.terms),
                Writer::terms,
            ),
            Key::PuzzleTerms => payload.annex(
                self.puzzle_terms
                    .with(self.puzzle_place.serial, self.puzzle.terms),
                Writer::puzzle_terms,
            ),
            Key::PackBests => payload.pack_bests(&self.scoreboard.pack_bests),
            Key::Profile(slot) => payload.profile(&self.roster.slots[usize::from(slot)]),
            Key::Player(id) => payload.player(self.scoreboard.slot(id)),
            Key::Round => {
                payload.place(&self.round_place);
                let Some(round) = self.round() else { return };
                if self.unsaved_words().is_some() {
                    // The old round has to be gone before its words are overwritten.
                    let state = round.state;
                    let mut opening =
                        RoundState::opening(state.board, state.origin, state.clock, state.seats);
                    opening.is_hinted = state.is_hinted;
                    payload.round(&opening, 0);
                } else {
                    payload.round(&round.state, round.found.bytes().len());
                }
            }
            Key::Words(chunk) => {
                let mut chunks = self.round.found.bytes().chunks(FoundWords::CHUNK);
                payload.u32(self.round_place.serial);
                payload.bytes(chunks.nth(chunk.into()).unwrap_or_default());
            }
            Key::Puzzle => {
                payload.place(&self.puzzle_place);
                if let Some(puzzle) = self.puzzle() {
                    payload.puzzle(puzzle);
                }
            }
        }
    }
}
