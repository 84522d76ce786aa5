//! Tells whoever made a pack what became of their lists.

use core::fmt;
use std::format;
use std::string::String;
use std::vec::Vec;

use super::Pack;
use super::dice::Dice;
use crate::across::{Level, Scramble};
use crate::deal::Origin;
use crate::dictionary::{Folder, ListSize};

/// Headings, and what is said under each.
#[derive(Clone)]
pub struct Report(Vec<(&'static str, String)>);

impl Report {
    pub fn new(pack: Pack<'_>, source: &Folder, dice: &Dice, has_guessed: bool) -> Self {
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
        if blocked == 0 && !dice.plants() {
            let advice = "any word may be dealt: list the coarse ones in a folder's blocked.txt";
            lines.push(("Mind", advice.into()));
        }

        let boggle = match dice.plants() {
            true => "the list is short, so its words are laid on each board".into(),
            false => format!("about {:.0} words on a 4x4 roll", dice.words_on_a_board),
        };
        let across = match Scramble::new(dictionary, ListSize::Small, Level::Easy, Origin::Entered)
        {
            Ok(_) => format!(
                "{} four-letter words",
                dictionary.four_letter_count(ListSize::Large)
            ),
            Err(error) => format!("cannot be played: {error}"),
        };
        lines.extend([("Boggle", boggle), ("AcrossWords", across)]);
        Self(lines)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, text) in &self.0 {
            let headings = core::iter::once(*heading).chain(core::iter::repeat(""));
            for (heading, line) in headings.zip(text.lines()) {
                writeln!(f, "{heading:<12} {line}")?;
            }
        }
        Ok(())
    }
}
