//! A day's two deals.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::List,
        nav::Nav,
        owner::is_own_game,
        page::{Event, Page},
        route::Start,
        start::ask_to_start,
    },
    date::Date,
    occasion::Occasion,
    save::Game,
};

/// The row that is no game is the calendar.
pub(crate) const ROWS: [Option<Game>; 3] = [Some(Game::Boggle), Some(Game::AcrossWords), None];

pub(crate) struct Today {
    pub date: Date,
    pub list: List,
}

impl Today {
    pub fn open(cx: &mut Context<'_>, date: Date) -> Self {
        let day = cx.data.profile().calendar.day(date);
        let untried = ROWS.iter().position(|row| {
            row.is_none_or(|game| day.stars(game).is_none() || is_in_hand(game, date, cx))
        });
        Self {
            date,
            list: List::at(untried.unwrap_or(0)),
        }
    }

    pub fn game(&self) -> Option<Game> {
        ROWS[self.list.selected(ROWS.len())]
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.game() {
            // The handheld has slept or been off since the date was given.
            _ if cx.today.is_none() => self.ask_date(cx),
            Some(game) => ask_to_start(cx, Start::Day(game, self.date)),
            None => Nav::open(Route::Calendar(self.date, false)),
        }
    }

    fn ask_date(&mut self, cx: &mut Context<'_>) -> Nav {
        Nav::open(Route::Calendar(cx.today.unwrap_or(self.date), true))
    }
}

/// Whether the chosen player has begun that day's deal and not finished it.
pub(crate) fn is_in_hand(game: Game, day: Date, cx: &Context<'_>) -> bool {
    let is_that_day = matches!(cx.occasion(game), Occasion::Day { date, .. } if date == day);
    is_that_day && is_own_game(cx, game)
}

impl Page for Today {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::new().a(self.game().map_or("Open", |_| "Play"), Self::choose);
        match cx.has_clock {
            true => bindings.back("Back"),
            false => bindings.y("Set date", Self::ask_date).back("Back"),
        }
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.list.handle(event, || ROWS.len());
        Nav::STAY
    }
}
