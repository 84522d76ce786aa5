//! Tells whoever made a pack what became of their lists.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::dice::Dice;
use super::fit::Cut;
use crate::across::{Level, Scramble};
use crate::boggle::{Board, Size, Solver};
use crate::deal::{DealNumber, Origin};
use crate::dictionary::{Dictionary, Entry, Folder, ListSize, Pack};

/// Headings, and what is said under each.
pub fn describe(
    pack: Pack<'_>,
    source: &Folder,
    dice: &Dice,
    has_guessed: bool,
    cut: Option<Cut>,
) -> String {
    let dictionary = pack.dictionary();
    let (mut everyday, mut blocked, mut defined) = (0, 0, 0);
    for (word, entry) in dictionary.words() {
        everyday += usize::from(entry.is_everyday());
        blocked += usize::from(entry.is_blocked());
        defined += usize::from(pack.definitions().get(&word).is_some());
    }
    let guess = if has_guessed { " (a guess)" } else { "" };
    let kept = format!(
        "{} words: {everyday} everyday{guess}, {blocked} blocked, {defined} defined",
        dictionary.len()
    );
    let mut lines = Vec::from([("Name", pack.name().into()), ("Kept", kept)]);

    let dropped = Vec::from_iter(source.dropped());
    if dropped.is_empty() {
        lines.push(("Dropped", "nothing".into()));
    }
    lines.extend(dropped.into_iter().map(|line| ("Dropped", line)));
    if let Some(Cut { words, over }) = cut {
        let cut = format!(
            "to fit, by {words} bonus words of over {over} letters\n\
             it deals the same games as the whole pack"
        );
        lines.push(("Shortened", cut));
    }

    let (words, goals) = words_on_a_roll(dictionary, dice.rolls * 10 / 3);
    let mut boggle = format!("about {words} words on a 4x4 roll, {goals} of them everyday");
    if dice.plants() {
        boggle += "\nthe list is short, so its words are laid on each board";
    }
    let across = match Scramble::new(dictionary, ListSize::Small, Level::Easy, Origin::Entered) {
        Ok(_) => format!(
            "{} four-letter words",
            dictionary.four_letter_count(ListSize::Large)
        ),
        Err(error) => format!("cannot be played: {error}"),
    };
    lines.extend([("Boggle", boggle), ("AcrossWords", across)]);
    lines
        .iter()
        .map(|(heading, text)| under(heading, text))
        .collect()
}

fn under(heading: &str, text: &str) -> String {
    let headings = core::iter::once(heading).chain(core::iter::repeat(""));
    let lines = headings.zip(text.lines());
    lines
        .map(|(heading, line)| format!("{heading:<12} {line}\n"))
        .collect()
}

/// The mean count of all words, and of everyday ones, on other rolls than those that chose the dice.
fn words_on_a_roll(dictionary: Dictionary<'_>, rolls: u32) -> (u32, u32) {
    let (mut rng, mut words, mut everyday) = (DealNumber::new(1).rng(), 0, 0);
    for _ in 0..rolls {
        let board = Board::roll_for(dictionary, Size::Four, &mut rng);
        let mut solver = Solver::new(dictionary, &board);
        let mut count = |_: &str, entry: Entry| {
            words += 1;
            everyday += u32::from(entry.is_everyday());
        };
        while solver.step(&mut count).is_pending() {}
    }
    ((words + rolls / 2) / rolls, (everyday + rolls / 2) / rolls)
}
