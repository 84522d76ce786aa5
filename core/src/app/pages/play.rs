//! The ways to play, as cards.

use super::prelude::*;
use crate::{
    app::{
        list::Cards,
        ways::{WAYS, Way},
    },
    play::Seat,
    save::InHand,
};

/// The way that was played last, or whose options are open.
pub(crate) fn way(cx: &Context<'_>) -> &'static Way {
    &WAYS[usize::from(cx.data.settings().way) % WAYS.len()]
}

/// A fresh game of that way.
pub(crate) fn spec(cx: &Context<'_>) -> Spec {
    spec_of(way(cx), cx)
}

pub(crate) fn spec_of(way: &Way, cx: &Context<'_>) -> Spec {
    let mut own = cx.data.settings();
    // Nobody takes two seats, whoever has been chosen since the match was made.
    if own.seats.contains(&Seat::Owner) {
        let seats = own.seats.iter_mut();
        seats
            .filter(|seat| **seat == Seat::Player(cx.player))
            .for_each(|seat| *seat = Seat::Friend);
    }
    Spec::new((way.mode)(&own), cx.words.id())
}

pub(crate) fn held<'c>(way: &Way, cx: &'c Context<'_>) -> Option<&'c InHand> {
    let title = spec_of(way, cx).title();
    cx.held(|spec| spec.title() == title)
}

pub(crate) fn can_start(cx: &Context<'_>) -> bool {
    spec(cx).is_playable()
}

pub(crate) fn deal(cx: &mut Context<'_>) -> Nav {
    if can_start(cx) {
        return start::deal(cx, spec(cx));
    }
    cx.refuse();
    Nav::STAY
}

pub(super) fn upcoming(way: &Way, cx: &Context<'_>) -> Option<Spec> {
    held(way, cx).is_none().then(|| spec_of(way, cx))
}

pub(crate) struct Play(pub Cards);

impl Play {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let last = usize::from(cx.data.settings().way) % WAYS.len();
        let in_hand = (0..WAYS.len())
            .filter_map(|at| Some((held(&WAYS[at], cx)?.played, at)))
            .max();
        Self(Cards::at(in_hand.map_or(last, |(_, at)| at)))
    }

    fn way(&self) -> &'static Way {
        &WAYS[self.0.selected]
    }

    fn remember(&self, cx: &mut Context<'_>) {
        cx.change_settings(|settings| settings.way = self.0.selected as u8);
    }

    fn play(&mut self, cx: &mut Context<'_>) -> Nav {
        self.remember(cx);
        match held(self.way(), cx) {
            Some(&held) => start::resume(cx, held),
            None if can_start(cx) => deal(cx),
            None => Nav::menu(Menu::Options),
        }
    }
}

impl Page for Play {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new()
            .a(held(self.way(), cx).map_or("Play", |_| "Go on"), Self::play)
            .y("Options", |page, cx| {
                page.remember(cx);
                Nav::menu(Menu::Options)
            })
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.0.handle(event, WAYS.len(), |_| true);
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(spec_of(WAYS.get(row)?, cx).title())
    }

    fn upcoming(&self, cx: &Context<'_>) -> Option<Spec> {
        upcoming(self.way(), cx)
    }
}
