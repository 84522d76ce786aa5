//! A question before something is lost, or a message.

use super::prelude::*;
use crate::{
    app::{nav::Message, start},
    play::{Kind, Spec},
    players::PlayerId,
};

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
    /// The rest are only told.
    NoSolution,
    CannotDeal,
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

    /// The title, the detail, and the word for yes.
    pub fn wording(&self, cx: &Context<'_>) -> [&'static str; 3] {
        const OFF_THE_RECORD: &str = "This puzzle will then earn no stars.";
        match self.0 {
            Question::End => match cx.game().spec().kind() {
                Kind::Puzzle => [
                    "Give up?",
                    "You will see the words that were dealt.",
                    "Give up",
                ],
                Kind::Tower => ["Give up?", "The run ends on this floor.", "Give up"],
                _ if cx.game().round().seats() > 1 => [
                    "End your turn?",
                    "You cannot add words after this.",
                    "End turn",
                ],
                _ if cx.game().day().is_some() => [
                    "End for the day?",
                    "You keep your stars and see the answers.",
                    "End round",
                ],
                _ => [
                    "End the round?",
                    "You will see the words that you missed.",
                    "End round",
                ],
            },
            Question::Hint if cx.game().spec().is_fixed() => {
                ["Take a hint?", "It costs the third star.", "Hint"]
            }
            Question::Hint if cx.game().hidden().len() > 0 => [
                "Take a hint?",
                "That word comes back in a later hunt.",
                "Hint",
            ],
            Question::Hint => [
                "Take a hint?",
                "The round will be marked as hinted.",
                "Hint",
            ],
            Question::Solve => ["Solve it for you?", OFF_THE_RECORD, "Solve"],
            Question::Unveil => ["Unveil the words?", OFF_THE_RECORD, "Unveil"],
            Question::Restart => [
                "Restart?",
                "The tiles go back to where they began.",
                "Restart",
            ],
            Question::Discard => [
                "Leave this?",
                "What you have entered will be lost.",
                "Leave",
            ],
            Question::Remove(_) => [
                "Remove player?",
                "Their scores and stars go for good.",
                "Remove",
            ],
            Question::PutAway(..) => ["End that game?", "It cannot be taken up again.", "End it"],
            Question::NoSolution => [
                "No solution",
                "These letters make no four words that the solver may show.",
                "OK",
            ],
            Question::CannotDeal => [
                "Too few words",
                "This word list cannot make that puzzle.",
                "OK",
            ],
            Question::PackAbsent => [
                "Needs its pack",
                "This game's word pack is not here. The game will wait.",
                "OK",
            ],
            Question::SetAbsent => ["No such set", "The Wordbook has no set of that name.", "OK"],
            Question::Gone => [
                "Played elsewhere",
                "That game has ended in another window.",
                "OK",
            ],
        }
    }

    fn agree(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.0 {
            Question::End => {
                cx.finish_study();
                cx.play(|game, _| game.end_turn());
            }
            Question::Unveil => _ = cx.play(|game, _| game.unveil()),
            Question::Restart => {
                _ = cx.play(|game, words| game.turn(words, |puzzle| puzzle.restart()))
            }
            Question::Solve => return Nav::root(Route::Across).with(Message::Solve),
            Question::Hint => return Nav::BACK.with(Message::Hint { is_agreed: true }),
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
            _ => return Nav::BACK,
        }
        start::show_game(cx)
    }
}

impl Page for QuestionPage {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let [.., yes] = self.wording(cx);
        Bindings::new()
            .a(yes, Self::agree)
            .back(if yes == "OK" { "" } else { "Cancel" })
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        (row == 0).then(|| line(self.wording(cx)[2]))
    }
}
