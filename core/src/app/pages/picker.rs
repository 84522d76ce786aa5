//! Asks whose result this is.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        context::Context,
        list::List,
        nav::Nav,
        page::{Event, Page},
        results::{count_result, is_seated, likely_player, new_name},
        route::{Message, Question},
        signals::Cue,
    },
    save::Game,
};

pub(crate) struct Picker {
    pub game: Game,
    pub list: List,
}

impl Picker {
    pub fn open(cx: &mut Context<'_>, game: Game) -> Self {
        let (scoreboard, likely) = (cx.data.scoreboard(), likely_player(cx, game));
        let row = scoreboard.ranked().position(|(id, _)| Some(id) == likely);
        Self {
            game,
            list: List::at(row.unwrap_or(scoreboard.len())),
        }
    }

    /// The row after the last player is "New player".
    pub fn rows(cx: &Context<'_>) -> usize {
        cx.data.scoreboard().len() + 1
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        let row = self.list.selected(Self::rows(cx));
        let player = cx.data.scoreboard().ranked().nth(row).map(|(id, _)| id);
        match player {
            Some(player) if is_seated(cx, self.game, player) => {
                cx.cue(Cue::Refused);
                Nav::STAY
            }
            Some(_) => count_result(cx, self.game, player),
            None => self.add_player(cx),
        }
    }

    fn add_player(&mut self, cx: &mut Context<'_>) -> Nav {
        Nav::open(new_name(cx, self.game))
    }
}

impl Page for Picker {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .a("OK", Self::choose)
            .y("New", Self::add_player)
            .x("Skip", |page, _| {
                Nav::open(Route::Question(Question::SkipResult(page.game)))
            })
            .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        if let Event::Typed(character) = event {
            return self.add_player(cx).with(Message::Type(character));
        }
        self.list.handle(event, || Self::rows(cx));
        Nav::STAY
    }
}
