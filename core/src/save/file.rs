//! The records as one file, which several programs may share. It does no I/O.
//!
//! ```text
//! | "Pocketwords\r\n\x1a" | count: u16 | key: u16, length: u16, both inverted, record | ...
//! ```

use std::boxed::Box;
use std::collections::{BTreeMap, BTreeSet};
use std::vec::Vec;

use super::field::{Field, Writer};
use super::record::{self, Record};
use super::schema::{Entry, Head};
use super::table::{Keys, Row};
use super::{LoadReport, SaveData, is_record};
use crate::line::text;
use crate::play::{Mode, PlayerId, Seat, Spec};
use crate::players::{Player, Progress};

/// No save file is longer than this, so a reader can stop here.
pub const MAX_FILE_LEN: usize = 2 << 20;

const MAGIC: &[u8] = b"Pocketwords\r\n\x1a";
const FRAME_LEN: usize = 8;

type Records = BTreeMap<u16, Vec<u8>>;

/// Whether a file, or the start of one, is a save or what is left of one.
pub fn is_save_file(file: &[u8]) -> bool {
    file.starts_with(MAGIC) || MAGIC.starts_with(file) || !split(file).0.is_empty()
}

/// To share a file: lock it, [`load_file`](Self::load_file) if it has changed, play, replace it
/// atomically with [`to_file`](Self::to_file), call [`mark_saved`](Self::mark_saved), and unlock it.
impl SaveData {
    /// Takes on what a file holds. Any results that could not be saved earlier are added to it.
    ///
    /// What a damaged file has lost is made good from memory. Some other kind of file counts as damaged.
    pub fn load_file(&mut self, file: &[u8]) -> LoadReport {
        let mine = Box::new(self.clone());
        let (mut records, is_whole) = split(file);
        if !is_whole {
            let mut saved = mine.records();
            saved.retain(|&key, _| !mine.table.unsaved.contains(key.into()));
            records = saved.into_iter().chain(records).collect();
            name_the_nameless(&mut records);
        }
        let mut report = self.load(|loader| {
            records
                .iter()
                .for_each(|(&key, record)| loader.accept(key, record))
        });
        report.is_damaged |= !is_whole;
        // Any program would convert or complete the file alike, so that is nothing to do again.
        self.mark_saved();
        if mine.has_changes() {
            self.take_unsaved(mine);
        }
        report
    }

    /// The whole file.
    pub fn to_file(&self) -> Vec<u8> {
        join(&self.records())
    }

    /// The game that is over, as a file of its own in which it is still in hand.
    #[cfg(feature = "app")]
    pub(crate) fn result(&self) -> Vec<u8> {
        let mut alone = Box::<Self>::default();
        alone.game = self.game.clone();
        alone.game.state.owner = alone.add_player(None).unwrap_or_default();
        alone.game.state.is_over = false;
        (alone.game_id, alone.game_key) = (alone.next_serial(), Entry::KEYS.start);
        // If it does not fit, it will not be read.
        alone.put_game(0).ok();
        alone.to_file()
    }

    /// Lays such a game out again, to be looked at. Nothing is recorded. False if it cannot be read.
    #[cfg(feature = "app")]
    pub(crate) fn show_result(&mut self, result: &[u8], owner: PlayerId) -> bool {
        let mut alone = Box::<Self>::default();
        alone.load_file(result);
        let held = alone.in_hand().next();
        let is_read = held.is_some_and(|held| alone.resume(held.id));
        if is_read {
            (self.game, self.game_id, self.game_key) = (alone.game, u32::MAX, 0);
            self.game.round.end_turn();
            (self.game.state.owner, self.game.state.is_over) = (owner, true);
        }
        is_read
    }

    /// Notes that the file now holds everything.
    pub fn mark_saved(&mut self) {
        (self.table.unsaved, self.saved_serial) = (Keys::NONE, self.serial);
    }

    fn records(&self) -> Records {
        let sealed = |row: Row<'_>| (row.key, record::seal(row).to_vec());
        self.table.rows().map(sealed).collect()
    }

