//! What someone typed, to a name.

use pocketwords_core::scoreboard::{Name, NameError};
use pocketwords_core::text::printable;
use unicode_normalization::UnicodeNormalization;

/// Composes accents, so that one name is one player on any keyboard, and drops control codes.
pub fn parse(typed: &str) -> Result<Name, NameError> {
    let plain = without_escape_sequences(typed);
    let words: Vec<String> = (plain.split_whitespace())
        .map(|word| printable(word).replace(['\u{fffd}', '\u{feff}'], ""))
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").nfc().collect::<String>().parse()
}

/// An arrow key at a prompt types `ESC [ D`. Dropping the `ESC` alone would leave `[D` in the name.
fn without_escape_sequences(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let after_sequences = pieces.map(|piece| {
        let is_final = |c| matches!(c, '@'..='~');
        piece.split_once(is_final).map_or(piece, |(_, after)| after)
    });
    first.into_iter().chain(after_sequences).collect()
}
