//! Reads `definitions.txt`.
//!
//! ```text
//! duck: a swimming bird; to lower the head quickly
//! ducked: past of [duck 2]
//! ```

use std::collections::BTreeMap;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::layout::definitions::{CLOSE_MARKS, MAX_LEN, NEXT_SENSE};
use crate::list::{Orthography, WordList};
use crate::symbol::Spelling;
use crate::text::{Limits, Lines, TextError, printable};

const LIMITS: Limits = Limits::new(64 << 10, 64 << 20);
/// Leaves room in a token for a link's three bytes.
const MAX_TOKEN: usize = MAX_LEN - 3;

#[derive(Clone, Debug, Default)]
pub struct DefinitionList {
    entries: BTreeMap<String, String>,
    pub warnings: Vec<String>,
}

impl DefinitionList {
    pub fn read(path: &Path, language: &dyn Orthography) -> Result<Self, TextError> {
        let mut lines = Lines::open(path, LIMITS)?;
        let mut list = Self::default();
        let (mut number, mut skipped) = (0, Vec::new());
        while let Some(line) = lines.next_line()? {
            number += 1;
            let line = line.trim();
            if !line.is_empty() && !line.starts_with('#') && list.add(line, language).is_none() {
                skipped.push(number);
            }
        }
        let skipped = skipped.first().map(|first| {
            format!(
                "{}: skipped {} of {number} lines that are not \"word: meaning\", starting at line {first}",
                printable(lines.name()),
                skipped.len(),
            )
        });
        list.warnings = lines.warning().into_iter().chain(skipped).collect();
        list.spell_out_links(language);
        Ok(list)
    }

    /// Adds the meanings that a list gives, for the words that have none yet.
    pub fn add_from(&mut self, list: &WordList) {
        let mut own = Self::default();
        for (word, meaning) in list.meanings() {
            // Here a bracket is text, and no link.
            let meaning = meaning.replace('[', "(").replace(']', ")");
            own.insert(word, &meaning.replace('\n', NEXT_SENSE));
        }
        own.entries.append(&mut self.entries);
        self.entries = own.entries;
    }

    /// A packed link spells its base in codes. One that must read otherwise becomes plain text.
    fn spell_out_links(&mut self, language: &dyn Orthography) {
        let spell_out = |sense: &str| -> Option<String> {
            let (words, base, number) = split_link(sense.trim())?;
            let codes = language.fold(base).ok().filter(|codes| codes != base)?;
            let senses = self.entries.get(&*codes)?.split(NEXT_SENSE);
            let meaning = senses.map(str::trim).nth(number.into()).unwrap_or_default();
            let meaning = match split_link(meaning) {
                Some((words, base, _)) => format!("{words}{base}"),
                None => meaning.into(),
            };
            Some(
                format!("{words}{base}: {meaning}")
                    .trim_end_matches([':', ' '])
                    .into(),
            )
        };
        let rewrite = |(word, text): (&String, &String)| {
            let senses = text.split(NEXT_SENSE);
            senses.clone().find_map(spell_out)?;
            let senses = senses.map(|sense| spell_out(sense).unwrap_or_else(|| sense.into()));
            Some((word.clone(), Vec::from_iter(senses).join(NEXT_SENSE)))
        };
        let rewritten = Vec::from_iter(self.entries.iter().filter_map(rewrite));
        self.entries.extend(rewritten);
    }

    fn add(&mut self, line: &str, language: &dyn Orthography) -> Option<()> {
        let (word, text) = line.split_once([':', '\t'])?;
        self.insert(&language.fold(word.trim()).ok()?, text)
    }

    /// A word that comes again gains senses.
    fn insert(&mut self, word: &str, text: &str) -> Option<()> {
        let text = text.trim().replace('\t', " ");
        Spelling::of(word).filter(|word| word.len > 0)?;
        let is_usable = |part: &str| part.len() <= MAX_TOKEN && printable(part) == part;
        if tokens(&text).is_empty() || !text.split(' ').all(is_usable) {
            return None;
        }
        let senses = self.entries.entry(word.into()).or_default();
        if !senses.is_empty() {
            senses.push_str(NEXT_SENSE);
        }
        // The fonts have accented letters whole, and no combining marks.
        senses.extend(text.nfc());
        Some(())
    }

    /// Each word with its text, in alphabetical order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.entries.iter();
        entries.map(|(word, text)| (word.as_str(), text.as_str()))
    }
}

pub enum Token<'a> {
    Text(&'a str),
    /// `[duck]` or `[duck 2]` at the end of a sense, whose number here counts from 0.
    Link {
        base: &'a str,
        sense: u8,
    },
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for sense in text.split(NEXT_SENSE).map(str::trim) {
        if !sense.is_empty() && !tokens.is_empty() {
            tokens.push(Token::Text(NEXT_SENSE));
        }
        let link = split_link(sense).filter(|link| link.1.bytes().all(|b| b.is_ascii_lowercase()));
        let (words, link) = match link {
            Some((words, base, sense)) => (words, Some(Token::Link { base, sense })),
            None => (sense, None),
        };
        for word in words.split_whitespace() {
            let (word, marks) = word.split_at(word.trim_end_matches(CLOSE_MARKS).len());
            let parts = [word, marks].into_iter().filter(|part| !part.is_empty());
            tokens.extend(parts.map(Token::Text));
        }
        tokens.extend(link);
    }
    tokens
}

/// What comes before a link, its base and its sense.
fn split_link(sense: &str) -> Option<(&str, &str, u8)> {
    let (words, link) = sense.strip_suffix(']')?.rsplit_once('[')?;
    let (base, number) = link.split_once(' ').unwrap_or((link, "1"));
    let sense = number.parse::<u8>().ok()?.checked_sub(1)?;
    (!base.is_empty()).then_some((words, base, sense))
}
