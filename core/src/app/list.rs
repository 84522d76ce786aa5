//! The selection in a list, and the part of it that is in view.

use core::{
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use super::{
    button::{Target, wrapped},
    page::Event,
};

/// A count that only the layout can tell, noted as the page is drawn.
///
/// Drawing has only a shared reference to the app, and a `Cell` would cost the app its `Sync`.
#[derive(Default)]
pub(crate) struct Measured(AtomicU8);

impl Measured {
    /// At least one.
    pub fn get(&self) -> usize {
        self.0.load(Relaxed).max(1).into()
    }

    pub fn set(&self, count: usize) {
        self.0.store(count.try_into().unwrap_or(u8::MAX), Relaxed);
    }
}

/// It turns by whole pages, so that most steps redraw only two rows. The length is an argument
/// throughout, since a list may shrink under its page.
#[derive(Default)]
pub(crate) struct List {
    selected: usize,
    /// The rows that are in view at once.
    pub rows: Measured,
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    pub fn selected(&self, len: usize) -> usize {
        self.selected.min(len.saturating_sub(1))
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    pub fn in_view(&self, len: usize) -> Range<usize> {
        let rows = self.rows.get();
        let top = (self.selected(len) / rows * rows).min(len.saturating_sub(rows));
        top..len.min(top + rows)
    }

    /// Up and down go round the list. Left, right and the scroll bar turn its pages.
    pub fn handle(&mut self, event: Event, len: impl FnOnce() -> usize) {
        let (rows, wraps) = match event {
            Event::Step((0, pages))
            | Event::Repeat((0, pages))
            | Event::Pointed(Target::Page(pages))
            | Event::Dragged(Target::Page(pages)) => {
                (isize::from(pages) * self.rows.get() as isize, false)
            }
            Event::Step((down, _)) | Event::Repeat((down, _)) => (down.into(), true),
            Event::Scrolled(rows) => (rows as isize, false),
            Event::Pointed(Target::Row(row, _)) => return self.select(row.into()),
            _ => return,
        };
        let len = len();
        let from = self.selected(len);
        self.selected = match wraps {
            true => wrapped(from, rows as i8, len),
            false => from.saturating_add_signed(rows).min(len.saturating_sub(1)),
        };
    }
}

/// Text that takes several screens on a small display.
#[derive(Default)]
pub(crate) struct Pager {
    page: usize,
    pub pages: Measured,
}

impl Pager {
    pub fn page(&self) -> usize {
        self.page.min(self.pages.get() - 1)
    }

    pub fn is_at_end(&self) -> bool {
        self.page() + 1 == self.pages.get()
    }

    /// Turns a page on or back, and tells whether there was one.
    pub fn turn(&mut self, way: i8) -> bool {
        let turned = self.page().checked_add_signed(way.into());
        let turned = turned.filter(|&page| page < self.pages.get());
        turned.inspect(|&page| self.page = page).is_some()
    }

    pub fn handle(&mut self, event: Event) {
        if let Some(way) = Self::way(event) {
            self.turn(way);
        }
    }

    /// For the d-pad, in the legend.
    pub fn label(&self) -> &'static str {
        if self.is_at_end() { "" } else { "More" }
    }

    /// Which way an event turns the pages, if it does.
    pub fn way(event: Event) -> Option<i8> {
        match event {
            Event::Step((down, right)) => Some(down + right),
            Event::Pointed(Target::Page(way)) => Some(way),
            Event::Scrolled(rows) if rows != 0 => Some(rows.signum() as i8),
            _ => None,
        }
    }
}

/// The selection among cards that lie in two columns.
#[derive(Default)]
pub(crate) struct Cards {
    pub selected: usize,
}

impl Cards {
    pub const COLUMNS: usize = 2;

    pub const fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// Each direction goes round, and passes over a place that has no card.
    pub fn handle(&mut self, event: Event, len: usize, is_there: impl Fn(usize) -> bool) {
        match event {
            Event::Step((down, right)) => {
                let step = |&at: &usize| {
                    let row = wrapped(at / Self::COLUMNS, down, len.div_ceil(Self::COLUMNS));
                    Some(row * Self::COLUMNS + wrapped(at % Self::COLUMNS, right, Self::COLUMNS))
                };
                let mut onward = core::iter::successors(step(&self.selected), step).take(len);
                self.selected = onward
                    .find(|&at| at < len && is_there(at))
                    .unwrap_or(self.selected);
            }
            Event::Pointed(Target::Row(at, _)) if usize::from(at) < len => {
                self.selected = at.into()
            }
            _ => {}
        }
    }
}
