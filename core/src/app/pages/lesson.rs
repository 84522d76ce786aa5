//! The controls, before a first game.

use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page},
    },
    save::Game,
};

pub(crate) struct Lesson {
    pub game: Game,
    pub pager: Pager,
}

impl Lesson {
    pub fn open(_: &mut Context<'_>, game: Game) -> Self {
        Self {
            game,
            pager: Pager::default(),
        }
    }

    fn finish(&mut self, cx: &mut Context<'_>) -> Nav {
        cx.change_settings(|settings| match self.game {
            Game::Boggle => settings.boggle_taught = true,
            Game::AcrossWords => settings.across_taught = true,
        });
        Nav::BACK
    }
}

impl Page for Lesson {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .pad(self.pager.label())
            .a("Play", Self::finish)
            .b("", Self::finish)
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }
}
