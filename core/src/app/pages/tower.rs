//! A floor of the Tower.

use super::prelude::*;
use crate::{
    app::{
        Pad,
        grip::{Grip, Turn},
        motion::Motion,
        tracer::{Intent, Tracer},
    },
    boggle::Cell,
    play::{Game, Lexicon, tower::Phase},
};

#[derive(Default)]
pub(crate) struct Tower {
    pub tracer: Tracer,
    /// While the player slides lines, and does not spell.
    pub grip: Option<Grip>,
    /// The answer to the last word or slide, and whether it is good news.
    pub remark: Option<(Line, bool)>,
}

impl Page for Tower {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (bindings, run) = (Bindings::<Self>::new(), cx.game().run());
        let undo = if run.can_undo() { "Undo" } else { "" };
        let bindings = match self.tracer.is_empty() {
            _ if self.grip.is_some() => {
                let undo = if run.can_undo() { undo } else { "Back" };
                bindings.a("Done", Self::toggle_sliding).b(undo, Self::undo)
            }
            true if run.slides_left() == 0 => bindings
                .a(cx.for_buttons("Start"), Self::add_tile)
                .b(undo, Self::undo),
            true => bindings
                .a(cx.for_buttons("Start"), Self::add_tile)
                .b("Slide", Self::toggle_sliding)
                .y(undo, Self::undo),
            false => match self.tracer.is_at_word_end() {
                true => bindings.a("Enter", Self::enter),
                false => bindings.a("Add", Self::add_tile),
            }
            .b("Back", |page, cx| {
                page.tracer.take_back(&cx.game().run().board());
                Nav::STAY
            })
            .y(cx.for_buttons("Diag"), |page, _| {
                page.tracer.is_turned ^= true;
                Nav::STAY
            }),
        };
        bindings.x("Menu", |_, _| Nav::menu(Menu::Pause))
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let run = *cx.game().run();
        if matches!(event, Event::Typed(_)) {
            self.grip = None;
        }
        match (event, &mut self.grip) {
            (Event::Rested, _) if run.phase() != Phase::Playing => return start::show_game(cx),
            (Event::Hidden | Event::Suspend, Some(_)) => self.grip = None,
            (_, Some(grip)) => {
                let (cursor, was_pointer) = (grip.cursor, grip.is_pointer());
                if let Some(turn) = grip.handle(event, 5) {
                    self.slide(turn, cursor, was_pointer, cx);
                }
            }
            (_, None) => match self.tracer.handle(event, &run.board(), cx) {
                Intent::Enter => return self.enter(cx),
                Intent::Offer if run.check(cx.words.dictionary, &self.tracer.path).is_ok() => {
                    return self.enter(cx);
                }
                Intent::Moved => {
                    self.remark = None;
                    // A typed word takes the way that scores most.
                    if self.tracer.is_typed()
                        && let Some(path) = run.trace(&self.tracer.word(&run.board()))
                        && let Some(&end) = path.cells().last()
                    {
                        (self.tracer.path, self.tracer.cursor) = (path, end);
                    }
                }
                _ => {}
            },
        }
        Nav::STAY
    }

    fn needs_game(&self) -> bool {
        true
    }

    fn is_mid_move(&self) -> bool {
        !self.tracer.is_empty()
    }
}

impl Tower {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    fn refuse(&mut self, reason: &str, cx: &mut Context<'_>) -> Nav {
        self.remark = Some((text!("✗ {reason}"), false));
        cx.refuse();
        Nav::STAY
    }

    fn add_tile(&mut self, cx: &mut Context<'_>) -> Nav {
        self.remark = None;
        if self.tracer.add_tile(cx) {
            Nav::STAY
        } else {
            self.refuse("Not touching", cx)
        }
    }

    fn toggle_sliding(&mut self, _: &mut Context<'_>) -> Nav {
        self.remark = None;
        self.grip = self.grip.is_none().then(|| {
            let mut grip = Grip::default();
            grip.cursor = (self.tracer.cursor.row(), self.tracer.cursor.column());
            grip.latch();
            grip
        });
        Nav::STAY
    }

    fn undo(&mut self, cx: &mut Context<'_>) -> Nav {
        if cx.play(|game, _| game.climb(|run| run.undo())) == Some(true) {
            cx.cue(Cue::Slide);
        }
        (self.grip, self.remark) = (None, None);
        Nav::STAY
    }

    fn slide(
        &mut self,
        Turn { tiles, shift }: Turn,
        from: (u8, u8),
        was_pointer: bool,
        cx: &mut Context<'_>,
    ) {
        let cell = Cell::new(from.0, from.1).unwrap_or_default();
        let slide = |game: &mut Game, words: &Lexicon<'_>| {
            game.climb(|run| run.slide(words.dictionary, cell, shift.is_row, tiles))
        };
        let outcome = if tiles % 5 == 0 {
            Ok(())
        } else {
            cx.play(slide).unwrap_or(Ok(()))
        };
        let Some(grip) = &mut self.grip else { return };
        grip.latch();
        grip.cursor = if outcome.is_ok() { grip.cursor } else { from };
        self.tracer.cursor = Cell::new(grip.cursor.0, grip.cursor.1).unwrap_or_default();
        // A finger makes a whole slide in one pull.
        self.grip.take_if(|_| was_pointer && tiles % 5 != 0);
        match outcome {
            Err(reason) => _ = self.refuse(reason, cx),
            Ok(()) => {
                self.remark = None;
                cx.cue(Cue::Slide);
                cx.show(Motion::Slide { shift, made: 0 });
            }
        }
    }

    fn enter(&mut self, cx: &mut Context<'_>) -> Nav {
        let (board, path) = (cx.game().run().board(), self.tracer.path);
        let word = self.tracer.enter(&board);
        if board.spell(&path) != word.as_str() {
            return self.refuse("Not on the board", cx);
        }
        let worth = cx.game().run().worth(&path);
        let fall = match cx.play(|game, words| game.climb(|run| run.play(words.dictionary, &path)))
        {
            Some(Ok(fall)) => fall,
            Some(Err(reason)) => return self.refuse(reason, cx),
            None => return Nav::STAY,
        };
        let (owner, spec) = (cx.game().state.owner, *cx.game().spec());
        let set = cx.data.note_word(owner, &cx.words, &word, &spec);
        let sum = text!("✓ {}×{} = {}", worth.letters, worth.factor, fall.points);
        // A finger's word is entered as it lifts, before its sum has been read.
        let remark = match (cx.pad, set) {
            (Pad::Touch, Some(_)) => text!("{sum} · Wordbook"),
            (Pad::Touch, None) => sum,
            (_, Some(set)) => text!("+{} · {}", fall.points, set.name()),
            (_, None) => text!("✓ +{}", fall.points),
        };
        self.remark = Some((remark, true));
        let is_cleared = cx.game().run().phase() == Phase::Choosing;
        cx.cue(if is_cleared { Cue::Won } else { Cue::Accepted });
        cx.show(Motion::Fall(fall));
        if fall.is_last && cx.motion().is_none() {
            start::show_game(cx)
        } else {
            Nav::STAY
        }
    }
}
