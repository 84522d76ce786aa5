//! The open pages as bytes, so that a web page that is loaded again comes back to the same screen.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    App, Nav,
    listing::Selection,
    pages::{Route, editor::Field, help::TOPICS, menu::Menu, players::Purpose},
    start,
};
use crate::{
    play::{Kind, Spec},
    players::PlayerId,
};

/// The pages that can be come back to, as far as `subject` makes sense for them. A game opens its own.
fn routes(subject: &str) -> impl Iterator<Item = Option<Route>> {
    let (date, number) = (subject.parse().ok(), subject.parse::<u32>().ok());
    let player = number.map(PlayerId);
    let plain = [
        Route::Play,
        Route::Map,
        Route::Wordbook,
        Route::Credits,
        Route::HeldCharms,
        Route::InHand(None),
    ];
    let menus = [
        Menu::More,
        Menu::Settings,
        Menu::Options,
        Menu::Pause,
        Menu::Day(date),
    ];
    let fields = [
        Field::NewPlayer,
        Field::Seat,
        Field::Number,
        Field::Letters,
        Field::Reset,
    ];
    let selections = [
        Selection::Everyday,
        Selection::Alphabetical,
        Selection::Found,
    ];
    let others = [
        number.map(|at| Route::Set(at as usize)),
        date.map(|date| Route::Calendar(date, false)),
        date.map(Route::Answers),
        player.map(Route::Card),
        player.map(Menu::Player).map(Route::Menu),
        player.map(Field::Rename).map(Route::Editor),
        subject
            .parse()
            .ok()
            .map(Selection::Answers)
            .map(Route::Words),
        subject.parse().ok().map(Route::Meaning),
    ];
    let routes = [
        &plain[..],
        &menus.map(Route::Menu),
        &fields.map(Route::Editor),
        &selections.map(Route::Words),
        &TOPICS.map(Route::Help),
        &[Purpose::Choose, Purpose::Scores(Kind::Round)].map(Route::Players),
    ];
    routes.concat().into_iter().map(Some).chain(others)
}

fn subject(route: Route) -> String {
    match route {
        Route::Set(at) => at.to_string(),
        Route::Calendar(date, _) | Route::Answers(date) | Route::Menu(Menu::Day(Some(date))) => {
            date.to_string()
        }
        Route::Card(id) | Route::Menu(Menu::Player(id)) | Route::Editor(Field::Rename(id)) => {
            id.0.to_string()
        }
        Route::Words(Selection::Answers(board)) => board.to_string(),
        Route::Meaning(word) => word.as_str().into(),
        _ => String::new(),
    }
}

impl App<'_> {
    /// Changes whenever another page comes up.
    pub fn visit(&self) -> u32 {
        self.stack.visit
    }

    /// What [`go_to`](Self::go_to) needs to open these pages again.
    pub fn bookmark(&self) -> Vec<u8> {
        let game = self.cx.data.game().filter(|_| self.stack.needs_game());
        let mut text = game.map_or(String::new(), |game| game.spec().to_string());
        for &route in &self.stack.routes {
            let subject = subject(route);
            if let Some(at) = routes(&subject).position(|own| own == Some(route)) {
                text += &format!("\n{at} {subject}");
            }
        }
        // The save keeps only the outcome of a game that is over.
        let result = game
            .filter(|game| game.is_over())
            .map(|_| self.cx.data.result());
        [text.into_bytes(), [0].into(), result.unwrap_or_default()].concat()
    }

    /// From the home screen, opens the pages of a bookmark, unless its game has gone. It deals nothing.
    pub fn go_to(&mut self, bookmark: &[u8]) {
        let mut parts = bookmark.splitn(2, |&byte| byte == 0);
        let text = String::from_utf8_lossy(parts.next().unwrap_or_default());
        let (link, pages) = text.split_once('\n').unwrap_or((&text, ""));
        if !link.is_empty() {
            let Ok(spec) = link.parse::<Spec>() else {
                return;
            };
            match parts.next().filter(|result| !result.is_empty()) {
                Some(result)
                    if spec.pack == self.cx.words.id()
                        && self.cx.data.show_result(result, self.cx.player) =>
                {
                    self.go(|_, cx| start::show_new_game(cx))
                }
                None if self.cx.own_games().any(|held| spec.names(&held.spec)) => self.open(spec),
                _ => return,
            }
        }
        for (at, subject) in pages.lines().filter_map(|line| line.split_once(' ')) {
            match at.parse().ok().and_then(|at| routes(subject).nth(at)?) {
                Some(route) => self.go(|_, _| Nav::open(route)),
                None => return,
            }
        }
    }
}
