//! The choice of a charm between two floors, and the list of those that are held.

use super::prelude::*;
use crate::{
    app::motion::Motion,
    play::tower::{Charm, MAX_CHARMS, WINNING_FLOOR},
};

pub(crate) struct Charms {
    pub list: List,
    /// The offer that has been taken, while the player picks one to give up for it.
    pub taken: Option<usize>,
}

impl Charms {
    pub fn open(cx: &mut Context<'_>) -> Self {
        if cx.game().run().floor() == WINNING_FLOOR {
            cx.cue(Cue::Cheer);
            cx.show(Motion::Land { is_cheered: true });
        }
        cx.await_reading();
        Self {
            list: List::default(),
            taken: None,
        }
    }

    /// The row after the offers is for taking none.
    pub fn charm(&self, row: usize, cx: &Context<'_>) -> &'static Charm {
        let run = cx.game().run();
        let charm = match self.taken {
            Some(_) => run.charms().nth(row),
            None => run.offers().get(row).copied(),
        };
        charm.unwrap_or(&Charm::NONE)
    }

    pub fn len(&self) -> usize {
        if self.taken.is_some() { MAX_CHARMS } else { 4 }
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        let row = self.list.selected(self.len());
        let (offer, old) = match self.taken {
            None if row < 3 && cx.game().run().charms().count() == MAX_CHARMS => {
                (self.list, self.taken) = (List::default(), Some(row));
                cx.await_reading();
                return Nav::STAY;
            }
            None => ((row < 3).then_some(row), None),
            taken => (taken, Some(row)),
        };
        cx.play(|game, words| game.climb(|run| run.choose(words.dictionary, offer, old)));
        start::show_game(cx)
    }
}

impl Page for Charms {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        match self.taken {
            Some(_) => bindings.a("Swap", Self::choose).b("Back", |page, _| {
                page.taken = None;
                Nav::STAY
            }),
            None => bindings
                .a("Take", Self::choose)
                .y("Held", |_, _| Nav::open(Route::HeldCharms))
                .back("Home"),
        }
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        let len = self.len();
        self.list.handle(event, || len);
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        (row < self.len()).then(|| line(self.charm(row, cx).name))
    }

    fn needs_game(&self) -> bool {
        true
    }
}

pub(crate) struct HeldCharms(pub Pager);

impl HeldCharms {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self(Pager::default())
    }
}

impl Page for HeldCharms {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().pad(self.0.label()).back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.0.handle(event);
        Nav::STAY
    }
}
