//! What can be wrong with a text file.

use std::{fmt, io};

use super::printable;

/// Text that could not be read. Its message gives the file, the line if one is at fault, and the
/// cause.
#[derive(Debug)]
pub struct TextError {
    pub(super) name: String,
    pub(super) line: Option<u64>,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    Folder,
    FileTooLong(u64),
    LineTooLong(u64),
    Binary,
    NotUtf8,
}

impl TextError {
    /// The number of the line at fault, from 1. Reading may go on after such a line; after a fault
    /// of the whole file, which gives `None`, it may not.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause alone, without the file and the line.
    pub fn cause(&self) -> impl fmt::Display + '_ {
        &self.cause
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.name))?;
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl core::error::Error for TextError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "cannot be read: {error}"),
            Self::Folder => f.write_str("is a folder, not a file"),
            Self::FileTooLong(limit) => write!(f, "is over the limit of {}", Bytes(*limit)),
            Self::LineTooLong(limit) => {
                write!(f, "the line is over the limit of {}", Bytes(*limit))
            }
            Self::Binary => f.write_str("this is not plain text (UTF-8, UTF-16 or Windows-1252)"),
            Self::NotUtf8 => f.write_str("the line is not UTF-8 text"),
        }
    }
}

/// A size in the largest unit that divides it.
struct Bytes(u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.trailing_zeros() {
            0..10 => write!(f, "{} bytes", self.0),
            10..20 => write!(f, "{} KiB", self.0 >> 10),
            _ => write!(f, "{} MiB", self.0 >> 20),
        }
    }
}
