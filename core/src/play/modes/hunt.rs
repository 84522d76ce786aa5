//! A board with some of a set's missing words laid on it.

use super::*;
use crate::play::link::Escaped;

/// Find the words that the clues lead to. Any other word scores as usual.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Hunt {
    /// The set's name, and zeros after it.
    name: [u8; 32],
}

impl Hunt {
    /// A hunt in the set of that name. `None` if no set could have it.
    pub fn new(set: &str) -> Option<Self> {
        let mut name = [0; 32];
        name.get_mut(..set.len())?.copy_from_slice(set.as_bytes());
        Some(Self { name }).filter(|_| !set.is_empty() && !set.contains(char::is_control))
    }

    /// The set's name.
    pub fn set(&self) -> &str {
        let padded = str::from_utf8(&self.name).unwrap_or("");
        padded.trim_end_matches('\0')
    }

    /// A set with no clues of its own has the first sense of each word, with the word itself left out.
    pub fn clue_or_meaning(word: &str, clue: &str, words: &Lexicon<'_>) -> Line {
        let Some(senses) = words.definitions.get(word).filter(|_| clue.is_empty()) else {
            return line(clue);
        };
        let first = senses.split("; ").next().unwrap_or("");
        let mut parts = first.rsplit(": ").next().unwrap_or("").split(word);
        let start = line(parts.next().unwrap_or(""));
        parts.fold(start, |so_far, part| text!("{so_far}…{part}"))
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let name = query.get("set").filter(|_| query.is("game", "boggle"));
        name.map(|name| Self::new(&name).ok_or(LinkError::new("set", "the name of a set")))
            .transpose()
    }
}

impl PartialEq for Hunt {
    fn eq(&self, other: &Self) -> bool {
        self.name.eq_ignore_ascii_case(&other.name)
    }
}

impl Rules for Hunt {
    fn title(&self) -> Line {
        line(self.set())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game=boggle&set={}", Escaped(self.set()))
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Hunt(self.set())
    }

    fn min_letters(&self, _: Size) -> usize {
        3
    }

    fn clue(&self, word: &str, words: &Lexicon<'_>) -> Line {
        let set = words.sets.named(self.set());
        let own = set.and_then(|set| set.words().find(|&(other, _)| other == word));
        Self::clue_or_meaning(word, own.map_or("", |(_, clue)| clue), words)
    }

    /// Every third word that scores uncovers a letter, so that nobody is stuck.
    fn uncovered(&self, word: &str, game: &Game) -> usize {
        (game.round().words().count() / 3).min(word.len() / 3)
    }

    fn goal(&self, game: &Game) -> Goal {
        let found = game.hidden().filter(|word| game.has_found(word)).count();
        Goal::thirds(found as u32, game.hidden().len() as u32, "word").less_hints(game)
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let goal = game.goal();
        Some(match goal.is_reached {
            true => line("All found!"),
            false => text!("{} of {} found", goal.progress, goal.whole),
        })
    }
}
