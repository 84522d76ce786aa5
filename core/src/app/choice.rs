//! The settings, as rows of a menu.

use core::iter::once;

use super::{button::wrapped, context::Context, signals::Cue};
use crate::{
    across::Level,
    boggle::{Clock, Rolls, Size},
    dictionary::ListSize,
    line::{Counted, Line, line, text},
    play::{Seat, Strength},
    settings::{Brightness, Controls, Diagonal},
};

/// A setting that left and right step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Board,
    Clock,
    Rolls,
    Level,
    List,
    BestOf,
    Seat(u8),
    Language,
    Controls,
    Diagonal,
    Contrast,
    Brightness,
    Sound,
    Motion,
}

fn cycle<T: Copy + PartialEq>(value: &mut T, values: &[T], step: i8) {
    *value = stepped(*value, values.iter().copied(), step);
}

/// The value that is `step` on from `own`, round the ring of `values`.
fn stepped<T: PartialEq>(own: T, mut values: impl Iterator<Item = T> + Clone, step: i8) -> T {
    let at = values.clone().position(|other| other == own).unwrap_or(0);
    let count = values.clone().count();
    values.nth(wrapped(at, step, count)).unwrap_or(own)
}

impl Choice {
    pub fn step(self, step: i8, cx: &mut Context<'_>) {
        let mut own = cx.data.settings();
        match self {
            Self::Board => cycle(&mut own.size, Size::ALL, step),
            Self::Clock => cycle(&mut own.clock, Clock::ALL, step),
            Self::Rolls => cycle(&mut own.rolls, Rolls::ALL, step),
            Self::Level => cycle(&mut own.level, Level::ALL, step),
            Self::List => cycle(&mut own.list, &ListSize::ALL, step),
            Self::BestOf => cycle(&mut own.best_of, &[1, 3, 5], step),
            Self::Seat(at) => {
                own.seats[usize::from(at)] = next_seat(own.seats, at.into(), step, cx)
            }
            Self::Controls => cycle(&mut own.controls, &[Controls::Trace, Controls::Tap], step),
            Self::Diagonal => cycle(&mut own.diagonal, Diagonal::ALL, step),
            Self::Contrast => own.high_contrast ^= true,
            Self::Sound => own.muted ^= true,
            Self::Motion => own.is_still ^= true,
            Self::Brightness => {
                let level = wrapped(usize::from(own.brightness.level() - 1), step, 5) as u8 + 1;
                own.brightness = Brightness::new(level).unwrap_or_default();
            }
            Self::Language => {
                let ids = once(0).chain(cx.languages().map(|pack| pack.id()));
                cx.choose_pack(stepped(cx.words.id(), ids, step));
                return;
            }
        }
        cx.data.set_settings(own);
        if self == Self::Sound {
            cx.cue(Cue::Accepted);
        }
    }

    pub fn name(self) -> Line {
        line(match self {
            Self::Board => "Board",
            Self::Clock => "Clock",
            Self::Rolls => "Rolls",
            Self::Level => "Level",
            Self::List => "Word list",
            Self::BestOf => "Best of",
            Self::Seat(at) => return text!("Seat {}", at + 1),
            Self::Language => "Words",
            Self::Controls => "Controls",
            Self::Diagonal => "Diagonal",
            Self::Contrast => "Contrast",
            Self::Brightness => "Brightness",
            Self::Sound => "Sound",
            Self::Motion => "Motion",
        })
    }

    pub fn value(self, cx: &Context<'_>) -> Line {
        let own = cx.data.settings();
        line(match self {
            Self::Board => own.size.name(),
            Self::Clock => own.clock.name(),
            Self::Rolls => ["Fair", "Any"][own.rolls as usize],
            Self::Level => own.level.name(),
            Self::List => ["Small", "Medium", "Large"][own.list as usize],
            Self::BestOf => return line(own.best_of),
            Self::Seat(at) => return seat_name(own.seats[usize::from(at)], cx),
            Self::Language => cx.words.pack.map_or("English", |pack| pack.name()),
            Self::Controls => ["Trace", "Tap"][own.controls as usize],
            Self::Diagonal => return text!("{} ms", own.diagonal.millis()),
            Self::Contrast if own.high_contrast => "High",
            Self::Contrast => "Normal",
            Self::Brightness => return text!("{} of 5", own.brightness.level()),
            Self::Sound if own.muted => "Off",
            Self::Motion if own.is_still => "Off",
            Self::Sound | Self::Motion => "On",
        })
    }

    /// One line about it, as it stands.
    pub fn note(self, cx: &Context<'_>) -> Line {
        let own = cx.data.settings();
        line(match self {
            Self::Board => return text!("Words of {}+ letters", own.size.min_letters()),
            Self::Clock => "It stops when you pause",
            Self::Rolls => ["Plenty of words to find", "However the dice fall"][own.rolls as usize],
            Self::Level => [
                "Two moves from solved",
                "Two rows and a column",
                "Four moves from solved",
                "Five moves from solved",
            ][own.level as usize],
            Self::List => {
                let count = cx.words.dictionary.four_letter_count(own.list);
                return line(Counted(count as u32, "four-letter word"));
            }
            Self::BestOf => "Rounds",
            Self::Seat(_) => "A person or a CPU",
            Self::Language => "A language or a list",
            Self::Controls => ["Each step adds a tile", "A adds each tile"][own.controls as usize],
            Self::Diagonal => "Between its two presses",
            Self::Brightness => "Of a handheld's screen",
            Self::Sound => "If there is a speaker",
            Self::Contrast | Self::Motion => "",
        })
    }
}

/// As a match is being made.
fn seat_name(seat: Seat, cx: &Context<'_>) -> Line {
    match seat {
        Seat::Empty => line("Nobody"),
        Seat::Owner => cx.name_of(cx.player),
        Seat::Computer(strength) => text!("{} CPU", strength.name()),
        Seat::Player(id) if cx.data.player(id).is_some() && id != cx.player => cx.name_of(id),
        Seat::Friend | Seat::Player(_) => line("A friend"),
    }
}

/// Goes round nobody, the computers, a friend, and the players who have no other seat.
fn next_seat(mut seats: [Seat; 4], at: usize, step: i8, cx: &Context<'_>) -> Seat {
    let own = core::mem::replace(&mut seats[at], Seat::Empty);
    let [easy, fair, tough] = [Strength::Easy, Strength::Fair, Strength::Tough].map(Seat::Computer);
    let others = cx
        .data
        .players()
        .filter(|other| other.id != cx.player && other.name.is_some());
    let people = once(Seat::Owner).chain(others.map(|other| Seat::Player(other.id)));
    let plain = [Seat::Empty, easy, fair, tough, Seat::Friend].into_iter();
    stepped(
        own,
        plain.chain(people.filter(|seat| !seats.contains(seat))),
        step,
    )
}
