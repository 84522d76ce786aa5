//! One round: the words typed, and what each was worth.

use pocketwords_core::boggle::Refusal;
use pocketwords_core::text::fields;

use super::page::{self, Remark};
use super::tally::Tally;
use crate::console::{Console, Ink};
use crate::lists::Lists;
use crate::program::{Result, counted, quoted};

/// Plays until `n`, `q` or the end of input, and says whether the round was finished.
pub fn play(console: &mut Console, lists: &Lists, tally: &mut Tally) -> Result<bool> {
    page::show(console, lists, tally, &[])?;
    while let Some(answer) = console.ask_once("Word:")? {
        let words: Vec<&str> = fields(answer.as_deref().unwrap_or_default()).collect();
        let was_over = tally.game.is_over();
        let mut remarks = match (&answer, &words[..]) {
            (_, ["q" | "Q"]) => break,
            (_, ["n" | "N"]) => {
                console.say(format_args!("You found {}.", tally.progress(lists)))?;
                return Ok(true);
            }
            (Err(complaint), _) => vec![(Ink::Bad, complaint.clone())],
            (_, []) => vec![(Ink::Bad, "That line has no word.".into())],
            (_, words) => words.iter().map(|word| judge(tally, lists, word)).collect(),
        };
        if tally.game.is_over() && !was_over {
            let cheer = "You have cleared the board! Type n to end the round.";
            remarks.push((Ink::Good, cheer.into()));
        }
        // Without a screen to draw over, the board comes again only for a line with no word.
        if console.screen().is_some() || words.is_empty() {
            page::show(console, lists, tally, &remarks)?;
        } else {
            let remarks = remarks.into_iter().map(|(_, remark)| remark);
            remarks
                .chain(tally.secret(lists))
                .try_for_each(|line| console.say(line))?;
        }
    }
    Ok(false)
}

fn judge(tally: &mut Tally, lists: &Lists, typed: &str) -> Remark {
    let word = quoted(typed);
    let reason = match tally.submit(lists, typed) {
        Ok(points) => {
            let (points, score) = (counted(points, "point"), tally.score());
            let entry = lists.lookup(typed);
            let is_bonus = entry.is_some_and(|entry| !entry.is_everyday() && !entry.is_blocked());
            let cheer = if is_bonus { " A bonus word!" } else { "" };
            let remark = format!("{word} is worth {points}. Your score is {score}.{cheer}");
            return (Ink::Good, remark);
        }
        Err(Refusal::TooShort) => {
            let least = tally.game.min_letters();
            format!("{word} is too short: a word needs {least} letters.")
        }
        Err(Refusal::NotOnBoard) => format!("{word} is not on the board."),
        Err(Refusal::NotAWord) => format!("{word} is not a word in the dictionary."),
        Err(Refusal::AlreadyFound) => format!("{word} was already found."),
        Err(other) => format!("{word} is refused: {other}."),
    };
    (Ink::Bad, reason)
}
