//! A Boggle board in play.

use super::prelude::*;
use crate::{
    app::{
        Pad,
        motion::Motion,
        page::soonest,
        tracer::{Intent, Tracer},
    },
    boggle::Refusal,
    play::{LONG, Scored, Spelling},
    settings::Controls,
};

/// One B too many, this soon after the last, must not recall an old word.
const ERASING_MS: u32 = 600;
const TICKING_SECONDS: u32 = 5;
const REMARK_MS: u32 = 2500;
/// A running clock is saved this often: rarely enough to spare the flash, often enough that switching
/// off wins no time worth having.
const CLOCK_SAVE_MS: u32 = 5000;
/// Longer than the pause between two words of someone who is typing with their head down.
const TIME_UP_STILLNESS_MS: u32 = 1500;
const CHEERED_LETTERS: usize = 7;

#[derive(Default)]
pub(crate) struct Boggle {
    pub tracer: Tracer,
    pub remark: Option<Remark>,
    /// What the last word achieved. It outlasts the remark, until that would have gone.
    pub news: Line,
    remark_left_ms: u32,
    /// Which of the hidden words the word bar is about.
    clue: usize,
    /// When B took a tile back, if that was the last press.
    erased_at: Option<u32>,
}

/// The answer to the last thing that the player did.
#[derive(Clone)]
pub(crate) enum Remark {
    Scored(Spelling, Scored),
    Refused(Spelling, Refusal),
    NotTouching,
    NothingToHint,
}

impl Page for Boggle {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (bindings, tracer) = (Bindings::<Self>::new(), &self.tracer);
        let bindings = if tracer.is_empty() {
            let bindings = bindings.a(cx.for_buttons("Start"), Self::add_tile);
            let bindings = match self.open_clues(cx).count() {
                2.. => bindings.b("Clue", Self::next_clue),
                _ if tracer.can_recall() => bindings.b(cx.for_buttons("Again"), Self::recall),
                _ => bindings.b("", Self::recall),
            };
            bindings.y("Hint", |page, cx| match cx.is_unread() {
                true => Nav::STAY,
                false => page.hint(false, cx),
            })
        } else {
            let (bindings, enter) = match tracer.is_at_word_end() {
                true => (bindings.a("Enter", Self::enter), ""),
                false => (bindings.a("Add", Self::add_tile), "Enter"),
            };
            let bindings = bindings.b("Back", Self::take_back);
            match cx.data.settings().controls {
                Controls::Trace => bindings.y(cx.for_buttons("Diag"), Self::turn_pad),
                Controls::Tap => bindings.y(enter, Self::enter),
            }
        };
        bindings.x("Menu", |_, _| Nav::menu(Menu::Pause))
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        let board = cx.game().round().board();
        match self.tracer.handle(event, &board, cx) {
            Intent::Enter => return self.enter(cx),
            Intent::Offer if self.scores(cx) => return self.enter(cx),
            Intent::Moved => _ = self.begin_move(),
            _ => {}
        }
        match event {
            Event::Rested => return start::once_over(cx),
            Event::HeldB if self.erased_at.is_some() => self.tracer.clear(),
            Event::Tick(millis) => return self.elapse(millis, cx),
            // Another search may have taken the count's place.
            Event::Shown => cx.study(),
            Event::Told(Message::Hint(is_agreed)) => return self.hint(is_agreed, cx),
            Event::Hidden => {
                self.remark = None;
                // The clock is saved as it stands.
                cx.play(|_, _| ());
            }
            Event::Suspend if next_second_in(cx).is_some() => {
                return Nav::menu(Menu::Pause);
            }
            _ => {}
        }
        Nav::STAY
    }

    fn needs_game(&self) -> bool {
        true
    }

    fn wake_in(&self, cx: &Context<'_>) -> Option<u32> {
        let is_saying = self.remark.is_some() || !self.news.is_empty();
        soonest([next_second_in(cx), is_saying.then_some(self.remark_left_ms)])
    }

    fn is_mid_move(&self) -> bool {
        !self.tracer.is_empty()
    }
}

