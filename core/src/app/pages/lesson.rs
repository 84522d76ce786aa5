//! A line or two, before a first game.

use crate::{
    app::{bindings::Bindings, context::Context, nav::Nav, page::Page},
    save::Game,
};

pub(crate) struct Lesson {
    pub game: Game,
}

impl Lesson {
    pub fn open(_: &mut Context<'_>, game: Game) -> Self {
        Self { game }
    }

    fn finish(&mut self, cx: &mut Context<'_>) -> Nav {
        cx.change_settings(|settings| match self.game {
            Game::Boggle => settings.boggle_taught = true,
            Game::AcrossWords => settings.across_taught = true,
        });
        if self.game == Game::Boggle {
            cx.change_options(|options| options.needs_coaching = true);
        }
        Nav::BACK
    }
}

impl Page for Lesson {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().a("Play", Self::finish).b("", Self::finish)
    }
}
