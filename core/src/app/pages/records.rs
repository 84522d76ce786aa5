//! A player's AcrossWords figures, after a win.

use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page, Subject},
        start::deal,
    },
    save::Game,
    scoreboard::PlayerId,
};

pub(crate) struct Records {
    pub player: PlayerId,
    pub was_chosen: bool,
    pub pager: Pager,
}

impl Records {
    pub fn open(_: &mut Context<'_>, player: PlayerId, was_chosen: bool) -> Self {
        Self {
            player,
            was_chosen,
            pager: Pager::default(),
        }
    }
}

impl Page for Records {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Next puzzle", |_, _| deal(Game::AcrossWords))
            .back("Options")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Player(self.player))
    }
}
