//! Files and arguments on their way in: their limits, and their fields.

use std::io;
use std::path::Path;

use pocketwords_core::text::{Limits, Lines, fields};

use crate::program::Result;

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

/// Whether a line has nothing but separators and a comment.
pub fn is_blank(line: &str) -> bool {
    let is_letters = !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic());
    !is_letters && fields(line).next().is_none()
}
