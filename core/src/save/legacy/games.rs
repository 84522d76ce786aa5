//! The old round and the old puzzle.

use heapless::Vec;

use super::{
    GUEST, Old, PLAYERS, PUZZLE, PUZZLE_ANNEX, ROUND, ROUND_ANNEX, WORDS, WORDS_CHUNK, players,
};
use crate::across::{self, Deal, Puzzle, Rotation};
use crate::boggle::{self, Rolls};
use crate::date::Date;
use crate::deal::{DealNumber, Origin};
use crate::play::modes::{Across, Clear, DayBoard, DayPuzzle, Free, Level, Match};
use crate::play::{Kind, Mode, Outcome, PlayerId, Seat, Spec, State};
use crate::save::table::Table;
use crate::save::{InHand, SaveData};

/// The seats of the round, a bit each, and whether the puzzle, that players have counted already.
/// A player was written before the game was, so the game may not know.
pub(super) fn counted(table: &Table) -> (u8, bool) {
    let [round, puzzle] =
        [ROUND, PUZZLE].map(|key| Old::of(table, key).and_then(|mut old| old.u32()));
    let rows = table
        .rows()
        .filter(|row| row.version == 1 && PLAYERS.contains(&row.key));
    let marks = rows
        .filter_map(|row| row.payload.get(6..).map(Old))
        .map(|mut old| (old.u32(), old.u8(), old.u32()));
    marks.fold(
        (0, false),
        |(seats, is_solved), (own_round, own_seats, own_puzzle)| {
            (
                seats | own_seats.filter(|_| own_round == round).unwrap_or(0),
                is_solved || own_puzzle.is_some() && own_puzzle == puzzle,
            )
        },
    )
}

/// False if either made no sense.
pub(super) fn convert(
    data: &mut SaveData,
    counted: (u8, bool),
    chosen: PlayerId,
    has_targets: bool,
) -> bool {
    // A game is written before its player, so the power may have failed before the guest was.
    if data.in_hand().any(|held| held.owner == GUEST) {
        players::add_guest(data);
    }
    // Each starts with its serial number and its recency, and ends there if there is no game.
    let recency = |key| {
        Old::of(&data.table, key)
            .filter(|old| old.0.len() > 8)
            .and_then(|old| Old(&old.0[4..]).u32())
    };
    let (round, puzzle) = (recency(ROUND), recency(PUZZLE).filter(|_| !counted.1));
    let is_whole = (round.is_none()
        || convert_round(data, counted.0, chosen, round > puzzle).is_some())
        & (puzzle.is_none() || convert_puzzle(data, chosen, has_targets).is_some());
    // A game that only a player's record knows to be counted must be gone before that record is.
    for (key, is_counted) in [(ROUND, counted.0 != 0), (PUZZLE, counted.1)] {
        if is_counted && Old::of(&data.table, key).is_some() {
            data.put_outcome(key, 0, Outcome::default(), None);
        }
    }
    (data.game_id, data.game_key) = (0, 0);
    is_whole
}

/// The annex's entry for a game. A game with none is a plain one.
fn annex(table: &Table, key: u16, serial: u32) -> Option<Old<'_>> {
    let entries = Old::of(table, key)?.0;
    let mut entries = entries.chunks((entries.len() / 2).max(1)).map(Old);
    entries.find_map(|mut entry| (entry.u32()? == serial).then_some(entry))
}

/// Why a game was started, by whom, and with which words.
#[derive(Clone, Copy)]
struct Start {
    level: Option<u8>,
    day: Option<Date>,
    is_on_time: bool,
    starter: PlayerId,
    pack: u32,
}

impl Start {
    const PLAIN: Self = Self {
        level: None,
        day: None,
        is_on_time: false,
        starter: GUEST,
        pack: 0,
    };

    fn read(old: &mut Old<'_>) -> Option<Self> {
        let (kind, number, day) = (old.u8()?, old.u8()?, old.date()?);
        Some(Self {
            level: (kind == 1).then_some(number),
            day,
            is_on_time: number == 1,
            starter: old.player()?,
            pack: old.u32()?,
        })
    }

