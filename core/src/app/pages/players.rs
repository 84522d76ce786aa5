//! Who is playing.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::List,
        nav::Nav,
        page::{Event, Page},
        route::{Field, Message, Question, Side},
    },
    scoreboard::PlayerId,
};

pub(crate) struct Players {
    pub list: List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Row {
    Player(PlayerId),
    New,
    Guest,
}

impl Players {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let chosen = cx.data.chosen_player().map(Row::Player);
        let at = Self::rows(cx).position(|row| Some(row) == chosen);
        Self {
            list: List::at(at.unwrap_or(0)),
        }
    }

    pub fn rows<'c>(cx: &'c Context<'_>) -> impl Iterator<Item = Row> + 'c {
        let players = cx.data.scoreboard().ranked().map(|(id, _)| Row::Player(id));
        players.chain([Row::New, Row::Guest])
    }

    pub fn len(cx: &Context<'_>) -> usize {
        cx.data.scoreboard().len() + 2
    }

    pub fn row(&self, cx: &Context<'_>) -> Row {
        Self::rows(cx)
            .nth(self.list.selected(Self::len(cx)))
            .unwrap_or(Row::Guest)
    }

    fn show_card(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.row(cx) {
            Row::Player(id) => Nav::open(Route::Card(id, Side::Profile)),
            _ => Nav::STAY,
        }
    }
}

fn choose(row: Row, cx: &mut Context<'_>) -> Nav {
    let player = match row {
        Row::Player(id) => Some(id),
        Row::New => return Nav::open(Route::Editor(Field::Seat)),
        Row::Guest => None,
    };
    match cx.data.choose_player(player) {
        Ok(()) => Nav::HOME,
        Err(_) => Nav::open(Route::Question(Question::NoRoom)),
    }
}

impl Page for Players {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let card = if matches!(self.row(cx), Row::Player(_)) {
            "Card"
        } else {
            ""
        };
        Bindings::<Self>::new()
            .a("Choose", |page, cx| choose(page.row(cx), cx))
            .y(card, Self::show_card)
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Typed(character) => return choose(Row::New, cx).with(Message::Type(character)),
            Event::Told(Message::Select(id)) => return choose(Row::Player(id), cx),
            _ => self.list.handle(event, || Self::len(cx)),
        }
        Nav::STAY
    }
}
