//! The moment that a computer takes for its turn.

use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        search::Outcome,
        start::show_round,
    },
    boggle::Strength,
};

pub(crate) struct Rival;

impl Rival {
    pub fn open(cx: &mut Context<'_>, strength: Strength) -> Self {
        if let Some(round) = cx.data.round() {
            cx.searches.play_rival(round, strength);
        }
        Self
    }
}

impl Page for Rival {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().b("Leave", |_, _| Nav::HOME)
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let Event::Searched(Outcome::TurnPlayed) = event else {
            return Nav::STAY;
        };
        cx.round_mut().end_turn();
        show_round(cx)
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }
}
