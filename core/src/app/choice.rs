//! The settings, as rows of a menu.

use super::{button::wrapped, context::Context, signals::Cue};
use crate::{
    across::Level,
    boggle::{Clock, Rolls, Seats, Size},
    dictionary::{ListSize, Pack},
    settings::{Brightness, Controls, Diagonal},
};

pub(crate) const BRIGHTEST: u8 = 5;

/// A setting that left and right step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Size,
    Clock,
    Rolls,
    Seats,
    Level,
    List,
    Controls,
    Contrast,
    Brightness,
    Sound,
    Mode,
    Targets,
    Diagonal,
    Language,
}

impl Choice {
    pub fn step(self, step: i8, cx: &mut Context<'_>) {
        fn cycle<T: Copy + PartialEq>(value: &mut T, values: &[T], step: i8) {
            let at = values.iter().position(|other| other == value).unwrap_or(0);
            *value = values[wrapped(at, step, values.len())];
        }
        let (mut settings, mut options) = (cx.data.settings(), cx.data.options());
        let counted = |number: u8, highest: u8| {
            wrapped(usize::from(number - 1), step, highest.into()) as u8 + 1
        };
        match self {
            Self::Size => cycle(&mut settings.size, Size::ALL, step),
            Self::Clock => cycle(&mut settings.clock, Clock::ALL, step),
            Self::Rolls => cycle(&mut settings.rolls, Rolls::ALL, step),
            Self::Level => cycle(&mut settings.level, Level::ALL, step),
            Self::List => cycle(&mut settings.list, &ListSize::ALL, step),
            Self::Controls => cycle(&mut settings.controls, Controls::ALL, step),
            Self::Diagonal => cycle(&mut options.diagonal, Diagonal::ALL, step),
            Self::Language => {
                let packs = cx.languages.packs;
                let mut ids = [0].into_iter().chain(packs.iter().map(Pack::id));
                let at = ids.clone().position(|id| id == cx.pack).unwrap_or(0);
                options.pack = ids.nth(wrapped(at, step, packs.len() + 1)).unwrap_or(0);
                cx.switch_to(options.pack);
            }
            Self::Mode => options.is_clear ^= true,
            Self::Targets => options.shows_targets ^= true,
            Self::Contrast => settings.high_contrast ^= true,
            Self::Sound => settings.muted ^= true,
            Self::Seats => {
                let count = counted(settings.seats.get(), Seats::MAX.get());
                settings.seats = Seats::new(count).unwrap_or_default();
            }
            Self::Brightness => {
                let level = counted(settings.brightness.level(), BRIGHTEST);
                settings.brightness = Brightness::new(level).unwrap_or_default();
            }
        }
        cx.data.set_settings(settings);
        cx.data.set_options(options);
        if self == Self::Sound {
            cx.cue(Cue::Accepted);
        }
    }
}
