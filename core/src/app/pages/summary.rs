//! How a game went, and what to do next.

use super::{
    menu::{Items, offered},
    play,
    prelude::*,
    today,
};
use crate::{
    app::{button::wrapped, item::Item, motion::Motion},
    date::Date,
    play::{Mode, Share, modes::Clear},
};

/// What A starts: the mode's next game, unless that is a day's that has been played.
pub(crate) fn next(cx: &Context<'_>) -> Spec {
    let is_open = |spec: &Spec| {
        spec.day()
            .is_none_or(|date| today::is_open(cx, date, spec.kind()))
    };
    let own = cx.game().next().filter(is_open);
    let next = own.or_else(|| play::can_start(cx).then(|| play::spec(cx)));
    next.unwrap_or(Spec::new(Mode::Clear(Clear), 0))
        .with_pack(cx.words.id())
}

/// A fresh game is dealt even if one like it is in hand.
pub(crate) fn play_next(cx: &mut Context<'_>) -> Nav {
    match next(cx) {
        spec if spec.is_fresh() => start::deal(cx, spec),
        spec => start::play(cx, spec),
    }
}

pub(crate) fn share(cx: &Context<'_>) -> Option<Share> {
    let game = Some(cx.game()).filter(|game| game.round().seats() == 1)?;
    let mut share = Share::of_game(game, &cx.words);
    share.add_streak(game.day().map_or(0, |date| cx.progress.streak(date)));
    Some(share)
}

pub(crate) struct Summary {
    pub items: Items,
    pub selected: usize,
    pub pager: Pager,
    /// What A starts.
    pub next: Spec,
}

impl Summary {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let game = cx.game();
        let (stars, is_last) = (game.goal().stars, game.next().is_none());
        let ended = game.standing().filter(|standing| !standing.is_open());
        let winner = ended.and_then(|standing| game.player_in(standing.leader()? as u8));
        let is_triumph = is_last || winner.is_some();
        let is_cheered = stars == 3 || is_triumph;
        cx.cue(if is_triumph {
            Cue::Cheer
        } else {
            Cue::Stars(stars)
        });
        cx.show(Motion::Land { is_cheered });
        cx.await_reading();
        Self {
            items: items(cx),
            selected: 0,
            pager: Pager::default(),
            next: next(cx),
        }
    }

    pub fn item(&self) -> Item {
        self.items[self.selected]
    }
}

fn items(cx: &Context<'_>) -> Items {
    let is_level = matches!(cx.game().spec().mode, Mode::Level(_));
    offered(&[
        (Item::Next, true),
        (Item::Charms, cx.kind() == Kind::Tower),
        (Item::Words, cx.kind() != Kind::Tower),
        (Item::Map, is_level),
        (
            Item::Share(None),
            !is_level && cx.game().round().seats() == 1,
        ),
        (Item::Name, cx.is_guest()),
    ])
}

impl Page for Summary {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let verb = if self.item() == Item::Next {
            "Next"
        } else {
            "Choose"
        };
        Bindings::<Self>::new()
            .pad(self.pager.label())
            .a(verb, |page, cx| page.item().choose(cx))
            .back("Home")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Step((0, step)) => {
                self.selected = wrapped(self.selected, step, self.items.len())
            }
            Event::Pointed(Target::Row(at, _)) => {
                self.selected = usize::from(at).min(self.items.len() - 1)
            }
            Event::Shown => {
                (self.items, self.selected, self.next) = (items(cx), 0, next(cx));
                if cx.tally.is_none() {
                    cx.study();
                }
                cx.await_reading();
            }
            _ => self.pager.handle(event),
        }
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(self.items.get(row)?.label(cx))
    }

    fn needs_game(&self) -> bool {
        true
    }

    fn upcoming(&self, _: &Context<'_>) -> Option<Spec> {
        Some(self.next)
    }
}

/// The card of that day, or else of the game, for a phone to take.
pub(crate) struct SharePage(pub Option<Date>);

impl SharePage {
    pub fn open(_: &mut Context<'_>, day: Option<Date>) -> Self {
        Self(day)
    }

    pub fn share(&self, cx: &Context<'_>) -> Option<Share> {
        self.0
            .map_or_else(|| share(cx), |date| today::share(cx, date))
    }
}

impl Page for SharePage {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().a("", |_, _| Nav::BACK).back("Back")
    }
}
