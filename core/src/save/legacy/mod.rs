//! The records of releases 1.0 and 1.1, which are version 1 of each key. Nothing else knows them.
//!
//! A player, a game and the settings each become a new record under the same key, after whatever
//! else they became has been written, and the other old records are deleted last. So wherever the
//! power fails, what is still old converts again to the same thing.

mod games;
mod players;

use core::ops::Range;
use core::str::FromStr;

use super::SaveData;
use super::field::{Field, Reader};
use super::table::{Row, Table};
use crate::boggle::Size;
use crate::date::Date;
use crate::play::{PlayerId, Seat};
use crate::settings::Settings;

const SETTINGS: u16 = 1;
const ROUND: u16 = 2;
const PUZZLE: u16 = 3;
const OPTIONS: u16 = 4;
const ROUND_ANNEX: u16 = 5;
const PUZZLE_ANNEX: u16 = 6;
const PACK_BESTS: u16 = 7;
const PLAYERS: Range<u16> = 0x100..0x200;
const WORDS: Range<u16> = 0x200..0x280;
const PROFILES: Range<u16> = 0x300..0x30B;

const WORDS_CHUNK: usize = 256;

/// Old players' ids follow from their records, and are below this.
const FIRST_SERIAL: u32 = 1 << 25;
const GUEST: PlayerId = PlayerId(1);

/// `generation` is how many players the slot has had.
fn player_id(slot: u8, generation: u16) -> PlayerId {
    PlayerId(2 + u32::from(slot) + 256 * u32::from(generation))
}

/// An old payload, whose numbers are little-endian and of fixed width.
#[derive(Clone)]
struct Old<'a>(&'a [u8]);

impl<'a> Old<'a> {
    fn of(table: &'a Table, key: u16) -> Option<Self> {
        let row = table.row(key).filter(|row| row.version == 1)?;
        Some(Self(row.payload))
    }

    fn all(table: &'a Table, keys: Range<u16>) -> impl Iterator<Item = Self> {
        let rows = table
            .rows()
            .filter(move |row| row.version == 1 && keys.contains(&row.key));
        rows.map(|row| Self(row.payload))
    }

    /// So many bytes of text, or as many as are left.
    fn parse<T: FromStr>(&mut self, count: usize) -> Option<T> {
        let text = str::from_utf8(self.bytes(count.min(self.0.len()))?);
        text.ok()?.parse().ok()
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn u8(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.u8()?, self.u8()?]))
    }

    fn u32(&mut self) -> Option<u32> {
        Some(u32::from(self.u16()?) | u32::from(self.u16()?) << 16)
    }

    /// One byte, which stands for what it does today.
    fn choice<T: Field>(&mut self) -> Option<T> {
        Reader(self.bytes(1)?).get()
    }

    fn flags<const N: usize>(&mut self) -> Option<[bool; N]> {
        let byte = self.u8()?;
        Some(core::array::from_fn(|bit| byte >> bit & 1 != 0))
    }

    /// All zeros is no date.
    fn date(&mut self) -> Option<Option<Date>> {
        Some(Date::new(self.u16()?, self.u8()?, self.u8()?))
    }

    fn seat(&mut self) -> Option<Seat> {
        let (kind, mut number, generation) = (self.u8()?, Self(self.bytes(1)?), self.u16()?);
        match kind {
            0 => Some(Seat::Player(GUEST)),
            1 => Some(Seat::Player(player_id(number.u8()?, generation))),
            _ => number.choice().map(Seat::Computer),
        }
    }

    fn player(&mut self) -> Option<PlayerId> {
        let Seat::Player(id) = self.seat()? else {
            return None;
        };
        Some(id)
    }
}

/// The table has no room for an old round's words beside all else, so they go straight to the round.
/// What is left of their record is the serial number of the round that they were saved for.
pub(super) fn take_words<'r>(data: &mut SaveData, row: Row<'r>) -> Row<'r> {
    let is_words = row.version == 1 && WORDS.contains(&row.key);
    let Some((serial, words)) = row.payload.split_at_checked(4).filter(|_| is_words) else {
        return row;
    };
    data.close_game();
    let start = usize::from(row.key - WORDS.start) * WORDS_CHUNK;
    let places = &mut data.game.round.found.room()[start..][..WORDS_CHUNK];
    for (place, &byte) in places.iter_mut().zip(words.iter().chain(&[0; WORDS_CHUNK])) {
        *place = byte;
    }
    Row::new(row.key, 1, serial)
}

/// Converts every old record. False if any made no sense.
#[inline(never)]
pub(super) fn convert(data: &mut SaveData) -> bool {
    if !data.table.rows().any(|row| row.version == 1) {
        return true;
    }
    data.serial = data.serial.max(FIRST_SERIAL);
    let mut settings = Settings::default();
    let has_targets = read_settings(&data.table, &mut settings);
    (settings.player, settings.last_day) = players::last_chosen(&data.table);
    let notes = games::Notes::of(&data.table, settings.player, has_targets == Some(true));
    let mut is_whole = players::convert(data) & has_targets.is_some();
    // A long round needs their room.
    data.table
        .retain(&mut |row| row.version != 1 || row.key < PACK_BESTS || WORDS.contains(&row.key));
    is_whole &= games::convert(data, &notes);
    if data.settings.is_empty() {
        data.settings = [settings].into();
        data.put_head();
    }
    data.table.retain(&mut |row| row.version != 1);
    is_whole
}

/// Also tells whether puzzles showed their words.
fn read_settings(table: &Table, settings: &mut Settings) -> Option<bool> {
    let (mut way, mut has_targets) = (0, false);
    if let Some(mut old) = Old::of(table, SETTINGS) {
        (settings.size, settings.clock, settings.rolls) =
            (old.choice()?, old.choice()?, old.choice()?);
        let seats = old.u8()?;
        (settings.level, settings.list, settings.controls) =
            (old.choice()?, old.choice()?, old.choice()?);
        settings.brightness = old.choice()?;
        [
            settings.high_contrast,
            settings.muted,
            settings.boggle_taught,
            settings.across_taught,
        ] = old.flags()?;
        way = u8::from(settings.size == Size::Five);
        if seats > 1 {
            settings.seats[1..seats.min(4).into()].fill(Seat::Friend);
            (way, settings.best_of) = (3, 1);
        }
    }
    if let Some(mut old) = Old::of(table, OPTIONS) {
        settings.diagonal = old.choice()?;
        let [is_clear, shows_targets, needs_coaching] = old.flags()?;
        settings.boggle_taught &= !needs_coaching;
        (way, has_targets, settings.pack) =
            (if is_clear { 2 } else { way }, shows_targets, old.u32()?);
    }
    settings.way = way;
    Some(has_targets)
}
