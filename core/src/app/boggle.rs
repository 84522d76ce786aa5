//! A round of Boggle, from the first press to its summary.

use super::{
    App, Button, Cue,
    job::Job,
    question::Question,
    screen::Screen,
    survey::{Survey, Tally, is_listable},
    tracer::Tracer,
};
use crate::{
    boggle::{Board, Path, Refusal, Round},
    dictionary::Word,
    save::Game,
    settings::Controls,
};

const CLEAR_HOLD_MS: u32 = 500;
/// One B too many, this soon after the last, must not recall an old word.
const ERASING_MS: u32 = 600;
const TICKING_SECONDS: u32 = 5;
/// A player racing the clock is still pressing when it runs out.
const TIME_UP_DEAF_MS: u32 = 800;
pub(crate) const FOUND_ROWS: usize = 6;

#[derive(Default)]
pub(crate) struct BogglePlay {
    pub tracer: Tracer,
    pub remark: Option<Remark>,
    pub hint: Option<Hint>,
    /// `None` until the board has been surveyed.
    pub tally: Option<Tally>,
    /// When B took a tile back, if that was the last press.
    erased_at: Option<u32>,
    wants_hint: bool,
}

/// The answer to the last thing that the player did.
#[derive(Clone, Copy)]
pub(crate) enum Remark {
    Scored(Word, u32),
    Refused(Word, Refusal),
    NotTouching,
    NothingToHint,
}

#[derive(Clone, Copy)]
pub(crate) struct Hint {
    pub word: Word,
    pub path: Path,
    pub tiles_shown: usize,
}

/// The words of the player whose turn it is, newest first.
pub(crate) fn own_words(round: &Round) -> impl Iterator<Item = &str> {
    let words = round.words().rev();
    words
        .filter(|(_, finders)| finders.contains(round.seat()))
        .map(|(word, _)| word)
}

