//! `pocketwords pack`: a word list as one file, for the window or for a handheld.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketwords_core::Line;
use pocketwords_core::dictionary::{Definitions, Language, Layout, Pack, Packer, SetList};
use pocketwords_core::sets::Set;
use pocketwords_core::text::printable;
use pocketwords_flash::Board;

use crate::lists::with_layout_hint;
use crate::output::{self, Kind, Outputs};
use crate::program::{Result, Stop, counted, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// A word list, or a folder like dictionaries/
    source: PathBuf,
    /// The file to write [default: the source's name with .pack or .uf2, in this folder]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The list's language: en, da, de, es, fr, it, nl, no, pt or sv
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Language,
    /// For a list that reads two ways: words takes every entry, rows takes one word from each row
    #[arg(long, value_name = "HOW", default_value = "auto")]
    layout: Layout,
    /// Write a UF2 to drag on to this handheld, such as pico-lcd
    #[arg(long, value_name = "NAME")]
    board: Option<Board>,
    /// Make a set of the Wordbook, over the built-in words; a second column holds its clues
    #[arg(long, conflicts_with_all = ["language", "layout"])]
    set: bool,
    /// What menus call it [default: the language, or in English the source's name]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result {
    let source = &arguments.source;
    let (kind, ending) = arguments
        .board
        .map_or((Kind::Pack, ".pack"), |_| (Kind::Uf2, ".uf2"));
    let mut usual = source.file_stem().unwrap_or("words".as_ref()).to_owned();
    usual.push(ending);
    let output = arguments.output.as_deref().unwrap_or(usual.as_ref());
    let outputs = Outputs::sparing([Some(source.as_path())]);
    outputs.check(output, kind)?;

    let (pack, mut report) = match arguments.set {
        true => pack_set(arguments)?,
        false => pack_words(arguments)?,
    };
    let pack = &pack[..];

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
    report += &format!("{:<12} {size}\n", "Size");
    if arguments.output.is_none() {
        report += &format!(
            "{:<12} {}\n",
            "Written to",
            printable(&usual.to_string_lossy())
        );
    }
    match output::is_device(output) {
        true => report.lines().for_each(warn),
        false => io::stdout().write_all(report.as_bytes())?,
    }
    Ok(())
}

/// The pack, and the report on it.
fn pack_words(arguments: &Arguments) -> Result<(Vec<u8>, String)> {
    let mut packer = Packer::read_as(&arguments.source, arguments.language, arguments.layout)
        .map_err(with_layout_hint)?;
    packer.warnings().for_each(warn);
    if let Some(name) = &arguments.name {
        packer = packer.named(name);
    }
    let file = packer
        .within(arguments.board.map_or(usize::MAX, Board::pack_room))
        .pack();
    let mut report = file.report().to_string();
    let is_short = |pack: Pack<'_>| pack.dictionary().len() <= SetList::MAX_WORDS;
    if arguments.language == Language::ENGLISH
        && Pack::from_bytes(file.as_bytes()).is_ok_and(is_short)
    {
        let hint = "the games will take no other words; for a spelling list, add --set";
        report += &format!("{:<12} {hint}\n", "Hint");
    }
    Ok((file.as_bytes().into(), report))
}

fn pack_set(arguments: &Arguments) -> Result<(Vec<u8>, String)> {
    let mut list = SetList::read(&arguments.source)?;
    list.warnings().for_each(warn);
    if let Some(name) = &arguments.name {
        list = list.named(name);
    }
    let (text, mut report) = (list.text(), String::new());
    for set in Set::all_in(&text) {
        let unclued = set.words().filter(|(_, clue)| clue.is_empty());
        let count = set.words().count();
        let (name, clued) = (set.name(), count - unclued.clone().count());
        let words = counted(count, "word");
        report += &format!("{:<12} {name}: {words}, {clued} with your clues\n", "Set");
        let room = Line::new().capacity();
        for (word, _) in set.words().filter(|(_, clue)| clue.len() > room) {
            warn(format_args!(
                "the game shows only the first {room} bytes of the clue to \"{word}\""
            ));
        }
        let unknown = unclued
            .map(|(word, _)| word)
            .filter(|word| Definitions::full().get(word).is_none());
        let unknown = Vec::from_iter(unknown).join(", ");
        if !unknown.is_empty() {
            report += &format!("{:<12} neither a clue nor a definition: {unknown}\n", "");
        }
    }
    Ok((list.pack(), report))
}
