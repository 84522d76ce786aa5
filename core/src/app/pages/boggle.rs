//! The Boggle board in play.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        button::{Step, Target},
        context::Context,
        goal::{Milestone, Scored, Stars, goal},
        nav::Nav,
        page::{Event, Page, Subject, soonest},
        progress::note_stars,
        route::{Menu, Message, Question},
        signals::Cue,
        start::{cannot_win, show_round},
        tracer::{Spelling, Tracer},
    },
    boggle::{Cell, Path, Refusal},
    dictionary::Word,
    save::Game,
    settings::Controls,
};

/// One B too many, this soon after the last, must not recall an old word.
const ERASING_MS: u32 = 600;
const TICKING_SECONDS: u32 = 5;
/// A remark is shown this long, and dimly for the last of it.
const REMARK_MS: u32 = 3000;
const FADE_MS: u32 = 500;
/// The start of another word must not skip the summary.
const CLEARED_STILLNESS_MS: u32 = 800;

#[derive(Default)]
pub(crate) struct Boggle {
    pub tracer: Tracer,
    pub remark: Option<Remark>,
    /// It outlasts the remark on the word that reached it, until that would have faded.
    pub milestone: Option<Milestone>,
    /// A word that the tally is still to count.
    uncounted: Option<Scored>,
    remark_left_ms: u32,
    pub hint: Option<Hint>,
    /// A hint was asked for while the words were being counted, and agreed to or not.
    wanted_hint: Option<bool>,
    /// When B took a tile back, if that was the last press.
    erased_at: Option<u32>,
    /// While the pointer is down on a tile: whether letting go enters the word.
    drag: Option<bool>,
}

/// The answer to the last thing that the player did.
#[derive(Clone)]
pub(crate) enum Remark {
    Scored {
        word: Spelling,
        points: u32,
        is_bonus: bool,
    },
    Refused(Spelling, Refusal),
    NotTouching,
    NothingToHint,
}

#[derive(Clone, Copy)]
pub(crate) struct Hint {
    pub word: Word,
    pub path: Path,
    pub tiles_shown: usize,
}

impl Page for Boggle {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        let tracer = &self.tracer;
        let bindings = if tracer.is_empty() {
            bindings
                .a("Start", Self::add_tile)
                .b(if tracer.can_recall() { "Again" } else { "" }, Self::recall)
                .y("Hint", |page, cx| page.hint(false, cx))
        } else {
            let (bindings, enter) = match tracer.is_at_word_end() {
                true => (bindings.a("Enter", Self::enter), ""),
                false => (bindings.a("Add", Self::add_tile), "Enter"),
            };
            let bindings = bindings.b("Back", Self::take_back);
            match cx.data.settings().controls {
                Controls::Trace => bindings.y("Diag", Self::turn_pad),
                Controls::Tap => bindings.y(enter, Self::enter),
            }
        };
        bindings.x("Menu", |_, _| pause())
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Step(step) => self.step(step, cx),
            Event::HeldB if self.erased_at.is_some() => self.tracer.clear(),
            Event::Typed(' ' | ',' | ';') if self.tracer.is_empty() => {}
            Event::Typed(' ' | ',' | ';') => return self.enter(cx),
            Event::Typed(character) => self.begin_move().type_char(
                &cx.round().board(),
                character,
                cx.dictionary.alphabet(),
            ),
            Event::Pointed(Target::Tile { row, column }) => self.point_at(cell(row, column), cx),
            Event::Dragged(Target::Tile { row, column }) => self.drag_over(cell(row, column), cx),
            Event::Lifted if self.drag.take() == Some(true) && !self.tracer.is_empty() => {
                return self.enter(cx);
            }
            Event::Tick(millis) => return self.elapse(millis, cx),
            Event::Searched(_) if !cx.searches.is_busy() => return self.take_tally(cx),
            // Another search may have taken the count's place.
            Event::Shown => cx.count_words(),
            Event::Told(Message::Hint { is_agreed }) => return self.hint(is_agreed, cx),
            Event::Hidden => {
                (self.remark, self.wanted_hint, self.drag) = (None, None, None);
                cx.round_mut().save_clock();
            }
            Event::Suspend if next_second_in(cx).is_some() => return pause(),
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Round)
    }

    fn wake_in(&self, cx: &Context<'_>) -> Option<u32> {
        let fade = (self.remark.is_some() || self.milestone.is_some()).then(|| {
            match self.is_remark_fading() {
                true => self.remark_left_ms,
                false => self.remark_left_ms - FADE_MS,
            }
        });
        soonest([next_second_in(cx), fade])
    }

    fn is_mid_move(&self) -> bool {
        !self.tracer.is_empty()
    }
}

