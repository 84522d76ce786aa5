//! Makes sets for the Wordbook from someone's own words and clues.

use core::str::FromStr;
use std::format;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

use pocketwords_lists::folder::BlockList;
use pocketwords_lists::list::table::{Table, Verdict, headword};
use pocketwords_lists::write::ENGLISH_FACES;
use unicode_normalization::UnicodeNormalization;

use super::{Language, Packer};
use crate::characters::{is_invisible, steers_text};
use crate::dictionary::pack::CHECKSUM;
use crate::dictionary::{Alphabet, Folder, ListError, WordList};
use crate::sets::{Set, Sets};
use crate::text::{Limits, Lines, printable, without_comment};

const LIMITS: Limits = Limits::new(64 << 10, 128 << 10);

/// A spelling list: a word on each line, and perhaps its clue in a second column.
///
/// ```
/// use pocketwords_core::{dictionary::SetList, sets::Set};
///
/// let list: SetList = "Cat,It purrs\nnewt".parse()?;
/// let text = list.named("Pets").text();
/// let set = Set::all_in(&text).next().unwrap();
/// assert_eq!(set.name(), "Pets");
/// assert!(set.words().eq([("cat", "It purrs"), ("newt", "")]));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct SetList {
    name: String,
    words: Vec<(String, String)>,
    warnings: Vec<String>,
}

impl SetList {
    /// The most words in one. Past [`Set::MAX_WORDS`] it makes several sets, which are numbered.
    pub const MAX_WORDS: usize = Sets::MAX_OWN * Set::MAX_WORDS;

    /// Reads a file, and takes its name.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ListError> {
        let path = path.as_ref();
        let mut lines = Lines::open(path, LIMITS)?;
        let list = String::from_iter(lines.rest()?.nfc()).parse::<Self>();
        let mut list = list.map_err(|cause| ListError::from(cause).about(lines.name()))?;
        let file = printable(lines.name());
        let notes = list.warnings.iter().map(|note| format!("{file}: {note}"));
        list.warnings = lines.warning().into_iter().chain(notes).collect();
        Ok(list.named(&path.file_stem().unwrap_or_default().to_string_lossy()))
    }

    fn add(&mut self, written: &str, clue: &str) -> Result<(), String> {
        let (written, clue) = (plain(written), plain(clue));
        let word = Alphabet::ENGLISH.encode(&written);
        let word = word.as_deref().unwrap_or_default();
        if !Set::can_hold(word) {
            let rule = match written.contains(' ') {
                true => {
                    "a line has one word and then, after a comma, its clue; a title needs a # before it"
                }
                false => "a word has 2 to 25 letters from a to z, with a u after any q",
            };
            let shown = String::from_iter(written.chars().take(60));
            return Err(format!("no board can spell \"{shown}\": {rule}"));
        }
        match self.words.iter_mut().find(|(known, _)| known == word) {
            Some((_, known)) if known.is_empty() => *known = clue,
            Some((_, known)) if clue.is_empty() || *known == clue => {}
            Some(_) => return Err(format!("\"{word}\" has another clue already")),
            None => self.words.push((word.into(), clue)),
        }
        match self.words.len() > Self::MAX_WORDS {
            true => Err(format!(
                "the Wordbook has room for {} words of your own",
                Self::MAX_WORDS
            )),
            false => Ok(()),
        }
    }

    /// Sets what the Wordbook calls it, as far as there is room.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        let number = if self.words.len() > Set::MAX_WORDS {
            " 1"
        } else {
            ""
        };
        let mut name = plain(&String::from_iter(
            name.trim_start_matches(['#', ' ']).nfc(),
        ));
        while name.len() + number.len() > Set::MAX_NAME {
            name.pop();
        }
        if !name.is_empty() {
            self.name = name.trim_end().into();
        }
        self
    }

    /// A line for each thing that was skipped or assumed in reading it.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Each word, with its clue or `""`.
    pub fn words(&self) -> &[(String, String)] {
        &self.words
    }

    /// Its sets, as [`Set::all_in`] reads them.
    pub fn text(&self) -> String {
        let len = self.words.len();
        let count = len.div_ceil(Set::MAX_WORDS);
        let mut text = String::new();
        for at in 0..count {
            text += &match count {
                1 => format!("# {}\n", self.name),
                _ => format!("# {} {}\n", self.name, at + 1),
            };
            for (word, clue) in &self.words[at * len / count..(at + 1) * len / count] {
                text.extend([format!("{word}\t{clue}").trim_end(), "\n"]);
            }
        }
        text
    }

    /// The bytes of a pack that has these [sets](crate::dictionary::Pack::sets).
    pub fn pack(&self) -> Vec<u8> {
        // The format needs a word.
        let token = WordList::parse("", b"set").expect("that is a list");
        let (text, token) = (self.text(), Folder::from(token));
        let packed = token.pack(&BlockList::default(), &ENGLISH_FACES);
        let packer = Packer::new(token, Language::ENGLISH, Path::new("")).named(&self.name);
        let id = CHECKSUM.checksum(text.as_bytes()).max(1);
        packer.assemble(id, &packed, text.as_bytes())
    }
}

