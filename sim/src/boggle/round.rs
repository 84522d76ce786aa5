//! One round: the board, the words typed, and what each was worth.

use pocketwords_core::boggle::{Board, Refusal, Round};
use pocketwords_core::dictionary::Dictionary;
use pocketwords_core::text::{fields, fold};

use crate::console::{Console, Ink};
use crate::program::{Result, counted, quoted};

const HELP: &str = "Type a word and press Enter. n ends the round, q quits.";
/// What a screen has besides the grid, the words and the verdicts: the heading, the score, the
/// help, the prompt, the line that Enter moves to, and three blank lines.
const OTHER_ROWS: usize = 8;

/// Plays until `n`, which gives the score, or until `q` or the end of input, which give `None`.
pub fn play(
    console: &mut Console,
    dictionary: &Dictionary<'_>,
    board: Board,
    heading: &str,
) -> Result<Option<u32>> {
    let mut round = Round::new(board);
    let mut verdicts = Vec::new();
    let mut wants_board = true;
    loop {
        if wants_board || console.screen().is_some() {
            show(console, &round, heading, &verdicts)?;
        } else {
            console.say(verdicts.join("\n"))?;
        }
        wants_board = false;
        verdicts = match console.ask_once("Word:")? {
            None => return Ok(None),
            Some(Err(complaint)) => vec![console.paint(Ink::Bad, complaint)],
            Some(Ok(answer)) => match fields(&answer).collect::<Vec<_>>()[..] {
                ["q" | "Q"] => return Ok(None),
                ["n" | "N"] => return Ok(Some(round.score())),
                [] => {
                    wants_board = true;
                    vec![console.paint(Ink::Bad, "That line has no word.")]
                }
                ref words => (words.iter())
                    .map(|word| judge(console, &mut round, dictionary, word))
                    .collect(),
            },
        };
    }
}

fn judge(console: &Console, round: &mut Round, dictionary: &Dictionary<'_>, typed: &str) -> String {
    let word = quoted(typed);
    let verdict = round.submit(dictionary, &fold(typed));
    let reason = match verdict {
        Ok(points) => {
            let (points, score) = (counted(points, "point"), round.score());
            return console.paint(
                Ink::Good,
                format!("{word} is worth {points}. Your score is {score}."),
            );
        }
        Err(Refusal::TooShort) => {
            let least = round.board().size().min_letters();
            format!("{word} is too short: a word needs {least} letters.")
        }
        Err(Refusal::NotOnBoard) => format!("{word} is not on the board."),
        Err(Refusal::NotAWord) => format!("{word} is not a word in the dictionary."),
        Err(Refusal::AlreadyFound) => format!("{word} was already found."),
        Err(other) => format!("{word} is refused: {other}."),
    };
    console.paint(Ink::Bad, reason)
}

/// On a terminal this fits the screen, so that the board never scrolls away.
fn show(console: &Console, round: &Round, heading: &str, verdicts: &[String]) -> Result {
    let grid = grid(console, &round.board());
    let (width, height) = console.screen().unwrap_or((80, usize::MAX));
    let room = height.saturating_sub(grid.len() + OTHER_ROWS);
    let verdicts = last(verdicts, room.max(1));
    let found = wrapped(round.words().map(|(word, _)| word), width);

    let mut rows = vec![heading.to_owned(), String::new()];
    rows.extend(grid);
    rows.push(String::new());
    let count = counted(round.words().count(), "word");
    rows.push(format!("Score: {} from {count}", round.score()));
    rows.extend_from_slice(last(&found, room.saturating_sub(verdicts.len())));
    rows.extend([String::new(), HELP.to_owned()]);
    rows.extend_from_slice(verdicts);
    console.clear()?;
    console.say(rows.join("\n"))
}

fn last(rows: &[String], most: usize) -> &[String] {
    &rows[rows.len().saturating_sub(most)..]
}

fn grid(console: &Console, board: &Board) -> Vec<String> {
    let side = usize::from(board.size().side());
    let tiles: Vec<String> = (board.cells().filter_map(|cell| board.tile(cell)))
        .map(|tile| {
            let (first, rest) = tile.split_at(1);
            console.paint(
                Ink::Bold,
                format!(" {}{rest:1}", first.to_ascii_uppercase()),
            )
        })
        .collect();
    let rule = format!("+{}", "---+".repeat(side));
    let rows = tiles.chunks(side).map(|row| format!("|{}|", row.join("|")));
    let ruled = rows.flat_map(|row| [row, rule.clone()]);
    std::iter::once(rule.clone()).chain(ruled).collect()
}

fn wrapped<'w>(words: impl Iterator<Item = &'w str>, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in words {
        match rows.last_mut() {
            Some(row) if row.len() + 1 + word.len() < width => *row += &format!(" {word}"),
            _ => rows.push(word.into()),
        }
    }
    rows
}
