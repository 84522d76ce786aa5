//! `pocketwords today`: a day's board and puzzle.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketwords_core::boggle::Solver;
use pocketwords_core::date::Date;
use pocketwords_core::play::modes::{DayBoard, DayPuzzle};
use pocketwords_core::play::{Game, Spec};
use serde_json::{Value, json};

use crate::lists::Lists;
use crate::program::{Result, Stop};
use crate::{calendar, games};

#[derive(clap::Args)]
pub struct Arguments {
    /// The day [default: today]
    #[arg(value_name = "YYYY-MM-DD")]
    day: Option<Date>,
    /// Give the secret word, the board's words and the puzzle's too
    #[arg(long)]
    answers: bool,
    /// Use this pack's words and alphabet
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = Lists::load(arguments.pack.as_deref())?;
    let day = calendar::or_today(arguments.day)?;
    let round =
        Game::deal(Spec::new(DayBoard::of(day), lists.id()), &lists).map_err(Stop::trouble)?;
    // A list may have too few words of four letters.
    let puzzle = Game::deal(Spec::new(DayPuzzle::of(day), lists.id()), &lists).ok();
    let (board, secret) = (round.round().board(), round.hidden().next());
    let clue = secret.map(|word| round.clue(&lists, word).to_string());
    let letters = puzzle
        .as_ref()
        .map(|game| lists.show(game.puzzle().board()));
    let mut fields = vec![
        ("day", json!(day.to_string())),
        ("board", json!(lists.show(board))),
        ("clue", json!(clue.filter(|clue| !clue.is_empty()))),
        ("length", json!(secret.map(str::len))),
        ("puzzle", json!(letters)),
        ("theme", json!(games::theme(day, &lists))),
    ];
    if arguments.answers {
        let goals = Solver::new(lists.dictionary, &board).filter(|found| {
            found.entry().is_everyday() && found.word().len() >= round.min_letters()
        });
        let rows = puzzle.and_then(|game| game.puzzle().words());
        let rows = rows.map(|rows| [0, 1, 2, 3].map(|row| lists.show(rows.row(row))));
        let goals = goals.map(|found| lists.show(found.word())).collect();
        let secret = json!(secret.map(|word| lists.show(word)));
        fields.extend([("secret", secret), ("goals", goals), ("rows", json!(rows))]);
    }
    let mut output = io::stdout().lock();
    if arguments.json {
        return Ok(writeln!(output, "{}", Value::from_iter(fields))?);
    }
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        writeln!(output, "{name:7}{}", plain(value))?;
    }
    Ok(())
}

fn plain(value: &Value) -> String {
    match value {
        Value::Array(words) => words.iter().map(plain).collect::<Vec<_>>().join(" "),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
