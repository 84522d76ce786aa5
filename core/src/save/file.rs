//! The records as one file, which several programs may share.
//!
//! ```text
//! | "Pocketwords\r\n\x1a" | count: u16 | key: u16, length: u16, both inverted, record | ...
//! ```

use core::convert::Infallible;
use std::boxed::Box;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::vec::Vec;

use super::record::{Key, Writer};
use super::{LoadReport, SaveData, is_record};
use crate::across::PuzzleTerms;
use crate::boggle::{FoundWords, Terms};
use crate::profile::Roster;
use crate::scoreboard::{PlayerId, ScoreboardError};

const MAGIC: &[u8] = b"Pocketwords\r\n\x1a";
const FRAME_LEN: usize = 8;

type Records = BTreeMap<u16, Vec<u8>>;

/// One program's view of a save file that other programs may also write. It does no I/O.
///
/// To save: lock the file, [`merge`](Self::merge) its bytes, replace it atomically with
/// [`file_to_write`](Self::file_to_write), and call [`mark_written`](Self::mark_written).
/// Results from all programs add up. The settings and each game in hand are those of the
/// program that changed them last.
///
/// ```
/// use pocketwords_core::save::{SaveData, SharedSave};
///
/// let mut file = None;
/// for score in [10, 32] {
///     let (mut shared, mut data) = (SharedSave::new(), Box::new(SaveData::new()));
///     let ada = data.scoreboard_mut().add("Ada".parse()?)?;
///     data.scoreboard_mut().record_score(ada, score);
///
///     shared.merge(file.as_deref(), &mut data)?;
///     file = shared.file_to_write(&mut data);
///     shared.mark_written(&mut data);
/// }
/// let mut data = Box::new(SaveData::new());
/// SharedSave::new().load(file.as_deref(), &mut data);
/// assert_eq!(data.scoreboard().ranked().next().unwrap().1.total(), 42);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct SharedSave {
    /// The file as last seen, mended if it was damaged.
    stored: Records,
    /// What `stored` loads as.
    base: Box<SaveData>,
    needs_mending: bool,
    /// The settings and games that were changed here and are not in the file yet.
    unwritten: Vec<Key>,
}

impl SharedSave {
    /// No save file is longer than this, so a reader can stop here.
    pub const MAX_FILE_LEN: usize = 2 << 20;

    /// The view of a program that has not seen the file yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a file, or the start of one, is a save or what is left of one.
    pub fn recognises(file: &[u8]) -> bool {
        file.starts_with(MAGIC) || MAGIC.starts_with(file) || !split(file).0.is_empty()
    }

    /// Replaces everything in `data` with what the file holds. `None` stands for no file.
    ///
    /// Some other kind of file loads as empty, and is reported as damaged.
    pub fn load(&mut self, file: Option<&[u8]>, data: &mut SaveData) -> LoadReport {
        self.load_with_entropy(file, data, RandomState::new().hash_one(()))
    }

    /// As [`load`](Self::load), where the standard library has no source of chance, as in a browser.
    pub fn load_with_entropy(
        &mut self,
        file: Option<&[u8]>,
        data: &mut SaveData,
        entropy: u64,
    ) -> LoadReport {
        let (seen, report) = Self::read(file, &Records::new());
        *self = seen;
        data.clone_from(&self.base);
        // Counting on from the file would give two programs' new rounds the same number.
        data.unique_serial = 1 + (entropy >> 33) as u32;
        report
    }

    /// Brings what other programs have done to the scoreboard into `data`, on top of what was
    /// done here. What a damaged file has lost is made good from the last one seen.
    ///
    /// # Errors
    /// If the players or the profiles added here and elsewhere do not all fit.
    /// Nothing has changed, and the file must not be written until a merge succeeds.
    pub fn merge(
        &mut self,
        file: Option<&[u8]>,
        data: &mut SaveData,
    ) -> Result<LoadReport, ScoreboardError> {
        let (seen, report) = Self::read(file, &self.stored);
        let mut merged = seen.base.scoreboard.clone();
        merged.replay(
            &self.base.scoreboard,
            &data.scoreboard,
            data.unique_serial != 0,
        )?;
        let mut roster = seen.base.roster.clone();
        let follow = |seat| merged.follow(&self.base.scoreboard, &data.scoreboard, seat);
        roster.replay([&self.base.roster, &data.roster], &merged, follow)?;
        (data.scoreboard, data.roster) = (merged, roster);
        *self = Self {
            unwritten: core::mem::take(&mut self.unwritten),
            ..seen
        };
        Ok(report)
    }

