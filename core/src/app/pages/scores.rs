//! The scoreboard.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        button::Pad,
        context::Context,
        list::List,
        nav::Nav,
        page::{Event, Page},
        results::{has_unfinished, ranking},
        route::{Menu, Message, Purpose, Question, Side},
        start::deal,
    },
    save::Game,
    scoreboard::PlayerId,
};

pub(crate) struct Scores {
    pub purpose: Purpose,
    pub list: List,
}

impl Scores {
    pub fn open(_: &mut Context<'_>, purpose: Purpose) -> Self {
        Self {
            purpose,
            list: List::default(),
        }
    }

    /// The game whose figures are shown.
    pub fn game(&self) -> Game {
        match self.purpose {
            Purpose::Browse(game) => game,
            _ => Game::Boggle,
        }
    }

    fn player(&self, cx: &Context<'_>) -> Option<PlayerId> {
        let ranking = ranking(cx, self.game());
        ranking.get(self.list.selected(ranking.len())).copied()
    }

    fn select(&mut self, player: Option<PlayerId>, cx: &Context<'_>) {
        let ranking = ranking(cx, self.game());
        self.list.select(
            ranking
                .iter()
                .position(|&id| Some(id) == player)
                .unwrap_or(0),
        );
    }

    fn play(&mut self, cx: &mut Context<'_>) -> Nav {
        match has_unfinished(cx, Game::Boggle) {
            true => Nav::open(Route::Question(Question::ResumeRound)),
            false => deal(Game::Boggle),
        }
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        match (self.player(cx), self.purpose) {
            (Some(player), Purpose::MakeRoom(game)) => {
                Nav::open(Route::Question(Question::Remove(player, Some(game))))
            }
            (Some(player), _) => Nav::open(Route::Card(
                player,
                match self.game() {
                    Game::Boggle => Side::Profile,
                    game => Side::Figures(game),
                },
            )),
            (None, _) => Nav::STAY,
        }
    }

    fn switch_game(&mut self, cx: &mut Context<'_>) -> Nav {
        let player = self.player(cx);
        self.purpose = Purpose::Browse(self.game().other());
        self.select(player, cx);
        Nav::STAY
    }
}

impl Page for Scores {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::new();
        let bindings = match self.purpose {
            Purpose::Play => bindings.a("Play", Self::play).y("Options", |_, _| {
                Nav::open(Route::Menu(Menu::Setup(Game::Boggle)))
            }),
            Purpose::Browse(_) if cx.data.scoreboard().is_empty() => bindings,
            Purpose::Browse(game) => bindings
                .a("Card", Self::choose)
                .y(game.other().name(), Self::switch_game),
            Purpose::MakeRoom(_) => bindings.a("Remove", Self::choose),
        };
        // With six buttons, holding B would then need a menu to reach the options.
        match (self.purpose, cx.pad) {
            (Purpose::Play, Pad::EightButtons) => bindings
                .x("Match", |_, _| Nav::open(Route::Lineup))
                .back("Back"),
            _ => bindings.back("Back"),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Told(Message::Select(player)) => self.select(Some(player), cx),
            _ => self.list.handle(event, || cx.data.scoreboard().len()),
        }
        Nav::STAY
    }
}
