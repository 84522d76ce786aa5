//! One puzzle, from its first prompt to its end.

use std::ops::ControlFlow::{self, Break, Continue};

use pocketwords_core::across::{
    Board, Effort, Line, Puzzle, Rotation, RotationError, Solver, Wayfinder,
};
use pocketwords_core::daily::Share;
use pocketwords_core::date::Date;

use crate::console::{Console, Ink};
use crate::lists::Lists;
use crate::program::{Result, counted, quoted};
use crate::{boards, input};

pub const FAREWELL: &str = "Exiting.";

pub struct Game {
    console: Console,
    lists: Lists,
    puzzle: Puzzle,
    /// Whose puzzle it is.
    day: Option<Date>,
    /// Every move made counts here, though the puzzle merges turns of one line.
    move_number: u64,
}

impl Game {
    pub fn new(console: Console, lists: Lists, puzzle: Puzzle, day: Option<Date>) -> Self {
        Self {
            console,
            lists,
            puzzle,
            day,
            move_number: 1,
        }
    }

    pub fn play(mut self) -> Result {
        self.take_turns()?;
        let dictionary = self.lists.dictionary();
        let share = (self.day).map(|day| Share::of_puzzle(dictionary, day, &self.puzzle));
        share.map_or(Ok(()), |line| self.console.say(line))
    }

    fn take_turns(&mut self) -> Result {
        self.show(self.puzzle.board())?;
        while !self.is_solved() {
            if self.take_turn()?.is_break() {
                return self.console.say(FAREWELL);
            }
        }
        let praise = match self.puzzle.is_assisted() {
            true => "Congratulations! The board is solved.",
            false => "Congratulations! You solved it!",
        };
        self.console.say(self.console.paint(Ink::Good, praise))
    }

    fn is_solved(&self) -> bool {
        (0..4).all(|row| self.is_word(self.puzzle.board(), row))
    }

    /// The day's puzzle takes any accepted word, as it does on the handheld.
    fn is_word(&self, board: Board, row: u8) -> bool {
        match self.day {
            Some(_) => board.row_is_accepted(row, &self.lists.dictionary()),
            None => board.row_is_word(row, &self.lists.dictionary(), self.puzzle.list()),
        }
    }

    /// A result that is shared must be the player's own.
    fn give_up_the_day(&mut self) {
        if self.day.is_some() {
            self.puzzle.mark_assisted();
        }
    }

    fn take_turn(&mut self) -> Result<ControlFlow<()>> {
        let Some(answer) = self.console.ask(format_args!(
            "{}. Enter the row or column to be rotated, and a number 1..3:",
            self.move_number
        ))?
        else {
            return Ok(Break(()));
        };
        let command = input::plain_fields(&answer)
            .collect::<String>()
            .to_ascii_lowercase();
        match command.as_str() {
            "x" => return Ok(Break(())),
            "r" => return self.reset(),
            "u" => self.unveil()?,
            "s" => self.solve()?,
            "" => self
                .console
                .object("Enter a move such as d2, or one of r, u, s and x.")?,
            moves => match parse_moves(moves) {
                Ok(moves) => self.make_moves(&moves)?,
                Err(error) => self
                    .console
                    .object(format_args!("{} is not a move: {error}.", quoted(&answer)))?,
            },
        }
        Ok(Continue(()))
    }

    fn make_moves(&mut self, moves: &[Rotation]) -> Result {
        for &rotation in moves {
            if self.puzzle.board().rotated(rotation) == self.puzzle.board() {
                self.console.object(format_args!(
                    "{rotation} changes nothing, so it does not count."
                ))?;
                self.show(self.puzzle.board())?;
                continue;
            }
            self.puzzle.rotate(rotation);
            self.move_number += 1;
            self.show(self.puzzle.board())?;
            if self.is_solved() {
                break;
            }
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<ControlFlow<()>> {
        while let Some(answer) = self.console.ask("Enter 16 letters to reset the board:")? {
            match boards::parse(&answer, &self.lists) {
                Ok(board) => {
                    self.puzzle.reset(board);
                    self.give_up_the_day();
                    return self.show(board).map(Continue);
                }
                Err(error) => self
                    .console
                    .object(format_args!("Sorry, {error}. Please retry."))?,
            }
        }
        Ok(Break(()))
    }

    fn unveil(&mut self) -> Result {
        self.give_up_the_day();
        self.console.say("Here are the underlying words:")?;
        self.show(self.puzzle.words().expect("this puzzle was dealt"))?;
        self.console.say("And here is your board:")?;
        self.show(self.puzzle.board())
    }

    fn solve(&mut self) -> Result {
        let (board, list) = (self.puzzle.board(), self.puzzle.list());
        let too_far = format!(
            "This board has no solution within {} moves",
            Solver::MAX_MOVES
        );
        let way =
            match Wayfinder::new(self.lists.dictionary(), list, board, Effort::Thorough).finish() {
                Ok(way) => way,
                Err(cause) => {
                    self.console.object(format_args!(
                        "{too_far}. Nor is there a longer one: {cause}."
                    ))?;
                    return self.show(board);
                }
            };
        let moves = counted(way.moves().len(), "move");
        self.console.say(if way.is_shortest() {
            format!("A shortest solution takes {moves}:")
        } else if Solver::new(self.lists.dictionary(), list, board)
            .finish()
            .is_some()
        {
            // The shorter ones spell a blocked word.
            format!("A solution takes {moves}:")
        } else {
            format!("{too_far}, so here is one of {moves}:")
        })?;
        self.puzzle.mark_assisted();
        self.show(board)?;
        for &rotation in way.moves() {
            self.puzzle.rotate(rotation);
            self.console.say(describe(rotation))?;
            self.show(self.puzzle.board())?;
        }
        Ok(())
    }

    fn show(&self, board: Board) -> Result {
        let mut picture = String::from("\n   E F G H\n   -------\n");
        for line in Line::ALL.into_iter().filter(|line| line.is_row()) {
            let letters =
                [0, 1, 2, 3].map(|column| self.lists.show(board.letter(line.index(), column)));
            let ink = match self.is_word(board, line.index()) {
                true => Ink::Good,
                false => Ink::Bold,
            };
            picture += &format!("{line}| {}\n", self.console.paint(ink, letters.join(" ")));
        }
        self.console.say(picture)
    }
}

/// One move or several, as `pocketwords solve` prints them, with the spaces gone.
fn parse_moves(text: &str) -> std::result::Result<Vec<Rotation>, RotationError> {
    let characters: Vec<char> = text.chars().collect();
    // A move ends with its last digit, so that `a12` is one bad move and not two.
    let moves = characters.chunk_by(|last, next| !last.is_ascii_digit() || next.is_ascii_digit());
    moves.map(|text| String::from_iter(text).parse()).collect()
}

fn describe(rotation: Rotation) -> String {
    let line = rotation.line();
    let kind = if line.is_row() { "row" } else { "column" };
    format!(
        "Rotating {kind} {line} by {} ({rotation})",
        rotation.distance()
    )
}
