//! `cargo packs [CODE...]`: makes the ready-made packs in `target/packs/`. See `docs/internals/word-data.md`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use pocketwords_core::dictionary::{Pack, Packer};
use pocketwords_core::sets::Sets;
use pocketwords_flash::Board;
use rayon::prelude::*;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("cargo packs: {error}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    // What was made before stays until all of this run has worked.
    fs::create_dir_all(&target)?;
    let scratch = tempfile::tempdir_in(&target)?;
    let (lists, output) = (scratch.path().join("lists"), scratch.path().join("packs"));
    fs::create_dir_all(output.join("uf2"))?;

    let script = Command::new("python3")
        .arg("-B")
        .arg(root.join("dictionaries/derive/languages.py"))
        .arg(&lists)
        .args(env::args_os().skip(1))
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("python3 cannot be run ({error}): install Debian's python3"))?;
    if !script.status.success() {
        return Ok(ExitCode::from(2));
    }
    let names: BTreeMap<String, String> = serde_json::from_slice(&script.stdout)?;
    let make = |(code, name): (&String, &String)| make(code, name, &lists, &output);
    let index = names.par_iter().map(make).collect::<Result<Vec<_>>>()?;
    fs::write(output.join("index.json"), format!("{:#}\n", json!(index)))?;

    let packs = target.join("packs");
    if packs.exists() {
        fs::remove_dir_all(&packs)?;
    }
    fs::rename(&output, &packs)?;
    println!("The packs are in {}", packs.canonicalize()?.display());
    Ok(ExitCode::SUCCESS)
}

/// Writes a language's pack, its source and its UF2s, and gives its entry in the index.
fn make(code: &str, name: &str, lists: &Path, output: &Path) -> Result<Value> {
    let source = format!("{code}.tar.gz");
    fs::rename(lists.join(&source), output.join(&source))?;
    let packer = Packer::read(lists.join(code), code.parse()?)?.named(name);
    let whole = packer.pack();
    let bytes = whole.as_bytes();
    fs::write(output.join(format!("{code}.pack")), bytes)?;

    let mut shortened = BTreeMap::new();
    let mut sizes = format!("{} KiB", bytes.len().div_ceil(1024));
    for board in Board::ALL {
        // The Wordbook's sets and the days' secrets lie above the program, and must survive.
        let room = board.pack_room() - Sets::BUILTIN_BYTES.len().next_multiple_of(4096);
        let mut pack = bytes;
        if pack.len() > room {
            let shorten = || {
                let file = packer.clone().within(room).pack();
                let kept = Pack::from_bytes(file.as_bytes()).map(|pack| pack.dictionary().len());
                sizes += &format!("; {} words within {} KiB", kept.unwrap_or(0), room / 1024);
                file
            };
            pack = shortened.entry(room).or_insert_with(shorten).as_bytes();
        }
        let file = output.join(format!("uf2/{code}-{}.uf2", board.name()));
        fs::write(file, Vec::from_iter(board.pack_uf2(pack)?.flatten()))?;
    }
    println!("{}{:<12} {sizes}\n", whole.report(), "Size");

    let id = Pack::from_bytes(bytes)?.id();
    Ok(json!({ "code": code, "name": name, "id": id, "bytes": bytes.len() }))
}
