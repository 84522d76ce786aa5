//! A player's records, with a side for their profile and one for each game.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        button::wrapped,
        context::Context,
        list::Pager,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Field, Question, Side},
    },
    save::Game,
    scoreboard::PlayerId,
};

pub(crate) struct Card {
    pub player: PlayerId,
    /// Which of its sides is up.
    pub at: usize,
    pub pager: Pager,
}

impl Card {
    pub fn open(cx: &mut Context<'_>, player: PlayerId, side: Side) -> Self {
        let mut card = Self {
            player,
            at: 0,
            pager: Pager::default(),
        };
        card.at = card
            .sides(cx)
            .iter()
            .position(|&own| own == side)
            .unwrap_or(0);
        card
    }

    pub fn sides(&self, cx: &Context<'_>) -> &'static [Side] {
        let sides = &[
            Side::Profile,
            Side::Figures(Game::Boggle),
            Side::Figures(Game::AcrossWords),
        ];
        let profile = cx
            .data
            .profile_of(cx.data.scoreboard().seat_of(self.player));
        &sides[usize::from(profile.is_none())..]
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

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        if let Some(way) = Pager::way(event).filter(|&way| !self.pager.turn(way)) {
            (self.at, self.pager) = (
                wrapped(self.at, way, self.sides(cx).len()),
                Pager::default(),
            );
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Player(self.player))
    }
}
