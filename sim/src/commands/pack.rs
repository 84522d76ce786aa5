//! `pocketwords pack`: a word list as one file, for the window or for a handheld.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketwords_core::dictionary::{Language, Layout, Packer};
use pocketwords_flash::Board;

use crate::output::{self, Kind, Outputs};
use crate::program::{Result, Stop, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// A word list, or a folder like dictionaries/
    source: PathBuf,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// The list's language: en, da, de, es, fr, it, nl, no, pt or sv
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Language,
    /// For a list that reads two ways: words takes every entry, rows takes one word from each row
    #[arg(long, value_name = "HOW", default_value = "auto")]
    layout: Layout,
    /// Write a UF2 to drag on to this handheld, such as pico-lcd
    #[arg(long, value_name = "NAME")]
    board: Option<Board>,
    /// What Settings calls the pack [default: the language, or in English the source's name]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result {
    let Arguments { source, output, .. } = arguments;
    let kind = arguments.board.map_or(Kind::Pack, |_| Kind::Uf2);
    let outputs = Outputs::sparing([Some(source.as_path())]);
    outputs.check(output, kind)?;

    let mut packer = Packer::read_as(source, arguments.language, arguments.layout)?;
    packer.warnings().for_each(warn);
    if let Some(name) = &arguments.name {
        packer = packer.named(name);
    }
    let file = (packer.within(arguments.board.map_or(usize::MAX, Board::pack_room))).pack();
    let pack = file.as_bytes();

    let mut size = format!("{} KiB", pack.len().div_ceil(1024));
    if let Some(board) = arguments.board {
        let blocks = board.pack_uf2(pack);
        let blocks = blocks.map_err(|error| Stop::about(source.display(), error))?;
        outputs.write(output, kind, &Vec::from_iter(blocks.flatten()))?;
        if board.displaces_definitions(pack.len()) {
            size += ", which may take the English definitions' place until the firmware is flashed again";
        }
    } else {
        outputs.write(output, kind, pack)?;
    }

    // A pipe may be standard output, where the report would spoil the pack.
    let report = format!("{}{:<12} {size}\n", file.report(), "Size");
    match output::is_device(output) {
        true => report.lines().for_each(warn),
        false => io::stdout().write_all(report.as_bytes())?,
    }
    Ok(())
}
