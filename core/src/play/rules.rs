//! What shared code asks a mode. The defaults are plain Boggle, or for a puzzle plain AcrossWords.

use core::fmt;

use heapless::Vec;

use super::{Game, Kind, Lexicon, Outcome, Seat, Spec, stars};
use crate::across::Level;
use crate::boggle::{Clock, Rolls, Size};
use crate::date::Date;
use crate::dictionary::ListSize;
use crate::line::{Line, text};

pub(super) trait Rules {
    fn title(&self) -> Line;

    /// Its fields of a link, from `game=` on.
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Roll(Size::Four, Rolls::Fair)
    }

    /// Whether the mode alone names the game, as a level's or a day's does.
    fn is_fixed(&self) -> bool {
        self.day().is_some()
    }

    /// The date on the calendar that it is played for.
    fn day(&self) -> Option<Date> {
        None
    }

    fn clock(&self) -> Clock {
        Clock::Untimed
    }

    /// In the order of their turns.
    fn seats(&self) -> Vec<Seat, 4> {
        [Seat::Owner].into()
    }

    fn min_letters(&self, size: Size) -> usize {
        size.min_letters()
    }

    /// Whether tiles show how many of the missing words start on them.
    fn is_to_clear(&self) -> bool {
        false
    }

    /// Whether a hint at `word` would help.
    fn wants(&self, _word: &str) -> bool {
        true
    }

    /// Whether a puzzle's four words are in view.
    fn shows_words(&self) -> bool {
        false
    }

    /// Whether only the words of a puzzle's list win it.
    fn is_strict(&self) -> bool {
        false
    }

    /// What to do, in a few words.
    fn aim(&self, game: &Game, _: &Lexicon<'_>) -> Line {
        match game.spec.kind() {
            Kind::Puzzle => game.label(),
            _ => text!("Find words of {}+ letters", game.min_letters()),
        }
    }

    /// The clue to a word that the deal has hidden.
    fn clue(&self, _word: &str, _: &Lexicon<'_>) -> Line {
        Line::new()
    }

    /// How many of that word's letters have been uncovered.
    fn uncovered(&self, _word: &str, _: &Game) -> usize {
        0
    }

    fn goal(&self, game: &Game) -> Goal {
        match game.spec.kind() {
            Kind::Puzzle => game.puzzle_goal(),
            _ => Goal::points(game),
        }
    }

    /// Says what the result counts for.
    fn credit(&self, game: &Game, outcome: &mut Outcome) {
        if game.spec.kind() == Kind::Round {
            outcome.is_scored = true;
        } else if game.state.is_begun && !game.spec.is_entered() {
            outcome.puzzle = Some((game.puzzle.level(), game.is_won()));
        }
    }

    /// The best thing that happened, if the mode has its own word for it.
    fn verdict(&self, _: &Game) -> Option<Line> {
        None
    }

    /// What to play after this game, which is over.
    fn next(&self, game: &Game) -> Option<Spec> {
        Some(Spec::new(game.spec.mode, game.spec.pack))
    }

    /// Whether it is a later round of the game that `first` names.
    fn goes_on_from(&self, _first: &Spec) -> bool {
        false
    }
}

/// How a mode's games are dealt.
#[derive(Clone, Copy)]
pub(super) enum Recipe<'m> {
    Roll(Size, Rolls),
    Clear,
    /// These letters, which may hide that word.
    Board(&'static str, Option<&'static str>),
    DayBoard(Date),
    /// With missing words of the set of that name.
    Hunt(&'m str),
    Scramble(Level, ListSize),
    /// Four words, and moves that scramble them. No shorter way leads back.
    Puzzle(&'static str, &'static str),
    DayPuzzle(Date),
    Tower,
}

/// How far the player has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Goal {
    pub stars: u8,
    pub progress: u32,
    /// What progress is measured against.
    pub whole: u32,
    /// The progress that earns the next star, if any does.
    pub next_star: Option<u32>,
    /// What it counts: "point" or "word".
    pub unit: &'static str,
    /// Whether the game ends here.
    pub is_reached: bool,
}

impl Goal {
    pub(super) fn stars(stars: u8) -> Self {
        Self {
            stars,
            ..Self::default()
        }
    }

    /// A star for each mark.
    fn marks(progress: u32, marks: [u32; 3], unit: &'static str) -> Self {
        let stars = marks.partition_point(|&mark| mark.max(1) <= progress);
        Self {
            progress,
            whole: marks[2],
            next_star: marks.get(stars).copied(),
            unit,
            ..Self::stars(stars as u8)
        }
    }

    /// A star for each third of `whole`, which ends the game.
    pub(super) fn thirds(progress: u32, whole: u32, unit: &'static str) -> Self {
        // Nothing is reached on a board whose words are still to be counted.
        let progress = if whole == 0 { 0 } else { progress };
        let marks = [1, 2, 3].map(|thirds| (whole * thirds).div_ceil(3));
        let mut goal = Self::marks(progress, marks, unit);
        goal.is_reached = goal.stars == 3;
        goal
    }

    /// Every everyday word.
    pub(super) fn clear(game: &Game) -> Self {
        let all = game.count();
        Self::thirds(all.found.into(), all.total.into(), "word")
    }

    /// Scores that follow the board and the clock.
    pub(super) fn points(game: &Game) -> Self {
        Self::score(game, game.round.score())
    }

    pub(super) fn score(game: &Game, score: u32) -> Self {
        let (round, totals) = (&game.round, game.state.counts.map(|count| count.total));
        let score = if game.count().total == 0 { 0 } else { score };
        let marks = stars::goals(totals, round.board().size(), round.clock());
        Self::marks(score, marks, "point")
    }

    /// A hint costs the third star.
    pub(super) fn less_hints(self, game: &Game) -> Self {
        let stars = self.stars.min(3 - u8::from(game.is_hinted()));
        Self { stars, ..self }
    }
}
