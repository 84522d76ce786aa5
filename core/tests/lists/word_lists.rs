use pocketwords_core::dictionary::{ListSize, WordList};

use super::utf16;

fn words(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let list = WordList::parse("list.txt", bytes.as_ref()).unwrap();
    list.words().map(String::from).collect()
}

fn refusal(bytes: &[u8]) -> String {
    WordList::parse("list.txt", bytes).unwrap_err().to_string()
}

fn shipped(name: &str) -> WordList {
    WordList::read(format!(
        "{}/dictionaries/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

#[test]
fn every_form_of_a_list_gives_the_same_words() {
    let forms: [&[u8]; 7] = [
        b"cafe\nmilk\ntea\n",
        b"TEA\r\nMilk\r\nCAF\xc9",
        b"tea\rmilk\rcaf\xc3\xa9\r\x1a",
        b"\xef\xbb\xbf# drinks\n\ntea # hot\n  milk  \ncafe\ntea\n",
        b"tea milk,cafe;\ttea,",
        b"sep=;\r\n\"tea\";\"milk\";;\r\n'cafe';;;\r\n",
        &utf16("\u{feff}tea\tmilk\r\ncafé\r\n", u16::to_le_bytes),
    ];
    for form in forms {
        assert_eq!(words(form), ["cafe", "milk", "tea"], "{form:x?}");
        assert_eq!(WordList::parse("", form).unwrap().warning(), None);
    }
}

#[test]
fn entries_with_other_characters_are_counted_in_one_warning() {
    let list = WordList::parse("list.txt", b"tea\nit's\nx-ray 1234").unwrap();
    assert!(list.words().eq(["tea"]));
    assert_eq!(
        list.warning().unwrap(),
        "list.txt: skipped 3 entries with characters other than letters (the first is \"it's\" on line 2)"
    );
}

#[test]
fn a_word_is_kept_if_some_board_could_hold_it() {
    let kept = ["a".repeat(25), "b".repeat(24) + "qu", "qu".repeat(25)];
    let dropped = ["an".into(), "a".repeat(26), "qu".repeat(26)];
    assert_eq!(words([kept.join(" "), dropped.join(" ")].join(" ")), kept);
}

#[test]
fn a_list_that_cannot_be_used_is_refused_by_name() {
    for empty in ["", "\u{feff}", "# nothing\n", "a an 123"] {
        assert!(refusal(empty.as_bytes()).starts_with("list.txt: has no usable word"));
    }
    assert!(
        refusal(b"PK\x03\x04\x14\0\0\0").starts_with("list.txt: line 1: this is not plain text")
    );
    let missing = WordList::read("no-such-list.txt").unwrap_err().to_string();
    assert!(missing.starts_with("no-such-list.txt: cannot be read"));
    assert_eq!(
        WordList::read(".").unwrap_err().to_string(),
        ".: is a folder, not a file"
    );
}

#[test]
fn a_list_over_64_mib_is_refused() {
    let too_much = vec![b' '; (64 << 20) + 1];
    assert_eq!(refusal(&too_much), "list.txt: is over the limit of 64 MiB");
}

#[test]
fn the_shipped_lists_have_no_entry_to_skip() {
    for name in ListSize::ALL
        .map(ListSize::file_name)
        .into_iter()
        .chain(["blocked.txt"])
    {
        assert_eq!(shipped(name).warning(), None);
    }
}
