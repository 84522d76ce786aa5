//! Files and arguments on their way in: their limits, boards, and word lists.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use pocketwords_core::dictionary::{Dictionary, PackedDictionary, WordList};
use pocketwords_core::text::{Limits, Lines, fields};

use crate::program::{Result, warn};

const LINE_BYTES: u64 = 64 << 10;
const FILE_BYTES: u64 = 16 << 20;

/// Every word of a test file stands on one line.
pub const TEST_FILE: Limits = Limits::new(FILE_BYTES, FILE_BYTES);
pub const SCRIPT: Limits = Limits::new(LINE_BYTES, FILE_BYTES);
/// Boards are scored as they come, so there may be any number.
pub const BOARDS: Limits = Limits::new(LINE_BYTES, u64::MAX);
/// A prompt asks again after a long line, so only the second limit ends an endless one.
pub const TYPING: Limits = Limits::new(LINE_BYTES, 64 << 20);

pub const STANDARD_INPUT: &str = "standard input";

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path, limits: Limits) -> Result<Lines<'static>> {
    if path == Path::new("-") {
        return Ok(Lines::new(STANDARD_INPUT, io::stdin(), limits));
    }
    Ok(Lines::open(path, limits)?)
}

/// Either game's board, whatever quotes and separators it came with.
pub fn board<B: FromStr>(text: &str) -> std::result::Result<B, B::Err> {
    match text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        true => text.parse(),
        false => fields(text).collect::<String>().parse(),
    }
}

/// Whether a line has nothing but separators and a comment.
pub fn is_blank(line: &str) -> bool {
    fields(line).next().is_none()
}

/// Reads a list, and says what it skipped.
pub fn word_list(path: &Path) -> Result<WordList> {
    let list = WordList::read(path)?;
    if let Some(warning) = list.warning() {
        warn(warning);
    }
    Ok(list)
}

#[derive(clap::Args)]
pub struct DictionaryOption {
    /// Use this word list in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
}

impl DictionaryOption {
    pub fn load(&self) -> Result<Lists> {
        Ok(match &self.dictionary {
            Some(path) => Lists::Own(PackedDictionary::from_list(&word_list(path)?)),
            None => Lists::Builtin,
        })
    }
}

pub enum Lists {
    Builtin,
    Own(PackedDictionary),
}

impl Lists {
    pub fn dictionary(&self) -> Dictionary<'_> {
        match self {
            Self::Builtin => Dictionary::builtin(),
            Self::Own(packed) => packed.dictionary(),
        }
    }
}
