//! `pocketwords find`: the words that fit a crossword pattern, or that a rack of letters spells.

use std::io::{self, IsTerminal, Write};

use pocketwords_core::dictionary::blocked_words;

use super::selection::Selection;
use crate::lists::{ListOptions, Lists};
use crate::program::{Result, Stop, counted, quoted, warn};

/// No list keeps a shorter word.
const MIN_LETTERS: usize = 3;
/// Some packs hold a Z as two codes. Here it is one letter, which sorts after the others from A to Z.
const DOUBLED: &str = "qq";
const SINGLE: &str = "{";

#[derive(clap::Args)]
#[command(after_help = "\
Put quotes round ? and *, or the shell may take them for the names of files. \
For anagrams that use a whole rack, give a pattern as long: find '?????' --rack least")]
pub struct Arguments {
    /// The whole word; ? is any letter, and * is any run of letters, or none
    #[arg(required_unless_present = "rack")]
    pattern: Option<String>,
    /// Use only some or all of these letters; ? is a blank
    #[arg(long, value_name = "LETTERS")]
    rack: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    lists: ListOptions,
}

pub fn run(arguments: &Arguments) -> Result {
    // To pack a list takes longer than to search it once, so a list of one's own is not packed.
    let own_list = arguments.lists.dictionary.as_deref();
    let lists = match own_list {
        Some(_) => Lists::builtin(),
        None => arguments.lists.load()?,
    };
    let (query, selection) = (Query::new(arguments, &lists)?, &arguments.selection);
    let fits = |word: &str| selection.takes_length(word) && query.fits(word);

    let mut text = String::new();
    if let Some(path) = own_list {
        let (list, blocked) = (arguments.lists.read(path)?, blocked_words());
        // Both are in order.
        let mut blocked = blocked.words().peekable();
        for word in list.words().filter(|word| fits(word)) {
            while blocked.next_if(|&other| other < word).is_some() {}
            if blocked.peek() != Some(&word) {
                text.extend([word, "\n"]);
            }
        }
    } else {
        let has_doubled = lists.alphabet().doubled().is_some();
        for (word, entry) in lists.dictionary.words() {
            let joined = has_doubled.then(|| word.replace(DOUBLED, SINGLE));
            let word = joined.as_deref().unwrap_or(&word);
            if !entry.is_blocked() && selection.takes_tier(entry) && fits(word) {
                text.extend([word, "\n"]);
            }
        }
    }

    if selection.reorders(lists.alphabet()) {
        let mut words = Vec::from_iter(text.lines());
        selection.sort(&mut words, lists.alphabet(), |word| word);
        text = words.iter().flat_map(|word| [word, "\n"]).collect();
    }
    if lists.pack.is_some() {
        text = lists.alphabet().spell(&text.replace(SINGLE, DOUBLED));
    }
    let mut output = io::stdout();
    output.write_all(text.as_bytes())?;
    if output.is_terminal() {
        writeln!(output, "\n{}", counted(text.lines().count(), "word"))?;
    }
    Ok(())
}

struct Query {
    pattern: Option<Pattern>,
    rack: Option<Rack>,
}

impl Query {
    fn new(arguments: &Arguments, lists: &Lists) -> Result<Self> {
        let read = |text: &Option<String>, signs, rule| {
            let codes = text.as_ref().map(|text| {
                codes(text, signs, rule, lists).map_err(|cause| Stop::about(quoted(text), cause))
            });
            codes.transpose()
        };
        let pattern = read(&arguments.pattern, "?*", "a pattern has letters, ? and *")?;
        let rack = read(
            &arguments.rack,
            "?",
            "a rack has letters, and ? for a blank",
        )?;
        let is_short = |codes: &String| codes.len() < MIN_LETTERS && !codes.contains('*');
        if pattern.iter().chain(&rack).any(is_short) {
            warn("the lists hold only words of three letters or more");
        }
        Ok(Self {
            pattern: pattern.as_deref().map(Pattern::of),
            rack: rack.as_deref().map(Rack::of),
        })
    }

    fn fits(&self, word: &str) -> bool {
        self.rack.is_none_or(|rack| rack.spells(word))
            && self
                .pattern
                .as_ref()
                .is_none_or(|pattern| pattern.fits(word.as_bytes()))
    }
}

/// `text` as the codes `a` to `z`, and `signs`. Spaces and commas may part them.
fn codes(text: &str, signs: &str, rule: &str, lists: &Lists) -> Result<String, String> {
    let mut codes = match lists.pack {
        Some(_) => crate::boards::codes(text, lists)?.to_ascii_lowercase(),
        None => pocketwords_core::text::fold(text).into_owned(),
    };
    codes.retain(|c| !c.is_whitespace() && c != ',');
    let is_stray = |c: &char| !c.is_ascii_lowercase() && !signs.contains(*c);
    match codes.chars().find(is_stray) {
        Some(stray) => Err(format!("{rule}, but this has {stray:?}")),
        None if codes.is_empty() => Err(format!("{rule}, but this is empty")),
        None if lists.alphabet().doubled().is_some() => Ok(codes.replace(DOUBLED, SINGLE)),
        None => Ok(codes),
    }
}

/// The runs of letters and `?` that its stars part.
struct Pattern(Vec<Vec<u8>>);

impl Pattern {
    fn of(codes: &str) -> Self {
        let mut codes = Vec::from(codes);
        codes.dedup_by(|a, b| *a == b'*' && *b == b'*');
        Self(codes.split(|&code| code == b'*').map(Vec::from).collect())
    }

    fn fits(&self, word: &[u8]) -> bool {
        let starts = |run: &[u8], letters: &[u8]| {
            let mut pairs = run.iter().zip(letters);
            run.len() <= letters.len() && pairs.all(|(&a, &b)| a == b || a == b'?')
        };
        let [first, middle @ .., last] = &self.0[..] else {
            return self.0[0].len() == word.len() && starts(&self.0[0], word);
        };
        let Some((before, end)) = word.split_at_checked(word.len().wrapping_sub(last.len())) else {
            return false;
        };
        if !starts(first, before) || !starts(last, end) {
            return false;
        }
        // The earliest place for a run leaves most room for the rest, so none is tried twice.
        let mut rest = &before[first.len()..];
        middle.iter().all(|run| {
            let place = (0..=rest.len()).find(|&place| starts(run, &rest[place..]));
            rest = place.map_or(rest, |place| &rest[place + run.len()..]);
            place.is_some()
        })
    }
}

#[derive(Clone, Copy)]
struct Rack {
    /// For `a` to `z`, and [`SINGLE`].
    counts: [u8; 27],
    blanks: usize,
}

impl Rack {
    fn of(codes: &str) -> Self {
        let count = |tile: u8| codes.bytes().filter(|&code| code == tile).count();
        Self {
            counts: std::array::from_fn(|at| count(b'a' + at as u8).try_into().unwrap_or(u8::MAX)),
            blanks: count(b'?'),
        }
    }

    fn spells(mut self, word: &str) -> bool {
        word.bytes().all(|code| {
            let count = &mut self.counts[usize::from(code - b'a')];
            match (*count, self.blanks) {
                (0, 0) => return false,
                (0, _) => self.blanks -= 1,
                _ => *count -= 1,
            }
            true
        })
    }
}
