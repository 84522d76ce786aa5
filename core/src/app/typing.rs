//! Typed characters as the letters of a word.

/// `character` as a word list would have it, in lower-case ASCII: `É` is `e`, and `œ` is `oe`.
/// What has no such form is `?`. So is any accented letter without `std`, for want of the tables.
pub(super) fn folded(character: char) -> impl Iterator<Item = char> {
    let mut bytes = [0; 4];
    let text = &*character.encode_utf8(&mut bytes);
    #[cfg(feature = "std")]
    let text = crate::text::fold(text);
    let ascii = |c: char| {
        if c.is_ascii() {
            c.to_ascii_lowercase()
        } else {
            '?'
        }
    };
    let letters: heapless::Vec<char, 4> = text.chars().map(ascii).take(4).collect();
    letters.into_iter()
}