impl Boggle {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    /// The hidden words that are still to find, with their places, from the one that the word bar is about.
    pub fn open_clues<'c>(
        &self,
        cx: &'c Context<'_>,
    ) -> impl Iterator<Item = (usize, &'c str)> + use<'c> {
        let (game, words) = (cx.game(), cx.game().hidden().enumerate());
        let from_own = words.clone().cycle().skip(self.clue).take(words.len());
        from_own.filter(|(_, word)| !game.has_found(word))
    }

    fn next_clue(&mut self, cx: &mut Context<'_>) -> Nav {
        self.begin_move();
        self.clue = self.open_clues(cx).nth(1).map_or(0, |(at, _)| at);
        Nav::STAY
    }

    /// What was said of the last move no longer holds.
    fn begin_move(&mut self) -> &mut Tracer {
        (self.remark, self.erased_at) = (None, None);
        &mut self.tracer
    }

    fn scores(&self, cx: &Context<'_>) -> bool {
        let word = self.tracer.word(&cx.game().round().board());
        cx.game().check(&cx.words, &word).is_ok()
    }

    fn say(&mut self, remark: Remark) {
        (self.remark, self.news, self.remark_left_ms) = (Some(remark), Line::new(), REMARK_MS);
    }

    fn add_tile(&mut self, cx: &mut Context<'_>) -> Nav {
        if !self.begin_move().add_tile(cx) {
            self.say(Remark::NotTouching);
            cx.refuse();
        }
        Nav::STAY
    }

    fn take_back(&mut self, cx: &mut Context<'_>) -> Nav {
        self.begin_move().take_back(&cx.game().round().board());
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
        if cx.tally.is_none() {
            cx.finish_study();
        }
        // Nobody guesses how a d-pad goes diagonally, so the lesson lasts until it has.
        let is_taught = self.tracer.is_typed() || self.tracer.path.diagonals() > 0;
        let word = self.begin_move().enter(&cx.game().round().board());
        let stars = cx.game().goal().stars;
        let (scored, set) = match cx.data.submit(&cx.words, &word) {
            Ok(scored) => scored,
            Err(refusal) => {
                self.say(Remark::Refused(word, refusal));
                cx.refuse();
                return Nav::STAY;
            }
        };
        let (game, letters) = (cx.game(), word.len());
        let is_complete = !scored.is_bonus && game.count_of_length(letters).is_complete();
        let is_cleared = !scored.is_bonus && game.count().is_complete();
        let is_longest = is_complete
            && letters >= 5
            && (letters + 1..=LONG).all(|longer| game.count_of_length(longer).total == 0);
        let news = match set {
            Some(set) if cx.data.collected(cx.player, set) == set.all() => {
                text!("✓ {} done!", set.name())
            }
            Some(set) if cx.pad == Pad::Touch => text!("Wordbook: + {}", set.name()),
            Some(set) => text!("+ {}", set.name()),
            None if scored.was_hidden => line("That's the one!"),
            None if is_cleared => line("Cleared!"),
            None if game.goal().stars > stars => line("A new star!"),
            None if is_longest => line("The longest!"),
            None if is_complete && letters < LONG => text!("All the {letters}s!"),
            None => Line::new(),
        };
        let is_cheered = letters >= CHEERED_LETTERS || scored.was_hidden || is_cleared;
        cx.cue(match news.is_empty() {
            _ if is_cheered => Cue::Cheer,
            true => Cue::Accepted,
            false => Cue::Milestone,
        });
        cx.show(Motion::Score {
            from: self.tracer.cursor,
            points: scored.points,
            is_cheered,
        });
        cx.change_settings(|settings| settings.boggle_taught |= is_taught);
        self.say(Remark::Scored(word, scored));
        self.news = news;
        cx.study();
        start::once_over(cx)
    }

    /// Gives one more tile of a missed word. The first hint of a round has to be agreed to.
    fn hint(&mut self, is_agreed: bool, cx: &mut Context<'_>) -> Nav {
        self.begin_move().clear();
        cx.finish_study();
        let missed = cx.tally.and_then(|tally| tally.missed);
        if cx.game().word_to_hint(missed.as_deref()).is_none() {
            self.say(Remark::NothingToHint);
        } else if is_agreed || cx.game().is_hinted() {
            cx.play(|game, _| game.take_hint(missed.as_deref()));
        } else {
            return Nav::ask(Question::Hint);
        }
        Nav::STAY
    }

    fn elapse(&mut self, millis: u32, cx: &mut Context<'_>) -> Nav {
        self.remark_left_ms = self.remark_left_ms.saturating_sub(millis);
        if self.remark_left_ms == 0 {
            (self.remark, self.news) = (None, Line::new());
        }
        let Some(before) = next_second_in(cx).and(cx.game().round().remaining_ms()) else {
            return Nav::STAY;
        };
        let after = before.saturating_sub(millis);
        if after == 0 {
            // A word that is complete at the buzzer counts.
            cx.finish_study();
            let word = self.tracer.word(&cx.game().round().board());
            cx.data.submit(&cx.words, &word).ok();
            cx.play(|game, _| game.end_turn());
            cx.cue(Cue::TimeUp);
            cx.await_stillness(TIME_UP_STILLNESS_MS);
            return start::show_game(cx);
        }
        if let Some(game) = cx.data.game_mut() {
            game.elapse(millis);
        }
        if after.div_ceil(CLOCK_SAVE_MS) != before.div_ceil(CLOCK_SAVE_MS) {
            cx.play(|_, _| ());
        }
        if after <= 1000 * TICKING_SECONDS && after.div_ceil(1000) != before.div_ceil(1000) {
            cx.cue(Cue::TimeLow);
        }
        Nav::STAY
    }
}

fn next_second_in(cx: &Context<'_>) -> Option<u32> {
    let remaining = cx.game().round().remaining_ms()?;
    (!cx.game().is_over()).then(|| remaining.saturating_sub(1) % 1000 + 1)
}
