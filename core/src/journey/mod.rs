//! A hundred levels that teach both games.

mod goal;
mod levels;

pub(crate) use self::goal::Goal;
use crate::{
    across::{self, Deal, Rotation},
    boggle::Clock,
    deal::Origin,
    dictionary::ListSize,
    occasion::{LEVELS, Occasion},
};

/// The levels without a star that are open at once, so that no one is stuck on one.
const OPEN_LEVELS: usize = 3;

pub(crate) enum Level {
    Board(BoardLevel),
    Puzzle(PuzzleLevel),
}

pub(crate) struct BoardLevel {
    pub letters: &'static str,
    pub goal: Goal,
    pub clock: Clock,
}

pub(crate) struct PuzzleLevel {
    words: &'static str,
    /// No shorter way leads back, so its length is par.
    scramble: &'static str,
    pub theme: &'static str,
    pub shows_targets: bool,
}

const fn board(letters: &'static str, goal: Goal) -> Level {
    timed(letters, goal, Clock::Untimed)
}

const fn timed(letters: &'static str, goal: Goal, clock: Clock) -> Level {
    Level::Board(BoardLevel {
        letters,
        goal,
        clock,
    })
}

const fn shown(words: &'static str, scramble: &'static str, theme: &'static str) -> Level {
    Level::Puzzle(PuzzleLevel {
        words,
        scramble,
        theme,
        shows_targets: true,
    })
}

const fn hidden(words: &'static str, scramble: &'static str, theme: &'static str) -> Level {
    Level::Puzzle(PuzzleLevel {
        words,
        scramble,
        theme,
        shows_targets: false,
    })
}

impl Level {
    /// Counted from 0.
    pub fn get(number: u8) -> &'static Self {
        &levels::TABLE[usize::from(number)]
    }
}

impl PuzzleLevel {
    pub fn par(&self) -> u8 {
        self.scramble.split(' ').count() as u8
    }

    pub fn deal(&self) -> Deal {
        let words = self.words.parse().expect("a level has four words");
        let moves = self
            .scramble
            .split(' ')
            .map(|step| step.parse::<Rotation>().expect("it is a move"));
        let scramble: heapless::Vec<_, { Deal::MAX_SCRAMBLE }> = moves.collect();
        let (level, list) = (across::Level::Classic, ListSize::Small);
        Deal::new(
            words,
            &scramble,
            level,
            list,
            Origin::Entered,
            Some(self.par()),
        )
    }
}

impl Occasion {
    /// That of a Boggle level.
    pub fn goal(self) -> Option<Goal> {
        match self.level()? {
            Level::Board(level) => Some(level.goal),
            Level::Puzzle(_) => None,
        }
    }

    pub fn puzzle_level(self) -> Option<&'static PuzzleLevel> {
        match self.level()? {
            Level::Puzzle(level) => Some(level),
            Level::Board(_) => None,
        }
    }

    pub fn level(self) -> Option<&'static Level> {
        match self {
            Self::Level(number) => Some(Level::get(number)),
            _ => None,
        }
    }
}

pub(crate) fn is_open(stars: &[u8; LEVELS], level: usize) -> bool {
    stars[level] > 0 || stars[..level].iter().filter(|&&won| won == 0).count() < OPEN_LEVELS
}

/// The first open level from `from` on that has no star, or else any such, or else any short of three.
pub(crate) fn next_level(stars: &[u8; LEVELS], from: usize) -> usize {
    let mut levels = (from..LEVELS).chain(0..from);
    let unplayed = levels
        .clone()
        .find(|&level| stars[level] == 0 && is_open(stars, level));
    unplayed
        .or_else(|| levels.find(|&level| stars[level] < 3))
        .unwrap_or(from)
}