impl FromStr for SetList {
    type Err = String;

    /// Takes text whose accents are composed. The error names the line at fault, if one is.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let table = Table::of(&text);
        let mut list = Self {
            name: "Words".into(),
            words: Vec::new(),
            warnings: Vec::new(),
        };
        match (table.title, table.headings.is_empty()) {
            (Some(line), true) => {
                return Err(format!(
                    "line {line} is not like the others: a title needs a # before it"
                ));
            }
            (Some(line), false) => list
                .warnings
                .push(format!("all down to line {line} was taken for a title")),
            (None, _) => {}
        }
        let mut entries = Vec::new();
        let mut wide = None;
        for entry in table.entries() {
            let entry = entry?;
            wide = wide.or(entry.has_more.then_some(entry.line));
            let is_numeral =
                entry.meaning.is_empty() && table.headings.is_empty() && table.columns.word == 0;
            entries.push((
                entry.line,
                entry.word,
                if is_numeral {
                    entry.count
                } else {
                    entry.meaning
                },
            ));
        }
        match (table.verdict, wide, run_of_words(&text)) {
            (Verdict::Plain, _, Some(run)) => entries = run,
            (Verdict::Doubt(_), Some(line), _) => {
                return Err(format!(
                    "line {line} may be several words, or a word and its clue: write one word a line, or put Word,Clue above the columns"
                ));
            }
            (_, Some(line), _) => list.warnings.push(format!(
                "left out the text in other columns, as on line {line}"
            )),
            _ => {}
        }
        // In small letters, or above capitals, it is one of the words.
        let has_heading = matches!(&entries[..], [(_, first, clue), (_, next, _), ..]
            if ["Word", "Words"].contains(&&**first) && clue.is_empty() && next.starts_with(char::is_lowercase));
        for (line, word, clue) in &entries[has_heading.into()..] {
            list.add(word, clue)
                .map_err(|cause| format!("line {line}: {cause}"))?;
        }
        match list.words.is_empty() {
            true => Err("the list has no words".into()),
            false => Ok(list),
        }
    }
}

/// The entries of a list like `cat, dog, newt`, which has no clues.
fn run_of_words(text: &str) -> Option<Vec<(usize, String, String)>> {
    let mut run = Vec::new();
    for (line, text) in (1..)
        .zip(text.lines())
        .filter(|(_, text)| !text.starts_with("sep=") && !text.starts_with("```"))
    {
        let words = without_comment(text).split([',', ';', '\t']).map(headword);
        let words = words.filter(|word| word.contains(char::is_alphabetic));
        run.extend(words.map(|word| (line, String::from(word.trim_matches('"')), String::new())));
    }
    let is_wide = run.windows(3).any(|three| three[0].0 == three[2].0);
    (is_wide && run.iter().all(|(_, word, _)| !word.contains(' '))).then_some(run)
}

/// On one line, with nothing that steers a terminal or a screen.
fn plain(text: &str) -> String {
    let mut runs = text.split("\x1b[");
    let mut text = String::from(runs.next().unwrap_or(""));
    // A colour code ends with its first letter.
    text.extend(runs.map(|run| {
        run.split_once(char::is_alphabetic)
            .map_or("", |(_, rest)| rest)
    }));
    let joins_emoji = |c| matches!(c, '\u{200d}' | '\u{fe0f}');
    let is_kept =
        |&c: &char| c.is_whitespace() || joins_emoji(c) || !(steers_text(c) || is_invisible(c));
    let kept = String::from_iter(text.chars().filter(is_kept));
    Vec::from_iter(kept.split_whitespace()).join(" ")
}
