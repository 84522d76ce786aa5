//! A module that reads a spelling list as `pack --set` does. The first screen has no room for it.

#![cfg(target_family = "wasm")]

#[path = "src/parcel.rs"]
mod parcel;

use pocketwords_core::dictionary::SetList;
use pocketwords_core::sets::Set;

/// What the screen has room for.
const MAX_CLUE_BYTES: usize = 72;

/// The lines of a set, or what is wrong with the list.
fn set_lines(list: &str) -> Result<String, String> {
    let list: SetList = list.parse()?;
    let (words, most) = (list.words(), Set::MAX_WORDS);
    if let Some((word, _)) = words.iter().find(|(_, clue)| clue.len() > MAX_CLUE_BYTES) {
        return Err(format!(
            "the clue of \"{word}\" is over {MAX_CLUE_BYTES} bytes ({MAX_CLUE_BYTES} plain letters)"
        ));
    } else if words.len() > most {
        return Err(format!(
            "it has {} words, and a list takes {most}",
            words.len()
        ));
    }
    Ok(list.text().split_inclusive('\n').skip(1).collect())
}

/// Answers with the set's lines, or with `!` and what is wrong with the list.
#[unsafe(no_mangle)]
extern "C" fn read_list() -> isize {
    let lines = set_lines(&String::from_utf8_lossy(&parcel::take()));
    parcel::answer(Some(
        lines.unwrap_or_else(|cause| format!("!{cause}")).into(),
    ))
}
