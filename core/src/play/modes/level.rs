//! A level of the journey.

use core::fmt;

use heapless::Vec;

use crate::across::{self, Deal, Rotation};
use crate::boggle::{Clock, Size, points};
use crate::deal::Origin;
use crate::dictionary::ListSize;
use crate::line::{Line, line, text};
use crate::play::levels::TABLE;
use crate::play::link::Query;
use crate::play::rules::{self, Recipe, Rules};
use crate::play::{Game, Kind, Lexicon, LinkError, Mode, Outcome, Seat, Spec, Strength};

pub(crate) const LEVELS: usize = 100;

/// One of a hundred levels that teach both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

/// A row of the table of levels.
pub(in crate::play) enum Plan {
    Board {
        letters: &'static str,
        goal: Goal,
        clock: Clock,
    },
    /// No shorter way leads back than the scramble, so its length is par.
    Puzzle {
        words: &'static str,
        scramble: &'static str,
        theme: &'static str,
        shows_words: bool,
    },
}

/// What a board asks for. Reaching it earns three stars, and part of the way fewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::play) enum Goal {
    Words(u8),
    /// This many, of at least this many letters.
    LongWords(u8, u8),
    /// This many that start with this letter, which the board has once.
    From(u8, char),
    /// This word, from a clue.
    Riddle(&'static str, &'static str),
    Points(u8),
    /// Every everyday word of four letters or more.
    Clear,
    /// A match of one round.
    Beat(Strength),
}

pub(in crate::play) const fn board(letters: &'static str, goal: Goal) -> Plan {
    timed(letters, goal, Clock::Untimed)
}

pub(in crate::play) const fn timed(letters: &'static str, goal: Goal, clock: Clock) -> Plan {
    Plan::Board {
        letters,
        goal,
        clock,
    }
}

pub(in crate::play) const fn shown(
    words: &'static str,
    scramble: &'static str,
    theme: &'static str,
) -> Plan {
    Plan::Puzzle {
        words,
        scramble,
        theme,
        shows_words: true,
    }
}

pub(in crate::play) const fn hidden(
    words: &'static str,
    scramble: &'static str,
    theme: &'static str,
) -> Plan {
    Plan::Puzzle {
        words,
        scramble,
        theme,
        shows_words: false,
    }
}

impl Level {
    /// The level at that place, from 0. The levels' letters are English, so it has no pack.
    pub fn spec(index: usize) -> Option<Spec> {
        (index < LEVELS).then_some(Spec::new(Mode::Level(Self(index as u8)), 0))
    }

    /// Its place, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        const WANTED: &str = "from 1 to 100";
        let read = || match query.parse("level", WANTED)? {
            Some(number @ 1..=100_u8) => Ok(Self(number - 1)),
            _ => Err(LinkError::new("level", WANTED)),
        };
        query.is("game", "journey").then(read).transpose()
    }

    fn plan(self) -> &'static Plan {
        &TABLE[self.index()]
    }

    fn board_goal(self) -> Option<Goal> {
        match *self.plan() {
            Plan::Board { goal, .. } => Some(goal),
            Plan::Puzzle { .. } => None,
        }
    }

    /// What it asks for.
    pub(crate) fn task(self) -> Line {
        match *self.plan() {
            Plan::Puzzle { theme, .. } => text!("Four words: {theme}"),
            Plan::Board { goal, .. } => match goal {
                Goal::Words(count) => text!("Find {count} words"),
                Goal::LongWords(count, letters) => text!("{count} words of {letters}+ letters"),
                Goal::From(count, letter) => {
                    text!("{count} words from the {}", letter.to_ascii_uppercase())
                }
                Goal::Riddle(word, clue) => text!("Find the {}-letter {clue}", word.len()),
                Goal::Points(points) => text!("Score {points}"),
                Goal::Clear => line("Find every word of 4+"),
                Goal::Beat(strength) => text!("Beat the {} CPU", strength.name()),
            },
        }
    }
}

impl Rules for Level {
    fn title(&self) -> Line {
        text!("Level {}", self.0 + 1)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game=journey&level={}", self.0 + 1)
    }

