//! Starting a game, and going back to one.

use super::{App, Button, job::Job, question::Question, screen::Screen};
use crate::{
    across::{self, Deal, DealError, Puzzle, Scramble},
    boggle::{self, Round, Shake},
    deal::{DealNumber, Origin},
    save::Game,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// The numbered deal, or else the next one.
    Deal(Game, Option<DealNumber>),
    Round(boggle::Board, Origin),
    Puzzle(across::Board),
    /// Other letters for the puzzle in hand, which keeps its words.
    Reset(across::Board),
}

impl Start {
    pub fn game(self) -> Game {
        match self {
            Self::Deal(game, _) => game,
            Self::Round(..) => Game::Boggle,
            Self::Puzzle(_) | Self::Reset(_) => Game::AcrossWords,
        }
    }
}

impl App<'_> {
    /// A game that is over stays unfinished until its result has a name.
    pub(crate) fn has_unfinished(&self, game: Game) -> bool {
        match game {
            Game::Boggle => self
                .data
                .round()
                .is_some_and(|round| round.counted_seats() < round.seats()),
            Game::AcrossWords => self.data.puzzle().is_some(),
        }
    }

    pub(crate) fn has_waiting_result(&self, game: Game) -> bool {
        match game {
            Game::Boggle => {
                self.has_unfinished(game) && self.data.round().is_some_and(Round::is_over)
            }
            Game::AcrossWords => self
                .data
                .puzzle()
                .is_some_and(|puzzle| puzzle.is_solved(&self.dictionary)),
        }
    }

    /// A win that is merely left unrecorded ends no streak.
    fn put_puzzle_away(&mut self) {
        if !self.has_waiting_result(Game::AcrossWords) {
            self.data.abandon_puzzle();
        }
    }

    pub(super) fn ask_to_start(&mut self, start: Start) {
        let is_begun = match start.game() {
            Game::Boggle => self
                .data
                .round()
                .is_some_and(|round| round.words().next().is_some()),
            Game::AcrossWords => {
                let has_moves = |puzzle: &Puzzle| puzzle.moves() > 0 || puzzle.can_redo();
                self.data.puzzle().is_some_and(has_moves) || self.data.streak_is_at_stake()
            }
        };
        if is_begun && self.has_unfinished(start.game()) {
            self.ask(Question::Replace(start));
        } else {
            self.start(start);
        }
    }

    pub(super) fn start(&mut self, start: Start) {
        let settings = self.data.settings();
        match start {
            Start::Deal(game, number) => return self.deal(game, number),
            Start::Round(board, origin) => {
                self.data
                    .start_round(board, origin, settings.clock, settings.seats)
            }
            Start::Puzzle(board) => {
                self.put_puzzle_away();
                self.data.start_entered_puzzle(board, settings.list);
            }
            Start::Reset(board) => {
                self.data.end_streak();
                if let Some(puzzle) = self.data.puzzle_mut() {
                    puzzle.reset(board);
                }
            }
        }
        self.resume(start.game());
    }

    /// The game in hand stays until the new one is ready, so that cancelling loses nothing.
    fn deal(&mut self, game: Game, number: Option<DealNumber>) {
        let settings = self.data.settings();
        let dealer = &mut self.dealers[usize::from(game == Game::AcrossWords)];
        let origin = number.map_or_else(|| dealer.next_deal(), Origin::Chosen);
        self.go_to(Screen::Dealing(game));
        match game {
            Game::Boggle => {
                let number = origin.number().expect("a deal has a number");
                self.begin_job(|app| {
                    let shake = Shake::new(app.dictionary, number, settings.size, settings.rolls);
                    Some(Job::Shake(shake, origin))
                });
            }
            Game::AcrossWords => {
                self.begin_job(|app| {
                    Scramble::new(app.dictionary, settings.list, settings.level, origin)
                        .ok()
                        .map(Job::Scramble)
                });
                if !self.is_busy() {
                    self.refuse_deal();
                }
            }
        }
    }

    pub(super) fn take_puzzle(&mut self, deal: Result<Deal, DealError>) {
        if let Ok(deal) = deal {
            self.put_puzzle_away();
            self.data.start_puzzle(deal);
            self.resume(Game::AcrossWords);
        } else {
            self.refuse_deal();
        }
    }

    fn refuse_deal(&mut self) {
        self.go_to(Self::lobby(Game::AcrossWords));
        self.ask(Question::CannotDeal);
    }

    pub(super) fn replay_round(&mut self) {
        if let Some(round) = self.data.round() {
            let origin = round
                .origin()
                .number()
                .map_or(Origin::Entered, Origin::Chosen);
            self.ask_to_start(Start::Round(round.board(), origin));
        }
    }

    pub(super) fn press_while_dealing(&mut self, game: Game, button: Button) {
        if matches!(button, Button::B | Button::X) {
            self.job = None;
            self.go_to(Self::lobby(game));
        }
    }

    /// Shows the game in hand, after the controls if this is the first.
    pub(super) fn resume(&mut self, game: Game) {
        let settings = self.data.settings();
        let is_taught = match game {
            Game::Boggle => {
                self.show_round();
                settings.boggle_taught
            }
            Game::AcrossWords => {
                self.show_puzzle();
                settings.across_taught
            }
        };
        if !is_taught {
            self.open(Screen::Lesson(game));
        }
    }
}
