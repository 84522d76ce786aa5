//! A line to its words, and words to plain letters.

use std::borrow::Cow;

use deunicode::deunicode_char;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::characters::{is_invisible, steers_text};

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The entries of a line: split at spaces, tabs, commas and semicolons, without the quotes around
/// them, up to a `#` comment.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let content = match names_the_separator(line) {
        true => "",
        false => without_comment(line),
    };
    let fields = content.split(is_separator).map(unquote);
    fields.filter(|field| !field.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// A line up to its comment, which is a `#` at the start of an entry. The one in `C#` is not.
pub fn without_comment(line: &str) -> &str {
    let mut before_marks = line.match_indices('#').map(|(at, _)| &line[..at]);
    let starts_entry = |before: &&str| {
        let mut seen = before.chars().filter(|&c| !is_invisible(c));
        seen.next_back()
            .is_none_or(|c| is_separator(c) || DOUBLE_QUOTES.contains(&c))
    };
    before_marks.find(starts_entry).unwrap_or(line)
}

/// Whether this is a spreadsheet's `sep=;` line.
fn names_the_separator(line: &str) -> bool {
    let rest = line.trim_matches('"').strip_prefix("sep=");
    rest.is_some_and(|separator| separator.len() == 1)
}

pub(crate) fn unquote(field: &str) -> &str {
    let field = field.trim_matches(|c| DOUBLE_QUOTES.contains(&c) || is_invisible(c));
    // Alone, a single quote is an apostrophe: `'tis`, `dogs'`.
    field
        .strip_prefix(SINGLE_QUOTES)
        .and_then(|rest| rest.strip_suffix(SINGLE_QUOTES))
        .unwrap_or(field)
}

/// `text` in lower case without accents: `Café` is `cafe`. Other characters stay as they are.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return text.into();
    } else if text.is_ascii() {
        return text.to_ascii_lowercase().into();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        let mut push = |part: char| match deunicode_char(part) {
            _ if is_combining_mark(part) => {}
            // Latin letters that Unicode does not take apart, such as `ß` and `ø`. Spelling other
            // scripts in ours would invent words.
            Some(plain) if part.is_alphabetic() && matches!(part, 'À'..='ſ' | 'ẞ') => {
                folded.push_str(&plain.to_ascii_lowercase());
            }
            _ => folded.extend(part.to_lowercase()),
        };
        // A sign would come apart into letters too: `™`, `№`.
        match c.is_alphabetic() {
            true => decompose_compatible(c, push),
            false => push(c),
        }
    }
    folded.into()
}

/// `text` made safe to show on a terminal: each control code, and each mark that reorders a line,
/// becomes `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    match text.contains(steers_text) {
        true => text.replace(steers_text, "\u{fffd}").into(),
        false => text.into(),
    }
}
