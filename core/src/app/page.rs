//! What every page is.

use super::{
    bindings::{Bindings, Legend},
    button::{Button, Step, Target},
    context::Context,
    nav::Nav,
    route::Message,
    search::Outcome,
};
use crate::{save::SaveData, scoreboard::PlayerId};

/// One screen: its state, and what input does to it. `view::pages` draws it.
pub(crate) trait Page {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self>
    where
        Self: Sized;

    /// Everything but a press of A, B, X or Y.
    fn handle(&mut self, _: Event, _: &mut Context<'_>) -> Nav {
        Nav::STAY
    }

    /// The page gets no input once this has gone, so it may count on it.
    fn subject(&self) -> Option<Subject> {
        None
    }

    /// The milliseconds until time alone changes what it shows.
    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        None
    }

    /// Whether the player is in the middle of something that a stall would spoil.
    fn is_mid_move(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    Step(Step),
    /// A direction is still down.
    Repeat(Step),
    /// B has been down for half a second.
    HeldB,
    /// A came up.
    LetGo,
    Typed(char),
    Pointed(Target),
    Dragged(Target),
    Lifted,
    /// A wheel turned this many rows down.
    Scrolled(i32),
    Tick(u32),
    Searched(Outcome),
    Told(Message),
    /// The page is about to be covered or closed.
    Hidden,
    /// What covered it has closed.
    Shown,
    /// The player has looked away.
    Suspend,
}

/// What a page is about, which another program may take away.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Round,
    Puzzle,
    Player(PlayerId),
}

impl Subject {
    pub fn is_in(self, data: &SaveData) -> bool {
        match self {
            Self::Round => data.round().is_some(),
            Self::Puzzle => data.puzzle().is_some(),
            Self::Player(id) => data.scoreboard().get(id).is_some(),
        }
    }
}

/// A page of any type.
pub(crate) trait DynPage: Page {
    fn legend(&self, cx: &Context<'_>) -> Legend;
    fn press(&mut self, button: Button, cx: &mut Context<'_>) -> Nav;
}

impl<P: Page> DynPage for P {
    fn legend(&self, cx: &Context<'_>) -> Legend {
        self.bindings(cx).legend()
    }

    fn press(&mut self, button: Button, cx: &mut Context<'_>) -> Nav {
        match button.step() {
            Some(step) => self.handle(Event::Step(step), cx),
            None => {
                let action = self.bindings(cx).action(button);
                action.map_or(Nav::STAY, |action| action(self, cx))
            }
        }
    }
}

pub(crate) fn soonest<const N: usize>(waits: [Option<u32>; N]) -> Option<u32> {
    waits.into_iter().flatten().min()
}
