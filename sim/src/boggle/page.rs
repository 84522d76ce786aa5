//! A round as a page of text. On a terminal it fits the screen, so the board never scrolls away.

use pocketwords_core::boggle::Board;
use unicode_width::UnicodeWidthStr;

use super::tally::Tally;
use crate::console::{Console, Ink};
use crate::lists::Lists;
use crate::program::{Result, counted};

const HELP: &str = "Type a word and press Enter. n ends the round, q quits.";
/// The prompt, and the row that Enter moves to.
const PROMPT_ROWS: usize = 2;

pub type Remark = (Ink, String);

pub fn show(console: &Console, lists: &Lists, tally: &Tally, remarks: &[Remark]) -> Result {
    let (width, height) = console.screen().unwrap_or((80, usize::MAX));
    let count = counted(tally.words().count(), "word");
    let mut rows = vec![tally.heading(), String::new()];
    rows.extend(grid(console, lists, &tally.game.round().board()));
    rows.extend(wrapped(HELP.split(' '), width));
    rows.extend(["".into(), format!("Score: {} from {count}", tally.score())]);
    let progress = format!("Found: {}", tally.progress(lists));
    rows.extend(wrapped(progress.split(' '), width));

    if let Some(secret) = tally.secret(lists) {
        rows.extend(wrapped(secret.split(' '), width));
    }
    let found = wrapped(tally.words().map(|word| lists.show(word)), width);
    let mut news = vec![String::new()];
    for (ink, remark) in remarks {
        let remark = wrapped(remark.split(' '), width);
        news.extend(remark.iter().map(|row| console.paint(*ink, row)));
    }
    // The oldest words give way first; the last remark never does.
    let room = height.saturating_sub(rows.len() + PROMPT_ROWS);
    rows.extend_from_slice(last(&found, room.saturating_sub(news.len())));
    rows.extend_from_slice(last(&news, room.max(1)));
    console.clear()?;
    console.say(rows.join("\n"))
}

fn last(rows: &[String], most: usize) -> &[String] {
    &rows[rows.len().saturating_sub(most)..]
}

fn grid(console: &Console, lists: &Lists, board: &Board) -> Vec<String> {
    let side = usize::from(board.size().side());
    let face = |tile: &str| {
        let (first, rest) = tile.split_at(1);
        let (first, rest) = (lists.show(first).to_uppercase(), lists.show(rest));
        console.paint(Ink::Bold, format!(" {first}{rest:1}"))
    };
    let tiles = board.cells().filter_map(|cell| board.tile(cell));
    let faces: Vec<String> = tiles.map(face).collect();
    let rule = format!("+{}", "---+".repeat(side));
    let mut rows = vec![rule.clone()];
    for row in faces.chunks(side) {
        rows.extend([format!("|{}|", row.join("|")), rule.clone()]);
    }
    rows
}

fn wrapped(words: impl Iterator<Item: AsRef<str>>, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match rows.last_mut() {
            Some(row) if row.width() + 1 + word.width() < width => row.extend([" ", word]),
            _ => rows.push(word.into()),
        }
    }
    rows
}
