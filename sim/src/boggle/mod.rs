//! The `boggle` program.

mod names;
mod page;
mod players;
mod round;
mod tally;
mod test_file;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use pocketwords_core::boggle::{Board, Rolls};
use pocketwords_core::date::Date;
use pocketwords_core::deal::DealNumber;
use pocketwords_core::play::modes::{DayBoard, Free};
use pocketwords_core::play::{Game, Mode, Share, Spec};

use self::players::Players;
use self::tally::Tally;
use crate::console::Console;
use crate::lists::{ListOptions, Lists};
use crate::program::{self, Result, Stop, counted, quoted};
use crate::{boards, calendar, games};

const WELCOME: &str = "\
Boggle: find words in chains of touching tiles, using each tile once.
3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11.
The everyday words are your goal. Rarer ones are bonus words, and score too.";

/// Boggle in the terminal: find words in chains of touching tiles.
#[derive(Parser)]
#[command(name = "boggle", version)]
pub(crate) struct Arguments {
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
    let board: Option<Board> = board.transpose()?;
    let rules = Free {
        size: board.map_or(Free::PLAIN.size, |board| board.size()),
        rolls: if arguments.any_roll {
            Rolls::Any
        } else {
            Rolls::Fair
        },
        ..Free::PLAIN
    };
    let mut usual = Spec::new(Mode::Free(rules), 0);
    usual.letters = board;
    let day = arguments.daily.map(calendar::or_today).transpose()?;
    let first = day.map(|day| Spec::new(DayBoard::of(day), 0));
    let mut dealer = program::dealer(arguments.seed);
    let specs = first.into_iter().chain(std::iter::repeat(usual));
    let games = specs.map(|spec| games::deal(spec, &lists, &mut dealer).map_err(Stop::trouble));
    let mut players = Players::open(arguments.save.as_deref(), *lists)?;
    let console = &mut Console::open();
    let mut share = None;
    let played = play(games, &lists, console, &mut players, &mut share);
    Stop::worse(played, players.close())?;
    console.say("Game over. Thanks for playing.")?;
    share.map_or(Ok(()), |share| console.say(share.line()))
}

/// Leaves the result on the day's board in `share`.
fn play(
    mut games: impl Iterator<Item = Result<Game>>,
    lists: &Lists,
    console: &mut Console,
    players: &mut Players,
    share: &mut Option<Share>,
) -> Result {
    console.say(WELCOME)?;
    while wants_a_round(console, players)? {
        let mut tally = Tally::new(games.next().expect("there is always another")?);
        let is_finished = round::play(console, lists, &mut tally)?;
        tally.game.end_turn();
        if tally.game.day().is_some() {
            *share = Some(Share::of_game(&tally.game, lists));
        }
        if !is_finished {
            return players.show(console);
        }
        let points = counted(tally.score(), "point");
        console.say(format_args!("You scored {points}."))?;
        players.record(console, &tally)?;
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
