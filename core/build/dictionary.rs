//! Packs the built-in dictionary, with the library's own reader and packer.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "../src/dictionary/layout.rs"]
pub mod layout;
#[path = "../src/dictionary/list.rs"]
pub mod list;
#[path = "../src/dictionary/pack/mod.rs"]
mod pack;
#[path = "../src/dictionary/symbol.rs"]
pub mod symbol;

use list::{ListError, WordList};

const FOLDER_VARIABLE: &str = "POCKETWORDS_DICTIONARIES";
const OWN_FOLDER: &str = "dictionaries";
const BLOCK_FILE: &str = "blocked.txt";

/// Writes the array, its tables and the block list into `out_dir`.
pub fn pack_builtin(out_dir: &Path) -> Result<(), Box<dyn Error>> {
    let folder = lists_folder();
    let [small, medium, large] =
        layout::LIST_FILES.map(|file| read(&folder.join(file), |path| WordList::read(path)));
    let blocked = read(&block_file(&folder), |path| WordList::read_block_list(path))?;
    let packed = pack::pack([&small?, &medium?, &large?], blocked.words());

    let blocked: Vec<&str> = blocked.words().collect();
    fs::write(out_dir.join(BLOCK_FILE), blocked.join("\n"))?;
    fs::write(out_dir.join("dictionary.bin"), packed.array)?;
    let tables = format!("{:?}", packed.tables);
    Ok(fs::write(out_dir.join("dictionary_tables.rs"), tables)?)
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

/// A folder with no block list of its own gets the project's.
fn block_file(folder: &Path) -> PathBuf {
    let file = folder.join(BLOCK_FILE);
    if file.exists() {
        return file;
    }
    // Watching the missing file would repack on every build. Its folder changes when it appears.
    watch(folder);
    Path::new(OWN_FOLDER).join(BLOCK_FILE)
}

fn read(
    path: &Path,
    reader: impl Fn(&Path) -> Result<WordList, ListError>,
) -> Result<WordList, ListError> {
    watch(path);
    let list = reader(path)?;
    if let Some(warning) = list.warning() {
        println!("cargo::warning={warning}");
    }
    Ok(list)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
