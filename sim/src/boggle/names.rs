//! What someone typed, to a name.

use anstream::adapter::strip_str;
use pocketwords_core::players::{Name, NameError};
use pocketwords_core::text::{fold, printable};
use unicode_normalization::UnicodeNormalization;

/// Composes accents, so that one name is one player on any keyboard. Drops control codes, what
/// arrow keys type, and words with nothing to see.
pub fn parse(typed: &str) -> Result<Name, NameError> {
    let plain = strip_str(typed).to_string();
    let words: Vec<String> = plain
        .split_whitespace()
        .map(|word| printable(word).replace(['\u{fffd}', '\u{feff}'], ""))
        .filter(|word| !fold(word).is_empty())
        .collect();
    words.join(" ").nfc().collect::<String>().parse()
}
