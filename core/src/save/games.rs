//! The games in hand, and the recording of their outcomes.
//!
//! An outcome takes its game's place in one write, and only then is it added to the players'
//! progress. Loading adds any that is missing there, so each counts once wherever the power fails.

use core::fmt;

use heapless::Vec;

use super::SaveData;
use super::field::{Field, Writer};
use super::record::Record;
use super::schema::{CHUNKS, Entry, is_codes};
use super::table::{Keys, Row, Table};
use crate::across::{Puzzle, Rotation};
use crate::boggle::Refusal;
use crate::date::Date;
use crate::play::tower::Run;
use crate::play::{Dealt, Game, Kind, Lexicon, Outcome, PlayerId, Scored, Spec, State};
use crate::sets::Set;

/// The most games that are in hand at once, among all players.
pub const MAX_IN_HAND: usize = 48;

/// The outcomes that are kept after they have been added up.
const OUTCOMES: usize = 8;
const CHUNK: usize = 512;

/// The room that games leave for outcomes: four players' progress at its longest.
pub(super) const RESERVE: usize = 4608;

/// An unfinished game, as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InHand {
    /// For [`SaveData::resume`].
    pub id: u32,
    /// Whose it is.
    pub owner: PlayerId,
    /// See [`Lexicon::language`].
    pub language: u32,
    /// Highest for the one that was taken up last.
    pub played: u32,
    /// Whether anything has gone into it.
    pub is_begun: bool,
    /// Those earned so far.
    pub stars: u8,
    /// Its words, its moves or its floor.
    pub steps: u32,
    /// What it is.
    pub spec: Spec,
}

/// A game or a player has to go before there is room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the save has no room for another game")
    }
}

impl core::error::Error for NoRoom {}

impl SaveData {
    /// Every unfinished game, in no order.
    pub fn in_hand(&self) -> impl Iterator<Item = InHand> + Clone {
        self.table
            .all::<Entry>()
            .filter_map(|(_, entry)| entry.held)
    }

    /// The one with that id.
    pub fn held(&self, id: u32) -> Option<InHand> {
        self.entry_row(id)?.read::<Entry>()?.held
    }

    /// The game that was started or resumed last, even once it is over.
    pub fn game(&self) -> Option<&Game> {
        (self.game_id != 0).then_some(&self.game)
    }

    /// That game, for changes that need not be saved.
    pub(crate) fn game_mut(&mut self) -> Option<&mut Game> {
        (self.game_id != 0).then_some(&mut self.game)
    }

    /// Whether [`start`](Self::start) would succeed.
    pub fn has_room_for_game(&self) -> bool {
        self.in_hand().count() < MAX_IN_HAND && self.table.room() >= 2 * RESERVE
    }

    /// Begins a game for a player. Every other game stays in hand. A board's stars and its computers'
    /// turns wait for [`Game::study`].
    ///
    /// # Errors
    /// If a game has to be ended first.
    pub fn start(
        &mut self,
        dealt: &Dealt,
        words: &Lexicon<'_>,
        owner: PlayerId,
        today: Option<Date>,
    ) -> Result<(), NoRoom> {
        let is_this = |held: InHand| held.owner == owner && held.spec.names(&dealt.spec);
        let waits = |entry: &Entry| entry.outcome.is_some() && entry.held.is_some_and(is_this);
        let waiting = self.table.all().find(|(_, entry)| waits(entry));
        if waiting.is_none() && !self.has_room_for_game() {
            return Err(NoRoom);
        }
        // A match's next round takes the place of its last in one write, once the store has added that up.
        let key = match waiting {
            Some((key, _)) if !self.has_changes() => key,
            _ => self.table.free_key(Entry::KEYS)?,
        };
        self.game.begin(dealt, words);
        self.game.state.owner = owner;
        if let Some(date) = self.game.day() {
            let day = self.progress(owner, words.language()).calendar.day(date);
            self.game.state.is_replay = day.stars(dealt.spec.kind()).is_some();
            // Tomorrow has begun somewhere, and counts when it comes.
            self.game.state.is_on_time =
                today.is_some_and(|today| date == today || date == today.plus(1));
        }
        let id = self.next_serial();
        (self.game_id, self.game_key, self.played) = (id, key, id);
        self.keep();
        if let Some((key, mut entry)) = waiting.filter(|&(old, _)| old != key) {
            entry.held = None;
            self.put(key, &entry);
        }
        Ok(())
    }

    /// Leaves no game laid out.
    pub(super) fn close_game(&mut self) {
        (self.game_id, self.game_key) = (0, 0);
    }

    /// Lays out a game that is in hand. False if it is not, or is still to be dealt.
    pub fn resume(&mut self, id: u32) -> bool {
        // Checking a long round's words takes a chip a tenth of a second.
        let is_laid_out = self.game_id == id && self.game_key != 0 && !self.game.is_over()
            || self.lay_out(id).is_some();
        if is_laid_out && self.in_hand().any(|other| other.played > self.played) {
            self.played = self.next_serial();
        }
        is_laid_out
    }

