//! What each record holds, in the order of its bytes. Saves depend on all of it.

use core::ops::Range;

use heapless::{String, Vec};

use super::InHand;
use super::field::{Field, Reader, Writer, choices, fields, stored_as};
use super::record::Record;
use crate::across::{self, Deal, Level, Line, Puzzle, Rotation, Solution};
use crate::boggle::{self, Clock, Rolls, Size};
use crate::date::Date;
use crate::dictionary::ListSize;
use crate::play::tower::Run;
use crate::play::{
    Count, DayResult, Kind, LEVELS, Outcome, PlayerId, Seat, SeatResult, Spec, State, Strength,
};
use crate::players::{
    self, Bar, Calendar, Day, Journey, Month, Name, Player, Progress, PuzzleRecord,
};
use crate::settings::{Brightness, Controls, Diagonal, Settings};

/// The keys of the chunks, which are plain bytes: the first part of a long game's words or moves.
pub(super) const CHUNKS: Range<u16> = 0x50..0xFF;

/// The settings, and the last serial number, so that a removed player's is never given again.
pub(super) struct Head {
    pub serial: u32,
    pub settings: Settings,
}

/// A game in hand, which its state and its board follow, or the outcome of one.
#[derive(Clone, Default)]
pub(super) struct Entry {
    /// Higher for what began or ended later.
    pub serial: u32,
    pub chunks: Vec<u16, 64>,
    /// With an outcome, this is what comes next, and it is still to be dealt.
    pub held: Option<InHand>,
    /// With the id that its game had.
    pub outcome: Option<(u32, Outcome)>,
}

impl Record for Head {
    const KEYS: Range<u16> = 1..2;

    fn is_sound(&self) -> bool {
        matches!(self.settings.best_of, 1 | 3 | 5)
    }
}

impl Record for Entry {
    const KEYS: Range<u16> = 2..CHUNKS.start;

    fn is_sound(&self) -> bool {
        self.outcome.iter().all(|(_, outcome)| {
            usize::from(outcome.level.unwrap_or(0)) < LEVELS
                && outcome.results.iter().all(|result| result.stars <= 3)
        })
    }
}

impl Record for Player {
    const KEYS: Range<u16> = CHUNKS.end..0x200;
}

impl Progress {
    /// Reads a record's first fields over these.
    pub(super) fn read_scores(&mut self, from: &mut Reader<'_>) -> Option<()> {
        ((self.owner, self.language), self.serial) = from.get()?;
        ((self.best, self.best_was_hinted), (self.games, self.total)) = from.get()?;
        (self.bests, self.puzzles) = from.get()?;
        Some(())
    }
}

impl Record for Progress {
    const KEYS: Range<u16> = 0x200..0x400;

    fn is_sound(&self) -> bool {
        is_codes(&self.longest_word)
            && is_codes(&self.best_word)
            && self.recent.iter().all(|bar| bar.stars <= 3)
            && self
                .calendar
                .months
                .iter()
                .all(|month| month.first.day() == 1)
    }
}

pub(super) fn is_codes(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_lowercase())
}

fields! {
    Head { serial, settings }
    Settings {
        high_contrast, brightness, muted, is_still, controls, diagonal, way, clock, rolls, level, list,
        size, best_of, seats, boggle_taught, across_taught, player, pack, last_day
    }

    Player { id, name }
    Progress {
        owner, language, serial, best, best_was_hinted, games, total, bests, puzzles, stars, cleared,
        floors, recent, longest_word, best_word, journey, calendar, wordbook
    }
    PuzzleRecord { solved, at_par, streak }
    Bar { score, stars }
    Calendar { months, spares_from, days_played, secrets, longest }
    Month { first, before, days }
    players::Run { days, row, spares }

    Entry { serial, chunks, held, outcome }
    InHand { id, owner, language, played, is_begun, stars, steps, spec }
    State {
        owner, language, is_fresh, is_on_time, is_replay, is_begun, is_over, is_solved, is_assisted,
        is_unveiled, hints, counts, hidden, hinted_word, hinted_tiles, hinted_moves
    }
    Count { found, total }
    Run {
        number, values, vowels, phase, floor, score, total, words_left, slides_left, words_played,
        passes, tiles, last_tiles, lengths, endings, slide_count, slide_lines, slide_turns, charms,
        best_word, best_points
    }
    Outcome {
        language, results, is_scored, is_hinted, is_cleared, is_fresh, best_for, puzzle, level, day, floors
    }
    SeatResult { player, score, stars }
    DayResult { date, kind, is_first_try, keeps_streak, has_secret }
}

