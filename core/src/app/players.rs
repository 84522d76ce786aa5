//! The scoreboard, each player's card, and putting a name to a result.

use super::{
    App, Button, Cue,
    editor::{Field, Problem},
    menu::Menu,
    question::Question,
    screen::Screen,
    start::Start,
};
use crate::{
    save::Game,
    scoreboard::{Name, PlayerId},
};

pub(crate) const ROWS: usize = 6;

/// Why the scoreboard is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Before and after a round of Boggle.
    Play,
    Browse(Game),
    /// It is full, and a new player waits.
    MakeRoom,
}

pub(crate) const fn other_game(game: Game) -> Game {
    match game {
        Game::Boggle => Game::AcrossWords,
        Game::AcrossWords => Game::Boggle,
    }
}

impl App<'_> {
    fn selected_player(&self, rows: usize) -> Option<PlayerId> {
        self.data
            .scoreboard()
            .ranked()
            .nth(self.stack.selected_of(rows))
            .map(|(id, _)| id)
    }

    fn select_player(&mut self, wanted: impl Fn(PlayerId) -> bool) -> bool {
        let rank = self
            .data
            .scoreboard()
            .ranked()
            .position(|(id, _)| wanted(id));
        rank.inspect(|&rank| self.stack.select(rank)).is_some()
    }

    pub(super) fn press_in_scores(&mut self, purpose: Purpose, button: Button) {
        let len = self.data.scoreboard().len();
        match (button, button.step(), purpose, self.selected_player(len)) {
            (_, Some(step), ..) => self.stack.steer(step, len, ROWS),
            (Button::A, _, Purpose::Play, _) if self.has_unfinished(Game::Boggle) => {
                self.ask(Question::ResumeRound)
            }
            (Button::A, _, Purpose::Play, _) => self.start(Start::Deal(Game::Boggle, None)),
            (Button::Y, _, Purpose::Play, _) => self.open(Screen::Menu(Menu::Setup(Game::Boggle))),
            (Button::A, _, Purpose::Browse(game), Some(player)) => {
                self.open(Screen::Card(player));
                self.stack.select(usize::from(game == Game::AcrossWords));
            }
            (Button::Y, _, Purpose::Browse(game), _) => self
                .stack
                .replace(Screen::Scores(Purpose::Browse(other_game(game)))),
            (Button::A, _, Purpose::MakeRoom, Some(player)) => self.ask(Question::Remove(player)),
            (Button::B | Button::X, ..) => self.close(),
            _ => {}
        }
    }

    pub(super) fn press_in_card(&mut self, player: PlayerId, button: Button) {
        match button {
            Button::A => self.edit(Field::Rename(player)),
            Button::Y => self.ask(Question::Remove(player)),
            Button::B | Button::X => self.close(),
            // One side of the card for each game.
            _ => self.stack.select(self.stack.selected() ^ 1),
        }
    }

    pub(super) fn rename_player(&mut self, player: PlayerId, name: Name) -> Result<(), Problem> {
        // Another program may have removed the player meanwhile.
        if self.data.scoreboard().get(player).is_some() {
            self.data
                .scoreboard_mut()
                .rename(player, name)
                .map_err(|_| Problem::NameTaken)?;
        }
        self.close();
        Ok(())
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) {
        self.data.scoreboard_mut().remove(player);
        let was_making_room = self.stack.top() == Screen::Scores(Purpose::MakeRoom);
        self.close();
        if was_making_room && let Screen::Picker(game) = self.stack.top() {
            self.ask_for_new_name(game);
        }
    }

    /// Whether `player` already has another seat's result from this round.
    pub(crate) fn is_seated(&self, game: Game, player: PlayerId) -> bool {
        game == Game::Boggle && self.data.has_counted_round(player)
    }

    /// The seat whose result is next to be named, if several played.
    fn waiting_seat(&self, game: Game) -> Option<usize> {
        let round = self
            .data
            .round()
            .filter(|round| game == Game::Boggle && round.seats() > 1)?;
        Some(round.counted_seats().min(round.seats() - 1).into())
    }

    pub(super) fn ask_for_name(&mut self, game: Game) {
        self.open(Screen::Picker(game));
        // Friends keep their seats from round to round.
        let last = self
            .waiting_seat(game)
            .map_or(self.data.last_player(), |seat| self.seating[seat]);
        let last = last.filter(|&last| {
            self.data.scoreboard().get(last).is_some() && !self.is_seated(game, last)
        });
        let first_free = || {
            self.data
                .scoreboard()
                .ranked()
                .map(|(id, _)| id)
                .find(|&id| !self.is_seated(game, id))
        };
        let likely = last.or_else(first_free);
        if !self.select_player(|id| Some(id) == likely) {
            self.stack.select(self.data.scoreboard().len());
            self.ask_for_new_name(game);
        }
    }

    fn ask_for_new_name(&mut self, game: Game) {
        if self.data.scoreboard().is_full() {
            self.ask(Question::ScoreboardFull);
        } else {
            self.edit(Field::NewPlayer(game));
        }
    }

    pub(super) fn press_in_picker(&mut self, game: Game, button: Button) {
        // The row after the last player is "New player".
        let rows = self.data.scoreboard().len() + 1;
        match (button, button.step(), self.selected_player(rows)) {
            (_, Some(step), _) => self.stack.steer(step, rows, ROWS),
            (Button::A, _, Some(player)) if self.is_seated(game, player) => self.cue(Cue::Refused),
            (Button::A, _, Some(player)) => self.count_result(game, Some(player)),
            (Button::A | Button::Y, ..) => self.ask_for_new_name(game),
            (Button::X, ..) => self.ask(Question::SkipResult(game)),
            _ => self.close(),
        }
    }

    pub(super) fn type_in_picker(&mut self, game: Game, character: char) {
        self.ask_for_new_name(game);
        if self.stack.top() == Screen::Editor {
            self.type_in_editor(character);
        }
    }

    pub(super) fn count_for_name(&mut self, game: Game, name: Name) -> Result<(), Problem> {
        match self.data.scoreboard_mut().add(name) {
            Ok(player) if self.is_seated(game, player) => return Err(Problem::AlreadySeated),
            Ok(player) => self.count_result(game, Some(player)),
            // Another program took the last place while the name was being entered.
            Err(_) => {
                self.close();
                self.ask(Question::ScoreboardFull);
            }
        }
        Ok(())
    }

    /// Gives the waiting result to `player`, or to nobody, and moves on.
    pub(super) fn count_result(&mut self, game: Game, player: Option<PlayerId>) {
        match (game, player) {
            (Game::Boggle, _) => {
                if let Some(seat) = self.waiting_seat(game) {
                    self.seating[seat] = player;
                }
                self.data.count_seat(player);
                if self.has_unfinished(game) {
                    self.go_to(Screen::Summary);
                    self.ask_for_name(game);
                } else {
                    self.go_to(Self::lobby(game));
                    self.select_player(|id| Some(id) == player);
                }
            }
            (Game::AcrossWords, Some(player)) => {
                let was_chosen = self
                    .data
                    .puzzle()
                    .is_some_and(|puzzle| !puzzle.origin().is_dealt());
                self.data.count_puzzle(player);
                self.go_to(Self::lobby(game));
                self.open(Screen::Records { player, was_chosen });
            }
            (Game::AcrossWords, None) => {
                self.data.discard_puzzle();
                self.go_to(Self::lobby(game));
            }
        }
    }

    pub(super) fn press_in_records(&mut self, button: Button) {
        match button {
            Button::A => self.start(Start::Deal(Game::AcrossWords, None)),
            Button::B | Button::X => self.close(),
            _ => {}
        }
    }
}
