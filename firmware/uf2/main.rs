//! `cargo uf2`: builds each board's firmware and packs it for dragging onto the board.

mod image;
mod limits;
mod toolchain;

use std::{env, fs, io, path::Path, process::ExitCode};

use image::Image;
use pocketwords_flash::{Chip, uf2};
use toolchain::Workspace;

const USAGE: &str = "\
Builds the firmware and writes target/uf2/pocketwords-BOARD.uf2.

Usage: cargo uf2 [--check] [BOARD]...

  BOARD    a file's name in firmware/src/bin; all of them unless some are named
  --check  also fail if an image is over the project's limits for flash or RAM

Set POCKETWORDS_DICTIONARIES=DIR to build with the word lists in DIR.";

const NO_MAIN: &str = "the board's file does not call pocketwords_firmware::main!";

/// A message for the user.
type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    if arguments
        .iter()
        .any(|word| word == "--help" || word == "-h")
    {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            message.lines().for_each(|line| eprintln!("error: {line}"));
            ExitCode::FAILURE
        }
    }
}

fn run(mut arguments: Vec<String>) -> Result<()> {
    let workspace = Workspace::locate()?;
    let check = arguments.iter().any(|word| word == "--check");
    arguments.retain(|word| word != "--check");
    let boards = choose_boards(arguments, workspace.boards()?)?;

    // An earlier image must not pass for the result of a build that failed.
    for board in &boards {
        remove_if_present(&workspace.uf2(board))?;
    }
    let chips = boards.iter().map(|board| workspace.chip(board));
    let chips = chips.collect::<Result<Vec<_>>>()?;
    let mut failures = Vec::new();
    for &chip in Chip::ALL {
        let own = boards.iter().zip(&chips).filter(|(_, own)| **own == chip);
        let chosen = Vec::from_iter(own.map(|(board, _)| board));
        if chosen.is_empty() {
            continue;
        }
        toolchain::ensure_target(chip.target())?;
        workspace.build(chip, &chosen)?;
        failures.extend(chosen.iter().filter_map(|board| {
            let packed = pack(&workspace, chip, board, check);
            packed.err().map(|cause| format!("{board}: {cause}"))
        }));
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(failures.join("\n"))
    }
}

fn choose_boards(named: Vec<String>, known: Vec<String>) -> Result<Vec<String>> {
    match named.iter().find(|name| !known.contains(name)) {
        Some(name) => Err(format!(
            "{name:?} is neither --check nor a board ({})",
            known.join(", ")
        )),
        None if named.is_empty() => Ok(known),
        None => Ok(named),
    }
}

fn pack(workspace: &Workspace, chip: Chip, board: &str, check: bool) -> Result<()> {
    let elf = workspace.elf(chip, board);
    let image = Image::from_elf(&fs::read(&elf).map_err(about(&elf))?)?;
    limits::fits_board(&image)?;

    let path = workspace.uf2(board);
    let folder = path.parent().expect("an image is in a folder");
    fs::create_dir_all(folder).map_err(about(folder))?;
    let blocks = Vec::from_iter(uf2::encode(&image.flash, chip));
    fs::write(&path, blocks.as_flattened()).map_err(about(&path))?;
    println!("{}\n  {}", path.display(), limits::summary(&image, chip));
    if let Some(warning) = limits::warning(&image) {
        eprintln!("warning: {board}: {warning}");
    }

    if check {
        limits::within_budget(&image)
    } else {
        Ok(())
    }
}

fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(about(path)(error)),
        _ => Ok(()),
    }
}

/// Puts a file's name before an error.
fn about(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(named: &[&str]) -> Result<Vec<String>> {
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        choose_boards(owned(named), owned(&["pico-lcd", "picosystem"]))
    }

    #[test]
    fn every_board_is_built_unless_some_are_named() {
        assert_eq!(choose(&[]).unwrap(), ["pico-lcd", "picosystem"]);
        assert_eq!(choose(&["picosystem"]).unwrap(), ["picosystem"]);
    }

    #[test]
    fn an_unknown_board_is_refused_with_the_known_ones() {
        assert_eq!(
            choose(&["pico"]).unwrap_err(),
            "\"pico\" is neither --check nor a board (pico-lcd, picosystem)"
        );
    }
}
