//! Runs rustup and cargo.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pocketwords_flash::Chip;

use crate::{NO_MAIN, Result, about};

const BOARDS: &str = "firmware/src/bin";
const PROFILE: &str = "chip";

/// The checkout that the command was given in.
pub struct Workspace {
    root: PathBuf,
    output: PathBuf,
}

impl Workspace {
    pub fn locate() -> Result<Self> {
        let arguments = ["locate-project", "--workspace", "--message-format=plain"];
        let mut root = PathBuf::from(output_of(tool("CARGO", "cargo").args(arguments))?);
        root.pop();
        let output = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
        Ok(Self { root, output })
    }

    pub fn boards(&self) -> Result<Vec<String>> {
        let folder = self.root.join(BOARDS);
        let mut boards = Vec::new();
        for entry in fs::read_dir(&folder).map_err(about(&folder))? {
            let name = entry.map_err(about(&folder))?.file_name();
            let name = name.to_string_lossy();
            let board = name.strip_suffix(".rs").filter(|_| !name.starts_with('.'));
            boards.extend(board.map(String::from));
        }
        boards.sort();
        Ok(boards)
    }

    /// Asks the board's own program, built for this PC.
    pub fn chip(&self, board: &str) -> Result<Chip> {
        let mut cargo = tool("CARGO", "cargo");
        cargo.current_dir(&self.root).args(["run", "--quiet"]);
        let target = output_of(cargo.args(["--bin", board, "--", "--target"]))?;
        let chip = Chip::ALL.iter().find(|chip| chip.target() == target);
        chip.copied().ok_or(format!("{board}: {NO_MAIN}"))
    }

    pub fn build(&self, chip: Chip, boards: &[&String]) -> Result<()> {
        let mut cargo = tool("CARGO", "cargo");
        cargo.args(["build", "--package", env!("CARGO_PKG_NAME")]);
        cargo.args(["--profile", PROFILE, "--target", chip.target()]);
        cargo.arg("--target-dir").arg(&self.output);
        cargo.args(boards.iter().map(|board| format!("--bin={board}")));
        match cargo.status() {
            Ok(status) if status.success() => Ok(()),
            Ok(_) => Err("the firmware did not build".into()),
            Err(error) => Err(format!("cannot run cargo: {error}")),
        }
    }

    pub fn elf(&self, chip: Chip, board: &str) -> PathBuf {
        self.output.join(chip.target()).join(PROFILE).join(board)
    }

    pub fn uf2(&self, board: &str) -> PathBuf {
        let name = format!("pocketwords-{board}.uf2");
        self.output.join("uf2").join(name)
    }
}

/// Adds a chip's target to the toolchain if it is missing.
pub fn ensure_target(target: &str) -> Result<()> {
    let arguments = ["--print", "target-libdir", "--target", target];
    if Path::new(&output_of(tool("RUSTC", "rustc").args(arguments))?).is_dir() {
        return Ok(());
    }
    let arguments = ["target", "add", target];
    match Command::new("rustup").args(arguments).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(format!(
            "Rust's {target} target is missing, and `rustup target add {target}` could not get it"
        )),
    }
}

fn tool(variable: &str, default: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(default.into()))
}

/// What a tool prints. Its errors go straight to the user.
fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => {
            Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        }
        Ok(_) => Err(format!("{program} failed")),
        Err(error) => Err(format!("cannot run {program}: {error}")),
    }
}
