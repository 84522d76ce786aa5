//! The map of the journey.

use crate::{
    app::{
        bindings::Bindings,
        button::Target,
        context::Context,
        nav::Nav,
        owner::is_own_game,
        page::{Event, Page},
        route::Start,
        signals::Cue,
        start::ask_to_start,
    },
    journey::{is_open, next_level},
    occasion::{LEVELS, Occasion},
    save::Game,
};

pub(crate) const COLUMNS: usize = 5;

pub(crate) struct Journey {
    pub selected: usize,
}

impl Journey {
    /// At the level after the one just played. From the title, one that is in hand comes first.
    pub fn open(cx: &mut Context<'_>, last_level: Option<u8>) -> Self {
        let in_hand = [Game::Boggle, Game::AcrossWords]
            .into_iter()
            .find_map(|game| match cx.occasion(game) {
                Occasion::Level(number) if last_level.is_none() && is_own_game(cx, game) => {
                    Some(number.into())
                }
                _ => None,
            });
        let next = next_level(&cx.data.profile().journey, last_level.unwrap_or(0).into());
        Self {
            selected: in_hand.unwrap_or(next),
        }
    }

    pub fn can_play(&self, cx: &Context<'_>) -> bool {
        is_open(&cx.data.profile().journey, self.selected)
    }

    fn play(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.can_play(cx) {
            return ask_to_start(cx, Start::Level(self.selected as u8));
        }
        cx.cue(Cue::Refused);
        Nav::STAY
    }
}

impl Page for Journey {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let play = if self.can_play(cx) { "Play" } else { "" };
        Bindings::new().pad("Move").a(play, Self::play).back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        let (down, right) = match event {
            Event::Step((down, right)) | Event::Repeat((down, right)) => {
                (down.into(), right.into())
            }
            Event::Scrolled(rows) => (rows as isize, 0),
            Event::Pointed(Target::Page(way)) => (2 * isize::from(way), 0),
            Event::Pointed(Target::Row(level, _)) => (0, level as isize - self.selected as isize),
            _ => return Nav::STAY,
        };
        let moved = self
            .selected
            .checked_add_signed(down.saturating_mul(COLUMNS as isize) + right);
        self.selected = moved
            .filter(|&level| level < LEVELS)
            .unwrap_or(self.selected);
        Nav::STAY
    }
}
