//! A spelling list, as people write one, becomes a set of the Wordbook.

use pocketwords_core::dictionary::Alphabet;
use pocketwords_core::sets::Set;

use crate::handheld::{answer_text, with_app};
use crate::parcel;

/// What the screen has room for.
const MAX_CLUE_BYTES: usize = 72;

/// A cell of a spreadsheet's export, without its quotes.
fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    let inner = cell
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'));
    inner.map_or(cell.into(), |inner| inner.replace("\"\"", "\""))
}

/// A line's word and its clue.
fn entry(line: &str) -> (String, String) {
    let is_lead = |c: char| c.is_ascii_digit() || ".)-*•\t ".contains(c);
    let line = line.trim_start_matches(is_lead);
    let marks = ["\t", ",", ";", ":", " - ", " – "].into_iter();
    let splits = marks.filter_map(|mark| line.split_once(mark));
    let first = splits.min_by_key(|(word, _)| word.len());
    let (word, clue) = first.unwrap_or((line, ""));
    let clue = unquoted(clue).replace(char::is_control, " ");
    let word = unquoted(word);
    let plain = Alphabet::ENGLISH.encode(&word);
    (plain.map_or(word, |plain| plain.as_str().into()), clue)
}

/// The lines of a set, or what is wrong with the list.
fn set_lines(list: &str) -> Result<String, String> {
    let rows = list.split(['\n', '\r']).flat_map(|line| {
        let cells = Vec::from_iter(line.split([',', ';']).map(str::trim));
        // "cat, dog, hen" is three words, where "cat, pet" is a word and its clue.
        let is_word = |cell: &&str| cell.chars().all(char::is_alphabetic);
        match cells.len() > 2 && cells.iter().all(is_word) {
            true => cells,
            false => vec![line],
        }
    });
    let mut entries: Vec<(String, String)> = Vec::new();
    for (at, (word, clue)) in rows.map(entry).enumerate() {
        let is_heading = at == 0
            && ["word", "words"].contains(&&*word)
            && ["clue", "clues", "hint", "meaning", "definition"]
                .contains(&&*clue.to_ascii_lowercase());
        let is_blank = word.is_empty() && clue.is_empty();
        if is_blank || is_heading || entries.iter().any(|(other, _)| *other == word) {
            continue;
        }
        if !Set::can_hold(&word) {
            let word = String::from_iter(word.chars().take(30));
            return Err(format!(
                "no board can spell “{word}”: a word takes 2 to 25 letters from A to Z, and a U after a Q"
            ));
        }
        if clue.len() > MAX_CLUE_BYTES {
            return Err(format!(
                "the clue of “{word}” is over {MAX_CLUE_BYTES} letters long"
            ));
        }
        entries.push((word, clue));
    }
    let line =
        |(word, clue): &(String, String)| format!("{word}\t{clue}").trim_end().to_owned() + "\n";
    match entries.len() {
        0 => Err("it has no words".into()),
        1..=Set::MAX_WORDS => Ok(entries.iter().map(line).collect()),
        len => Err(format!(
            "it has {len} words, and a list takes {}",
            Set::MAX_WORDS
        )),
    }
}

/// Answers with the set's lines, or with `!` and what is wrong with the list.
#[unsafe(no_mangle)]
extern "C" fn read_list() -> isize {
    let lines = set_lines(&String::from_utf8_lossy(&parcel::take()));
    answer_text(Some(lines.unwrap_or_else(|cause| format!("!{cause}"))))
}

/// Takes a set's whole text. False if it is unsound, or there is no room for it.
#[unsafe(no_mangle)]
extern "C" fn offer_set() -> bool {
    let text = String::from_utf8_lossy(&parcel::take()).into_owned();
    with_app(|app| app.offer_sets(text.leak()) == 1)
}
