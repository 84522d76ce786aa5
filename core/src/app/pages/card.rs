//! A player's records, with a side for each game.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Field, Question},
    },
    save::Game,
    scoreboard::PlayerId,
};

pub(crate) struct Card {
    pub player: PlayerId,
    pub side: Game,
    pub pager: Pager,
}

impl Card {
    pub fn open(_: &mut Context<'_>, player: PlayerId, side: Game) -> Self {
        Self {
            player,
            side,
            pager: Pager::default(),
        }
    }
}

impl Page for Card {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new()
            .a("Rename", |page, _| {
                Nav::open(Route::Editor(Field::Rename(page.player)))
            })
            .y("Remove", |page, _| {
                Nav::open(Route::Question(Question::Remove(page.player, None)))
            })
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        if Pager::way(event).is_some_and(|way| !self.pager.turn(way)) {
            (self.side, self.pager) = (self.side.other(), Pager::default());
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Player(self.player))
    }
}
