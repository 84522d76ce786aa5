//! Pack files: the one that `--pack` names, and those in the data folder.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use pocketwords_core::dictionary::Pack;

use crate::program::{Result, Stop};

/// Far more than any language takes. It stops a wrong file from filling the memory.
const MOST_BYTES: u64 = 256 << 20;

/// The pack stays in memory until the program ends.
pub fn read(path: &Path) -> Result<Pack<'static>> {
    let bytes = contents(path)
        .map_err(|error| Stop::about(path.display(), format_args!("cannot be read: {error}")))?;
    Pack::from_bytes(bytes.leak()).map_err(|error| Stop::about(path.display(), error))
}

/// Of a file that is no pack, only enough to show that.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file)
        .take(Pack::MAGIC.len() as u64)
        .read_to_end(&mut bytes)?;
    if bytes == Pack::MAGIC {
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
