//! The ways to play that the Play screen names.

use super::choice::Choice::{self, *};
use crate::{
    boggle::Size,
    play::{
        Mode,
        modes::{self, Across, Free, Match},
    },
    settings::Settings,
};

pub(crate) struct Way {
    pub blurb: &'static str,
    pub options: &'static [Choice],
    /// Its title is the way's name.
    pub mode: fn(&Settings) -> Mode,
}

const fn way(blurb: &'static str, options: &'static [Choice], mode: fn(&Settings) -> Mode) -> Way {
    Way {
        blurb,
        options,
        mode,
    }
}

/// The settings keep the last by its place, so a new one goes at the end.
pub(crate) static WAYS: &[Way] = &[
    way("Score all you can", &[Clock, Rolls], |own| {
        Mode::Free(free(own, Size::Four))
    }),
    way("The same on 5×5", &[Clock, Rolls], |own| {
        Mode::Free(free(own, Size::Five))
    }),
    way("Find every word", &[], |_| Mode::Clear(modes::Clear)),
    way(
        "Friends or a CPU",
        &[Seat(0), Seat(1), Seat(2), Seat(3), BestOf, Board, Clock],
        |own| Mode::Match(Match::new(free(own, own.size), own.seats, own.best_of)),
    ),
    way("Slide rows to words", &[Level, List], |own| {
        across(own, false)
    }),
    way("With words in view", &[Level, List], |own| {
        across(own, true)
    }),
];

fn free(own: &Settings, size: Size) -> Free {
    Free {
        size,
        clock: own.clock,
        rolls: own.rolls,
    }
}

fn across(own: &Settings, has_targets: bool) -> Mode {
    Mode::Across(Across {
        level: own.level,
        list: own.list,
        has_targets,
        is_strict: false,
    })
}
