//! How to play, and the credits.

use super::prelude::*;
use crate::app::button::wrapped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Boggle,
    Spelling,
    AcrossWords,
    Sliding,
    Today,
    Wordbook,
    Tower,
}

pub(crate) const TOPICS: [Topic; 7] = [
    Topic::Boggle,
    Topic::Spelling,
    Topic::AcrossWords,
    Topic::Sliding,
    Topic::Today,
    Topic::Wordbook,
    Topic::Tower,
];

impl Topic {
    /// The rules of the game that is paused, if one is.
    pub fn first_for(cx: &Context<'_>) -> Self {
        let paused = cx.data.game().filter(|_| cx.is_in_game);
        match paused.map(|game| game.spec().kind()) {
            Some(Kind::Puzzle) => Self::AcrossWords,
            Some(Kind::Tower) => Self::Tower,
            _ => Self::Boggle,
        }
    }
}

pub(crate) struct Help {
    pub topic: Topic,
    pub pager: Pager,
}

impl Help {
    pub fn open(_: &mut Context<'_>, topic: Topic) -> Self {
        let pager = Pager::default();
        Self { topic, pager }
    }

    fn turn(&mut self, way: i8) -> Nav {
        if !self.pager.turn(way) {
            self.topic = TOPICS[wrapped(self.topic as usize, way, TOPICS.len())];
            self.pager = Pager::default();
        }
        Nav::STAY
    }
}

impl Page for Help {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new()
            .a("Next", |page, _| page.turn(1))
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        Pager::way(event).map_or(Nav::STAY, |way| self.turn(way))
    }
}

pub(crate) struct Credits(pub Pager);

impl Credits {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self(Pager::default())
    }
}

impl Page for Credits {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().pad(self.0.label()).back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.0.handle(event);
        Nav::STAY
    }
}