    /// Does again, on the save as it now stands, what `mine` did while the file could not be written.
    fn take_unsaved(&mut self, mut mine: Box<Self>) {
        let (unsaved, old) = (mine.table.unsaved, mine.saved_serial);
        let is_unsaved = |key: u16| unsaved.contains(key.into());
        // Another program may have given the same new numbers to others.
        let mut ids = BTreeMap::new();
        for (_, Player { id, name }) in mine.table.all().filter(|&(key, _)| is_unsaved(key)) {
            if id.0 > old {
                let new = self.add_player(name);
                self.lacked_room |= new.is_err();
                ids.insert(id, new.unwrap_or_default());
            } else if let Some(name) = name {
                // If the name has been taken meanwhile, the old one stays.
                self.rename(id, name).ok();
            }
        }
        let follow = |id: PlayerId| ids.get(&id).copied().unwrap_or(id);
        let follow_seats = |seats: &mut [Seat; 4]| {
            for seat in seats {
                if let Seat::Player(id) = seat {
                    *id = follow(*id);
                }
            }
        };
        let follow_spec = |mut spec: Spec| {
            if let Mode::Match(rules) = &mut spec.mode {
                follow_seats(&mut rules.seats);
            }
            spec
        };
        if is_unsaved(Head::KEYS.start) {
            let mut settings = mine.settings();
            settings.player = follow(settings.player);
            follow_seats(&mut settings.seats);
            self.set_settings(settings);
        }
        let (laid_out, mut last) = (mine.game_id, 0);
        let mut new_id = laid_out;
        while let Some(entry) = mine.entry_after(last) {
            last = entry.serial;
            let id = entry.outcome.as_ref().map_or(last, |(game, _)| *game);
            let is_mine = mine.entry_row(last).is_some_and(|row| is_unsaved(row.key));
            // A game that has ended elsewhere must not count again.
            let key = match self.entry_row(id) {
                _ if id == 0 || id > old => self.table.free_key(Entry::KEYS).ok(),
                row => row.map(|row| row.key),
            };
            match (key.filter(|_| is_mine), entry.outcome) {
                (Some(key), Some((_, mut outcome))) if entry.serial > old => {
                    for result in &mut outcome.results {
                        result.player = follow(result.player);
                    }
                    let held = entry.held.map(|held| super::InHand {
                        owner: follow(held.owner),
                        spec: follow_spec(held.spec),
                        ..held
                    });
                    // A number that no file has seen may be another game's by the next try.
                    self.put_outcome(key, if id > old { 0 } else { id }, outcome, held);
                }
                (Some(key), None) if mine.lay_out(id).is_some() => {
                    self.game.clone_from(&mine.game);
                    self.game.state.owner = follow(mine.game.state.owner);
                    self.game.spec = follow_spec(mine.game.spec);
                    self.played = self.next_serial();
                    (self.game_id, self.game_key) = (if id > old { self.played } else { id }, key);
                    self.play(|_| ());
                    new_id = if id == laid_out { self.game_id } else { new_id };
                }
                _ => {}
            }
        }
        for (_, own) in mine
            .table
            .all::<Progress>()
            .filter(|&(key, _)| is_unsaved(key))
        {
            self.take_bests(follow(own.owner), own.language, &own);
        }
        if self.game_key != 0 && self.lay_out(new_id).is_none() {
            self.close_game();
        }
        self.reloads = self.reloads.wrapping_add(1);
    }
}

/// A player whose name was lost to damage gets a number for one, and keeps all the rest.
fn name_the_nameless(records: &mut Records) {
    let (mut named, mut owners) = (BTreeSet::new(), BTreeSet::new());
    for row in records
        .iter()
        .filter_map(|(&key, record)| record::open(key, record))
    {
        match row {
            _ if row.version > Player::VERSION => return,
            _ if row.is::<Player>() => named.extend(row.read().map(|player: Player| player.id)),
            _ if row.is::<Progress>() => owners.extend(row.read().map(|own: Progress| own.owner)),
            _ if row.is::<Entry>() => owners.extend(super::players::holder(row)),
            _ => {}
        }
    }
    let keys = Vec::from_iter(Player::KEYS.filter(|key| !records.contains_key(key)));
    for (&id, key) in owners.difference(&named).zip(keys) {
        let (name, mut to) = (text!("Player {}", id.0).parse().ok(), Writer::default());
        Player { id, name }.write(&mut to);
        let row = Row::new(key, Player::VERSION, to.payload());
        records.insert(key, record::seal(row).to_vec());
    }
}

fn join(records: &Records) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend((records.len() as u16).to_le_bytes());
    for (&key, record) in records {
        let len = record.len() as u16;
        file.extend([key, len, !key, !len].map(u16::to_le_bytes).as_flattened());
        file.extend(record);
    }
    file
}

/// Every record that can be found, and whether the file is just those records.
fn split(file: &[u8]) -> (Records, bool) {
    let mut records = Records::new();
    let mut rest = file;
    while !rest.is_empty() {
        match first_record(rest) {
            Some((key, record)) => {
                records.insert(key, record.to_vec());
                rest = &rest[FRAME_LEN + record.len()..];
            }
            None => rest = &rest[1..],
        }
    }
    let is_whole = join(&records) == file;
    (records, is_whole)
}

fn first_record(bytes: &[u8]) -> Option<(u16, &[u8])> {
    let (frame, rest) = bytes.split_first_chunk::<FRAME_LEN>()?;
    let field = |index: usize| u16::from_le_bytes([frame[2 * index], frame[2 * index + 1]]);
    let (key, len) = (field(0), field(1));
    let record = rest.get(..usize::from(len))?;
    (field(2) == !key && field(3) == !len && is_record(key, record)).then_some((key, record))
}
