//! The `acrosswords` program.

mod game;
mod source;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use pocketwords_core::across::{Board, Level, Scramble};
use pocketwords_core::date::Date;
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::play::modes::{Across, DayPuzzle};
use pocketwords_core::play::{Dealt, Game, Mode, Spec};

use self::source::Source;
pub(crate) use self::source::count_words;
use crate::console::Console;
use crate::program::{self, Result, Stop, counted, quoted, warn};
use crate::{boards, calendar, games, input, packs};

const WELCOME: &str = "\
AcrossWords: rotate rows and columns until all four rows are words.
Rows A to D turn right and columns E to H turn down, by 1, 2 or 3, as in d2.
In place of a move you may enter:
   r  to reset the board to 16 letters of your own
   u  to unveil the words that were dealt
   s  to solve the board
   x  to exit
";

/// AcrossWords in the terminal: rotate rows and columns until all four rows are words.
#[derive(Parser)]
#[command(name = "acrosswords", version)]
pub(crate) struct Arguments {
    /// Play this deal number
    #[arg(long, value_name = "N")]
    seed: Option<DealNumber>,
    /// Deal these four words
    #[arg(long, value_name = "BOARD")]
    words: Option<String>,
    /// Play this day's puzzle [default: today's]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "words"])]
    daily: Option<Option<Date>>,
    /// Use the three word lists in this folder [default: the current one, if it has them]
    #[arg(long, value_name = "DIR")]
    dictionaries: Option<PathBuf>,
    /// Use this pack's words and alphabet
    #[arg(long, value_name = "FILE", conflicts_with = "dictionaries")]
    pack: Option<PathBuf>,
}

pub fn main() -> ExitCode {
    program::run(run)
}

fn run(arguments: Arguments) -> Result {
    let day = arguments.daily.map(calendar::or_today).transpose()?;
    let source = match &arguments.pack {
        Some(path) => Source::Pack(packs::read(path)?),
        // Lists that happen to be in the current folder would give nobody else's puzzle.
        None if day.is_some() && arguments.dictionaries.is_none() => Source::Builtin,
        None => Source::find(arguments.dictionaries)?,
    };
    let words = arguments.words.as_deref();
    let words = words.map(|text| boards::argument::<Board>(text, &source.at_hand()));
    let words = words.transpose()?;
    let mut console = Console::open();
    console.say(WELCOME)?;
    if let Some(day) = day {
        return play_day(console, &source, day);
    }
    let Some(list) = ask_size(&mut console)? else {
        return console.say(game::FAREWELL);
    };
    let lists = source.load(list)?;
    let dictionary = lists.dictionary;
    let count = count_words(&dictionary, list, source.name(list))?;
    console.say(format_args!("There are {count} 4-letter words."))?;

    let rules = Across {
        level: Level::Classic,
        list,
        has_targets: false,
        is_strict: true,
    };
    let mut spec = Spec::new(Mode::Across(rules), 0);
    let mut dealer = program::dealer(arguments.seed);
    let game = match words {
        Some(words) => {
            for row in (0..4).filter(|&row| !words.row_is_word(row, &dictionary, list)) {
                warn(format_args!(
                    "{} is not in {}, so it will not count as a word",
                    quoted(&lists.show(words.row(row))),
                    source.name(list)
                ));
            }
            let origin = dealer.next_deal();
            let deal = Scramble::with_words(dictionary, list, words, origin).finish();
            let deal = deal.map_err(|error| {
                Stop::about(format_args!("--words \"{}\"", lists.show(words)), error)
            })?;
            spec.number = origin.number();
            Game::new(&Dealt::puzzle(spec, deal), &lists)
        }
        None => games::deal(spec, &lists, &mut dealer)
            .map_err(|error| Stop::about(source.name(list), error))?,
    };
    if let Some(number) = game.spec().number {
        console.say(format_args!("This is deal {number}."))?;
    }
    game::play(console, lists, game)
}

fn play_day(console: Console, source: &Source, day: Date) -> Result {
    let lists = source.load(ListSize::Small)?;
    let game = Game::deal(Spec::new(DayPuzzle::of(day), 0), &lists);
    let game = game.map_err(|error| Stop::about(source.name(ListSize::Small), error))?;
    console.say(format_args!("This is the puzzle for {day}."))?;
    if let Some(theme) = games::theme(day, &lists) {
        console.say(format_args!("Its theme is {theme}."))?;
    }
    if let Some(words) = game.targets() {
        console.say(format_args!("Its words are {}.", lists.show(words)))?;
    }
    if let Some(par) = game.puzzle().par() {
        console.say(format_args!("Par is {}.", counted(par, "move")))?;
    }
    game::play(console, lists, game)
}

/// `None` if the player leaves.
fn ask_size(console: &mut Console) -> Result<Option<ListSize>> {
    const QUESTION: &str = "Which dictionary size do you want? (1=small, 2=medium, 3=large):";
    while let Some(answer) = console.ask(QUESTION)? {
        let size = match input::plain_fields(&answer).collect::<Vec<_>>()[..] {
            ["x" | "X"] => break,
            ["1"] => Ok(ListSize::Small),
            ["2"] => Ok(ListSize::Medium),
            ["3"] => Ok(ListSize::Large),
            _ => answer.parse::<ListSize>(),
        };
        match size {
            Ok(size) => return Ok(Some(size)),
            Err(_) => console.object("Please enter 1, 2 or 3, or x to exit.")?,
        }
    }
    Ok(None)
}