impl App<'_> {
    /// Opens the screen that the round in hand has reached.
    pub(super) fn show_round(&mut self) {
        self.boggle = BogglePlay::default();
        self.survey_board();
        let Some(round) = self.data.round() else {
            return self.go_to_title();
        };
        let is_fresh_turn = round.seats() > 1 && own_words(round).next().is_none();
        self.go_to(match round.is_over() {
            true => Screen::Summary,
            false if is_fresh_turn => Screen::Handover,
            false => Screen::Boggle,
        });
    }

    fn survey_board(&mut self) {
        self.begin_job(|app| Some(Job::Survey(Survey::new(app.dictionary, app.data.round()?))));
    }

    pub(super) fn take_tally(&mut self, tally: Tally) {
        self.boggle.tally = Some(tally);
        if core::mem::take(&mut self.boggle.wants_hint)
            && let Some(round) = self.data.round_mut()
        {
            let hint = |word: Word| {
                Some(Hint {
                    word,
                    path: round.board().trace(&word)?,
                    tiles_shown: 1,
                })
            };
            self.boggle.hint = tally.missed.and_then(hint);
            match self.boggle.hint {
                Some(_) => round.mark_hinted(),
                None => self.boggle.remark = Some(Remark::NothingToHint),
            }
        }
    }

    pub(super) fn board(&self) -> Option<Board> {
        self.data.round().map(Round::board)
    }

    pub(super) fn press_in_boggle(&mut self, button: Button) {
        let Some(board) = self.board() else {
            return self.go_to_title();
        };
        self.boggle.remark = None;
        let is_still_erasing = self
            .boggle
            .erased_at
            .take()
            .is_some_and(|at| self.now.wrapping_sub(at) < ERASING_MS);
        let tracer = &mut self.boggle.tracer;
        let is_tapping = self.data.settings().controls == Controls::Tap;
        match (button, button.step()) {
            (_, Some(step)) if tracer.is_empty() || is_tapping => tracer.roam(&board, step),
            (_, Some(step)) => {
                if tracer.extend(&board, step, self.now) {
                    self.cue(Cue::Step);
                }
            }
            (Button::A, _) if tracer.is_at_word_end() => self.enter_word(),
            (Button::A, _) => self.add_cursor_tile(),
            (Button::B, _) if tracer.is_empty() && is_still_erasing => {
                self.boggle.erased_at = Some(self.now)
            }
            (Button::B, _) if tracer.is_empty() => tracer.recall(),
            (Button::B, _) => {
                tracer.take_back(&board);
                self.boggle.erased_at = Some(self.now);
                self.held.long_press = Some((Button::B, CLEAR_HOLD_MS));
            }
            (Button::Y, _) if tracer.is_empty() => self.ask_for_word_hint(),
            (Button::Y, _) if is_tapping => self.enter_word(),
            (Button::Y, _) => tracer.is_turned ^= true,
            _ => self.pause(Game::Boggle),
        }
    }

    fn add_cursor_tile(&mut self) {
        let tracer = &mut self.boggle.tracer;
        if tracer.add(tracer.cursor) {
            self.cue(Cue::Step);
        } else {
            self.boggle.remark = Some(Remark::NotTouching);
            self.cue(Cue::Refused);
        }
    }

    pub(super) fn type_in_boggle(&mut self, character: char) {
        if character.is_ascii_alphabetic()
            && let Some(board) = self.board()
        {
            self.boggle.remark = None;
            self.boggle
                .tracer
                .type_letter(&board, character.to_ascii_lowercase() as u8);
        } else if character == ' ' && !self.boggle.tracer.is_empty() {
            self.enter_word();
        }
    }

    pub(super) fn enter_word(&mut self) {
        let Some(round) = self.data.round_mut() else {
            return;
        };
        let play = &mut self.boggle;
        let word = play.tracer.enter(&round.board());
        match round.submit(&self.dictionary, &word) {
            Ok(points) => {
                play.remark = Some(Remark::Scored(word, points));
                play.hint.take_if(|hint| hint.word == word);
                let is_counted = self
                    .dictionary
                    .lookup(&word)
                    .is_some_and(|entry| entry.is_common() && is_listable(round, &word, entry));
                if is_counted && let Some(tally) = &mut play.tally {
                    tally.note_found(&word);
                }
                // A survey under way may already have passed this word as missed.
                if self.is_busy() {
                    self.survey_board();
                }
                self.cue(Cue::Accepted);
            }
            Err(refusal) => {
                play.remark = Some(Remark::Refused(word, refusal));
                self.cue(Cue::Refused);
            }
        }
    }

    pub(super) fn ask_for_word_hint(&mut self) {
        if self.data.round().is_some_and(Round::is_hinted) {
            self.give_word_hint();
        } else {
            self.ask(Question::WordHint);
        }
    }

    pub(super) fn give_word_hint(&mut self) {
        self.go_to(Screen::Boggle);
        self.boggle.remark = None;
        self.boggle.tracer.clear();
        if let Some(hint) = &mut self.boggle.hint {
            hint.tiles_shown = hint.path.cells().len().min(hint.tiles_shown + 1);
        } else {
            self.boggle.wants_hint = true;
            self.survey_board();
        }
    }

    pub(super) fn end_turn(&mut self) {
        if let Some(round) = self.data.round_mut() {
            round.end_turn();
        }
        self.show_round();
    }

    pub(super) fn clock_is_running(&self) -> bool {
        self.next_second_in().is_some()
    }

    /// The clock runs only while the board is in view.
    pub(super) fn next_second_in(&self) -> Option<u32> {
        let round = self
            .data
            .round()
            .filter(|round| self.stack.top() == Screen::Boggle && !round.is_over())?;
        Some(round.remaining_ms()?.saturating_sub(1) % 1000 + 1)
    }

    pub(super) fn run_clock(&mut self, elapsed_ms: u32) {
        let Some(round) = self.data.round_mut() else {
            return;
        };
        let before = round.remaining_ms().unwrap_or(0);
        round.elapse(elapsed_ms);
        match before.saturating_sub(elapsed_ms).div_ceil(1000) {
            0 => {
                self.show_round();
                self.held.deaf_ms = TIME_UP_DEAF_MS;
                self.cue(Cue::TimeUp);
            }
            seconds if seconds == before.div_ceil(1000) => {}
            seconds => {
                self.touch();
                if seconds <= TICKING_SECONDS {
                    self.cue(Cue::TimeLow);
                }
            }
        }
    }

    pub(super) fn press_in_handover(&mut self, button: Button) {
        match button {
            Button::A => self.go_to(Screen::Boggle),
            Button::B | Button::X => self.go_to_title(),
            _ => {}
        }
    }

    pub(super) fn press_in_found(&mut self, button: Button) {
        let words = self
            .data
            .round()
            .map_or(0, |round| own_words(round).count());
        match button.step() {
            Some((down, right)) => {
                self.stack
                    .steer((down + right, 0), words.div_ceil(FOUND_ROWS), 0)
            }
            None if button == Button::Y => {}
            None => self.close(),
        }
    }

    pub(super) fn press_in_summary(&mut self, button: Button) {
        match button {
            Button::A => self.ask_for_name(Game::Boggle),
            Button::Y => self.open_review(),
            Button::B | Button::X => self.go_to_title(),
            _ => {}
        }
    }
}
