//! Old players, profiles and bests in packs.

use heapless::String;

use super::{GUEST, Old, PACK_BESTS, PLAYERS, PROFILES, player_id};
use crate::date::Date;
use crate::play::LEVELS;
use crate::players::{
    Bar, Day, Month, Name, Player, PlayerId, Progress, PuzzleRecord, RECENT_ROUNDS, Run,
};
use crate::save::SaveData;
use crate::save::record::Record;
use crate::save::table::Table;

/// Where some of a profile's fields start, after its owner and its turn to be chosen.
const FIRST_TRIES: usize = 20;
const BEST_WORDS: usize = 88;
const LAST_DAY: usize = 296;

/// Each profile's owner, a number that is highest for whoever was chosen last, and the rest.
fn profiles(table: &Table) -> impl Iterator<Item = (PlayerId, u32, Old<'_>)> {
    let heads =
        Old::all(table, PROFILES).filter_map(|mut old| Some((old.player()?, old.u32()?, old)));
    heads.filter(|&(_, chosen, _)| chosen > 0)
}

fn profile(table: &Table, owner: PlayerId) -> Option<Old<'_>> {
    profiles(table).find_map(|(other, _, old)| (other == owner).then_some(old))
}

/// Who was playing, and the last day that anyone did.
pub(super) fn last_chosen(table: &Table) -> (PlayerId, Option<Date>) {
    let last = profiles(table).max_by_key(|&(_, chosen, _)| chosen);
    let days = profiles(table).filter_map(|(.., old)| Old(old.0.get(LAST_DAY..)?).date()?);
    (last.map_or(GUEST, |(owner, ..)| owner), days.max())
}

/// The serial numbers of each owner's last first tries at a day's round and puzzle.
pub(super) fn first_tries(table: &Table) -> impl Iterator<Item = (PlayerId, [u32; 2])> {
    profiles(table).filter_map(|(owner, _, mut old)| {
        old.bytes(FIRST_TRIES)?;
        Some((owner, [old.u32()?, old.u32()?]))
    })
}

/// False if any made no sense.
pub(super) fn convert(data: &mut SaveData) -> bool {
    let mut is_whole = true;
    if profile(&data.table, GUEST).is_some() {
        is_whole &= add_guest(data).is_some();
    }
    for key in PLAYERS {
        // A removed player's record has only the slot's generation.
        if Old::of(&data.table, key).is_some_and(|old| old.0.len() > 2) {
            is_whole &= convert_player(data, key).is_some();
        }
    }
    is_whole
}

pub(super) fn add_guest(data: &mut SaveData) -> Option<()> {
    match data.player(GUEST) {
        Some(_) => Some(()),
        None => put(data, Player::KEYS.start, None, Progress::new(GUEST, 0)),
    }
}

fn convert_player(data: &mut SaveData, key: u16) -> Option<()> {
    let mut old = Old::of(&data.table, key)?;
    let id = player_id(key as u8, old.u16()?);
    let mut progress = Progress::new(id, 0);
    // When they played, and which games they have counted.
    old.bytes(13)?;
    (progress.best, [progress.best_was_hinted], progress.games) =
        (old.u32()?, old.flags()?, old.u32()?);
    progress.total = u64::from(old.u32()?) | u64::from(old.u32()?) << 32;
    for best in progress.bests.as_flattened_mut() {
        *best = old.u16()?;
    }
    for record in &mut progress.puzzles {
        *record = PuzzleRecord {
            solved: old.u32()?,
            at_par: old.u32()?,
            streak: old.u32()?,
        };
    }
    let name = Some(old.parse(usize::MAX)?);
    // Release 1 may add a player to a save of ours, in which others have such ids.
    if !data.settings.is_empty() || data.player(id).is_some() {
        progress.owner = PlayerId(data.next_serial());
    }
    put(data, key, name, progress)
}

