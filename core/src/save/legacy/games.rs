//! The old round and the old puzzle.

use heapless::Vec;

use super::*;
use crate::across::{Deal, Puzzle, Rotation, Solution};
use crate::boggle::{self, Rolls};
use crate::deal::DealNumber;
use crate::play::modes::{Across, Clear, DayBoard, DayPuzzle, Free, Level, Match};
use crate::play::{Kind, Mode, Outcome, Spec, State};

/// What the other old records say of the games.
#[derive(Default)]
pub(super) struct Notes {
    /// The seats of the round, a bit each, and whether the puzzle, that players have counted already.
    /// A player was written before the game was, so the game may not know.
    seats: u8,
    is_solved: bool,
    first_tries: Vec<(PlayerId, [u32; 2]), 11>,
    chosen: PlayerId,
    has_targets: bool,
}

impl Notes {
    pub fn of(table: &Table, chosen: PlayerId, has_targets: bool) -> Self {
        let mut notes = Self {
            first_tries: players::first_tries(table).collect(),
            chosen,
            has_targets,
            ..Self::default()
        };
        let [round, puzzle] = [ROUND, PUZZLE].map(|key| Old::of(table, key)?.u32());
        for mut old in Old::all(table, PLAYERS).filter_map(|old| old.0.get(6..).map(Old)) {
            let (own_round, own_seats, own_puzzle) = (old.u32(), old.u8(), old.u32());
            notes.seats |= own_seats.filter(|_| own_round == round).unwrap_or(0);
            notes.is_solved |= own_puzzle.is_some() && own_puzzle == puzzle;
        }
        notes
    }
}

/// False if either made no sense.
pub(super) fn convert(data: &mut SaveData, notes: &Notes) -> bool {
    // A game is written before its player, so the power may have failed before the guest was.
    if data.in_hand().any(|held| held.owner == GUEST) {
        players::add_guest(data);
    }
    // Each starts with its serial number and its recency, and ends there if there is no game.
    let recency = |key| Old(Old::of(&data.table, key)?.0.get(4..9)?).u32();
    let (round, puzzle) = (recency(ROUND), recency(PUZZLE).filter(|_| !notes.is_solved));
    let mut is_whole = round.is_none() || convert_round(data, notes, round > puzzle).is_some();
    is_whole &= puzzle.is_none() || convert_puzzle(data, notes).is_some();
    // A game that only a player's record knows to be counted must be gone before that record is.
    for (key, is_counted) in [(ROUND, notes.seats != 0), (PUZZLE, notes.is_solved)] {
        if is_counted && Old::of(&data.table, key).is_some() {
            data.put_outcome(key, 0, Outcome::default(), None);
        }
    }
    data.close_game();
    is_whole
}

/// The annex's entry for a game. A game with none is a plain one.
fn annex(table: &Table, key: u16, serial: u32) -> Option<Old<'_>> {
    let entries = Old::of(table, key)?.0;
    let mut entries = entries.chunks((entries.len() / 2).max(1)).map(Old);
    entries.find_map(|mut entry| (entry.u32()? == serial).then_some(entry))
}

/// Why a game was started, by whom, and with which words.
#[derive(Clone, Copy, Default)]
struct Start {
    level: Option<u8>,
    day: Option<Date>,
    is_on_time: bool,
    /// `None` for the guest.
    starter: Option<PlayerId>,
    pack: u32,
}

impl Start {
    fn read(old: &mut Old<'_>) -> Option<Self> {
        let (kind, number, day) = (old.u8()?, old.u8()?, old.date()?);
        Some(Self {
            level: (kind == 1).then_some(number),
            day,
            is_on_time: number == 1,
            starter: Some(old.player()?).filter(|&id| id != GUEST),
            pack: old.u32()?,
        })
    }

