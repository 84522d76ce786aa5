//! The `boggle` program.

mod goals;
mod names;
mod page;
mod players;
mod round;
mod tally;
mod test_file;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use pocketwords_core::boggle::{Board, Chooser, Rolls, Size};
use pocketwords_core::daily::{self, Share};
use pocketwords_core::date::Date;
use pocketwords_core::deal::{DealNumber, Dealer};
use pocketwords_core::dictionary::Dictionary;

use self::players::Players;
use self::tally::Tally;
use crate::console::Console;
use crate::lists::{ListOptions, Lists};
use crate::program::{self, Result, Stop, counted, quoted};
use crate::{boards, calendar};

const WELCOME: &str = "\
Boggle: find words in chains of touching tiles, using each tile once.
3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11.
The everyday words are your goal. Rarer ones are bonus words, and score too.";

/// Boggle in the terminal: find words in chains of touching tiles.
#[derive(Parser)]
#[command(name = "boggle", version)]
struct Arguments {
    /// Check a board and a line of words, and write result.txt in the current folder
    #[arg(value_name = "TESTFILE", conflicts_with = "board")]
    test_file: Option<PathBuf>,
    /// Start from this deal number
    #[arg(long, value_name = "N")]
    seed: Option<DealNumber>,
    /// Play every round on this board: 16 or 25 letters, row by row; q is the tile Qu
    #[arg(long)]
    board: Option<String>,
    /// Start with this day's board [default: today's]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["board", "test_file"])]
    daily: Option<Option<Date>>,
    /// Take any roll of the dice, even one with few words
    #[arg(long)]
    any_roll: bool,
    #[command(flatten)]
    lists: ListOptions,
    /// Keep the scoreboard in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn main() -> ExitCode {
    program::run(run)
}

fn run(arguments: Arguments) -> Result {
    if let Some(file) = &arguments.test_file {
        return test_file::run(file, &arguments.lists, arguments.save.as_deref());
    }
    let lists = arguments.lists.load()?;
    let board = arguments.board.as_deref();
    let board = board.map(|text| boards::argument(text, &lists));
    let deals = Deals {
        board: board.transpose()?,
        day: calendar::daily(arguments.daily)?,
        rolls: if arguments.any_roll {
            Rolls::Any
        } else {
            Rolls::Fair
        },
        dealer: program::dealer(arguments.seed),
    };
    let mut players = Players::open(arguments.save.as_deref(), lists.pack())?;
    let console = &mut Console::open();
    let mut share = None;
    let played = play(deals, &lists, console, &mut players, &mut share);
    Stop::worse(played, players.close())?;
    console.say("Game over. Thanks for playing.")?;
    share.map_or(Ok(()), |line| console.say(line))
}

/// Leaves the result on the day's board in `share`.
fn play(
    mut deals: Deals,
    lists: &Lists,
    console: &mut Console,
    players: &mut Players,
    share: &mut Option<Share>,
) -> Result {
    console.say(WELCOME)?;
    while wants_a_round(console, players)? {
        let day = deals.day.take();
        let (board, heading) = match day {
            Some(day) => (
                daily::board(lists.dictionary(), day),
                format!("Boggle for {day}"),
            ),
            None => deals.next(lists.dictionary()),
        };
        let mut tally = Tally::new(board);
        let is_finished = round::play(console, lists, &mut tally, &heading)?;
        if let Some(day) = day {
            *share = Some(Share::of_round(lists.dictionary(), day, tally.round()));
        }
        if !is_finished {
            return players.show(console);
        }
        console.say(format_args!(
            "You scored {}.",
            counted(tally.score(), "point")
        ))?;
        players.record(console, tally.score())?;
    }
    Ok(())
}

/// Stays at the scoreboard until the player starts a round or leaves.
fn wants_a_round(console: &mut Console, players: &mut Players) -> Result<bool> {
    players.show(console)?;
    while let Some(answer) = console.ask("Press Enter to start a new round, or q to quit:")? {
        match answer.to_ascii_lowercase().as_str() {
            "" => return Ok(true),
            "q" => break,
            "rename" => players.rename(console)?,
            "remove" => drop(players.remove(console)?),
            _ => {
                console.object(format_args!("{} is not a choice here.", quoted(&answer)))?;
                continue;
            }
        }
        players.show(console)?;
    }
    Ok(false)
}

/// Where the boards come from.
struct Deals {
    /// The one for every round.
    board: Option<Board>,
    /// Whose board comes first.
    day: Option<Date>,
    rolls: Rolls,
    dealer: Dealer,
}

impl Deals {
    /// A board, and the heading that it is shown under.
    fn next(&mut self, dictionary: Dictionary<'_>) -> (Board, String) {
        if let Some(board) = self.board {
            return (board, "Boggle".into());
        }
        let chooser = Chooser::new(dictionary, Size::Four, self.rolls);
        let (origin, board) = chooser.finish(&mut self.dealer);
        let number = origin.number().expect("a dealer numbers its deals");
        (board, format!("Boggle, deal {number}"))
    }
}
