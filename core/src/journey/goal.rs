//! What a Boggle level asks for. Reaching it earns three stars, and part of the way fewer.

use crate::boggle::{Strength, points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Words(u8),
    /// This many, of at least this many letters.
    LongWords(u8, u8),
    /// This many that start with this letter, which the board has once.
    From(u8, char),
    /// A word of this many letters, and a clue to it.
    Longest(u8, &'static str),
    Points(u8),
    /// Every everyday word of four letters or more.
    Clear,
    /// More points than the computer.
    Beat(Strength),
}

impl Goal {
    /// The progress once `word` is found too.
    pub fn add(self, progress: u32, word: &str) -> u32 {
        match self {
            Self::Words(_) | Self::Clear => progress + 1,
            Self::LongWords(_, letters) => progress + u32::from(word.len() >= letters.into()),
            Self::From(_, letter) => progress + u32::from(word.starts_with(letter)),
            Self::Longest(..) => progress.max(word.len() as u32),
            Self::Points(_) | Self::Beat(_) => progress + points(word.len()),
        }
    }

    /// Whether a hint at `word` would help.
    pub fn wants(self, word: &str) -> bool {
        match self {
            Self::Longest(letters, _) => word.len() >= letters.into(),
            _ => self.add(0, word) > 0,
        }
    }

    /// The progress that earns each star.
    pub fn marks(self, words_to_clear: u32, rivals_score: u32) -> [u32; 3] {
        let whole = match self {
            Self::Words(count)
            | Self::LongWords(count, _)
            | Self::From(count, _)
            | Self::Points(count) => count.into(),
            Self::Longest(letters, _) => {
                let letters = u32::from(letters);
                return [letters / 2 + 1, letters * 3 / 4 + 1, letters];
            }
            Self::Clear => words_to_clear,
            Self::Beat(_) => rivals_score + 1,
        };
        [1, 2, 3].map(|thirds| (whole * thirds).div_ceil(3))
    }
}
