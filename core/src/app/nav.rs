//! A page's answer to an input: where to go from here.

use super::pages::{Route, menu::Menu, question::Question};

/// Closes some pages, opens one, and gives the one then on top a message.
pub(crate) struct Nav {
    /// This many, or else all but the first.
    pub(super) close: u8,
    pub(super) open: Option<Route>,
    pub(super) message: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Type(char),
    /// The player wants a hint, and whether they have agreed to what it costs.
    Hint(bool),
    Redo,
    Solve,
}

impl Nav {
    pub const STAY: Self = Self::back(0);
    pub const BACK: Self = Self::back(1);
    pub const HOME: Self = Self::back(u8::MAX);

    pub const fn back(close: u8) -> Self {
        Self {
            close,
            open: None,
            message: None,
        }
    }

    /// Opens a page over this one.
    pub const fn open(route: Route) -> Self {
        Self::STAY.then(route)
    }

    pub const fn menu(menu: Menu) -> Self {
        Self::open(Route::Menu(menu))
    }

    pub const fn ask(question: Question) -> Self {
        Self::open(Route::Question(question))
    }

    /// Opens a page straight over the home screen.
    pub const fn root(route: Route) -> Self {
        Self::HOME.then(route)
    }

    const fn then(mut self, route: Route) -> Self {
        self.open = Some(route);
        self
    }

    pub const fn with(mut self, message: Message) -> Self {
        self.message = Some(message);
        self
    }
}
