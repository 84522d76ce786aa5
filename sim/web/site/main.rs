//! `cargo web`: builds the site, and serves it on request.

mod module;
mod serve;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;

const USAGE: &str = "\
Builds the game as a static site in target/web/, with any languages that `cargo packs` has made.

Usage: cargo web [--serve [PORT]]

  --serve  then serve it at http://localhost:PORT/, by default on port 8000";

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The error is a message for the user.
type Result<T> = std::result::Result<T, String>;
/// Each file's bytes, by its name.
type Site = BTreeMap<String, Vec<u8>>;

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let port = match words[..] {
        [] => Ok(None),
        ["--serve"] => Ok(Some(8000)),
        ["--serve", port] => port
            .parse()
            .map(Some)
            .map_err(|_| format!("the port is a number up to 65535, not {port:?}")),
        ["--help" | "-h"] => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => Err(format!("cannot make out {:?}\n\n{USAGE}", words.join(" "))),
    };
    let (message, status) = match port.map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(message)) => (message, 1),
        Err(message) => (message, 2),
    };
    eprintln!("error: {message}");
    ExitCode::from(status)
}

fn run(port: Option<u16>) -> Result<()> {
    let program = env::current_exe().map_err(|error| error.to_string())?;
    let target = program
        .ancestors()
        .nth(2)
        .expect("cargo runs this from target/debug");
    let site = gather(target)?;

    let folder = target.join("web");
    if folder.exists() {
        fs::remove_dir_all(&folder).map_err(about(&folder))?;
    }
    fs::create_dir_all(folder.join("packs")).map_err(about(&folder))?;
    for (name, bytes) in &site {
        fs::write(folder.join(name), bytes).map_err(about(&folder))?;
    }
    println!("{}", folder.join("index.html").display());
    port.map_or(Ok(()), |port| serve::serve(&site, port))
}

fn gather(target: &Path) -> Result<Site> {
    let mut site = module::build(target)?;
    let page = Path::new(CRATE).join("page");
    for entry in fs::read_dir(&page).map_err(about(&page))? {
        let entry = entry.map_err(about(&page))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            let (is_script, bytes) = (name.ends_with(".js"), read(&entry.path())?);
            site.insert(name, if is_script { bare(&bytes) } else { bytes });
        }
    }
    let (index, packs) = languages(&target.join("packs"))?;
    site.insert("packs/index.json".into(), index);
    let worker = worker(&site)?;
    site.insert("worker.js".into(), worker);
    // The worker is not told of these, since the page fetches only those that a player asks for.
    site.extend(packs);
    Ok(site)
}

/// The index that `cargo packs` has written, which is empty until that has run, and its files.
fn languages(folder: &Path) -> Result<(Vec<u8>, Site)> {
    let path = folder.join("index.json");
    let index = if path.exists() {
        read(&path)?
    } else {
        b"[]".to_vec()
    };
    let damaged = || format!("{} is damaged. Run `cargo packs` again", path.display());
    let mut packs = Site::new();
    for language in serde_json::from_slice::<Vec<Value>>(&index).map_err(|_| damaged())? {
        let code = language["code"].as_str().ok_or_else(damaged)?;
        // Their licences ask that a pack's sources go wherever it does.
        for name in [format!("{code}.pack"), format!("{code}.tar.gz")] {
            packs.insert(format!("packs/{name}"), read(&folder.join(name))?);
        }
    }
    Ok((index, packs))
}

/// A script without its lines of comment, for the first screen's budget. Its lines keep their numbers.
fn bare(script: &[u8]) -> Vec<u8> {
    let is_comment = |line: &str| {
        let has_code = line
            .split_once("*/")
            .is_some_and(|(_, rest)| !rest.is_empty());
        line.starts_with("//") || (line.starts_with("/*") || line.starts_with('*')) && !has_code
    };
    let script = String::from_utf8_lossy(script);
    let lines = script.lines().map(str::trim_start);
    let lines = lines.map(|line| if is_comment(line) { "" } else { line });
    Vec::from_iter(lines).join("\n").into_bytes()
}

fn compress(bytes: &[u8]) -> Vec<u8> {
    let options = LzmaOptions::with_preset(6);
    LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))
        .and_then(|mut writer| writer.write_all(bytes).and_then(|()| writer.finish()))
        .expect("a Vec takes any bytes")
}

/// The service worker, told what to keep. A browser fetches the site again when this text changes.
fn worker(site: &Site) -> Result<Vec<u8>> {
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    let (version, names) = (hasher.finish(), Vec::from_iter(site.keys()));
    let head = format!("const VERSION = \"{version:016x}\";\nconst FILES = {names:?};\n\n");
    let body = read(&Path::new(CRATE).join("worker/worker.js"))?;
    Ok([head.into_bytes(), body].concat())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

fn about(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
