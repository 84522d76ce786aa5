//! A question before something is lost, or a message.

use super::prelude::*;
use crate::{across::Puzzle, players::PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    End,
    Hint,
    Solve,
    Unveil,
    Restart,
    Discard,
    Remove(PlayerId),
    /// Whether to end that game in hand, and then what to start.
    PutAway(u32, Option<Spec>),
    /// Whether to go on with that game in hand, as its owner.
    ChangePlayer(u32),
    /// The rest are only told.
    NoSolution,
    CannotDeal,
    WrongBoard,
    PackAbsent,
    SetAbsent,
    Gone,
}

pub(crate) struct QuestionPage(pub Question);

impl QuestionPage {
    pub fn open(cx: &mut Context<'_>, question: Question) -> Self {
        cx.await_reading();
        Self(question)
    }

    /// The title, and the word for yes.
    pub fn wording(&self, cx: &Context<'_>) -> (&'static str, &'static str) {
        match self.0 {
            Question::End if cx.kind() != Kind::Round => ("Give up?", "Give up"),
            Question::End if cx.game().round().seats() > 1 => ("End your turn?", "End turn"),
            Question::End if cx.game().day().is_some() => ("End for the day?", "End round"),
            Question::End => ("End the round?", "End round"),
            Question::Hint => ("Take a hint?", "Hint"),
            Question::Solve => ("Solve it for you?", "Solve"),
            Question::Unveil => ("Unveil the words?", "Unveil"),
            Question::Restart => ("Restart?", "Restart"),
            Question::Discard => ("Leave this?", "Leave"),
            Question::Remove(_) => ("Remove player?", "Remove"),
            Question::PutAway(..) => ("End that game?", "End it"),
            Question::ChangePlayer(_) => ("Change player?", "Change"),
            Question::WrongBoard => ("Wrong board", "OK"),
            Question::NoSolution => ("No solution", "OK"),
            Question::CannotDeal => ("Too few words", "OK"),
            Question::PackAbsent => ("Needs its pack", "OK"),
            Question::SetAbsent => ("No such set", "OK"),
            Question::Gone => ("Played elsewhere", "OK"),
        }
    }

    pub fn detail(&self, cx: &Context<'_>) -> &'static str {
        match self.0 {
            Question::End => match cx.kind() {
                Kind::Puzzle => "You will see the words that were dealt.",
                Kind::Tower => "The run ends on this floor.",
                _ if cx.game().round().seats() > 1 => "You cannot add words after this.",
                _ if cx.game().day().is_some() => "You keep your stars and see the answers.",
                _ => "You will see the words that you missed.",
            },
            Question::Hint if cx.game().spec().is_fixed() => "It costs the third star.",
            Question::Hint => match cx.game().hidden().len() {
                0 => "The round will be marked as hinted.",
                _ => "That word comes back in a later hunt.",
            },
            Question::Solve | Question::Unveil => "This puzzle will then earn no stars.",
            Question::Restart => "The tiles go back to where they began.",
            Question::Discard => "What you have entered will be lost.",
            Question::Remove(_) => "Their scores and stars go for good.",
            Question::PutAway(..) => "It cannot be taken up again.",
            Question::ChangePlayer(_) => "That game's owner will play from now on.",
            Question::WrongBoard => "That game cannot be played on those letters.",
            Question::NoSolution => "These letters make no four words that the solver may show.",
            Question::CannotDeal => "This word list cannot make that puzzle.",
            Question::PackAbsent => "This game's word pack is not here. The game will wait.",
            Question::SetAbsent => "The Wordbook has no set of that name.",
            Question::Gone => "That game has ended in another window.",
        }
    }

    fn agree(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.0 {
            Question::End => {
                cx.finish_study();
                cx.play(|game, _| game.end_turn());
            }
            Question::Unveil => _ = cx.play(|game, _| game.unveil()),
            Question::Restart => _ = cx.play(|game, words| game.turn(words, Puzzle::restart)),
            Question::Solve => return Nav::root(Route::Across).with(Message::Solve),
            Question::Hint => return Nav::BACK.with(Message::Hint(true)),
            Question::Discard => return Nav::back(2),
            Question::Remove(id) => {
                cx.data.remove_player(id);
                // Their menu and their card are under this.
                return Nav::back(3);
            }
            Question::PutAway(id, waiting) => {
                cx.data.put_away(id);
                return waiting.map_or(Nav::BACK, |spec| Nav::root(Route::Dealing(spec)));
            }
            Question::ChangePlayer(id) => {
                let Some(held) = cx.data.held(id) else {
                    return Nav::BACK;
                };
                cx.choose_player(held.owner);
                return start::resume(cx, held);
            }
            _ => return Nav::BACK,
        }
        start::show_game(cx)
    }
}

impl Page for QuestionPage {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (_, yes) = self.wording(cx);
        Bindings::new()
            .a(yes, Self::agree)
            .back(if yes == "OK" { "" } else { "Cancel" })
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        (row == 0).then(|| line(self.wording(cx).1))
    }
}