    fn recipe(&self) -> Recipe<'_> {
        match *self.plan() {
            Plan::Board {
                letters,
                goal: Goal::Riddle(word, _),
                ..
            } => Recipe::Board(letters, Some(word)),
            Plan::Board { letters, .. } => Recipe::Board(letters, None),
            Plan::Puzzle {
                words, scramble, ..
            } => {
                let moves = scramble
                    .split(' ')
                    .map(|step| step.parse().expect("it is a move"));
                let (words, moves): (_, Vec<Rotation, 5>) =
                    (words.parse().expect("they are four words"), moves.collect());
                let (level, par) = (across::Level::Classic, Some(moves.len() as u8));
                Recipe::Puzzle(Deal::new(
                    words,
                    &moves,
                    level,
                    ListSize::Small,
                    Origin::Entered,
                    par,
                ))
            }
        }
    }

    fn kind(&self) -> Kind {
        self.board_goal().map_or(Kind::Puzzle, |_| Kind::Round)
    }

    fn is_fixed(&self) -> bool {
        true
    }

    fn clock(&self) -> Clock {
        match *self.plan() {
            Plan::Board { clock, .. } => clock,
            Plan::Puzzle { .. } => Clock::Untimed,
        }
    }

    fn seats(&self) -> Vec<Seat, 4> {
        match self.board_goal() {
            Some(Goal::Beat(strength)) => [Seat::Computer(strength), Seat::Owner].into(),
            _ => [Seat::Owner].into(),
        }
    }

    fn min_letters(&self, size: Size) -> usize {
        if self.is_to_clear() {
            4
        } else {
            size.min_letters()
        }
    }

    fn is_to_clear(&self) -> bool {
        self.board_goal() == Some(Goal::Clear)
    }

    fn wants(&self, word: &str) -> bool {
        match self.board_goal() {
            Some(Goal::LongWords(_, letters)) => word.len() >= letters.into(),
            Some(Goal::From(_, letter)) => word.starts_with(letter),
            _ => true,
        }
    }

    fn shows_words(&self) -> bool {
        matches!(
            self.plan(),
            Plan::Puzzle {
                shows_words: true,
                ..
            }
        )
    }

    fn aim(&self, _: &Game, _: &Lexicon<'_>) -> Line {
        match *self.plan() {
            Plan::Puzzle { theme, .. } => line(theme),
            Plan::Board { .. } => self.task(),
        }
    }

    fn clue(&self, _: &str, _: &Lexicon<'_>) -> Line {
        self.task()
    }

    fn goal(&self, game: &Game) -> rules::Goal {
        let (round, thirds) = (game.round(), rules::Goal::thirds);
        let words = round.words_of(round.seat());
        let goal = match self.board_goal() {
            None => return game.puzzle_goal(),
            Some(Goal::Words(count) | Goal::LongWords(count, _) | Goal::From(count, _)) => thirds(
                words.filter(|word| self.wants(word)).count() as u32,
                count.into(),
                "word",
            ),
            Some(Goal::Points(whole)) => thirds(
                words.map(|word| points(word.len())).sum(),
                whole.into(),
                "point",
            ),
            Some(Goal::Clear) => rules::Goal::clear(game),
            // Other words earn a star or two by their length, and only the answer wins.
            Some(Goal::Riddle(answer, _)) => {
                let (letters, is_found) = (answer.len(), game.has_found(answer));
                let longest = words.map(str::len).max().unwrap_or(0);
                let near = u8::from(longest > letters / 2) + u8::from(longest > letters * 3 / 4);
                rules::Goal {
                    stars: if is_found { 3 } else { near },
                    ..thirds(is_found.into(), 1, "word")
                }
            }
            // Nothing is won before the last word, which may cancel one of the computer's.
            Some(Goal::Beat(_)) if !game.is_over() => rules::Goal::stars(0),
            Some(Goal::Beat(_)) => thirds(round.final_score(1), round.final_score(0) + 1, "point"),
        };
        goal.less_hints(game)
    }

    /// Levels end early and can be learnt, so their scores are no match for others.
    fn credit(&self, _: &Game, outcome: &mut Outcome) {
        outcome.level = Some(self.0);
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let goal = game.goal();
        Some(line(match self.board_goal() {
            _ if goal.stars > 0 && self.index() + 1 == LEVELS => "Journey's end!",
            _ if goal.stars > 0 && self.0 % 10 == 9 && (goal.is_reached || game.is_won()) => {
                "Chapter done!"
            }
            None => return None,
            Some(Goal::Beat(_)) if goal.is_reached => "You win!",
            Some(Goal::Beat(_)) => "The CPU holds on",
            Some(_) if goal.is_reached => "Well done!",
            Some(_) if goal.stars > 0 => "Part of the way",
            Some(_) => "Not this time",
        }))
    }

    /// A level with no star is tried again.
    fn next(&self, game: &Game) -> Option<Spec> {
        Self::spec(self.index() + usize::from(game.goal().stars > 0))
    }
}
