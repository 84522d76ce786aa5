//! A question before something is lost, or a message.

use super::Route;
use crate::{
    app::{
        assist::give_aid,
        bindings::Bindings,
        context::Context,
        nav::Nav,
        page::{Page, Subject},
        progress::is_first_try,
        results::{count_result, has_waiting_result, new_name},
        route::{Aid, Message, Purpose, Question},
        start::{deal, resume, show_puzzle, show_round, start},
    },
    occasion::Occasion,
    save::Game,
};

pub(crate) struct QuestionPage(pub Question);

/// A question as it is put.
pub(crate) struct Wording {
    pub title: &'static str,
    pub detail: &'static str,
    yes: &'static str,
}

impl QuestionPage {
    pub fn open(_: &mut Context<'_>, question: Question) -> Self {
        Self(question)
    }

    pub fn wording(&self, cx: &Context<'_>) -> Wording {
        let cost_of_aid = match cx.data.streak_is_at_stake() {
            true => "This puzzle will stay out of the records, and it ends a streak.",
            false => "This puzzle will then stay out of the records.",
        };
        let is_level = cx.occasion(Game::Boggle).level().is_some();
        let (title, detail, yes) = match self.0 {
            Question::ResumeRound if has_waiting_result(cx, Game::Boggle) => (
                "Carry on?",
                "The last score has no name yet. A new round would lose it.",
                "Resume",
            ),
            Question::ResumeRound if is_first_try(cx, Game::Boggle) => (
                "Carry on?",
                "This is the one try at the day's board that counts.",
                "Resume",
            ),
            Question::ResumeRound => (
                "Carry on?",
                "A round is in hand. A new one would replace it.",
                "Resume",
            ),
            Question::Replace(how) if has_waiting_result(cx, how.game()) => (
                "Lose the result?",
                "The last one has no name yet. Choose Continue to give it one.",
                "Lose it",
            ),
            Question::Replace(how) if is_first_try(cx, how.game()) => (
                "Give up this one?",
                "This is the one try at the day's deal that counts.",
                "Give up",
            ),
            Question::Replace(how) if how.game() == Game::Boggle => (
                "Start again?",
                "The round in hand and its words will be lost.",
                "Start",
            ),
            Question::Replace(_) if cx.data.streak_is_at_stake() => (
                "Give up this one?",
                "You have begun it, so giving up ends a streak.",
                "Give up",
            ),
            Question::Replace(_) => ("Give up this one?", "Its moves will be lost.", "Give up"),
            Question::EndTurn if is_level => (
                "End the level?",
                "You keep its stars, and can try again.",
                "End level",
            ),
            Question::EndTurn if cx.round().seats() > 1 => (
                "End your turn?",
                "You cannot add words after this.",
                "End turn",
            ),
            Question::EndTurn => (
                "End the round?",
                "You will see your score and the words you missed.",
                "End round",
            ),
            Question::WordHint if cx.occasion(Game::Boggle) != Occasion::Free => {
                ("Take a hint?", "It costs the third star.", "Hint")
            }
            Question::WordHint => (
                "Take a hint?",
                "The round will be marked as hinted.",
                "Hint",
            ),
            Question::Assist(Aid::Solve) => ("Solve it for you?", cost_of_aid, "Solve"),
            Question::Assist(Aid::Unveil) => ("Unveil the words?", cost_of_aid, "Unveil"),
            Question::Restart => (
                "Restart?",
                "The tiles go back to where they began.",
                "Restart",
            ),
            Question::SkipResult(_) => ("Skip this result?", "It will go to no player.", "Skip"),
            Question::Remove(..) => (
                "Remove player?",
                "Their scores and stars go for good.",
                "Remove",
            ),
            Question::ScoreboardFull(_) => (
                "Scoreboard full",
                "Remove a player to make room for a new one?",
                "Choose one",
            ),
            Question::NoSolution => (
                "No solution",
                "These letters make no four words that the solver may show.",
                "OK",
            ),
            Question::CannotWin => (
                "Other words",
                "This level cannot be won with these word lists.",
                "OK",
            ),
            Question::PackAbsent => (
                "Needs its pack",
                "This game's word pack is not here. It waits until you start another.",
                "OK",
            ),
            Question::NoRoom => (
                "No room",
                "Ten players have a profile. Remove one to make room.",
                "OK",
            ),
            Question::CannotDeal => (
                "Too few words",
                "This word list cannot make a puzzle at this level.",
                "OK",
            ),
        };
        Wording { title, detail, yes }
    }

    fn agree(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.0 {
            Question::ResumeRound => resume(cx, Game::Boggle),
            Question::Replace(how) => start(cx, how),
            Question::EndTurn => {
                cx.round_mut().end_turn();
                show_round(cx)
            }
            Question::WordHint => Nav::BACK.with(Message::Hint { is_agreed: true }),
            Question::Assist(aid) => give_aid(aid),
            Question::Restart => {
                cx.puzzle_mut().restart();
                show_puzzle(cx)
            }
            Question::SkipResult(game) => count_result(cx, game, None),
            Question::Remove(player, waiting) => {
                cx.data.scoreboard_mut().remove(player);
                // The page under this one was about that player.
                let nav = Nav::back(2);
                match waiting {
                    Some(game) => nav.then(new_name(cx, game)),
                    None => nav,
                }
            }
            Question::ScoreboardFull(game) => {
                Nav::BACK.then(Route::Scores(Purpose::MakeRoom(game)))
            }
            Question::NoSolution
            | Question::CannotDeal
            | Question::CannotWin
            | Question::NoRoom
            | Question::PackAbsent => Nav::BACK,
        }
    }
}

impl Page for QuestionPage {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::new().a(self.wording(cx).yes, Self::agree);
        match self.0 {
            Question::ResumeRound => bindings.y("New", |_, _| deal(Game::Boggle)).back("Back"),
            Question::Remove(..) => bindings.back("Keep"),
            Question::NoSolution
            | Question::CannotDeal
            | Question::CannotWin
            | Question::NoRoom
            | Question::PackAbsent => bindings.back(""),
            _ => bindings.back("Cancel"),
        }
    }

    fn subject(&self) -> Option<Subject> {
        match self.0 {
            Question::EndTurn | Question::WordHint => Some(Subject::Round),
            Question::Assist(_) | Question::Restart => Some(Subject::Puzzle),
            Question::Remove(player, _) => Some(Subject::Player(player)),
            _ => None,
        }
    }
}
