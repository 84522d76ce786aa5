//! The Wordbook's sets, and the words of one.

use super::{home::Card, prelude::*};
use crate::{
    play::{Mode, modes::Hunt},
    sets::Set,
};

fn hunt(at: usize, cx: &mut Context<'_>) -> Nav {
    match cx.words.sets.get(at).and_then(|set| Hunt::new(set.name())) {
        Some(hunt) => start::play(cx, Spec::new(Mode::Hunt(hunt), 0)),
        None => Nav::STAY,
    }
}

pub(crate) struct Wordbook(pub List);

impl Wordbook {
    /// At the hunt in hand, or else at a set of the user's own or the one that is nearest to done.
    pub fn open(cx: &mut Context<'_>) -> Self {
        let sets = cx.words.sets.iter().enumerate();
        let held = Card::Wordbook.held(cx).map(|held| held.spec.title());
        let held = held.unwrap_or_default();
        let in_hand = sets
            .clone()
            .find(|(_, set)| held.eq_ignore_ascii_case(set.name()));
        let unfinished = sets.filter(|&(_, set)| cx.collected(set) != set.all());
        let next = || {
            unfinished.min_by_key(|&(_, set)| (set.place().0 == 0, cx.collected(set).count_zeros()))
        };
        Self(List::at(in_hand.or_else(next).map_or(0, |(at, _)| at)))
    }

    fn at(&self, cx: &Context<'_>) -> usize {
        self.0.selected(cx.words.sets.len())
    }
}

impl Page for Wordbook {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new()
            .a("Hunt", |page, cx| hunt(page.at(cx), cx))
            .y("Words", |page, cx| Nav::open(Route::Set(page.at(cx))))
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.0.handle(event, || cx.words.sets.len());
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(line(cx.words.sets.get(row)?.name()))
    }
}

pub(crate) struct SetPage {
    at: usize,
    pub list: List,
}

impl SetPage {
    pub fn open(_: &mut Context<'_>, at: usize) -> Self {
        let list = List::default();
        Self { at, list }
    }

    pub fn set<'a>(&self, cx: &Context<'a>) -> Option<Set<'a>> {
        cx.words.sets.get(self.at)
    }

    pub fn len(&self, cx: &Context<'_>) -> usize {
        self.set(cx)
            .map_or(0, |set| set.all().count_ones() as usize)
    }

    /// The selected word, if it has been collected.
    fn word<'a>(&self, cx: &Context<'a>) -> Option<&'a str> {
        let (set, row) = (self.set(cx)?, self.list.selected(self.len(cx)));
        Some(set.words().nth(row)?.0).filter(|_| cx.collected(set) >> row & 1 != 0)
    }
}

impl Page for SetPage {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let choose = |page: &mut Self, cx: &mut Context<'_>| match page.word(cx).map(str::parse) {
            Some(Ok(word)) => Nav::open(Route::Meaning(word)),
            _ => hunt(page.at, cx),
        };
        Bindings::new()
            .a(self.word(cx).map_or("Hunt", |_| "Meaning"), choose)
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let len = self.len(cx);
        self.list.handle(event, || len);
        Nav::STAY
    }
}