choices! {
    Size: Size::Four, Size::Five;
    Clock: Clock::Untimed, Clock::OneMinute, Clock::ThreeMinutes, Clock::FiveMinutes;
    Rolls: Rolls::Fair, Rolls::Any;
    Level: Level::Easy, Level::Classic, Level::Hard, Level::Expert;
    ListSize: ListSize::Small, ListSize::Medium, ListSize::Large;
    Controls: Controls::Trace, Controls::Tap;
    Diagonal: Diagonal::Normal, Diagonal::Relaxed, Diagonal::Slow, Diagonal::Quick;
    Strength: Strength::Easy, Strength::Fair, Strength::Tough;
    Kind: Kind::Round, Kind::Puzzle, Kind::Tower;
}

fn text_of<const N: usize>(value: &dyn core::fmt::Display) -> String<N, u8> {
    let mut text = String::new();
    core::fmt::write(&mut text, format_args!("{value}")).expect("its longest form fits");
    text
}

stored_as! {
    PlayerId as u32, |id| id.0, |id| Some(PlayerId(id));
    Day as u8, |day| day.0, |day| Some(Day(day));
    Journey as [u8; LEVELS / 4], |journey| journey.0, |stars| Some(Journey(stars));
    Brightness as u8, |brightness| brightness.level(), Brightness::new;
    Line as u8, |&line| line as u8, |at| Line::ALL.get(usize::from(at)).copied();
    Rotation as u8, |rotation| rotation.code(), Rotation::from_code;
    Date as (u16, [u8; 2]), |date| (date.year(), [date.month(), date.day()]), |(year, [month, day])| Date::new(year, month, day);
    Solution as Vec<Rotation, 5>, |run| run.moves().iter().copied().collect(), |moves| Some(Solution::of(moves));
    Name as String<32, u8>, |name| text_of(name), |text| text.parse().ok();
    Spec as String<255, u8>, |spec| text_of(spec), |link| link.parse().ok();
    boggle::Board as String<32, u8>, |board| text_of(board), |text| text.parse().ok();
    across::Board as String<32, u8>, |board| text_of(board), |text| text.parse().ok();
}

impl Field for Seat {
    fn write(&self, to: &mut Writer) {
        match *self {
            Self::Empty => 0_u8.write(to),
            Self::Owner => 1_u8.write(to),
            Self::Friend => 2_u8.write(to),
            Self::Computer(strength) => (3_u8, strength).write(to),
            Self::Player(id) => (4_u8, id).write(to),
        }
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        match from.get::<u8>()? {
            3 => from.get().map(Self::Computer),
            4 => from.get().map(Self::Player),
            plain @ ..3 => Some([Self::Empty, Self::Owner, Self::Friend][usize::from(plain)]),
            _ => None,
        }
    }
}

/// All but its moves, which are the game's body.
impl Field for Puzzle {
    fn write(&self, to: &mut Writer) {
        let scramble = self.deal.unscramble.inverse();
        ([self.deal.words(), self.start, self.board], scramble).write(to);
        ((self.level(), self.list()), self.par()).write(to);
        (self.has_words, (self.forgotten, self.made as u16)).write(to);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let ([words, start, board], scramble) = from.get()?;
        let ((level, list), par) = from.get()?;
        let (has_words, (forgotten, made)): (_, (_, u16)) = from.get()?;
        Some(Self {
            deal: Deal::new(words, scramble, level, list, par),
            has_words,
            start,
            board,
            forgotten,
            made: made.into(),
            ..Self::blank()
        })
    }
}
