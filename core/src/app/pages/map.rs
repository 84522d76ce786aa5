//! The map of the journey.

use super::{home::next_level, prelude::*};
use crate::play::{LEVELS, Mode, modes::Level};

pub(crate) const COLUMNS: usize = 5;

pub(crate) struct Map {
    pub selected: usize,
}

impl Map {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let selected = match next_level(cx).mode {
            Mode::Level(level) => level.index(),
            _ => 0,
        };
        Self { selected }
    }

    pub fn can_play(&self, cx: &Context<'_>) -> bool {
        cx.progress.journey.is_open(self.selected)
    }

    fn play(&mut self, cx: &mut Context<'_>) -> Nav {
        if let Some(spec) = Level::spec(self.selected).filter(|_| self.can_play(cx)) {
            return start::play(cx, spec);
        }
        cx.refuse();
        Nav::STAY
    }
}

impl Page for Map {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .pad("Move")
            .a(if self.can_play(cx) { "Play" } else { "" }, Self::play)
            .back("Back")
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
        let step = down.saturating_mul(COLUMNS as isize) + right;
        if let Some(level @ ..LEVELS) = self.selected.checked_add_signed(step) {
            self.selected = level;
        }
        Nav::STAY
    }

    fn label(&self, row: usize, _: &Context<'_>) -> Option<Line> {
        Level::spec(row).map(|spec| spec.title())
    }
}
