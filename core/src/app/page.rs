//! What every page is.

use super::{
    bindings::{Bindings, Legend},
    button::{Button, Step, Target},
    context::Context,
    nav::{Message, Nav},
};
use crate::{line::Line, play::Spec};

/// One screen: its state, and what input does to it. `view::pages` draws it.
pub(crate) trait Page {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self>
    where
        Self: Sized;

    /// Everything but a press of A, B, X or Y.
    fn handle(&mut self, _: Event, _: &mut Context<'_>) -> Nav {
        Nav::STAY
    }

    /// The text of a row or a card, by which a script chooses it. `None` past the last.
    fn label(&self, _row: usize, _: &Context<'_>) -> Option<Line> {
        None
    }

    /// Whether it is about the game that is laid out. If another program ends that, the page closes.
    fn needs_game(&self) -> bool {
        false
    }

    /// What A is likely to start, so that it can be dealt while the player reads.
    fn upcoming(&self, _: &Context<'_>) -> Option<Spec> {
        None
    }

    /// The milliseconds until time alone changes what it shows, motion apart.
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
    /// The pointer is this far down and to the right of where it came down, in 256ths of that target's side.
    Pulled(i32, i32),
    Lifted,
    /// A wheel turned this many rows down.
    Scrolled(i32),
    Tick(u32),
    /// A search has ended, or has news.
    Searched,
    /// Motion has ended, or been cut short.
    Rested,
    Told(Message),
    /// The page is about to be covered or closed.
    Hidden,
    /// What covered it has closed, or the save or the date has changed under it.
    Shown,
    /// The player has looked away.
    Suspend,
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
            None => self
                .bindings(cx)
                .action(button)
                .map_or(Nav::STAY, |action| action(self, cx)),
        }
    }
}

pub(crate) fn soonest<const N: usize>(waits: [Option<u32>; N]) -> Option<u32> {
    waits.into_iter().flatten().min()
}
