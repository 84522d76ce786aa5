//! Gives each line of `dictionaries/secrets.txt` a board, and keeps any that is still right.
//! `cargo run --example secret-boards`

use std::error::Error;
use std::fmt::Write;
use std::fs;

use pocketwords_core::boggle::{Board, ClearShake, Solver};
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::{Dictionary, Entry, Word};
use pocketwords_core::play::day;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/dictionaries/secrets.txt");
const ENGLISH: Dictionary<'static> = Dictionary::builtin();
const TRIES: u32 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let (old, mut new, mut unplaced) = (fs::read_to_string(FILE)?, String::new(), Vec::new());
    for (at, line) in (0..).zip(old.lines()) {
        let [word, board, clue] = Vec::from_iter(line.split('\t'))[..] else {
            return Err(format!("line {} is not a word, a board and a clue", at + 1).into());
        };
        let (secret, weekday) = (word.parse::<Word>()?, at as usize % 7);
        let dealt = (at * TRIES..(at + 1) * TRIES).map(|number| {
            let number = DealNumber::new(number);
            ClearShake::around(ENGLISH, number, Some(secret), day::goals(weekday)).finish()
        });
        let mut boards = board.parse().into_iter().chain(dealt);
        if let Some(board) = boards.find(|board| is_right(board, word, weekday)) {
            writeln!(new, "{word}\t{board}\t{clue}")?;
        } else {
            writeln!(new, "{word}\t\t{clue}")?;
            unplaced.push(word);
        }
    }
    fs::write(FILE, new)?;
    if !unplaced.is_empty() {
        return Err(format!("move these to other weekdays: {}", unplaced.join(", ")).into());
    }
    Ok(())
}

fn is_right(board: &Board, secret: &str, weekday: usize) -> bool {
    let (mut goals, mut is_spoilt) = (0, false);
    let mut solver = Solver::new(ENGLISH, board);
    let mut see = |word: &str, entry: Entry| {
        let is_goal = entry.is_everyday() && word.len() >= ClearShake::MIN_LETTERS;
        goals += u32::from(is_goal);
        // A longer form of the secret would be a second answer to its clue.
        is_spoilt |= entry.is_blocked() || is_goal && word != secret && word.contains(secret);
    };
    while solver.step(&mut see).is_pending() {}
    board.trace(secret).is_some() && !is_spoilt && day::goals(weekday).contains(&goals)
}
