//! A level of the journey.

use heapless::Vec;

use super::*;
use crate::play::LEVELS;
use crate::play::levels::{Plan, TABLE, Task};

/// One of a hundred levels that teach both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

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

    fn board_task(self) -> Option<Task> {
        match *self.plan() {
            Plan::Board(_, task) | Plan::Timed(_, task, _) => Some(task),
            _ => None,
        }
    }

    /// What it asks for.
    pub(crate) fn task(self) -> Line {
        match self.board_task() {
            None => text!("Four words: {}", self.theme().unwrap_or("")),
            Some(Task::Words(count)) => text!("Find {count} words"),
            Some(Task::LongWords(count, letters)) => text!("{count} words of {letters}+ letters"),
            Some(Task::From(count, letter)) => {
                text!(
                    "{count} words starting with {}",
                    letter.to_ascii_uppercase()
                )
            }
            Some(Task::Riddle(word, clue)) => text!("Find the {}-letter {clue}", word.len()),
            Some(Task::Points(points)) => text!("Score {points}"),
            Some(Task::Clear) => line("Find every word of 4+"),
            Some(Task::Beat(strength)) => text!("Beat the {} CPU", strength.name()),
        }
    }

    fn theme(self) -> Option<&'static str> {
        match *self.plan() {
            Plan::Shown(.., theme) | Plan::Hidden(.., theme) => Some(theme),
            _ => None,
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
            Plan::Board(letters, task) | Plan::Timed(letters, task, _) => match task {
                Task::Riddle(word, _) => Recipe::Board(letters, Some(word)),
                _ => Recipe::Board(letters, None),
            },
            Plan::Shown(words, moves, _) | Plan::Hidden(words, moves, _) => {
                Recipe::Puzzle(words, moves)
            }
        }
    }

    fn is_fixed(&self) -> bool {
        true
    }

    fn clock(&self) -> Clock {
        match *self.plan() {
            Plan::Timed(.., clock) => clock,
            _ => Clock::Untimed,
        }
    }

    fn seats(&self) -> Vec<Seat, 4> {
        match self.board_task() {
            Some(Task::Beat(strength)) => [Seat::Computer(strength), Seat::Owner].into(),
            _ => [Seat::Owner].into(),
        }
    }

    fn min_letters(&self, size: Size) -> usize {
        size.min_letters()
            .max(if self.is_to_clear() { 4 } else { 0 })
    }

    fn is_to_clear(&self) -> bool {
        self.board_task() == Some(Task::Clear)
    }

    fn wants(&self, word: &str) -> bool {
        match self.board_task() {
            Some(Task::LongWords(_, letters)) => word.len() >= letters.into(),
            Some(Task::From(_, letter)) => word.starts_with(letter),
            _ => true,
        }
    }

    fn shows_words(&self) -> bool {
        matches!(self.plan(), Plan::Shown(..))
    }

    fn aim(&self, _: &Game, _: &Lexicon<'_>) -> Line {
        self.theme().map_or_else(|| self.task(), line)
    }

    fn clue(&self, _: &str, _: &Lexicon<'_>) -> Line {
        self.task()
    }

    fn goal(&self, game: &Game) -> Goal {
        let round = game.round();
        let words = round.words_of(round.seat());
        let goal = match self.board_task() {
            None => return game.puzzle_goal(),
            Some(Task::Words(whole) | Task::LongWords(whole, _) | Task::From(whole, _)) => {
                let found = words.filter(|word| self.wants(word)).count();
                Goal::thirds(found as u32, whole.into(), "word")
            }
            Some(Task::Points(whole)) => Goal::thirds(round.score(), whole.into(), "point"),
            Some(Task::Clear) => Goal::clear(game),
            // Other words earn a star or two by their length, and only the answer wins.
            Some(Task::Riddle(answer, _)) => {
                let (letters, is_found) = (answer.len(), game.has_found(answer));
                let longest = words.map(str::len).max().unwrap_or(0);
                let near = u8::from(longest > letters / 2) + u8::from(longest > letters * 3 / 4);
                let mut goal = Goal::thirds(is_found.into(), 1, "word");
                goal.stars = goal.stars.max(near);
                goal
            }
            // Nothing is won before the last word, which may cancel one of the computer's.
            Some(Task::Beat(_)) if !game.is_over() => Goal::stars(0),
            Some(Task::Beat(_)) => {
                Goal::thirds(round.final_score(1), round.final_score(0) + 1, "point")
            }
        };
        goal.less_hints(game)
    }

    /// Levels end early and can be learnt, so their scores are no match for others.
    fn credit(&self, _: &Game, outcome: &mut Outcome) {
        outcome.level = Some(self.0);
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let goal = game.goal();
        Some(line(match self.board_task() {
            _ if goal.stars > 0 && self.index() + 1 == LEVELS => "Journey's end!",
            _ if goal.stars > 0 && self.0 % 10 == 9 && (goal.is_reached || game.is_won()) => {
                "Chapter done!"
            }
            None => return None,
            Some(Task::Beat(_)) if goal.is_reached => "You win!",
            Some(Task::Beat(_)) => "The CPU holds on",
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
