//! Has cargo build the WebAssembly modules.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{CRATE, Result, Site, compress, read};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(target_dir: &Path) -> Result<Site> {
    let libraries =
        output(Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]))?;
    if !Path::new(libraries.trim_end()).is_dir() {
        return Err(format!(
            "Rust's {TARGET} target is not installed. Add it with:\n\n    rustup target add {TARGET}"
        ));
    }
    let messages = output(
        Command::new(env!("CARGO"))
            .args(["build", "--lib", "--profile=wasm", "--target", TARGET])
            .arg("--example=lists")
            .args(["--package=pocketwords-web", "--package=pocketwords-unpack"])
            .args(["--message-format=json-render-diagnostics", "--target-dir"])
            .arg(target_dir),
    )?;
    // As the core's build script packed them. The game leaves them out, for the page to fetch.
    let definitions = messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter_map(|message| Some(Path::new(message["out_dir"].as_str()?).join("definitions.bin")))
        .find(|path| path.exists())
        .ok_or("the core's build script packed no definitions.bin")?;
    let module = |name: &str| read(&target_dir.join(TARGET).join("wasm").join(name));
    let game = module("pocketwords_web.wasm")?;
    Ok(Site::from([
        ("game.wasm.lzma".into(), compress(&game)),
        ("unpack.wasm".into(), module("pocketwords_unpack.wasm")?),
        ("lists.wasm".into(), module("examples/lists.wasm")?),
        ("definitions.bin".into(), read(&definitions)?),
    ]))
}

/// What a tool prints. Its progress and its errors go straight to the user.
fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let ran = command.current_dir(CRATE).stderr(Stdio::inherit()).output();
    match ran.map_err(|error| format!("cannot run {name}: {error}"))? {
        ran if ran.status.success() => Ok(String::from_utf8_lossy(&ran.stdout).into_owned()),
        _ => Err(format!("{name} failed")),
    }
}
