//! A day's two games, as its menu tells of them, and a past day's answers.

use super::prelude::*;
use crate::{
    app::listing::Selection,
    date::Date,
    play::{
        Dealt, Share, day,
        modes::{DayBoard, DayPuzzle},
        stars,
    },
};

/// Offered by a handheld that has never been told the date.
pub(crate) const FIRST_DAY: Date = Date::new(2027, 1, 1).unwrap();

/// Today's menu, or first the question of which day that is.
pub(crate) fn route(cx: &Context<'_>) -> Route {
    match (cx.today, cx.likely_day()) {
        (Some(_), _) => Route::Menu(Menu::Day(None)),
        (None, Some(last)) => Route::Menu(Menu::Still(last)),
        (None, None) => Route::Calendar(FIRST_DAY, true),
    }
}

/// Takes the player's word for the date.
pub(crate) fn confirm(cx: &mut Context<'_>, date: Date) -> Nav {
    if !cx.has_clock {
        cx.today = Some(date);
        cx.change_settings(|settings| settings.last_day = Some(date));
    }
    Nav::root(Route::Menu(Menu::Day(None)))
}

fn held(cx: &Context<'_>, date: Date, kind: Kind) -> Option<Spec> {
    cx.held(|spec| spec.day() == Some(date) && spec.kind() == kind)
        .map(|held| held.spec)
}

pub(crate) fn spec(cx: &Context<'_>, date: Date, kind: Kind) -> Spec {
    match kind {
        Kind::Round => Spec::new(DayBoard::of(date), cx.words.id()),
        _ => Spec::new(DayPuzzle::of(date), cx.words.id()),
    }
}

/// Whether its first try is still to be finished.
pub(crate) fn is_open(cx: &Context<'_>, date: Date, kind: Kind) -> bool {
    cx.progress.calendar.day(date).stars(kind).is_none() || held(cx, date, kind).is_some()
}

pub(super) fn upcoming(cx: &Context<'_>, date: Date, kind: Kind) -> Option<Spec> {
    held(cx, date, kind).is_none().then(|| spec(cx, date, kind))
}

pub(crate) fn standing(cx: &Context<'_>, date: Date, kind: Kind) -> Line {
    let stars = cx.progress.calendar.day(date).stars(kind);
    line(match (stars, held(cx, date, kind)) {
        (Some(0) | None, Some(_)) => "Begun",
        (Some(stars), _) => stars::shown(stars),
        (None, None) if kind == Kind::Round => "Secret word",
        (None, None) => day::level(date).name(),
    })
}

pub(crate) fn note(cx: &Context<'_>, date: Date, kind: Kind) -> &'static str {
    match held(cx, date, kind) {
        Some(_) => "Carry on with it",
        None if !is_open(cx, date, kind) => "Again, for no more stars",
        None if cx.today.is_some_and(|today| date < today) => "Too late for the streak",
        None if kind == Kind::Round => "No clock. Take all day",
        None => "The first try counts",
    }
}

/// The day's card, once there is something on it.
pub(crate) fn share(cx: &Context<'_>, date: Date) -> Option<Share> {
    let day = Some(cx.progress.calendar.day(date)).filter(|day| day.is_played())?;
    let stars = [Kind::Round, Kind::Puzzle].map(|kind| day.stars(kind));
    let mut share = Share::of_day(date, stars, day.has_secret(), &cx.words);
    share.add_streak(cx.progress.streak(date));
    Some(share)
}

pub(crate) struct Answers {
    pub date: Date,
    pub pager: Pager,
}

impl Answers {
    pub fn open(_: &mut Context<'_>, date: Date) -> Self {
        let pager = Pager::default();
        Self { date, pager }
    }

    /// The day's board, once it has been dealt.
    pub fn dealt<'c>(&self, cx: &'c Context<'_>) -> Option<&'c Dealt> {
        cx.dealt(spec(cx, self.date, Kind::Round))?.as_ref().ok()
    }

    fn show_words(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.dealt(cx).and_then(|dealt| dealt.spec.letters) {
            Some(board) => Nav::open(Route::Words(Selection::Answers(board))),
            None => Nav::STAY,
        }
    }
}

impl Page for Answers {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .pad(self.pager.label())
            .a("All words", Self::show_words)
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }

    fn upcoming(&self, cx: &Context<'_>) -> Option<Spec> {
        Some(spec(cx, self.date, Kind::Round))
    }
}
