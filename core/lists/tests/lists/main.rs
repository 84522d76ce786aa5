//! Text and word lists, in every form that people save them.

mod hunspell;
mod lines;
mod shapes;
mod word_lists;

fn utf16(text: &str, unit_to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit_to_bytes).collect()
}
