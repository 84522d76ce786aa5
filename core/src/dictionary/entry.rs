//! The three lists, and what the dictionary knows of a word.

use core::fmt;
use core::str::FromStr;

use super::layout::{BLOCKED, COMMON, EVERYDAY, EXTRA, LIST_FILES, Marks};

/// One of the three word lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ListSize {
    /// Words that everybody knows.
    #[default]
    Small,
    /// Words that a keen reader knows.
    Medium,
    /// Every word a word game would take.
    Large,
}

impl ListSize {
    /// The lists, smallest first.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// The name of the list's file, such as `smallDictionary.txt`.
    pub const fn file_name(self) -> &'static str {
        LIST_FILES[self as usize]
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }
}

impl fmt::Display for ListSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for ListSize {
    type Err = ListSizeError;

    /// Takes `small`, `medium` or `large`, in any letter case.
    fn from_str(text: &str) -> Result<Self, ListSizeError> {
        Self::ALL
            .into_iter()
            .find(|size| size.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(ListSizeError)
    }
}

/// The text names none of the three lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ListSizeError;

impl fmt::Display for ListSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list is small, medium or large")
    }
}

impl core::error::Error for ListSizeError {}

/// Which lists hold a word, and whether the block list does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry(Marks);

impl Entry {
    pub(crate) const fn from_marks(marks: Marks) -> Self {
        Self(marks)
    }

    /// Whether the word is accepted. The array also holds blocked words that are not.
    pub(crate) const fn is_listed(self) -> bool {
        self.0 & !BLOCKED != 0
    }

    /// Whether `list` holds the word. The lists need not nest.
    pub const fn is_in(self, list: ListSize) -> bool {
        self.0 & 1 << list as u8 != 0
    }

    /// Whether the small or the medium list holds the word. A fair roll counts these.
    pub const fn is_common(self) -> bool {
        self.0 & COMMON != 0
    }

    /// Whether nearly every reader knows the word, so that it can be a goal. A blocked word is never
    /// one. Where the lists came with no `everyday.txt`, the common words stand in.
    pub const fn is_everyday(self) -> bool {
        self.0 & EVERYDAY != 0
    }

    /// Whether the word is one that a game accepts from a player but never shows by itself.
    pub const fn is_blocked(self) -> bool {
        self.0 & BLOCKED != 0
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut marks = f.debug_set();
        marks.entries(ListSize::ALL.into_iter().filter(|&list| self.is_in(list)));
        for (mark, name) in [
            (EXTRA, "Extra"),
            (EVERYDAY, "Everyday"),
            (BLOCKED, "Blocked"),
        ] {
            if self.0 & mark != 0 {
                marks.entry(&format_args!("{name}"));
            }
        }
        marks.finish()
    }
}