impl Boggle {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    pub fn is_remark_fading(&self) -> bool {
        self.remark_left_ms <= FADE_MS
    }

    /// What was said of the last move no longer holds.
    fn begin_move(&mut self) -> &mut Tracer {
        (self.remark, self.erased_at) = (None, None);
        &mut self.tracer
    }

    fn say(&mut self, remark: Remark) {
        (self.remark, self.milestone, self.remark_left_ms) = (Some(remark), None, REMARK_MS);
    }

    fn step(&mut self, step: Step, cx: &mut Context<'_>) {
        let (tracer, board) = (self.begin_move(), cx.round().board());
        if tracer.is_empty() || cx.data.settings().controls == Controls::Tap {
            tracer.roam(&board, step);
        } else if tracer.extend(&board, step, cx.now, cx.data.options().diagonal.millis()) {
            cx.cue(Cue::Step);
        }
    }

    fn add_tile(&mut self, cx: &mut Context<'_>) -> Nav {
        let tracer = self.begin_move();
        if tracer.add(tracer.cursor) {
            cx.cue(Cue::Step);
        } else {
            self.say(Remark::NotTouching);
            cx.cue(Cue::Refused);
        }
        Nav::STAY
    }

    fn take_back(&mut self, cx: &mut Context<'_>) -> Nav {
        self.begin_move().take_back(&cx.round().board());
        self.erased_at = Some(cx.now);
        Nav::STAY
    }

    fn recall(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.erased_at {
            Some(at) if cx.now.wrapping_sub(at) < ERASING_MS => self.erased_at = Some(cx.now),
            _ => self.begin_move().recall(),
        }
        Nav::STAY
    }

    fn turn_pad(&mut self, _: &mut Context<'_>) -> Nav {
        self.begin_move().is_turned ^= true;
        Nav::STAY
    }

    fn enter(&mut self, cx: &mut Context<'_>) -> Nav {
        let (word, dictionary) = (self.begin_move().enter(&cx.round().board()), cx.dictionary);
        let stars = cx
            .searches
            .tally
            .as_ref()
            .map(|tally| Stars::of(cx.round(), tally).earned);
        match cx.round_mut().submit(&dictionary, &word) {
            Ok(points) => {
                self.hint.take_if(|hint| *hint.word == *word);
                let is_bonus = cx.is_bonus(&word);
                self.uncounted = Some(Scored {
                    letters: word.len(),
                    is_bonus,
                    stars_before: stars.unwrap_or(0),
                });
                self.say(Remark::Scored {
                    word,
                    points,
                    is_bonus,
                });
                cx.count_words();
                cx.change_options(|options| options.needs_coaching = false);
                cx.cue(Cue::Accepted);
            }
            Err(refusal) => {
                self.say(Remark::Refused(word, refusal));
                cx.cue(Cue::Refused);
            }
        }
        Nav::STAY
    }

    fn take_tally(&mut self, cx: &mut Context<'_>) -> Nav {
        let (round, Some(tally)) = (cx.round(), &cx.searches.tally) else {
            return Nav::STAY;
        };
        let (stars, occasion) = (Stars::of(round, tally), round.terms.outset.occasion);
        if occasion.goal().is_some() && tally.reach < stars.marks[2] {
            cx.data.discard_round();
            return cannot_win(occasion);
        }
        if goal(round).is_some() && stars.next_in().is_none() {
            cx.round_mut().end_turn();
            cx.cue(Cue::Won);
            cx.await_stillness(CLEARED_STILLNESS_MS);
            return show_round(cx);
        }
        if let Some(word) = self.uncounted.take()
            && let Some(milestone) = Milestone::reached(word, round, tally)
        {
            self.milestone = Some(milestone).filter(|_| self.remark_left_ms > 0);
            note_stars(cx, stars.earned);
            cx.cue(if milestone == Milestone::Cleared {
                Cue::Won
            } else {
                Cue::Milestone
            });
        }
        self.wanted_hint
            .take()
            .map_or(Nav::STAY, |is_agreed| self.hint(is_agreed, cx))
    }

