//! Help with an AcrossWords puzzle: hints, unveiling and auto-solve.

use core::task::Poll;

use super::{App, Button, job::Job, question::Question, screen::Screen};
use crate::across::{Puzzle, Rotation, Solution, Solver, WayBack};

/// Long enough to read a move and see the board after it.
const MOVE_MS: u32 = 1400;
/// There may be a thousand of the player's own moves to take back.
const TAKE_BACK_MS: u32 = 300;
const FIRST_MOVE_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Hint,
    Solve,
    Unveil,
}

/// One step towards a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Rotate(Rotation),
    Undo,
    Restart,
}

impl Advice {
    /// What is left of the advice once the player has made `made`.
    pub(super) fn after(self, made: Rotation) -> Option<Self> {
        match self {
            Self::Rotate(wanted) if wanted.line() == made.line() => {
                Rotation::new(made.line(), (4 + wanted.distance() - made.distance()) % 4)
                    .map(Self::Rotate)
            }
            _ => None,
        }
    }

    /// The next step of a sure way back to a solution, if there is one.
    fn way_back(puzzle: &Puzzle) -> Option<Self> {
        match puzzle.way_back() {
            WayBack::Undo(_) => Some(Self::Undo),
            WayBack::Restart => Some(Self::Restart),
            WayBack::Unscramble(rotation) => Some(Self::Rotate(rotation)),
            // Entered letters have no dealt words to go to, but a par proves their start solvable.
            _ if puzzle.par().is_some() && puzzle.moves() > 0 => Some(if puzzle.can_undo() {
                Self::Undo
            } else {
                Self::Restart
            }),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Playback {
    /// `None` follows the way back.
    pub solution: Option<Solution>,
    pub steps_taken: usize,
    pub last_step: Option<Advice>,
    pub(super) wait_ms: u32,
}

pub(super) struct Search<'a> {
    solver: Solver<'a>,
    /// `None` runs unseen, only to learn the par of an entered board.
    aim: Option<Aim>,
    is_from_start: bool,
}

pub(super) struct Outcome {
    solution: Option<Solution>,
    aim: Option<Aim>,
    is_from_start: bool,
}

impl Search<'_> {
    pub fn step(&mut self) -> Poll<Outcome> {
        let Self {
            aim, is_from_start, ..
        } = *self;
        self.solver.step().map(|solution| Outcome {
            solution,
            aim,
            is_from_start,
        })
    }

    pub fn percent(&self) -> u8 {
        self.solver.progress()
    }
}

impl App<'_> {
    pub(super) fn ask_for_help(&mut self, aim: Aim) {
        match self.data.puzzle() {
            Some(puzzle) if aim == Aim::Unveil && puzzle.words().is_none() => {}
            Some(puzzle) if super::across::is_on_record(puzzle) => self.ask(Question::Assist(aim)),
            _ => self.help(aim),
        }
    }

    pub(super) fn help(&mut self, aim: Aim) {
        self.go_to(Screen::Across);
        if aim == Aim::Unveil {
            self.mark_assisted();
            self.open(Screen::Unveiled);
        } else {
            self.across.percent = 0;
            self.search(Some(aim));
            self.open(Screen::Thinking);
        }
    }

    pub(super) fn find_missing_par(&mut self) {
        if self
            .data
            .puzzle()
            .is_some_and(|puzzle| puzzle.par().is_none() && puzzle.moves() == 0)
        {
            self.search(None);
        }
    }

    fn search(&mut self, aim: Option<Aim>) {
        self.begin_job(|app| {
            let puzzle = app.data.puzzle()?;
            Some(Job::Solve(Search {
                solver: Solver::new(app.dictionary, puzzle.list(), puzzle.board()),
                aim,
                is_from_start: puzzle.moves() == 0,
            }))
        });
    }

    fn mark_assisted(&mut self) {
        if let Some(puzzle) = self.data.puzzle_mut() {
            puzzle.mark_assisted();
        }
    }

    pub(super) fn show_progress(&mut self, percent: u8) {
        // Coarse steps leave the time to the search rather than to drawing.
        let percent = percent - percent % 5;
        if self.stack.top() == Screen::Thinking
            && core::mem::replace(&mut self.across.percent, percent) != percent
        {
            self.touch();
        }
    }

    pub(super) fn take_solution(
        &mut self,
        Outcome {
            solution,
            aim,
            is_from_start,
        }: Outcome,
    ) {
        let Some(puzzle) = self.data.puzzle_mut() else {
            return;
        };
        if is_from_start
            && puzzle.par().is_none()
            && let Some(solution) = solution
        {
            puzzle.set_par(solution.moves().len() as u8);
        }
        let Some(aim) = aim else { return };
        let next = match solution {
            Some(solution) => solution.moves().first().copied().map(Advice::Rotate),
            None => Advice::way_back(puzzle),
        };
        self.go_to(Screen::Across);
        match (aim, next) {
            (_, None) => self.ask(Question::NoSolution),
            (Aim::Hint, _) => {
                self.mark_assisted();
                self.across.advice = next;
            }
            _ if solution.is_some() => self.play_back(solution),
            _ => self.ask(Question::TakeBack),
        }
    }

    pub(super) fn play_back(&mut self, solution: Option<Solution>) {
        self.mark_assisted();
        self.across.advice = None;
        self.across.playback = Playback {
            solution,
            wait_ms: FIRST_MOVE_MS,
            ..Playback::default()
        };
        self.open(Screen::Playback);
    }

    pub(super) fn run_playback(&mut self, elapsed_ms: u32) {
        let playback = &mut self.across.playback;
        playback.wait_ms = playback.wait_ms.saturating_sub(elapsed_ms);
        if playback.wait_ms == 0 {
            self.play_next_step();
        }
    }

    fn play_next_step(&mut self) {
        let is_solved = self.across.is_solved();
        let playback = &mut self.across.playback;
        let step = match playback.solution {
            _ if is_solved => None,
            Some(solution) => solution
                .moves()
                .get(playback.steps_taken)
                .copied()
                .map(Advice::Rotate),
            None => self.data.puzzle().and_then(Advice::way_back),
        };
        let Some(step) = step else {
            return if is_solved {
                self.close()
            } else {
                self.help(Aim::Solve)
            };
        };
        playback.steps_taken += 1;
        playback.last_step = Some(step);
        playback.wait_ms = if step == Advice::Undo {
            TAKE_BACK_MS
        } else {
            MOVE_MS
        };
        match step {
            Advice::Rotate(rotation) => self.rotate(rotation),
            Advice::Undo => self.step_through_history(Puzzle::undo),
            Advice::Restart => self.back_to_start(),
        }
        self.touch();
    }

    pub(super) fn press_in_playback(&mut self, button: Button) {
        match button {
            Button::A => self.play_next_step(),
            Button::B | Button::X => self.close(),
            _ => {}
        }
    }

    pub(super) fn press_while_thinking(&mut self, button: Button) {
        if matches!(button, Button::B | Button::X) {
            self.job = None;
            self.close();
        }
    }

    pub(super) fn press_in_unveiled(&mut self, button: Button) {
        if matches!(button, Button::A | Button::B | Button::X) {
            self.close();
        }
    }
}
