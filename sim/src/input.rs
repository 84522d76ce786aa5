//! Files and arguments on their way in: their limits, boards, and word lists.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use pocketwords_core::dictionary::{Dictionary, PackedDictionary, WordList};
use pocketwords_core::text::{Limits, Lines, fields};

use crate::program::{Result, quoted, warn};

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

/// The fields of a line in which no word can have a `#`, so that any `#` starts a comment.
pub fn plain_fields(line: &str) -> impl Iterator<Item = &str> {
    fields(line.split_once('#').map_or(line, |(content, _)| content))
}

/// Either game's board, whatever quotes and separators it came with. It warns of any doubt.
pub fn board<B: FromStr + Display>(text: &str) -> std::result::Result<B, B::Err> {
    let (board, doubt) = board_and_doubt(text)?;
    doubt.into_iter().for_each(warn);
    Ok(board)
}

/// A board, and how it was read if it may not be the one that was meant.
pub fn board_and_doubt<B: FromStr + Display>(
    text: &str,
) -> std::result::Result<(B, Option<String>), B::Err> {
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) && !text.contains("Qu") {
        return Ok((text.parse()?, None));
    }
    let text = plain_fields(text).collect::<Vec<_>>().join(" ");
    let board: B = text.parse()?;
    let tiles = board.to_string().replace(' ', "");
    let doubt = doubt(&text, &tiles).map(|doubt| {
        let side = tiles.len().isqrt();
        let rows: Vec<_> = (0..side).map(|row| &tiles[row * side..][..side]).collect();
        let (text, rows) = (quoted(&text), rows.join("/"));
        format!("{text} {doubt}, and was read as the board {rows}")
    });
    Ok((board, doubt))
}

fn doubt(text: &str, tiles: &str) -> Option<&'static str> {
    let pieces: Vec<_> = text.split([' ', '/']).filter(|p| !p.is_empty()).collect();
    let holds = |piece: &str, count: usize| {
        let qu_tiles = piece.to_ascii_lowercase().matches("qu").count();
        piece.len() == count || piece.len() - qu_tiles == count
    };
    let share = tiles.len() / pieces.len();
    let is_even = share * pieces.len() == tiles.len() && pieces.iter().all(|p| holds(p, share));
    let letters = pieces.concat();
    let is_capitals_but_for_qu = || !letters.replace("Qu", "").contains(char::is_lowercase);
    if !is_even {
        Some("is in uneven pieces")
    } else if letters.len() == tiles.len() && letters.contains("Qu") && is_capitals_but_for_qu() {
        Some("fills the board only if its Qu is two tiles")
    } else {
        None
    }
}

/// Whether a line has nothing but separators and a comment.
pub fn is_blank(line: &str) -> bool {
    let is_letters = !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic());
    !is_letters && fields(line).next().is_none()
}

/// Reads a list, and says what it skipped.
pub fn word_list(path: &Path) -> Result<WordList> {
    let list = WordList::read(path)?;
    list.warning().into_iter().for_each(warn);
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
