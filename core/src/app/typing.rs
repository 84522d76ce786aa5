//! Typed characters as the letters of a word.

use crate::dictionary::Alphabet;

/// `character` in the alphabet's codes: in English `É` is `e`, and `œ` is `oe`. A letter with no
/// tile is `?`, and an accent by itself is nothing.
pub(super) fn folded(character: char, alphabet: Alphabet) -> impl Iterator<Item = char> {
    let codes: heapless::Vec<char, 2> = match alphabet.encode(character.encode_utf8(&mut [0; 4])) {
        Some(codes) => codes.chars().take(2).collect(),
        None if ('\u{300}'..='\u{36f}').contains(&character) => heapless::Vec::new(),
        None if character.is_ascii() && !character.is_ascii_alphabetic() => [character].into(),
        None => ['?'].into(),
    };
    codes.into_iter()
}
