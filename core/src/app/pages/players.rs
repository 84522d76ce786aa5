//! The list of players, to choose who plays or to compare them, and a player's card.

use super::{editor::Field, prelude::*};
use crate::players::{PlayerId, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Choose,
    Scores(Kind),
}

/// The three figures of a player's row on a game's scoreboard.
pub(crate) fn figures(own: &Progress, kind: Kind) -> [u64; 3] {
    let at_par = own.puzzles.iter().map(|record| u64::from(record.at_par));
    let streak = own.puzzles.iter().map(|record| record.streak).max();
    match kind {
        Kind::Round => [own.best().into(), own.games().into(), own.total()],
        _ => [
            own.solved().into(),
            at_par.sum(),
            streak.unwrap_or(0).into(),
        ],
    }
}

pub(crate) struct Players {
    pub purpose: Purpose,
    pub list: List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Row {
    Player(PlayerId),
    New,
    /// One who has not played yet.
    Guest,
}

impl Players {
    pub fn open(cx: &mut Context<'_>, purpose: Purpose) -> Self {
        let list = List::default();
        let mut page = Self { purpose, list };
        page.rank(Some(cx.player), cx);
        page
    }

    fn rank(&mut self, selected: Option<PlayerId>, cx: &mut Context<'_>) {
        let rank: fn(&Progress) -> _ = match self.purpose {
            Purpose::Scores(Kind::Puzzle) => |own| (own.solved(), figures(own, Kind::Puzzle)[1]),
            _ => |own| (own.best(), own.total()),
        };
        cx.ranking = cx.data.ranking(cx.words.language(), rank);
        let place = cx.ranking.iter().position(|&id| Some(id) == selected);
        self.list.select(place.unwrap_or(0));
    }

    pub fn row(&self, at: usize, cx: &Context<'_>) -> Option<Row> {
        match at.checked_sub(cx.ranking.len()) {
            None => Some(Row::Player(cx.ranking[at])),
            Some(0) if self.purpose == Purpose::Choose => Some(Row::New),
            Some(1) if self.purpose == Purpose::Choose && cx.data.find(None).is_none() => {
                Some(Row::Guest)
            }
            Some(_) => None,
        }
    }

    pub fn len(&self, cx: &Context<'_>) -> usize {
        let extra = (cx.ranking.len()..).map_while(|at| self.row(at, cx));
        cx.ranking.len() + extra.count()
    }

    pub fn selected(&self, cx: &Context<'_>) -> Option<Row> {
        self.row(self.list.selected(self.len(cx)), cx)
    }

    fn player(&self, cx: &Context<'_>) -> Option<PlayerId> {
        match self.selected(cx)? {
            Row::Player(id) => Some(id),
            _ => None,
        }
    }

    fn show_card(&mut self, cx: &mut Context<'_>) -> Nav {
        self.player(cx)
            .map_or(Nav::STAY, |id| Nav::open(Route::Card(id)))
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        if self.selected(cx) == Some(Row::New) {
            return Nav::open(Route::Editor(Field::NewPlayer));
        }
        cx.choose_player(self.player(cx).unwrap_or_default());
        Nav::HOME
    }

    fn switch_game(&mut self, cx: &mut Context<'_>) -> Nav {
        self.purpose = match self.purpose {
            Purpose::Scores(Kind::Round) => Purpose::Scores(Kind::Puzzle),
            _ => Purpose::Scores(Kind::Round),
        };
        self.rank(self.player(cx), cx);
        Nav::STAY
    }
}

impl Page for Players {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let card = self.player(cx).map_or("", |_| "Card");
        let choose = Bindings::new().a("Choose", Self::choose);
        let scores = Bindings::new().a(card, Self::show_card);
        match self.purpose {
            Purpose::Choose => choose.y(card, Self::show_card),
            Purpose::Scores(Kind::Round) => scores.y("Puzzles", Self::switch_game),
            Purpose::Scores(_) => scores.y("Boggle", Self::switch_game),
        }
        .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Typed(character) if self.purpose == Purpose::Choose => {
                return Nav::open(Route::Editor(Field::NewPlayer)).with(Message::Type(character));
            }
            Event::Shown => self.rank(self.player(cx), cx),
            Event::Tick(_) => {}
            _ => {
                let len = self.len(cx);
                self.list.handle(event, || len);
            }
        }
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(match self.row(row, cx)? {
            Row::Player(id) => cx.name_of(id),
            Row::New => line("New player"),
            Row::Guest => line("Guest"),
        })
    }
}

pub(crate) struct Card {
    pub player: PlayerId,
    pub pager: Pager,
}

impl Card {
    pub fn open(_: &mut Context<'_>, player: PlayerId) -> Self {
        let pager = Pager::default();
        Self { player, pager }
    }
}

impl Page for Card {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::<Self>::new()
            .pad(self.pager.label())
            .a("Options", |page, _| Nav::menu(Menu::Player(page.player)))
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }
}
