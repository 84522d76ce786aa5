//! The way both games read a board from text.

use core::fmt;

/// The letters of a board as `0..26`, or the first character that has no place in one.
pub(crate) fn parse(text: &str) -> Result<impl Iterator<Item = u8> + Clone, char> {
    let belongs = |c: char| c.is_ascii_alphabetic() || c.is_whitespace() || c == ',' || c == '/';
    match text.chars().find(|&c| !belongs(c)) {
        Some(stray) => Err(stray),
        None => Ok(text
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .map(|letter| letter.to_ascii_lowercase() - b'a')),
    }
}

/// Names a stray character without ever sending a control code to a terminal.
pub(crate) fn explain_stray(stray: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("a board takes only the letters A to Z, but this has ")?;
    if stray.is_ascii_graphic() || ('\u{c0}'..='\u{17f}').contains(&stray) {
        write!(f, "'{stray}'")
    } else {
        write!(f, "the character U+{:04X}", u32::from(stray))
    }
}
