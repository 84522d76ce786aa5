//! One puzzle, from its first prompt to its end.

use std::ops::ControlFlow::{self, Break, Continue};

use pocketwords_core::across::{Board, Effort, Line, Rotation, RotationError, Solver};
use pocketwords_core::play::{Game, Share};

use crate::console::{Console, Ink};
use crate::lists::Lists;
use crate::program::{Result, counted, quoted};
use crate::{boards, input};

pub const FAREWELL: &str = "Exiting.";

struct Sitting {
    console: Console,
    lists: Lists,
    game: Game,
    /// Every move made counts here, though the puzzle merges turns of one line.
    move_number: u64,
    /// Whether the solver has made the moves.
    was_solved: bool,
}

pub fn play(console: Console, lists: Lists, game: Game) -> Result {
    let mut sitting = Sitting {
        console,
        lists,
        game,
        move_number: 1,
        was_solved: false,
    };
    sitting.take_turns()?;
    if sitting.game.day().is_some() {
        let share = Share::of_game(&sitting.game, &lists);
        sitting.console.say(share.line())?;
    }
    Ok(())
}

impl Sitting {
    fn take_turns(&mut self) -> Result {
        self.show_board()?;
        while !self.game.is_over() {
            if self.take_turn()?.is_break() {
                return self.console.say(FAREWELL);
            }
        }
        let praise = match self.was_solved {
            true => "Congratulations! The board is solved.",
            false => "Congratulations! You solved it!",
        };
        self.console.say(self.console.paint(Ink::Good, praise))
    }

    fn rotate(&mut self, rotation: Rotation) {
        self.game
            .turn(&self.lists, |puzzle| puzzle.rotate(rotation));
    }

    fn take_turn(&mut self) -> Result<ControlFlow<()>> {
        let Some(answer) = self.console.ask(format_args!(
            "{}. Enter the row or column to be rotated, and a number 1..3:",
            self.move_number
        ))?
        else {
            return Ok(Break(()));
        };
        let command = String::from_iter(input::plain_fields(&answer)).to_ascii_lowercase();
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
            if self.game.puzzle().board().rotated(rotation) == self.game.puzzle().board() {
                self.console.object(format_args!(
                    "{rotation} changes nothing, so it does not count."
                ))?;
                self.show_board()?;
                continue;
            }
            self.rotate(rotation);
            self.move_number += 1;
            self.show_board()?;
            if self.game.is_over() {
                break;
            }
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<ControlFlow<()>> {
        while let Some(answer) = self.console.ask("Enter 16 letters to reset the board:")? {
            match boards::parse(&answer, &self.lists) {
                Ok(board) => {
                    self.game.reset(&self.lists, board);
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
        self.game.assist();
        self.console.say("Here are the underlying words:")?;
        self.show(self.game.puzzle().words().expect("this puzzle was dealt"))?;
        self.console.say("And here is your board:")?;
        self.show_board()
    }

    fn solve(&mut self) -> Result {
        let (board, list) = (self.game.puzzle().board(), self.game.puzzle().list());
        let too_far = format!(
            "This board has no solution within {} moves",
            Solver::MAX_MOVES
        );
        let finder = self.game.wayfinder(&self.lists, Effort::Thorough);
        let way = match finder.finish() {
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
        } else if Solver::new(self.lists.dictionary, list, board)
            .finish()
            .is_some()
        {
            // The shorter ones spell a blocked word.
            format!("A solution takes {moves}:")
        } else {
            format!("{too_far}, so here is one of {moves}:")
        })?;
        self.game.assist();
        self.was_solved = true;
        self.show(board)?;
        for &rotation in way.moves() {
            self.rotate(rotation);
            self.console.say(describe(rotation))?;
            self.show_board()?;
        }
        Ok(())
    }

    fn show(&self, board: Board) -> Result {
        let mut picture = String::from("\n   E F G H\n   -------\n");
        for line in Line::ALL.into_iter().filter(|line| line.is_row()) {
            let letters =
                [0, 1, 2, 3].map(|column| self.lists.show(board.letter(line.index(), column)));
            let tier = self.game.puzzle().tier();
            let is_word = board.row_is_word(line.index(), &self.lists.dictionary, tier);
            let ink = if is_word { Ink::Good } else { Ink::Bold };
            picture += &format!("{line}| {}\n", self.console.paint(ink, letters.join(" ")));
        }
        self.console.say(picture)
    }

    fn show_board(&self) -> Result {
        self.show(self.game.puzzle().board())
    }
}

/// One move or several, as `pocketwords solve` prints them, with the spaces gone.
fn parse_moves(text: &str) -> Result<Vec<Rotation>, RotationError> {
    let characters: Vec<char> = text.chars().collect();
    // A move ends with its last digit, so that `a12` is one bad move and not two.
    let moves = characters.chunk_by(|last, next| !last.is_ascii_digit() || next.is_ascii_digit());
    moves.map(|text| String::from_iter(text).parse()).collect()
}

fn describe(rotation: Rotation) -> String {
    let (line, distance) = (rotation.line(), rotation.distance());
    let kind = if line.is_row() { "row" } else { "column" };
    format!("Rotating {kind} {line} by {distance} ({rotation})")
}
