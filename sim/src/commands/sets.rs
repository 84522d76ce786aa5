//! `pocketwords sets`: the Wordbook's sets, with their clues.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use pocketwords_core::play::modes::Hunt;
use pocketwords_core::sets::Set;
use serde_json::{Value, json};

use crate::lists::Lists;
use crate::program::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Show this pack's sets first; a language has none
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Write one JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let words = Lists::load(arguments.pack.as_deref())?;
    let entries = |set: Set<'static>| {
        set.words().map(|(word, clue)| match clue {
            "" => (word, Hunt::clue_or_meaning(word, clue, &words).to_string()),
            _ => (word, clue.into()),
        })
    };
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.json {
        let sets = words.sets.iter().map(|set| {
            let words = entries(set).map(|(word, clue)| json!({ "word": word, "clue": clue }));
            json!({ "name": set.name(), "words": Value::from_iter(words) })
        });
        writeln!(output, "{}", Value::from_iter(sets))?;
    } else {
        for set in words.sets.iter() {
            writeln!(output, "# {}", set.name())?;
            for (word, clue) in entries(set) {
                writeln!(output, "{word}\t{clue}")?;
            }
        }
    }
    Ok(output.flush()?)
}
