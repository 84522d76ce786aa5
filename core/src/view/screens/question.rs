//! Questions and messages.

use super::words;
use crate::{
    app::{assist::Aim, question::Question},
    save::Game,
    view::{
        area::Area,
        font::Font,
        painter::{Key, LINE_HEIGHT, Painter},
        scene::{Align, text},
    },
};

const OFF_RECORD: &str = "This puzzle will then stay out of the records.";

impl Painter<'_> {
    pub(super) fn question(&mut self, question: Question) {
        let (title, detail, yes) = match question {
            Question::ResumeRound => {
                let detail = if self.app.has_waiting_result(Game::Boggle) {
                    "The last score has no name yet. A new round would lose it."
                } else {
                    "A round is in hand. A new one would replace it."
                };
                self.dialog("Carry on?", detail);
                return self.legend(&[(Key::A, "Resume"), (Key::Y, "New"), (Key::B, "Back")]);
            }
            Question::NoSolution => {
                return self.message(
                    "No solution",
                    "There is none within five moves, which is as far as the solver looks.",
                );
            }
            Question::CannotDeal => {
                let list = words::list(self.app.data.settings().list);
                return self.message(
                    "Too few words",
                    text!("The {list} list cannot make a puzzle at this level."),
                );
            }
            Question::Replace(start) if self.app.has_waiting_result(start.game()) => (
                "Lose the result?",
                "The last one has no name yet. Choose Continue to give it one.",
                "Lose it",
            ),
            Question::Replace(start) if start.game() == Game::Boggle => (
                "Start again?",
                "The round in hand and its words will be lost.",
                "Start",
            ),
            Question::Replace(_) if self.app.data.streak_is_at_stake() => (
                "Give up this one?",
                "You have begun it, so giving up ends a streak.",
                "Give up",
            ),
            Question::Replace(_) => ("Give up this one?", "Its moves will be lost.", "Give up"),
            Question::EndTurn if self.is_shared_round() => (
                "End your turn?",
                "You cannot add words after this.",
                "End turn",
            ),
            Question::EndTurn => (
                "End the round?",
                "You will see your score and the words you missed.",
                "End round",
            ),
            Question::WordHint => (
                "Take a hint?",
                "The round will be marked as hinted.",
                "Hint",
            ),
            Question::Assist(Aim::Hint) => ("Take a hint?", OFF_RECORD, "Hint"),
            Question::Assist(Aim::Solve) => ("Solve it for you?", OFF_RECORD, "Solve"),
            Question::Assist(Aim::Unveil) => ("Unveil the words?", OFF_RECORD, "Unveil"),
            Question::Restart => (
                "Restart?",
                "The tiles go back to where they began.",
                "Restart",
            ),
            Question::TakeBack => (
                "Too far out",
                "No solution lies within five moves. Take your moves back and solve it from there?",
                "Take back",
            ),
            Question::SkipResult(_) => ("Skip this result?", "It will go to no player.", "Skip"),
            Question::ScoreboardFull => (
                "Scoreboard full",
                "Remove a player to make room for a new one?",
                "Choose one",
            ),
            Question::Remove(player) => {
                let name = self
                    .app
                    .data
                    .scoreboard()
                    .get(player)
                    .map_or("", |player| player.name().as_str());
                self.dialog_about("Remove player?", name, "All their scores go for good.");
                return self.legend(&[(Key::A, "Remove"), (Key::B, "Keep")]);
            }
        };
        self.dialog(title, detail);
        self.legend(&[(Key::A, yes), (Key::B, "Cancel")]);
    }

    fn message(&mut self, title: &str, detail: &str) {
        self.dialog(title, detail);
        self.legend(&[(Key::A, "OK")]);
    }

    /// For a player or a game that another program took away from under this screen.
    pub(super) fn gone(&mut self, detail: &str) {
        self.dialog("Gone", detail);
        self.legend(&[(Key::B, "Back")]);
    }

    pub(super) fn dialog(&mut self, title: &str, detail: &str) {
        self.dialog_about(title, "", detail);
    }

    /// A card in the middle of the screen, as high as its text.
    fn dialog_about(&mut self, title: &str, subject: &str, detail: &str) {
        let line = Area::new(16, 0, 208, LINE_HEIGHT);
        let subject_height = if subject.is_empty() { 0 } else { 26 };
        let height = 68
            + subject_height
            + LINE_HEIGHT * Font::Small.wrap(detail, line.width()).count() as i16;
        let card = Area::new(8, 112 - height / 2, 224, height);
        let line = line.moved(0, card.top + 18);
        self.scene.panel(card, 12, self.palette.surface);
        self.scene.label(
            line,
            Align::Centre,
            Font::Heading,
            self.palette.accent,
            title,
        );
        self.body(line.moved(0, 32), Align::Centre, self.palette.bad, subject);
        self.scene.paragraph(
            line.moved(0, 32 + subject_height),
            Align::Centre,
            self.palette.text,
            detail,
        );
    }
}
