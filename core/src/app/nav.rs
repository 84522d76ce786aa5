//! A page's answer to an input: where to go from here.

use heapless::Vec;

use super::{pages::Route, route::Message};

/// Closes some pages, opens others, and gives the one then on top a message.
#[must_use]
pub(crate) struct Nav {
    pub(super) close: Close,
    pub(super) open: Vec<Route, 3>,
    pub(super) message: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Close {
    /// This many, or else all but the first.
    Pages(u8),
    /// Those over this one.
    Until(Route),
}

impl Nav {
    pub const STAY: Self = Self::back(0);
    pub const BACK: Self = Self::back(1);
    pub const HOME: Self = Self::back(u8::MAX);

    pub const fn back(pages: u8) -> Self {
        Self::closing(Close::Pages(pages))
    }

    /// Back to a page that is open, as it was left.
    pub const fn back_to(route: Route) -> Self {
        Self::closing(Close::Until(route))
    }

    const fn closing(close: Close) -> Self {
        Self {
            close,
            open: Vec::new(),
            message: None,
        }
    }

    /// Opens a page over this one.
    pub fn open(route: Route) -> Self {
        Self::STAY.then(route)
    }

    /// Opens a page straight over the title.
    pub fn root(route: Route) -> Self {
        Self::HOME.then(route)
    }

    pub fn then(mut self, route: Route) -> Self {
        self.open.push(route).expect("at most three open at once");
        self
    }

    pub fn with(mut self, message: Message) -> Self {
        self.message = Some(message);
        self
    }

    pub(super) fn changes_page(&self) -> bool {
        self.close != Close::Pages(0) || !self.open.is_empty()
    }
}
