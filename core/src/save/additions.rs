//! The payloads that release 1 did not have. `docs/save-format.md` describes the bytes.

use super::code::Code;
use super::record::{Reader, Writer};
use crate::boggle::{Seat, Strength, Terms};
use crate::settings::Options;

impl Writer {
    pub(super) fn options(&mut self, options: Options) {
        self.u8(options.diagonal.code());
        self.flags(&[
            options.is_clear,
            options.shows_targets,
            options.needs_coaching,
        ]);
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
        for seat in terms.lineup {
            let (kind, number, generation) = match seat {
                Seat::Guest => (0, 0, 0),
                Seat::Player { slot, generation } => (1, slot, generation),
                Seat::Computer(strength) => (2, strength.code(), 0),
            };
            self.bytes(&[kind, number]);
            self.u16(generation);
        }
    }
}

impl Reader<'_> {
    pub(super) fn options(&mut self) -> Option<Options> {
        let diagonal = self.choice()?;
        let [is_clear, shows_targets, needs_coaching] = self.flags()?;
        self.is_empty().then_some(Options {
            is_clear,
            shows_targets,
            needs_coaching,
            diagonal,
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
            *seat = match (self.array()?, self.u16()?) {
                ([0, 0], 0) => Seat::Guest,
                ([1, slot], generation) => Seat::Player { slot, generation },
                ([2, code], 0) => Seat::Computer(Strength::from_code(code)?),
                _ => return None,
            };
        }
        let adds_up =
            rounds_played < best_of.max(1) && wins.iter().all(|&won| won <= rounds_played);
        adds_up.then_some(terms)
    }
}
