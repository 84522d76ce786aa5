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

    /// The title, the word for yes, and the detail.
    #[rustfmt::skip]
    pub fn wording(&self, cx: &Context<'_>) -> [&'static str; 3] {
        use Question::*;
        match self.0 {
            End if cx.kind() == Kind::Puzzle => ["Give up?", "Give up", "You will see the words that were dealt."],
            End if cx.kind() == Kind::Tower => ["Give up?", "Give up", "The run ends on this floor."],
            End if cx.game().round().seats() > 1 => ["End your turn?", "End turn", "You cannot add words after this."],
            End if cx.game().day().is_some() => ["End for the day?", "End round", "You keep your stars and see the answers."],
            End => ["End the round?", "End round", "You will see the words that you missed."],
            Hint if cx.game().spec().is_fixed() => ["Take a hint?", "Hint", "It costs the third star."],
            Hint if cx.game().hidden().len() > 0 => ["Take a hint?", "Hint", "That word comes back in a later hunt."],
            Hint => ["Take a hint?", "Hint", "The round will be marked as hinted."],
            Solve => ["Solve it for you?", "Solve", "This puzzle will then earn no stars."],
            Unveil => ["Unveil the words?", "Unveil", "This puzzle will then earn no stars."],
            Restart => ["Restart?", "Restart", "The tiles go back to where they began."],
            Discard => ["Leave this?", "Leave", "What you have entered will be lost."],
            Remove(_) => ["Remove player?", "Remove", "Their scores and stars go for good."],
            PutAway(..) => ["End that game?", "End it", "It cannot be taken up again."],
            ChangePlayer(_) => ["Change player?", "Change", "That game's owner will play from now on."],
            WrongBoard => ["Wrong board", "OK", "That game cannot be played on those letters."],
            NoSolution => ["No solution", "OK", "These letters make no four words that the solver may show."],
            CannotDeal => ["Too few words", "OK", "This word list cannot make that puzzle."],
            PackAbsent => ["Needs its pack", "OK", "This game's word pack is not here. The game will wait."],
            SetAbsent => ["No such set", "OK", "The Wordbook has no set of that name."],
            Gone => ["Played elsewhere", "OK", "That game has ended in another window."],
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
        let [_, yes, _] = self.wording(cx);
        Bindings::new()
            .a(yes, Self::agree)
            .back(if yes == "OK" { "" } else { "Cancel" })
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        (row == 0).then(|| line(self.wording(cx)[1]))
    }
}
