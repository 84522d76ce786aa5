//! Reads `definitions.txt`. The build script compiles this too.
//!
//! ```text
//! duck: a swimming bird; to lower the head quickly
//! ducked: past of [duck 2]
//! ```

use std::collections::BTreeMap;
use std::format;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

use unicode_normalization::UnicodeNormalization;

use super::definitions::layout::{CLOSE_MARKS, MAX_LEN, NEXT_SENSE};
use super::symbol::Spelling;
use crate::text::{Limits, Lines, TextError, fold, printable};

const LIMITS: Limits = Limits::new(64 << 10, 64 << 20);
/// Leaves room in a token for a link's three bytes.
const MAX_TOKEN: usize = MAX_LEN - 3;

#[derive(Clone, Debug, Default)]
pub struct DefinitionList {
    entries: BTreeMap<String, String>,
    pub warnings: Vec<String>,
}

impl DefinitionList {
    pub fn read(path: &Path) -> Result<Self, TextError> {
        let mut lines = Lines::open(path, LIMITS)?;
        let mut list = Self::default();
        let (mut number, mut skipped) = (0, Vec::new());
        while let Some(line) = lines.next_line()? {
            number += 1;
            let line = line.trim();
            if !line.is_empty() && !line.starts_with('#') && list.add(line).is_none() {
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
        Ok(list)
    }

    /// A word that comes again gains senses.
    fn add(&mut self, line: &str) -> Option<()> {
        let (word, text) = line.split_once([':', '\t'])?;
        let (word, text) = (fold(word.trim()), text.trim().replace('\t', " "));
        Spelling::of(&word).filter(|word| word.len > 0)?;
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
        let (words, link) =
            split_link(sense).map_or((sense, None), |(words, link)| (words, Some(link)));
        for word in words.split_whitespace() {
            let (word, marks) = word.split_at(word.trim_end_matches(CLOSE_MARKS).len());
            let parts = [word, marks].into_iter().filter(|part| !part.is_empty());
            tokens.extend(parts.map(Token::Text));
        }
        tokens.extend(link);
    }
    tokens
}

fn split_link(sense: &str) -> Option<(&str, Token<'_>)> {
    let (words, link) = sense.strip_suffix(']')?.rsplit_once('[')?;
    let (base, number) = link.split_once(' ').unwrap_or((link, "1"));
    let sense = number.parse::<u8>().ok()?.checked_sub(1)?;
    let is_word = !base.is_empty() && base.bytes().all(|byte| byte.is_ascii_lowercase());
    is_word.then_some((words, Token::Link { base, sense }))
}