    /// The whole new file, or `None` if the one last seen is up to date.
    pub fn file_to_write(&mut self, data: &mut SaveData) -> Option<Vec<u8>> {
        let records = self.updated(data);
        (self.needs_mending || records != self.stored).then(|| join(&records))
    }

    /// Notes that the file now holds `data`. Until then, every change is offered again.
    pub fn mark_written(&mut self, data: &mut SaveData) {
        self.stored = self.updated(data);
        self.base.scoreboard.clone_from(&data.scoreboard);
        self.base.roster.clone_from(&data.roster);
        self.needs_mending = false;
        self.unwritten.clear();
    }

    /// Takes note of the changes in `data`, which then has none, for a later write.
    pub fn collect_changes(&mut self, data: &mut SaveData) {
        drain(data, |key, _| {
            let part = match Key::from_number(key) {
                Some(Key::Words(_)) => Key::Round,
                Some(
                    part @ (Key::Settings
                    | Key::Options
                    | Key::Round
                    | Key::Puzzle
                    | Key::Terms
                    | Key::PuzzleTerms),
                ) => part,
                // Players are compared with the file instead.
                Some(Key::Player(_) | Key::Profile(_) | Key::PackBests) | None => return,
            };
            if !self.unwritten.contains(&part) {
                self.unwritten.push(part);
            }
        });
    }

    fn read(file: Option<&[u8]>, last_seen: &Records) -> (Self, LoadReport) {
        let (mut stored, is_whole) = file.map_or((Records::new(), true), split);
        if file.is_none() || !is_whole {
            for (&key, record) in last_seen {
                stored.entry(key).or_insert_with(|| record.clone());
            }
        }
        let mut base = Box::<SaveData>::default();
        let mut report = base.load_as_stored(|loader| {
            for (&key, record) in &stored {
                loader.accept(key, record);
            }
        });
        report.is_damaged |= !is_whole;
        drain(&mut base, |key, mended| {
            stored.insert(key, mended.to_vec());
        });
        let seen = Self {
            stored,
            base,
            needs_mending: report.is_damaged,
            unwritten: Vec::new(),
        };
        (seen, report)
    }

    fn updated(&mut self, data: &mut SaveData) -> Records {
        self.collect_changes(data);
        let mut records = self.stored.clone();
        let mut keys = changed_players(&self.base, data);
        keys.extend(&self.unwritten);
        keys.retain(|&key| !self.base.is_locked(key));
        if keys.contains(&Key::Round) {
            // The words in the file may be another program's.
            records.retain(|&key, _| !matches!(Key::from_number(key), Some(Key::Words(_))));
            let len = data.round().map_or(0, |round| round.found.bytes().len());
            keys.extend((0..len.div_ceil(FoundWords::CHUNK)).map(|chunk| Key::Words(chunk as u8)));
        }
        // An annex in the file may be another program's too.
        let has_terms = keys.contains(&Key::Round) && data.round.terms != Terms::PLAIN;
        let has_puzzle_terms =
            keys.contains(&Key::Puzzle) && data.puzzle.terms != PuzzleTerms::PLAIN;
        keys.extend(
            has_terms
                .then_some(Key::Terms)
                .into_iter()
                .chain(has_puzzle_terms.then_some(Key::PuzzleTerms)),
        );
        for key in keys {
            let record = Writer::new().seal(key, |w| data.fill(key, w)).to_vec();
            records.insert(key.number(), record);
        }
        records
    }
}

fn changed_players(base: &SaveData, mine: &SaveData) -> Vec<Key> {
    let (before, after) = (&base.scoreboard, &mine.scoreboard);
    let players = PlayerId::all().filter(|&id| before.slot(id) != after.slot(id));
    let profiles = (0..Roster::SLOTS).filter(|&at| base.roster.slots[at] != mine.roster.slots[at]);
    let bests = (before.pack_bests != after.pack_bests).then_some(Key::PackBests);
    players
        .map(Key::Player)
        .chain(profiles.map(|at| Key::Profile(at as u8)))
        .chain(bests)
        .collect()
}

fn drain(data: &mut SaveData, mut take: impl FnMut(u16, &[u8])) {
    let mut write = |key, record: &[u8]| {
        take(key, record);
        Ok::<(), Infallible>(())
    };
    while data.save_next(&mut write) == Ok(true) {}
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
