//! A player's AcrossWords figures, after a win.

use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        page::{Page, Subject},
        start::deal,
    },
    save::Game,
    scoreboard::PlayerId,
};

pub(crate) struct Records {
    pub player: PlayerId,
    pub was_chosen: bool,
}

impl Records {
    pub fn open(_: &mut Context<'_>, player: PlayerId, was_chosen: bool) -> Self {
        Self { player, was_chosen }
    }
}

impl Page for Records {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("Next puzzle", |_, _| deal(Game::AcrossWords))
            .back("Options")
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Player(self.player))
    }
}
