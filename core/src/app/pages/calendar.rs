//! A month of days: to play a past one, or to tell a handheld which is today.

use super::{prelude::*, today};
use crate::date::Date;

pub(crate) struct Calendar {
    pub date: Date,
    pub asks_today: bool,
}

impl Calendar {
    pub fn open(_: &mut Context<'_>, date: Date, asks_today: bool) -> Self {
        Self { date, asks_today }
    }

    pub fn is_to_come(&self, date: Date, cx: &Context<'_>) -> bool {
        !self.asks_today && cx.today.is_some_and(|today| date > today)
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.is_to_come(self.date, cx) {
            cx.refuse();
            Nav::STAY
        } else if self.asks_today || cx.today == Some(self.date) {
            today::confirm(cx, self.date)
        } else {
            Nav::root(Route::Menu(Menu::Day(Some(self.date))))
        }
    }
}

impl Page for Calendar {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (pad, verb) = match self.asks_today {
            true => ("Change", "Yes"),
            false if self.is_to_come(self.date, cx) => ("Move", ""),
            false => ("Move", "Open"),
        };
        Bindings::new().pad(pad).a(verb, Self::choose).back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        let day = self.date.day() as i8;
        self.date = self.date.plus(match event {
            Event::Step((down, right)) | Event::Repeat((down, right)) => 7 * down + right,
            Event::Scrolled(rows) => 7 * rows.signum() as i8,
            Event::Pointed(Target::Row(other, _)) => other as i8 - day,
            Event::Pointed(Target::Page(..0)) => -day,
            Event::Pointed(Target::Page(_)) => self.date.days_in_month() as i8 + 1 - day,
            _ => 0,
        });
        Nav::STAY
    }
}
