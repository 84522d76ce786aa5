//! A line to its words, and words to plain letters.

use std::borrow::Cow;
use std::string::String;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The entries of a line: split at spaces, tabs, commas and semicolons, without the quotes around
/// them, up to a `#` comment.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let content = match line.split_once('#') {
        Some((content, _comment)) => content,
        None if names_the_separator(line) => "",
        None => line,
    };
    content
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .map(unquote)
        .filter(|field| !field.is_empty())
}

/// Whether this is a spreadsheet's `sep=;` line.
fn names_the_separator(line: &str) -> bool {
    let rest = line.trim_matches('"').strip_prefix("sep=");
    rest.is_some_and(|separator| separator.len() == 1)
}

fn unquote(field: &str) -> &str {
    let field = field.trim_matches(|c| DOUBLE_QUOTES.contains(&c) || is_invisible(c));
    // Alone, a single quote is an apostrophe: `'tis`, `dogs'`.
    field
        .strip_prefix(SINGLE_QUOTES)
        .and_then(|rest| rest.strip_suffix(SINGLE_QUOTES))
        .unwrap_or(field)
}

/// Marks that come along unseen when text is copied from a page.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// `text` in lower case without accents: `Café` is `cafe`. Other characters stay as they are.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return match text.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => text.to_ascii_lowercase().into(),
            false => text.into(),
        };
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().flat_map(char::to_lowercase) {
        match c {
            // Unicode does not take these apart.
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            _ if is_combining_mark(c) || is_invisible(c) => {}
            _ => folded.push(c),
        }
    }
    folded.into()
}

/// `text` made safe to show on a terminal: each control code, and each mark that reorders a line,
/// becomes `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match text.contains(is_unsafe) {
        true => text.replace(is_unsafe, "\u{fffd}").into(),
        false => text.into(),
    }
}
