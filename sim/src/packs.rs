//! Pack files: the one that `--pack` names, and those in the data folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pocketwords_core::dictionary::Pack;

use crate::disk;
use crate::program::{Result, Stop, warn};

/// Far more than any language takes. It stops a wrong file from filling the memory.
const MOST_BYTES: u64 = 256 << 20;

/// The packs that Settings offers.
pub struct Shelf {
    pub packs: Vec<Pack<'static>>,
    /// Whether the first is the one that `--pack` names.
    pub starts_with_first: bool,
    pub lacks_a_damaged_one: bool,
}

impl Shelf {
    pub fn with(named: Option<&Path>) -> Result<Self> {
        Ok(Self {
            packs: named.into_iter().map(read).collect::<Result<_>>()?,
            starts_with_first: named.is_some(),
            lacks_a_damaged_one: false,
        })
    }

    /// Adds the data folder's packs, but no copy of one that is here already.
    pub fn add_data_folder(&mut self) {
        for path in in_data_folder() {
            match load(&path) {
                Ok(pack) if self.packs.iter().any(|known| known.id() == pack.id()) => {}
                Ok(pack) => self.packs.push(pack),
                Err(cause) => {
                    self.lacks_a_damaged_one = true;
                    warn(format_args!("ignoring {cause}"));
                }
            }
        }
    }
}

/// Every `NAME.pack`, in order of name.
fn in_data_folder() -> Vec<PathBuf> {
    let entries = disk::data_folder().and_then(|folder| fs::read_dir(folder).ok());
    let is_pack = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // macOS leaves a `._NAME` beside each file that it copies to another system's disk.
        name.ends_with(".pack") && !name.starts_with('.') && entry.path().is_file()
    };
    let packs = entries.into_iter().flatten().flatten().filter(is_pack);
    let mut paths: Vec<_> = packs.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The pack stays in memory until the program ends.
pub fn read(path: &Path) -> Result<Pack<'static>> {
    load(path).map_err(Stop::Trouble)
}

fn load(path: &Path) -> Result<Pack<'static>, String> {
    let name = path.display();
    let bytes = contents(path).map_err(|error| format!("{name}: cannot be read: {error}"))?;
    Pack::from_bytes(bytes.leak()).map_err(|error| format!("{name}: {error}"))
}

/// Of a file that is no pack, only enough to show that.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file)
        .take(Pack::MAGIC.len() as u64)
        .read_to_end(&mut bytes)?;
    if bytes == Pack::MAGIC {
        let too_large = || io::Error::other(format!("a pack has at most {} MiB", MOST_BYTES >> 20));
        if file.metadata()?.len() > MOST_BYTES {
            return Err(too_large());
        }
        // A pipe does not tell its size.
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(too_large());
        }
    }
    Ok(bytes)
}