    /// Clicks spell a word tile by tile, and a second click on its end enters it.
    fn point_at(&mut self, cell: Cell, cx: &mut Context<'_>) {
        let tracer = self.begin_move();
        let enters_word = matches!(tracer.path.cells(), [_, .., end] if *end == cell);
        if !enters_word {
            if !tracer.add(cell) {
                tracer.clear();
                tracer.add(cell);
            }
            cx.cue(Cue::Step);
        }
        self.drag = Some(enters_word);
    }

    fn drag_over(&mut self, cell: Cell, cx: &mut Context<'_>) {
        let Some(enters_word) = &mut self.drag else {
            return;
        };
        if matches!(self.tracer.path.cells(), [.., before, _] if *before == cell) {
            self.tracer.take_back(&cx.round().board());
        } else if self.tracer.add(cell) {
            cx.cue(Cue::Step);
        } else {
            return;
        }
        *enters_word = self.tracer.path.cells().len() > 1;
    }

    /// Gives one more tile of a missed word. The first hint of a round has to be agreed to.
    fn hint(&mut self, is_agreed: bool, cx: &mut Context<'_>) -> Nav {
        self.begin_move();
        if self.hint.is_none() {
            let Some(tally) = cx.searches.tally.filter(|_| !cx.searches.is_busy()) else {
                self.wanted_hint = Some(is_agreed);
                return Nav::STAY;
            };
            let board = cx.round().board();
            let hint = |word: Word| {
                Some(Hint {
                    word,
                    path: board.trace(&word)?,
                    tiles_shown: 0,
                })
            };
            match tally.missed.and_then(hint) {
                None => self.say(Remark::NothingToHint),
                Some(_) if !is_agreed && !cx.round().is_hinted() => {
                    return Nav::open(Route::Question(Question::WordHint));
                }
                hint => self.hint = hint,
            }
        }
        if let Some(hint) = &mut self.hint {
            hint.tiles_shown = hint.path.cells().len().min(hint.tiles_shown + 1);
            self.tracer.clear();
            cx.round_mut().mark_hinted();
        }
        Nav::STAY
    }

    fn elapse(&mut self, millis: u32, cx: &mut Context<'_>) -> Nav {
        self.remark_left_ms = self.remark_left_ms.saturating_sub(millis);
        if self.remark_left_ms == 0 {
            (self.remark, self.milestone) = (None, None);
        }
        let Some(before) = next_second_in(cx).and(cx.round().remaining_ms()) else {
            return Nav::STAY;
        };
        let seconds = before.saturating_sub(millis).div_ceil(1000);
        if seconds == 0 {
            // A word that is complete at the buzzer counts.
            let (word, dictionary) = (self.tracer.word(&cx.round().board()), cx.dictionary);
            let last_points = cx.round_mut().submit(&dictionary, &word).ok();
            cx.round_mut().end_turn();
            cx.cue(Cue::TimeUp);
            return Nav::root(Route::TimeUp(last_points));
        }
        cx.round_mut().elapse(millis);
        if seconds <= TICKING_SECONDS && seconds != before.div_ceil(1000) {
            cx.cue(Cue::TimeLow);
        }
        Nav::STAY
    }
}

fn pause() -> Nav {
    Nav::open(Route::Menu(Menu::Pause(Game::Boggle)))
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).expect("a tile's target is on the board")
}

fn next_second_in(cx: &Context<'_>) -> Option<u32> {
    let remaining = cx
        .round()
        .remaining_ms()
        .filter(|_| !cx.round().is_over())?;
    Some(remaining.saturating_sub(1) % 1000 + 1)
}
