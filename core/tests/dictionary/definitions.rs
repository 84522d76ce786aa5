//! Packed definitions against their text, and against damage.

use std::collections::BTreeMap;
use std::path::Path;

use pocketwords_core::dictionary::{Definition, Definitions, PackedDefinitions};

use super::model::{Model, Random, folder};

fn packed(name: &str, text: &str) -> PackedDefinitions {
    PackedDefinitions::from_folder(&folder(name, "cat", &[("definitions.txt", text)]).unwrap())
}

fn meaning(packed: &PackedDefinitions, word: &str) -> Option<String> {
    packed.definitions().get(word).map(|text| text.to_string())
}

/// What an entry should show, worked out with plain strings.
fn shown(text: &str, entries: &BTreeMap<&str, &str>) -> String {
    let mut shown = Vec::new();
    for sense in text.split("; ") {
        shown.push(
            match sense
                .strip_suffix(']')
                .and_then(|sense| sense.split_once('['))
            {
                Some((kind, link)) => {
                    let (base, number) = link.split_once(' ').unwrap_or((link, "1"));
                    let sense = entries[base]
                        .split("; ")
                        .nth(number.parse::<usize>().unwrap() - 1);
                    format!("{kind}{base}: {}", sense.unwrap())
                }
                None => sense.into(),
            },
        );
        if shown.join("; ").len() > Definition::MAX_LEN {
            shown.pop();
            break;
        }
    }
    shown.join("; ")
}

fn shipped(file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dictionaries");
    std::fs::read_to_string(folder.join(file)).unwrap()
}

#[test]
fn the_builtin_definitions_equal_their_file_and_show_no_blocked_word() {
    let file = shipped("definitions.txt");
    let entries = BTreeMap::from_iter(file.lines().map(|line| line.split_once(": ").unwrap()));
    let model = Model::builtin();
    for (word, text) in &entries {
        let definition = Definitions::full().get(word);
        assert_eq!(
            definition.as_deref(),
            Some(&*shown(text, &entries)),
            "{word}"
        );
        let text = text.to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphabetic());
        assert!(
            text.is_ascii() && !words.any(|word| model.is_blocked(word)),
            "{word}"
        );
    }
    for word in model.union.iter().step_by(7).chain(&model.blocked) {
        let is_defined = entries.contains_key(word.as_str()) && !model.is_blocked(word);
        assert_eq!(
            Definitions::full().get(word).is_some(),
            is_defined,
            "{word}"
        );
    }
}

#[test]
fn no_builtin_definition_has_demeaning_wording() {
    let file = shipped("definitions.txt").to_lowercase();
    let senses = file.lines().flat_map(|line| line.split("; "));
    // A sense may name the word that it defines, or that word's base.
    let meanings = senses.filter_map(|sense| sense.rsplit(": ").next()?.split('[').next());
    let text = Vec::from_iter(meanings).join("\n");
    let list = shipped("derive/labels/demeaning.txt");
    let phrases = list
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let found = phrases.filter(|phrase| {
        let mut places = text.match_indices(phrase);
        places.any(|(place, _)| !text[..place].ends_with(char::is_alphabetic))
    });
    assert_eq!(Vec::from_iter(found), [""; 0]);
}

#[test]
fn a_file_may_be_unsorted_and_come_from_a_spreadsheet() {
    let text = "# pets\r\nNewt\ta small amphibian\r\n\r\nCafé : un cafe\u{301} (très) bon, non?\r\nnewt: an eft";
    let packed = packed("loose", text);
    assert_eq!(
        meaning(&packed, "NEWT").unwrap(),
        "a small amphibian; an eft"
    );
    assert_eq!(
        meaning(&packed, "cafe").unwrap(),
        "un café (très) bon, non?"
    );
    for absent in ["", "a", "new", "newts", "zebra", "né", &"x".repeat(500)] {
        assert_eq!(meaning(&packed, absent), None);
    }
}

