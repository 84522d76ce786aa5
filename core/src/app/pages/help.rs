//! How to play.

use crate::{
    app::{
        bindings::Bindings,
        button::wrapped,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page},
    },
    save::Game,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules(Game),
    Controls(Game),
    Keyboard,
}

pub(crate) const TOPICS: [Topic; 5] = [
    Topic::Rules(Game::Boggle),
    Topic::Controls(Game::Boggle),
    Topic::Rules(Game::AcrossWords),
    Topic::Controls(Game::AcrossWords),
    Topic::Keyboard,
];

pub(crate) struct Help {
    /// In `TOPICS`.
    pub topic: usize,
    pub pager: Pager,
}

impl Help {
    pub fn open(_: &mut Context<'_>, game: Game) -> Self {
        let topic = TOPICS.iter().position(|&topic| topic == Topic::Rules(game));
        Self {
            topic: topic.unwrap_or(0),
            pager: Pager::default(),
        }
    }

    fn turn(&mut self, way: i8) -> Nav {
        if !self.pager.turn(way) {
            (self.topic, self.pager) = (wrapped(self.topic, way, TOPICS.len()), Pager::default());
        }
        Nav::STAY
    }
}

impl Page for Help {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        let bindings = match self.topic + 1 == TOPICS.len() && self.pager.is_at_end() {
            true => bindings.a("Done", |_, _| Nav::BACK),
            false => bindings.a("Next", |page, _| page.turn(1)),
        };
        bindings.back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        Pager::way(event).map_or(Nav::STAY, |way| self.turn(way))
    }
}