    /// A guest's free game went to whoever was chosen later.
    fn state(self, data: &mut SaveData, notes: &Notes, serial: u32, game: usize) -> State {
        let is_free = self.level.is_none() && self.day.is_none();
        let heir = (is_free || data.player(GUEST).is_none()).then_some(notes.chosen);
        let owner = self.starter.or(heir).and_then(|id| data.player(id));
        let owner = owner.map_or(GUEST, |player| player.id);
        if owner == GUEST {
            players::add_guest(data);
        }
        let is_first = notes
            .first_tries
            .iter()
            .any(|(id, own)| *id == owner && own[game] == serial);
        State {
            owner,
            language: self.pack,
            is_on_time: self.is_on_time,
            is_replay: self.day.is_some() && !is_first,
            is_begun: true,
            ..State::BLANK
        }
    }
}

/// The deal's number, and whether it came by chance.
fn origin(old: &mut Old<'_>) -> Option<(Option<DealNumber>, bool)> {
    let (kind, number) = (old.u8()?, old.u32()?);
    Some(((kind < 2).then_some(DealNumber::new(number)), kind == 0))
}

#[inline(never)]
fn convert_round(data: &mut SaveData, notes: &Notes, is_last: bool) -> Option<()> {
    let mut old = Old::of(&data.table, ROUND)?;
    let (serial, _, (number, is_fresh), clock) =
        (old.u32()?, old.u32()?, origin(&mut old)?, old.choice()?);
    let (count, seat, counted, [is_over, is_hinted]) =
        (old.u8()?, old.u8()?, notes.seats | old.u8()?, old.flags()?);
    let (remaining_ms, len) = (old.u32()?, usize::from(old.u16()?));
    let board: boggle::Board = old.parse(usize::MAX)?;

    let (mut is_clear, mut start) = (false, Start::default());
    let free = Free {
        size: board.size(),
        clock,
        rolls: Rolls::Fair,
    };
    let mut rules = Match::new(free, [Seat::Player(GUEST); 4], 0);
    if let Some(mut old) = annex(&data.table, ROUND_ANNEX, serial) {
        ([is_clear], rules.best_of, rules.played) = (old.flags()?, old.u8()?, old.u8()?);
        rules.wins = old.bytes(4)?.try_into().ok()?;
        rules.seats = [old.seat()?, old.seat()?, old.seat()?, old.seat()?];
        start = Start::read(&mut old)?;
    }
    let mut state = start.state(data, notes, serial, 0);
    (state.is_fresh, state.hints) = (is_fresh, is_hinted.into());
    // Seats that had no name are friends', but for the first, unless its player has another.
    let mut is_seated = rules.seats.contains(&Seat::Player(state.owner)) && state.owner != GUEST;
    is_seated |= rules.best_of > 0 && state.owner != GUEST;
    for (at, seat) in (0..).zip(&mut rules.seats) {
        if at >= count {
            *seat = Seat::Empty;
        } else if *seat == Seat::Player(GUEST) {
            *seat = if is_seated { Seat::Friend } else { Seat::Owner };
            is_seated = true;
        }
    }
    rules.best_of = rules.best_of.max(1);
    let is_timed = true;
    let mode = match (start.level, start.day) {
        (Some(level), _) => Level::spec(level.into())?.mode,
        (_, Some(date)) => Mode::DayBoard(DayBoard { date, is_timed }),
        _ if count > 1 => Mode::Match(rules),
        _ if is_clear => Mode::Clear(Clear),
        _ => Mode::Free(free),
    };
    let mut spec = Spec::new(mode, start.pack);
    (spec.number, spec.letters) = (number, Some(board));
    (spec.is_playable() && spec.kind() == Kind::Round).then_some(())?;

    let (game, table) = (&mut data.game, &data.table);
    game.lay_out(spec);
    game.state = state;
    game.round.set_turn(seat, remaining_ms)?;
    let words = game.round.found.room().get_mut(..len)?;
    for (key, words) in WORDS.zip(words.chunks_mut(WORDS_CHUNK)) {
        if Old::of(table, key).and_then(|mut old| old.u32()) != Some(serial) {
            words.fill(0);
        }
    }
    let is_whole = game.round.restore(len);
    data.table
        .retain(&mut |row| row.version != 1 || !WORDS.contains(&row.key));

    // The puzzle takes the next number.
    (data.game_id, data.game_key) = (data.next_serial(), ROUND);
    data.played = data.game_id + 2 * u32::from(is_last);
    data.serial += 2 * u32::from(is_last);
    if !is_over && counted == 0 || counted.trailing_ones() < count.into() {
        // A result that was waiting for a name is in play again, with no time left.
        if let Mode::Match(rules) = &mut data.game.spec.mode {
            let seats = rules
                .seats
                .iter_mut()
                .take(counted.trailing_ones() as usize);
            let people = seats.filter(|seat| !matches!(seat, Seat::Computer(_)));
            people.for_each(|seat| *seat = Seat::Friend);
        }
        // Thousands of words may not fit a chip beside all else. Then the round counts as it stands.
        if data.put_game(Puzzle::HISTORY).is_err() {
            data.finish(data.game.outcome());
        }
        return is_whole.then_some(());
    }
    let next = rules.after(&data.game.round);
    if mode == Mode::Match(rules) && next.is_open() {
        let mut held = data.summary(Spec::new(Mode::Match(next), start.pack));
        held.steps = 0;
        data.put_outcome(ROUND, 0, Outcome::default(), Some(held));
    } else {
        data.serial = data.game_id - 1;
    }
    is_whole.then_some(())
}

