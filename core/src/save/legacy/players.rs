//! Old players, profiles and bests in packs.

use heapless::String;

use super::{GUEST, Old, PACK_BESTS, PLAYERS, PROFILES, player_id};
use crate::date::Date;
use crate::play::modes::level::LEVELS;
use crate::players::{
    Bar, Day, Month, Player, PlayerId, Progress, PuzzleRecord, RECENT_ROUNDS, Run,
};
use crate::save::SaveData;
use crate::save::record::Record;
use crate::save::table::Table;

/// Where some of a profile's fields start, after its owner and its turn to be chosen.
const FIRST_TRIES: usize = 20;
const FINDS: usize = 88;
const LAST_DAY: usize = 296;

/// Each profile's owner, a number that is highest for whoever was chosen last, and the rest.
fn profiles(table: &Table) -> impl Iterator<Item = (PlayerId, u32, Old<'_>)> {
    let rows = table
        .rows()
        .filter(|row| row.version == 1 && PROFILES.contains(&row.key));
    let heads = rows
        .map(|row| Old(row.payload))
        .filter_map(|mut old| Some((old.player()?, old.u32()?, old)));
    heads.filter(|&(_, chosen, _)| chosen > 0)
}

fn profile(table: &Table, owner: PlayerId) -> Option<Old<'_>> {
    profiles(table)
        .find(|&(other, ..)| other == owner)
        .map(|(.., old)| old)
}

/// Who was playing, and the last day that anyone did.
pub(super) fn last_chosen(table: &Table) -> (PlayerId, Option<Date>) {
    let last = profiles(table).max_by_key(|&(_, chosen, _)| chosen);
    let days = profiles(table).filter_map(|(.., old)| Old(old.0.get(LAST_DAY..)?).date()?);
    (last.map_or(GUEST, |(owner, ..)| owner), days.max())
}

/// The serial number of the owner's last first try at a day's round (0) or puzzle (1).
pub(super) fn first_try(table: &Table, owner: PlayerId, game: usize) -> Option<u32> {
    Old(profile(table, owner)?.0.get(FIRST_TRIES + 4 * game..)?).u32()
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
        None => put(
            data,
            Player::KEYS.start,
            Player {
                id: GUEST,
                name: None,
            },
            Progress::new(GUEST, 0),
        ),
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
    let name = Some(str::from_utf8(old.0).ok()?.parse().ok()?);
    // Release 1 may add a player to a save of ours, in which others have such ids.
    if !data.settings.is_empty() || data.player(id).is_some() {
        progress.owner = PlayerId(data.next_serial());
    }
    let id = progress.owner;
    put(data, key, Player { id, name }, progress)
}

/// Adds the player's profile and their records in packs. `None` if the profile made no sense.
#[inline(never)]
fn put(data: &mut SaveData, key: u16, player: Player, mut progress: Progress) -> Option<()> {
    let outcome =
        profile(&data.table, player.id).map_or(Some(()), |old| read_profile(old, &mut progress));
    data.table.put(key, &player).ok()?;
    data.put_progress(&progress);
    let mut last = 0;
    while let Some(progress) = in_pack_after(&data.table, player.id, last) {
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
        progress
            .recent
            .push(Bar {
                score: bar.u16()?,
                stars: bar.u8()?.min(3),
            })
            .ok()?;
    }
    (_, [progress.longest_word, progress.best_word]) = finds(&mut old)?;
    old.bytes(2 * 36)?;
    for level in 0..LEVELS {
        progress.journey.note(level, old.u8()?);
    }
    old.date()?;
    let calendar = &mut progress.calendar;
    for _ in 0..12 {
        let (first, days) = (Date::new(old.u16()?, old.u8()?, 1), old.u16()?);
        let marks: [u8; 31] = old.bytes(31)?.try_into().ok()?;
        let Some(first) = first else { continue };
        let month = Month {
            first,
            before: Run {
                days,
                ..Run::default()
            },
            days: marks.map(Day),
        };
        calendar.days_played += month.days.iter().filter(|day| day.is_played()).count() as u16;
        let kept = month.days.iter().rposition(|day| day.is_kept());
        calendar.spares_from = calendar
            .spares_from
            .max(kept.map_or(0, |day| first.number() + day as u32));
        let at = calendar.months.partition_point(|other| other.first < first);
        calendar.months.insert(at, month).ok()?;
    }
    calendar.longest = calendar.walk(u32::MAX).1;
    Some(())
}

/// A pack's id, and the longest and the best word in it.
fn finds(old: &mut Old<'_>) -> Option<(u32, [String<16, u8>; 2])> {
    let pack = old.u32()?;
    let mut word = || {
        Some(
            old.bytes(16)?
                .iter()
                .take_while(|byte| byte.is_ascii_lowercase())
                .map(|&byte| char::from(byte))
                .collect(),
        )
    };
    Some((pack, [word()?, word()?]))
}

/// The owner's records in the pack with the next id. They stay under that id until the pack is seen.
fn in_pack_after(table: &Table, owner: PlayerId, last: u32) -> Option<Progress> {
    let entries = Old::of(table, PACK_BESTS)
        .map_or(&[][..], |old| old.0)
        .chunks(11)
        .map(Old);
    let bests = entries.filter_map(|mut old| {
        (old.player()? == owner).then(|| Some((old.u32()?, old.u16()?, old.flags()?)))?
    });
    let own = profile(table, owner).and_then(|old| old.0.get(FINDS + 36..FINDS + 3 * 36));
    let mut words = own
        .unwrap_or_default()
        .chunks(36)
        .filter_map(|bytes| finds(&mut Old(bytes)));
    let packs = bests
        .clone()
        .map(|(pack, ..)| pack)
        .chain(words.clone().map(|(pack, _)| pack));
    let mut progress = Progress::new(owner, packs.filter(|&pack| pack > last).min()?);
    if let Some((_, best, [was_hinted])) =
        bests.clone().find(|&(pack, ..)| pack == progress.language)
    {
        (progress.best, progress.best_was_hinted) = (best.into(), was_hinted);
    }
    if let Some((_, words)) = words.find(|&(pack, _)| pack == progress.language) {
        [progress.longest_word, progress.best_word] = words;
    }
    Some(progress)
}
