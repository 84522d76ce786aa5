//! Packs the built-in dictionary and definitions.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pocketwords_lists::folder::{
    BLOCKED_FILE, BlockList, DEFINITIONS_FILE, EVERYDAY_FILE, EXTRA_FILE, Folder, PLACEHOLDERS_FILE,
};
use pocketwords_lists::{layout, list, write};

const FOLDER_VARIABLE: &str = "POCKETWORDS_DICTIONARIES";
const OWN_FOLDER: &str = "dictionaries";

/// What a 2 MiB board can spare beside the program, the dictionary, the clues and the saves.
const COMPACT_BYTES: usize = 448 << 10;

/// Writes the array, its tables, the block list and the definitions into `out_dir`.
pub fn pack_builtin(out_dir: &Path) -> Result<(), Box<dyn Error>> {
    let path = lists_folder();
    let block_files = [BLOCKED_FILE, PLACEHOLDERS_FILE];
    watch(&path, &layout::LIST_FILES);
    watch(&path, &[EXTRA_FILE, EVERYDAY_FILE, DEFINITIONS_FILE]);
    watch(&path, &block_files);
    watch(Path::new(OWN_FOLDER), &block_files);

    let folder = Folder::read(&path)?;
    for warning in folder.warnings() {
        println!("cargo::warning={warning}");
    }
    let block_list = match folder.block_list.clone() {
        Some(own) => own,
        None => BlockList::read(Path::new(OWN_FOLDER), &list::English, list::Layout::Auto)?
            .unwrap_or_default(),
    };
    let write = |file: &str, bytes: &[u8]| fs::write(out_dir.join(file), bytes);
    let block_lists = [&block_list.words, &block_list.placeholders];
    for (file, list) in block_files.into_iter().zip(block_lists) {
        write(file, Vec::from_iter(list.words()).join("\n").as_bytes())?;
    }

    // With fewer faces the index is shallower. A chip has time to spare, and no flash.
    let is_chip = env::var("CARGO_CFG_TARGET_OS")? == "none";
    let faces = write::ENGLISH_FACES.map(|faces| if is_chip { faces - faces / 3 } else { faces });
    let packed = folder.pack(&block_list, &faces);
    write("dictionary.bin", &packed.array)?;
    // The tables are little-endian whatever the target is.
    let is_big = env::var("CARGO_CFG_TARGET_ENDIAN")? == "big";
    let numbers = packed.tables.into_iter().map(u32::from_le);
    let numbers = numbers.map(|number| if is_big { number.swap_bytes() } else { number });
    let tables = format!("{:?}", Vec::from_iter(numbers));
    write("dictionary_tables.rs", tables.as_bytes())?;

    let definitions = folder.definitions(&block_list, &list::English);
    write("definitions.bin", &definitions.pack_within(usize::MAX))?;
    let compact = definitions.pack_within(COMPACT_BYTES);
    Ok(write("compact_definitions.bin", &compact)?)
}

fn lists_folder() -> PathBuf {
    println!("cargo::rerun-if-env-changed={FOLDER_VARIABLE}");
    let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()) else {
        return OWN_FOLDER.into();
    };
    let folder = PathBuf::from(folder);
    if folder.is_absolute() {
        return folder;
    }
    // Cargo runs this in the package's folder, but whoever typed the path meant the shell's.
    println!("cargo::rerun-if-env-changed=PWD");
    let from_shell = env::var_os("PWD").map(|shell| Path::new(&shell).join(&folder));
    from_shell.filter(|path| path.is_dir()).unwrap_or(folder)
}

fn watch(folder: &Path, files: &[&str]) {
    for file in files.iter().map(|file| folder.join(file)) {
        // Watching a missing file would repack on every build. Its folder changes when it appears.
        let path = if file.exists() { &file } else { folder };
        println!("cargo::rerun-if-changed={}", path.display());
    }
}
