//! `pocketwords define`: what words mean, and whether the games take them.

use std::io::{self, Write};
use std::path::Path;

use pocketwords_core::text::{fields, printable};
use serde_json::json;

use crate::input;
use crate::lists::{ListOptions, Lists};
use crate::program::{Result, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// The words to explain; - reads them from standard input, a line each
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    lists: ListOptions,
    /// Write one JSON object for each word
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = arguments.lists.load()?;
    let explain = |text: &str| explain(text, &lists, arguments.json);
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

fn explain(text: &str, lists: &Lists, as_json: bool) -> Result {
    // One word may come in quotes. Anything more is answered as it was asked.
    let written = match fields(text).collect::<Vec<_>>()[..] {
        [word] => word,
        _ => text.trim(),
    };
    let (word, codes) = match lists.encode(written) {
        Some(codes) => (lists.alphabet().spell(&codes), codes),
        None => (written.to_lowercase(), "".into()),
    };
    let entry = lists.dictionary.lookup(&codes);
    let is_everyday = entry.is_some_and(|entry| entry.is_everyday());
    let is_blocked = lists.dictionary.is_blocked(&codes);
    let definition = entry.and_then(|_| lists.definitions.get(&codes));

    let line = if as_json {
        let report = json!({
            "word": word,
            "accepted": entry.is_some(),
            "everyday": is_everyday,
            "blocked": is_blocked,
            "definition": definition.as_deref(),
        });
        escaped(&report.to_string())
    } else {
        let meaning = printable(definition.as_deref().unwrap_or("no definition"));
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

/// JSON allows some control codes as they are, but a terminal would obey them.
fn escaped(json: &str) -> String {
    let escape = |c: char| match c.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    json.chars().map(escape).collect()
}