#[inline(never)]
fn convert_puzzle(data: &mut SaveData, notes: &Notes) -> Option<()> {
    let mut old = Old::of(&data.table, PUZZLE)?;
    let (serial, _, (number, is_fresh)) = (old.u32()?, old.u32()?, origin(&mut old)?);
    let (level, list) = (old.choice()?, old.choice()?);
    let par = Some(old.u8()?).filter(|&par| par != 0xFF);
    let [has_words, is_assisted, is_begun] = old.flags()?;
    let (words, start, board) = (old.parse(16)?, old.parse(16)?, old.parse(16)?);
    let mut scramble = Vec::<Rotation, 5>::new();
    for _ in 0..old.u8()? {
        scramble.push(old.choice()?).ok()?;
    }
    let deal = Deal::new(words, Solution::of(scramble), level, list, par);
    let (forgotten, made) = (old.u32()?, old.u16()?.into());
    data.game.puzzle = Puzzle {
        deal,
        has_words,
        start,
        board,
        forgotten,
        made,
        ..Puzzle::blank()
    };
    while !old.0.is_empty() {
        data.game.puzzle.history.push(old.choice()?).ok()?;
    }

    let (hints, begun) = match annex(&data.table, PUZZLE_ANNEX, serial) {
        Some(mut old) => (old.u8()?, Start::read(&mut old)?),
        None => (0, Start::default()),
    };
    let mut spec = match (begun.level, begun.day) {
        (Some(level), _) => Level::spec(level.into()).filter(|spec| spec.kind() == Kind::Puzzle)?,
        (_, Some(date)) => Spec::new(DayPuzzle::of(date), begun.pack),
        _ => {
            let rules = Across {
                level,
                list,
                has_targets: notes.has_targets && number.is_some(),
                is_strict: false,
            };
            let spec = Spec::new(Mode::Across(rules), begun.pack);
            Spec { number, ..spec }
        }
    };
    spec.set_puzzle_letters(start);
    let mut state = begun.state(data, notes, serial, 1);
    (state.is_fresh, state.hints, state.is_assisted) = (is_fresh, hints, is_assisted);
    state.is_begun = is_begun || is_assisted || begun.day.is_some();
    data.game.state = state;
    data.game.lay_out(spec);
    // The round is first, whether it was converted just now or before a power cut.
    let round = data.in_hand().next().map_or(0, |held| held.id);
    (data.game_id, data.game_key, data.played) = (data.next_serial(), PUZZLE, round + 1);
    data.put_game(0).ok()
}