    pub(super) fn entry_row(&self, serial: u32) -> Option<Row<'_>> {
        Self::entry_in(&self.table, serial)
    }

    fn entry_in(table: &Table, serial: u32) -> Option<Row<'_>> {
        table
            .rows_of::<Entry>()
            .find(|row| row.reader().get() == Some(serial))
    }

    #[inline(never)]
    pub(super) fn lay_out(&mut self, id: u32) -> Option<()> {
        let row = Self::entry_in(&self.table, id)?;
        let mut from = row.reader();
        let entry: Entry = from.get()?;
        let held = entry.held.filter(|_| entry.outcome.is_none())?;
        let is_sound =
            |state: &State| !state.is_over && state.hidden.iter().all(|word| is_codes(word));
        let (game, state) = (&mut self.game, from.get().filter(is_sound)?);
        (self.game_id, self.game_key, game.state) = (0, 0, state);
        match held.spec.kind() {
            Kind::Round => {}
            Kind::Puzzle => game.puzzle = from.get()?,
            Kind::Tower => game.run = from.get().filter(Run::is_sound)?,
        }
        game.lay_out(held.spec);
        game.round.set_turn(from.get()?, from.get()?)?;
        // The round's array serves to join a puzzle's moves too.
        let (mut len, room) = (0, game.round.found.room());
        let chunks = entry.chunks.iter().filter_map(|&key| self.table.row(key));
        for part in chunks.map(|chunk| chunk.payload).chain([from.bytes()?]) {
            room.get_mut(len..len + part.len())?.copy_from_slice(part);
            len += part.len();
        }
        if held.spec.kind() == Kind::Puzzle {
            for &byte in &room[..len] {
                let step = Rotation::from_code(byte.checked_sub(1)?)?;
                game.puzzle.history.push(step).ok()?;
            }
            game.puzzle.made = game.puzzle.made.min(len);
        } else {
            game.round.restore(len);
        }
        (self.game_id, self.game_key, self.played) = (id, row.key, held.played);
        Some(())
    }

    /// Changes the game that is laid out, and saves it. If that ends it, its outcome is recorded.
    /// `None` if there is no game, or it is over.
    pub fn play<T>(&mut self, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let answer = (self.game_key != 0).then(|| act(&mut self.game));
        self.keep();
        answer
    }

    /// Plays a word, and gives what it scored and the set, if any, that it was collected for.
    ///
    /// # Errors
    /// The first [`Refusal`] that applies.
    pub fn submit<'s>(
        &mut self,
        words: &Lexicon<'s>,
        word: &str,
    ) -> Result<(Scored, Option<Set<'s>>), Refusal> {
        let player = self.game.player_in(self.game.round.seat());
        let scored = self
            .play(|game| game.submit(words, word))
            .ok_or(Refusal::RoundOver)??;
        // A word that was given away has to be found again.
        let (player, spec) = (player.filter(|_| !scored.was_hinted), self.game.spec);
        let set = player.and_then(|player| self.note_word(player, words, word, &spec));
        Ok((scored, set))
    }

    #[inline(never)]
    fn keep(&mut self) {
        if self.game_key == 0 {
            return;
        }
        let outcome = self.game.outcome();
        if self.game.is_over() {
            return self.finish(outcome);
        }
        self.lacked_room |= self.put_game(RESERVE).is_err();
        let has_level_star = outcome.level.is_some() && outcome.stars() > 0;
        if has_level_star || outcome.day.is_some() || outcome.floors > 0 {
            for &result in &outcome.results {
                self.change_progress(result.player, outcome.language, &mut |progress| {
                    progress.note(&outcome, result);
                    true
                });
            }
        }
    }

    pub(super) fn summary(&self, spec: Spec) -> InHand {
        let game = &self.game;
        InHand {
            id: self.game_id,
            owner: game.state.owner,
            language: game.state.language,
            played: self.played,
            is_begun: game.state.is_begun,
            stars: game.goal().stars,
            steps: match spec.kind() {
                Kind::Round => game.round.words_of(game.round.seat()).count() as u32,
                Kind::Puzzle => game.puzzle.moves(),
                Kind::Tower => game.run.floor(),
            },
            spec,
        }
    }

    /// A chunk is never changed: other bytes get another key. So the game's own record switches from
    /// the old to the new in one write.
    #[inline(never)]
    pub(super) fn put_game(&mut self, reserve: usize) -> Result<(), NoRoom> {
        let mut entry = Entry {
            serial: self.game_id,
            held: Some(self.summary(self.game.spec)),
            ..Entry::default()
        };
        let (game, table, mut to) = (&self.game, &mut self.table, Writer::default());
        let moves = game.puzzle.history.iter().map(|step| step.code() + 1);
        let moves: Vec<u8, { Puzzle::HISTORY }> = moves.collect();
        let body = match game.spec.kind() {
            Kind::Puzzle => &moves,
            _ => game.round.found.bytes(),
        };
        let (chunks, rest) = body.as_chunks::<CHUNK>();
        for chunk in chunks {
            let twin = table
                .rows()
                .find(|row| CHUNKS.contains(&row.key) && row.payload == chunk);
            let key = twin.map_or_else(|| table.free_key(CHUNKS), |twin| Ok(twin.key))?;
            table.put_row(Row::new(key, Entry::VERSION, chunk), reserve)?;
            entry.chunks.push(key).expect("no game has more");
        }
        entry.write(&mut to);
        game.state.write(&mut to);
        match game.spec.kind() {
            Kind::Round => {}
            Kind::Puzzle => game.puzzle.write(&mut to),
            Kind::Tower => game.run.write(&mut to),
        }
        (game.round.seat, game.round.remaining_ms).write(&mut to);
        to.bytes(rest);
        let row = Row::new(self.game_key, Entry::VERSION, to.payload());
        table.put_row(row, reserve)?;
        self.drop_loose_chunks();
        Ok(())
    }

    pub(super) fn drop_loose_chunks(&mut self) {
        let mut used = Keys::NONE;
        for row in self.table.rows_of::<Entry>() {
            let (_, chunks): (u32, Vec<u16, 64>) = row.reader().get().unwrap_or_default();
            let keys = chunks.iter().filter(|key| CHUNKS.contains(key));
            keys.for_each(|&key| used.set(key.into(), true));
        }
        let is_chunk = |row: Row<'_>| CHUNKS.contains(&row.key) && row.version <= Entry::VERSION;
        self.table
            .retain(&mut |row| !is_chunk(row) || used.contains(row.key.into()));
    }

    /// A match that is still open stays in hand, as its next round.
    #[inline(never)]
    pub(super) fn finish(&mut self, outcome: Outcome) {
        let is_open = self.game.standing().is_some_and(|own| own.is_open());
        let mut held = self
            .game
            .next()
            .filter(|_| is_open)
            .map(|spec| self.summary(spec));
        if let Some(held) = &mut held {
            (held.is_begun, held.stars, held.steps) = (true, 0, 0);
        }
        let key = core::mem::take(&mut self.game_key);
        self.put_outcome(key, self.game_id, outcome, held);
    }

    /// Records the outcome of a game that was never in hand.
    pub fn record(&mut self, outcome: Outcome) {
        match self.table.free_key(Entry::KEYS) {
            Ok(key) => self.put_outcome(key, 0, outcome, None),
            Err(NoRoom) => self.lacked_room = true,
        }
    }

    pub(super) fn put_outcome(
        &mut self,
        key: u16,
        game: u32,
        outcome: Outcome,
        held: Option<InHand>,
    ) {
        let serial = self.next_serial();
        let held = held.map(|held| InHand { id: serial, ..held });
        let entry = Entry {
            serial,
            held,
            outcome: Some((game, outcome)),
            ..Entry::default()
        };
        self.put(key, &entry);
        self.drop_loose_chunks();
        self.add_up(&entry);
        while let Some(key) = self.outcome_to_drop() {
            self.table.remove(key);
        }
    }

    /// The oldest, if there are too many. Those that no store has seen may be more.
    fn outcome_to_drop(&self) -> Option<u16> {
        let (mut count, mut oldest) = (0, (u32::MAX, 0));
        for (key, entry) in self.table.all::<Entry>() {
            if entry.held.is_none() {
                (count, oldest) = (count + 1, oldest.min((entry.serial, key)));
            }
        }
        let is_unsaved = self.table.unsaved.contains(oldest.1.into());
        (count > OUTCOMES * if is_unsaved { 3 } else { 1 } && oldest.1 != 0).then_some(oldest.1)
    }

    /// Adds an outcome to each player who does not have it yet.
    pub(super) fn add_up(&mut self, entry: &Entry) {
        let Some((_, outcome)) = &entry.outcome else {
            return;
        };
        for &result in &outcome.results {
            self.change_progress(result.player, outcome.language, &mut |progress| {
                let is_new = progress.serial < entry.serial;
                progress.record(outcome, result);
                progress.serial = entry.serial;
                is_new
            });
        }
    }

    /// Ends a game in hand to make room. What was played of it counts as it stands.
    pub fn put_away(&mut self, id: u32) {
        let Some(row) = self.entry_row(id) else {
            return;
        };
        let (key, mut entry) = (row.key, row.read::<Entry>().unwrap_or_default());
        let counts = |game: &Game| game.state.is_begun && game.round.seats() == 1;
        if entry.outcome.is_some() {
            entry.held = None;
            self.put(key, &entry);
        } else if self.lay_out(id).is_some() && counts(&self.game) {
            self.play(Game::end_turn);
        } else {
            self.table.remove(key);
            self.drop_loose_chunks();
            self.put_head();
        }
        self.close_game();
    }
}