/// Adds the player's profile and their records in packs. `None` if the profile made no sense.
#[inline(never)]
fn put(data: &mut SaveData, key: u16, name: Option<Name>, mut progress: Progress) -> Option<()> {
    let (id, mut last) = (progress.owner, 0);
    let outcome = profile(&data.table, id).map_or(Some(()), |old| read_profile(old, &mut progress));
    data.put_player(key, id, name).ok()?;
    data.put_progress(&progress);
    while let Some(progress) = in_pack_after(&data.table, id, last) {
        data.put_progress(&progress);
        last = progress.language;
    }
    outcome
}

fn read_profile(mut old: Old<'_>, progress: &mut Progress) -> Option<()> {
    let rounds;
    (progress.stars, progress.cleared, rounds) = (old.u32()?, old.u32()?, old.u32()?);
    old.bytes(16)?;
    let ring = old.bytes(3 * RECENT_ROUNDS)?;
    for round in rounds.saturating_sub(RECENT_ROUNDS as u32)..rounds {
        let mut bar = Old(&ring[3 * (round as usize % RECENT_ROUNDS)..]);
        let (score, stars) = (bar.u16()?, bar.u8()?.min(3));
        progress.recent.push(Bar { score, stars }).ok()?;
    }
    (_, [progress.longest_word, progress.best_word]) = best_words(&mut old)?;
    old.bytes(2 * 36)?;
    for level in 0..LEVELS {
        progress.journey.note(level, old.u8()?);
    }
    old.date()?;
    let calendar = &mut progress.calendar;
    for _ in 0..12 {
        let (first, mut before) = (Date::new(old.u16()?, old.u8()?, 1), Run::default());
        before.days = old.u16()?;
        let marks: [u8; 31] = old.bytes(31)?.try_into().ok()?;
        let Some(first) = first else { continue };
        let month = Month {
            first,
            before,
            days: marks.map(Day),
        };
        calendar.days_played += month.days.iter().filter(|day| day.is_played()).count() as u16;
        if let Some(kept) = month.days.iter().rposition(|day| day.is_kept()) {
            calendar.spares_from = calendar.spares_from.max(first.number() + kept as u32);
        }
        let at = calendar.months.partition_point(|other| other.first < first);
        calendar.months.insert(at, month).ok()?;
    }
    calendar.longest = calendar.walk(u32::MAX).1;
    Some(())
}

/// A pack's id, and the longest and the best word in it.
fn best_words(old: &mut Old<'_>) -> Option<(u32, [String<16, u8>; 2])> {
    let word = |bytes: &[u8]| {
        let letters = bytes.iter().copied().take_while(u8::is_ascii_lowercase);
        letters.map(char::from).collect()
    };
    Some((old.u32()?, [old.bytes(16)?, old.bytes(16)?].map(word)))
}

/// The owner's records in the pack with the next id. They stay under that id until the pack is seen.
fn in_pack_after(table: &Table, owner: PlayerId, last: u32) -> Option<Progress> {
    let entries = Old::of(table, PACK_BESTS).map_or(&[][..], |old| old.0);
    let mut bests = entries.chunks(11).map(Old).filter_map(|mut old| {
        (old.player()? == owner).then(|| Some((old.u32()?, old.u16()?, old.flags()?)))?
    });
    let own = profile(table, owner).and_then(|old| old.0.get(BEST_WORDS + 36..BEST_WORDS + 3 * 36));
    let mut words = own
        .unwrap_or_default()
        .chunks(36)
        .filter_map(|bytes| best_words(&mut Old(bytes)));
    let packs = bests
        .clone()
        .map(|best| best.0)
        .chain(words.clone().map(|words| words.0));
    let pack = packs.filter(|&pack| pack > last).min()?;
    let mut progress = Progress::new(owner, pack);
    if let Some((_, best, [was_hinted])) = bests.find(|best| best.0 == pack) {
        (progress.best, progress.best_was_hinted) = (best.into(), was_hinted);
    }
    if let Some((_, words)) = words.find(|words| words.0 == pack) {
        [progress.longest_word, progress.best_word] = words;
    }
    Some(progress)
}