#[test]
fn lines_that_define_nothing_are_counted_in_one_warning() {
    let text = "cat: a pet\ndog\nx-ray: a picture\nyak:\nemu: a \u{1b}[31mbird";
    let folder = folder("skipped", "cat", &[("definitions.txt", text)]).unwrap();
    let warnings = Vec::from_iter(folder.warnings());
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].contains("definitions.txt: skipped 4 of 5 lines"));
    assert!(warnings[0].ends_with("line 2"));
}

#[test]
fn a_link_is_followed_once_and_may_lead_nowhere() {
    let packed = packed(
        "links",
        "go: a turn; to move\nwent: past of [go 2]\nran: past of [run]\ngone: see [go 9]\nyin: see [yang]\nyang: see [yin]",
    );
    assert_eq!(meaning(&packed, "went").unwrap(), "past of go: to move");
    assert_eq!(meaning(&packed, "ran").unwrap(), "past of run");
    assert_eq!(meaning(&packed, "gone").unwrap(), "see go");
    assert_eq!(meaning(&packed, "yin").unwrap(), "see yang: see yin");
}

#[test]
fn a_long_first_sense_is_cut_after_a_word_and_a_later_one_is_dropped() {
    let long = "très long ".repeat(30);
    let packed = packed(
        "long",
        &format!("one: {long}\ntwo: short; {long}; also short"),
    );
    assert_eq!(
        meaning(&packed, "one").unwrap(),
        format!("{}...", "très long ".repeat(11).trim_end())
    );
    assert_eq!(meaning(&packed, "two").unwrap(), "short");
}

#[test]
fn a_blocked_word_is_neither_defined_nor_shown() {
    let text = "cat: a pet\ndog: not a Cat's friend\nyak: an ox";
    let files = [("definitions.txt", text), ("blocked.txt", "cat")];
    let packed = PackedDefinitions::from_folder(&folder("blocked", "cat", &files).unwrap());
    let meanings = ["cat", "dog", "yak"].map(|word| meaning(&packed, word));
    assert_eq!(meanings, [None, None, Some("an ox".into())]);
}

#[test]
fn a_size_limit_keeps_the_everyday_words_and_then_the_likeliest() {
    let mut random = Random::new(8);
    let words = random.words("abcdefghij", 400, 9);
    let lines = words
        .iter()
        .map(|word| format!("{word}: {}\n", random.letters("xyz", 12)));
    let text = String::from_iter(lines)
        + "tea: a drink\nzzzzzzzzzz: a snore\nzyzzyvas: plural of [zyzzyva]\nzyzzyva: a weevil";
    let files = [
        ("definitions.txt", text.as_str()),
        ("everyday.txt", "zyzzyvas"),
    ];
    let packed = PackedDefinitions::within(&folder("limit", "cat", &files).unwrap(), 2000);
    assert!((1800..=2000).contains(&packed.definitions().as_bytes().len()));
    assert_eq!(
        meaning(&packed, "zyzzyvas").unwrap(),
        "plural of zyzzyva: a weevil"
    );
    assert_eq!(meaning(&packed, "tea").unwrap(), "a drink");
    assert_eq!(meaning(&packed, "zzzzzzzzzz"), None);
}

#[test]
fn a_folder_with_no_definitions_has_none() {
    let packed = PackedDefinitions::from_folder(&folder("undefined", "cat", &[]).unwrap());
    assert!(packed.definitions().is_empty());
    assert_eq!(meaning(&packed, "cat"), None);
}

#[test]
fn damaged_bytes_give_printable_text_or_none() {
    let packed = packed(
        "damage",
        "go: a turn; to move, très extraordinarily\nwent: past of [go 2]\nyak: an ox",
    );
    let whole = packed.definitions().as_bytes();
    let mut answers = 0;
    let mut read = |bytes: &[u8]| {
        let found =
            ["go", "went", "yak", "zoo"].map(|word| Definitions::from_bytes(bytes).get(word));
        for definition in found.iter().flatten() {
            assert!(!definition.contains(char::is_control));
            answers += 1;
        }
    };
    for place in 0..whole.len() {
        read(&whole[..place]);
        let mut bytes = whole.to_vec();
        for byte in 0..=u8::MAX {
            bytes[place] = byte;
            read(&bytes);
        }
    }
    assert!(answers > 1000, "most damage leaves something to read");
}
