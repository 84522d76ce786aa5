//! What the app asks before it destroys something, and what it has to say.

use super::{App, Button, assist::Aim, players::Purpose, screen::Screen, start::Start};
use crate::{save::Game, scoreboard::PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    ResumeRound,
    /// A game with words or moves in it would be lost.
    Replace(Start),
    EndTurn,
    WordHint,
    Assist(Aim),
    Restart,
    /// The solver gave up, but the player's moves can be taken back.
    TakeBack,
    SkipResult(Game),
    Remove(PlayerId),
    ScoreboardFull,
    /// The rest are only told.
    NoSolution,
    CannotDeal,
}

impl App<'_> {
    pub(super) fn ask(&mut self, question: Question) {
        self.open(Screen::Question(question));
    }

    pub(super) fn press_in_question(&mut self, question: Question, button: Button) {
        match button {
            Button::A => {
                self.close();
                self.agree(question);
            }
            Button::B | Button::X => self.close(),
            Button::Y if question == Question::ResumeRound => {
                self.start(Start::Deal(Game::Boggle, None))
            }
            _ => {}
        }
    }

    fn agree(&mut self, question: Question) {
        match question {
            Question::ResumeRound => self.resume(Game::Boggle),
            Question::Replace(start) => self.start(start),
            Question::EndTurn => self.end_turn(),
            Question::WordHint => self.give_word_hint(),
            Question::Assist(aim) => self.help(aim),
            Question::Restart => self.restart_puzzle(),
            Question::TakeBack => self.play_back(None),
            Question::SkipResult(game) => self.count_result(game, None),
            Question::Remove(player) => self.remove_player(player),
            Question::ScoreboardFull => self.open(Screen::Scores(Purpose::MakeRoom)),
            Question::NoSolution | Question::CannotDeal => {}
        }
    }
}
