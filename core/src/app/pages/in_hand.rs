//! Everyone's unfinished games: to take one up, or to end one when there is no room for another.

use heapless::Vec;

use super::prelude::*;
use crate::save::{InHand, MAX_IN_HAND};

pub(crate) struct GamesInHand {
    /// The game that is waiting for room.
    pub waiting: Option<Spec>,
    pub list: List,
}

impl GamesInHand {
    pub fn open(cx: &mut Context<'_>, waiting: Option<Spec>) -> Self {
        Self::gather(cx);
        let list = List::at(if waiting.is_some() { usize::MAX } else { 0 });
        Self { waiting, list }
    }

    fn gather(cx: &mut Context<'_>) {
        let games = cx.data.in_hand().map(|held| (!held.played, held.id));
        let mut games: Vec<_, { 2 * MAX_IN_HAND }> = games.collect();
        crate::sort::sort(&mut games);
        cx.games = games.iter().map(|&(_, id)| id).take(MAX_IN_HAND).collect();
    }

    /// The newest is first.
    pub fn game(row: usize, cx: &Context<'_>) -> Option<InHand> {
        cx.data.held(*cx.games.get(row)?)
    }

    pub fn selected(&self, cx: &Context<'_>) -> Option<InHand> {
        Self::game(self.list.selected(cx.games.len()), cx)
    }

    fn end(&mut self, cx: &mut Context<'_>) -> Nav {
        self.selected(cx).map_or(Nav::STAY, |held| {
            Nav::ask(Question::PutAway(held.id, self.waiting))
        })
    }

    fn take_up(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.selected(cx) {
            Some(held) if held.owner == cx.player => start::resume(cx, held),
            Some(held) => Nav::ask(Question::ChangePlayer(held.id)),
            None => Nav::STAY,
        }
    }
}

impl Page for GamesInHand {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        match self.waiting {
            _ if cx.games.is_empty() => Bindings::new(),
            Some(_) => Bindings::new().a("End it", Self::end),
            None => Bindings::new()
                .a("Go on", Self::take_up)
                .y("End it", Self::end),
        }
        .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Shown => Self::gather(cx),
            _ => self.list.handle(event, || cx.games.len()),
        }
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(Self::game(row, cx)?.spec.title())
    }
}
