//! The options, the annexes and the bests in packs. `docs/internals/save-format.md` describes the bytes.

use super::code::Code;
use super::record::{Reader, Writer};
use crate::across::PuzzleTerms;
use crate::boggle::{Seat, Strength, Terms};
use crate::date::Date;
use crate::occasion::{LEVELS, Occasion, Outset};
use crate::scoreboard::{PackBest, PackBests};
use crate::settings::Options;

impl Writer {
    pub(super) fn options(&mut self, options: Options) {
        self.u8(options.diagonal.code());
        self.flags(&[
            options.is_clear,
            options.shows_targets,
            options.needs_coaching,
        ]);
        self.u32(options.pack);
    }

    pub(super) fn annex<T>(&mut self, entries: [(u32, T); 2], write: fn(&mut Self, T)) {
        for (serial, value) in entries {
            self.u32(serial);
            write(self, value);
        }
    }

    pub(super) fn terms(&mut self, terms: Terms) {
        self.flags(&[terms.is_clear]);
        self.bytes(&[terms.best_of, terms.rounds_played]);
        self.bytes(&terms.wins);
        terms.lineup.into_iter().for_each(|seat| self.seat(seat));
        self.outset(terms.outset);
    }

    pub(super) fn puzzle_terms(&mut self, terms: PuzzleTerms) {
        self.u8(terms.hints);
        self.outset(terms.outset);
    }

    pub(super) fn pack_bests(&mut self, bests: &PackBests) {
        for best in bests {
            self.seat(best.player);
            self.u32(best.pack);
            self.u16(best.score);
            self.flags(&[best.was_hinted]);
        }
    }

    pub(super) fn seat(&mut self, seat: Seat) {
        let (kind, number, generation) = match seat {
            Seat::Guest => (0, 0, 0),
            Seat::Player { slot, generation } => (1, slot, generation),
            Seat::Computer(strength) => (2, strength.code(), 0),
        };
        self.bytes(&[kind, number]);
        self.u16(generation);
    }

    pub(super) fn date(&mut self, date: Option<Date>) {
        self.u16(date.map_or(0, Date::year));
        self.bytes(&date.map_or([0; 2], |date| [date.month(), date.day()]));
    }

    fn outset(&mut self, outset: Outset) {
        let (kind, number, date) = match outset.occasion {
            Occasion::Free => (0, 0, None),
            Occasion::Level(level) => (1, level, None),
            Occasion::Day { date, is_on_time } => (2, is_on_time.into(), Some(date)),
        };
        self.bytes(&[kind, number]);
        self.date(date);
        self.seat(outset.starter);
        self.u32(outset.pack);
    }
}

impl Reader<'_> {
    pub(super) fn options(&mut self) -> Option<Options> {
        let diagonal = self.choice()?;
        let [is_clear, shows_targets, needs_coaching] = self.flags()?;
        let pack = self.u32()?;
        self.is_empty().then_some(Options {
            is_clear,
            shows_targets,
            needs_coaching,
            diagonal,
            pack,
        })
    }

    pub(super) fn annex<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<[(u32, T); 2]> {
        let entries = [(self.u32()?, read(self)?), (self.u32()?, read(self)?)];
        self.is_empty().then_some(entries)
    }

    pub(super) fn terms(&mut self) -> Option<Terms> {
        let [is_clear] = self.flags()?;
        let [best_of, rounds_played] = self.array()?;
        let wins = self.array()?;
        let mut terms = Terms {
            is_clear,
            best_of,
            rounds_played,
            wins,
            ..Terms::PLAIN
        };
        for seat in &mut terms.lineup {
            *seat = self.seat()?;
        }
        terms.outset = self.outset()?;
        let adds_up =
            rounds_played < best_of.max(1) && wins.iter().all(|&won| won <= rounds_played);
        adds_up.then_some(terms)
    }

    pub(super) fn puzzle_terms(&mut self) -> Option<PuzzleTerms> {
        Some(PuzzleTerms {
            hints: self.u8()?,
            outset: self.outset()?,
        })
    }

    /// In place, to spare the stack a copy.
    pub(super) fn pack_bests(&mut self, place: &mut PackBests) -> Option<()> {
        let mut bests = PackBests::new();
        while !self.is_empty() {
            let (player, pack, score, [was_hinted]) =
                (self.seat()?, self.u32()?, self.u16()?, self.flags()?);
            bests
                .push(PackBest {
                    player,
                    pack,
                    score,
                    was_hinted,
                })
                .ok()?;
        }
        *place = bests;
        Some(())
    }

    pub(super) fn seat(&mut self) -> Option<Seat> {
        match (self.array()?, self.u16()?) {
            ([0, 0], 0) => Some(Seat::Guest),
            ([1, slot], generation) => Some(Seat::Player { slot, generation }),
            ([2, code], 0) => Strength::from_code(code).map(Seat::Computer),
            _ => None,
        }
    }

    pub(super) fn date(&mut self) -> Option<Option<Date>> {
        match (self.u16()?, self.array()?) {
            (0, [0, 0]) => Some(None),
            (year, [month, day]) => Date::new(year, month, day).map(Some),
        }
    }

    fn outset(&mut self) -> Option<Outset> {
        Some(Outset {
            occasion: self.occasion()?,
            starter: self.seat()?,
            pack: self.u32()?,
        })
    }

    fn occasion(&mut self) -> Option<Occasion> {
        match (self.array()?, self.date()?) {
            ([0, 0], None) => Some(Occasion::Free),
            ([1, level], None) if usize::from(level) < LEVELS => Some(Occasion::Level(level)),
            ([2, flag @ 0..=1], Some(date)) => Some(Occasion::Day {
                date,
                is_on_time: flag == 1,
            }),
            _ => None,
        }
    }
}
