//! In a window, what is too long for its area scrolls, where a handheld turns pages.

use core::ops::Range;

use embedded_graphics::prelude::Point;

use super::Window;
use crate::{
    app::App,
    view::{Renderer, area::Area, pages},
};

/// The one part of a page that scrolls. Its places count from the top of all that it holds.
#[derive(Clone)]
pub(in crate::view) struct Scroll {
    pub area: Area,
    pub top: i32,
    height: i32,
    /// What the page last asked to have in view.
    wanted: Range<i32>,
    /// Whether that is a list's selected row, which keeps to those in view.
    pub has_rows: bool,
}

impl Scroll {
    pub const NONE: Self = Self {
        area: Area::NONE,
        top: 0,
        height: 0,
        wanted: 0..0,
        has_rows: false,
    };

    fn room(&self) -> i32 {
        self.area.height().into()
    }

    pub fn below(&self) -> i32 {
        (self.height - self.room() - self.top).max(0)
    }

    fn move_to(&mut self, top: i32) {
        self.top = top.min(self.height - self.room()).max(0);
    }

    /// Whatever a finger has scrolled to stays until the page wants something else.
    pub fn follow(&mut self, height: i32, wanted: Range<i32>) {
        let mut top = self.top;
        if (self.height, &self.wanted) != (height, &wanted) {
            top = top.max(wanted.end - self.room()).min(wanted.start);
        }
        (self.height, self.wanted) = (height, wanted);
        self.move_to(top);
    }
}

impl Renderer {
    /// Works out the screen for a window, and tells whether it may have changed. Call
    /// [`invalidate`](Self::invalidate) when the window has.
    pub fn lay_out(&mut self, window: &Window, app: &App<'_>) -> bool {
        if self.size == window.size() && self.revision == app.revision {
            return false;
        }
        (self.size, self.revision, self.visit) = (window.size(), app.revision, app.stack.visit);
        // A page that is come back to is as it was left.
        let (routes, scrolls) = (&app.stack.routes, &mut self.scrolls);
        let pairs = scrolls.iter().zip(routes);
        scrolls.truncate(pairs.take_while(|((own, _), route)| own == *route).count());
        let opened = routes[scrolls.len()..].iter();
        scrolls.extend(opened.map(|&route| (route, Scroll::NONE)));
        let (_, scroll) = scrolls.last_mut().expect("the home screen is always there");
        let scene = &mut self.scenes[self.shown];
        // Only a page that has been laid out knows how far it scrolls.
        for _ in 0..2 {
            scene.scroll = Scroll {
                area: Area::NONE,
                ..scroll.clone()
            };
            self.background = pages::compose(app, &window.layout, scene);
            if core::mem::replace(scroll, scene.scroll.clone()).top == scroll.top {
                break;
            }
        }
        self.origin = Point::zero();
        true
    }

    /// Scrolls what was last laid out down by that many units, as far as it goes.
    pub fn scroll_by(&mut self, app: &mut App<'_>, units: i32) {
        let is_shown = self.visit == app.stack.visit;
        let Some((_, scroll)) = self.scrolls.last_mut().filter(|_| is_shown) else {
            return;
        };
        scroll.move_to(scroll.top.saturating_add(units));
        if scroll.has_rows {
            let (pitch, top) = (scroll.wanted.len() as i32, scroll.top);
            let (first, end) = ((top + pitch - 1) / pitch, (top + scroll.room()) / pitch);
            let row = (scroll.wanted.start / pitch).min(end - 1).max(first);
            app.select_row(row as u16);
        }
        self.invalidate();
    }
}
