//! Files on their way out. None replaces an input, a save or a file of another kind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use pocketwords_core::dictionary::Pack;
use pocketwords_core::save::is_save_file;
use same_file::Handle;

use crate::disk::{self, Draft};
use crate::program::{Result, Stop};

/// What an output holds.
#[derive(Clone, Copy)]
pub enum Kind {
    Png,
    Gif,
    Text,
    Pack,
    Uf2,
}

impl Kind {
    /// Its name, and whether a file with these contents could be an earlier output.
    fn judge(self, contents: &[u8]) -> (&'static str, bool) {
        match self {
            Self::Png => ("a PNG picture", contents.starts_with(b"\x89PNG")),
            Self::Gif => ("a GIF", contents.starts_with(b"GIF8")),
            Self::Text => ("text", !contents.contains(&0)),
            Self::Pack => ("a pack", contents.starts_with(&Pack::MAGIC)),
            Self::Uf2 => ("a UF2", contents.starts_with(b"UF2\n")),
        }
    }
}

/// Enough of a file's start to tell its kind by.
const SAMPLE_BYTES: u64 = 4096;

/// Writes the outputs of one run.
pub struct Outputs {
    in_use: Vec<PathBuf>,
}

impl Outputs {
    /// `in_use` are the files that the run reads or saves in, with `-` for standard input.
    pub fn sparing<'p>(in_use: impl IntoIterator<Item = Option<&'p Path>>) -> Self {
        let in_use = in_use.into_iter().flatten().map(Path::to_owned).collect();
        Self { in_use }
    }

    /// Refuses a file that must not be replaced. Call it before any long work.
    pub fn check(&self, path: &Path, kind: Kind) -> Result {
        let refuse = |cause: &str| Stop::not_written(path, cause);
        if is_device(path) {
            return Ok(());
        } else if path.is_dir() {
            return Err(refuse("it is a folder"));
        } else if self.in_use.iter().any(|used| is_same(used, path)) {
            return Err(refuse("it is also this run's input or save"));
        } else if !path.exists() {
            return Ok(());
        }
        let mut start = Vec::new();
        File::open(path)
            .and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut start))
            .map_err(|error| Stop::not_written(path, error))?;
        match kind.judge(&start) {
            _ if start.is_empty() => Ok(()),
            _ if is_save_file(&start) => Err(refuse("it is a Pocketwords save")),
            (name, false) => Err(refuse(&format!("it exists and is not {name}"))),
            (_, true) => Ok(()),
        }
    }

    /// Writes a file and its folders. If that fails, the earlier file stays whole.
    pub fn write(&self, path: &Path, kind: Kind, bytes: &[u8]) -> Result {
        self.check(path, kind)?;
        let written = match is_device(path) {
            true => fs::write(path, bytes),
            false => replace(path, bytes),
        };
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Stop::not_written(path, error),
        })
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = disk::follow_links(path)?;
    Draft::write(&path, &tempfile::Builder::new(), bytes)?.commit()
}

/// A pipe or the like, which is written to and never replaced.
pub fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn is_same(used: &Path, output: &Path) -> bool {
    let handle = match used.to_str() {
        Some("-") => Handle::stdin(),
        // Opening a pipe could wait for ever.
        _ if is_device(used) => return false,
        _ => Handle::from_path(used),
    };
    match (handle, Handle::from_path(output)) {
        (Ok(used), Ok(output)) => used == output,
        // A save may not have been made yet.
        _ => disk::follow_links(used).ok() == disk::follow_links(output).ok(),
    }
}
