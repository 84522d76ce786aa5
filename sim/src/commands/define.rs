//! `pocketwords define`: what words mean, and whether the games take them.

use std::io::{self, Write};
use std::path::Path;

use pocketwords_core::dictionary::{Definitions, Dictionary};
use pocketwords_core::text::{fields, fold, printable};
use serde_json::json;

use crate::input::{self, DictionaryOption};
use crate::program::{Result, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// The words to explain; - reads them from standard input, a line each
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    lists: DictionaryOption,
    /// Write one JSON object for each word
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let explain = |text: &str| explain(text, lists.dictionary(), arguments.json);
    for word in &arguments.words {
        if word != "-" {
            explain(word)?;
            continue;
        }
        let mut lines = input::open(Path::new(word), input::BOARDS)?;
        while let Some(line) = lines.next_line()? {
            if !input::is_blank(line) {
                explain(line)?;
            }
        }
        lines.warning().into_iter().for_each(warn);
    }
    Ok(())
}

fn explain(text: &str, dictionary: Dictionary<'_>, as_json: bool) -> Result {
    // One word may come in quotes. Anything more is answered as it was asked.
    let word = fold(match fields(text).collect::<Vec<_>>()[..] {
        [word] => word,
        _ => text.trim(),
    });
    let entry = dictionary.lookup(&word);
    let is_everyday = entry.is_some_and(|entry| entry.is_everyday());
    let is_blocked = dictionary.is_blocked(&word);
    let definition = entry.and_then(|_| Definitions::full().get(&word));

    let line = if as_json {
        let report = json!({
            "word": word,
            "accepted": entry.is_some(),
            "everyday": is_everyday,
            "blocked": is_blocked,
            "definition": definition.as_deref(),
        });
        report.to_string()
    } else {
        let meaning = definition.as_deref().unwrap_or("no definition");
        let word = printable(&word);
        match entry {
            None => format!("{word}: not a word that the games accept"),
            Some(_) if is_blocked => format!("{word} (blocked): accepted, but never shown"),
            Some(_) if is_everyday => format!("{word}: {meaning}"),
            Some(_) => format!("{word} (bonus): {meaning}"),
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