    /// A guest's free game went to whoever was chosen later.
    fn state(self, data: &mut SaveData, chosen: PlayerId, serial: u32, game: usize) -> State {
        let is_free = self.level.is_none() && self.day.is_none();
        let is_unclaimed = self.starter == GUEST && (is_free || data.player(GUEST).is_none());
        let owner = data
            .player(if is_unclaimed { chosen } else { self.starter })
            .map_or(GUEST, |player| player.id);
        if owner == GUEST {
            players::add_guest(data);
        }
        let is_replay =
            self.day.is_some() && players::first_try(&data.table, owner, game) != Some(serial);
        State {
            owner,
            language: self.pack,
            is_on_time: self.is_on_time,
            is_replay,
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
fn convert_round(data: &mut SaveData, counted: u8, chosen: PlayerId, is_last: bool) -> Option<()> {
    let mut old = Old::of(&data.table, ROUND)?;
    let (serial, _, (number, is_fresh), clock) =
        (old.u32()?, old.u32()?, origin(&mut old)?, old.choice()?);
    let (count, seat, counted, [is_over, is_hinted]) =
        (old.u8()?, old.u8()?, counted | old.u8()?, old.flags()?);
    let (remaining_ms, len) = (old.u32()?, usize::from(old.u16()?));
    let board: boggle::Board = str::from_utf8(old.0).ok()?.parse().ok()?;

    let (mut is_clear, mut start) = (false, Start::PLAIN);
    let free = Free {
        size: board.size(),
        clock,
        rolls: Rolls::Fair,
    };
    let mut rules = Match {
        round: free,
        seats: [Seat::Player(GUEST); 4],
        best_of: 0,
        played: 0,
        wins: [0; 4],
    };
    if let Some(mut old) = annex(&data.table, ROUND_ANNEX, serial) {
        ([is_clear], rules.best_of, rules.played) = (old.flags()?, old.u8()?, old.u8()?);
        rules.wins = old.bytes(4)?.try_into().ok()?;
        rules.seats = [old.seat()?, old.seat()?, old.seat()?, old.seat()?];
        start = Start::read(&mut old)?;
    }
    let state = State {
        is_fresh,
        hints: is_hinted.into(),
        ..start.state(data, chosen, serial, 0)
    };
    // Seats that had no name are friends', but for the first, unless its player has another.
    let mut is_seated = rules.seats.contains(&Seat::Player(state.owner)) && state.owner != GUEST;
    is_seated |= rules.best_of > 0 && state.owner != GUEST;
    for (at, seat) in (0..).zip(&mut rules.seats) {
        if at >= count {
            *seat = Seat::Empty;
        } else if *seat == Seat::Player(GUEST) {
            *seat = if core::mem::replace(&mut is_seated, true) {
                Seat::Friend
            } else {
                Seat::Owner
            };
        }
    }
    rules.best_of = rules.best_of.max(1);
    let mode = match start {
        Start {
            level: Some(level), ..
        } => Level::spec(level.into())?.mode,
        Start {
            day: Some(date), ..
        } => Mode::DayBoard(DayBoard {
            date,
            is_timed: true,
        }),
        _ if count > 1 => Mode::Match(rules),
        _ if is_clear => Mode::Clear(Clear),
        _ => Mode::Free(free),
    };
    let spec = Spec {
        mode,
        number,
        letters: Some(board),
        pack: start.pack,
    };
    (spec.is_playable() && spec.kind() == Kind::Round).then_some(())?;

    let (game, table) = (&mut data.game, &data.table);
    game.lay_out(spec);
    game.state = state;
    game.round.seat = Some(seat).filter(|&seat| seat < game.round.seats())?;
    game.round.remaining_ms = game.round.remaining_ms.min(remaining_ms.max(1));
    for (key, words) in WORDS.zip(
        game.round
            .found
            .room()
            .get_mut(..len)?
            .chunks_mut(WORDS_CHUNK),
    ) {
        if Old::of(table, key).and_then(|mut old| old.u32()) != Some(serial) {
            words.fill(0);
        }
    }
    let is_whole = game.round.restore(len);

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
            seats
                .filter(|seat| !matches!(seat, Seat::Computer(_)))
                .for_each(|seat| *seat = Seat::Friend);
        }
        data.put_game().ok()?;
    } else if let Some(next) = Some(rules.after(&data.game.round))
        .filter(|next| mode == Mode::Match(rules) && next.is_open())
    {
        let held = InHand {
            steps: 0,
            ..data.summary(Spec::new(Mode::Match(next), start.pack))
        };
        data.put_outcome(ROUND, 0, Outcome::default(), Some(held));
    } else {
        data.serial = data.game_id - 1;
    }
    is_whole.then_some(())
}

#[inline(never)]
fn convert_puzzle(data: &mut SaveData, chosen: PlayerId, has_targets: bool) -> Option<()> {
    let mut old = Old::of(&data.table, PUZZLE)?;
    let (serial, _, (number, is_fresh)) = (old.u32()?, old.u32()?, origin(&mut old)?);
    let (level, list, par) = (
        old.choice()?,
        old.choice()?,
        Some(old.u8()?).filter(|&par| par != 0xFF),
    );
    let [has_words, is_assisted, is_begun] = old.flags()?;
    let mut board = || {
        str::from_utf8(old.bytes(16)?)
            .ok()?
            .parse::<across::Board>()
            .ok()
    };
    let (words, start, board) = (board()?, board()?, board()?);
    let mut scramble = Vec::<Rotation, 5>::new();
    for _ in 0..old.u8()? {
        scramble.push(old.choice()?).ok()?;
    }
    let deal = Deal::new(words, &scramble, level, list, Origin::Entered, par);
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
        None => (0, Start::PLAIN),
    };
    let mut spec = match begun {
        Start {
            level: Some(level), ..
        } => Level::spec(level.into()).filter(|spec| spec.kind() == Kind::Puzzle)?,
        Start {
            day: Some(date), ..
        } => Spec::new(DayPuzzle::of(date), begun.pack),
        _ => {
            let rules = Across {
                level,
                list,
                has_targets: has_targets && number.is_some(),
                is_strict: false,
            };
            Spec {
                number,
                ..Spec::new(Mode::Across(rules), begun.pack)
            }
        }
    };
    spec.set_puzzle_letters(start);
    let is_begun = is_begun || is_assisted || begun.day.is_some();
    data.game.state = State {
        is_fresh,
        hints,
        is_assisted,
        is_begun,
        ..begun.state(data, chosen, serial, 1)
    };
    data.game.lay_out(spec);
    // The round is first, whether it was converted just now or before a power cut.
    let round = data.in_hand().next().map_or(0, |held| held.id);
    (data.game_id, data.game_key, data.played) = (data.next_serial(), PUZZLE, round + 1);
    data.put_game().ok()
}
