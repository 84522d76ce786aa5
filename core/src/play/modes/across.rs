//! Plain AcrossWords, with its words hidden or shown.

use super::*;
use crate::across::Level;
use crate::dictionary::ListSize;
use crate::play::link::{LEVEL, LIST};

/// Slide rows and columns until every row is a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Across {
    /// How thoroughly the words are scrambled.
    pub level: Level,
    /// The list that they are dealt from.
    pub list: ListSize,
    /// Whether they are in view.
    pub has_targets: bool,
    /// Whether only words of the list win, as in the `acrosswords` program. Otherwise any word does.
    pub is_strict: bool,
}

impl Across {
    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        let [is_plain, has_targets, is_strict] =
            ["classic", "targets", "strict"].map(|mode| query.is_mode("acrosswords", mode));
        if !(is_plain || has_targets || is_strict) {
            return Ok(None);
        }
        Ok(Some(Self {
            level: LEVEL.read(query)?,
            list: LIST.read(query)?,
            has_targets,
            is_strict,
        }))
    }
}

impl Rules for Across {
    fn title(&self) -> Line {
        line(if self.has_targets {
            "Targets"
        } else {
            "AcrossWords"
        })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.has_targets, self.is_strict) {
            (true, _) => "game=acrosswords&mode=targets",
            (_, true) => "game=acrosswords&mode=strict",
            _ => "game=acrosswords",
        })?;
        LEVEL.write(f, self.level)?;
        LIST.write(f, self.list)
    }

    fn recipe(&self) -> Recipe<'_> {
        Recipe::Scramble(self.level, self.list)
    }

    fn shows_words(&self) -> bool {
        self.has_targets
    }

    fn is_strict(&self) -> bool {
        self.is_strict
    }
}
