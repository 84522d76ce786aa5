use pocketwords_lists::list::WordList;

use super::utf16;

fn words(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let list = WordList::parse("list.txt", bytes.as_ref()).unwrap();
    list.words().map(String::from).collect()
}

fn warning(bytes: impl AsRef<[u8]>) -> String {
    let list = WordList::parse("list.txt", bytes.as_ref()).unwrap();
    list.warning().unwrap_or_default()
}

fn refusal(bytes: &[u8]) -> String {
    WordList::parse("list.txt", bytes).unwrap_err().to_string()
}

#[test]
fn every_form_of_a_list_gives_the_same_words() {
    let forms: [&[u8]; 7] = [
        b"cafe\nmilk\ntea\n",
        b"TEA\r\nMilk\r\nCAF\xc9",
        b"tea\rmilk\rcaf\xc3\xa9\r\x1a",
        b"\xef\xbb\xbf# drinks\n\ntea # hot\n  milk  \ncafe\ntea\n",
        b"tea, milk,cafe;\ttea,",
        b"sep=;\r\n\"tea\";\"milk\";;\r\n'cafe';;;\r\n",
        &utf16("\u{feff}tea\tmilk\r\ncafé\r\n", u16::to_le_bytes),
    ];
    for form in forms {
        assert_eq!(words(form), ["cafe", "milk", "tea"], "{form:x?}");
        let is_unicode = !form.ends_with(b"\xc9");
        assert_eq!(warning(form).is_empty(), is_unicode, "{form:x?}");
    }
}

#[test]
fn entries_with_other_characters_are_counted_in_one_warning() {
    let list = WordList::parse("list.txt", b"tea\nit's\nx-ray 1234").unwrap();
    assert!(list.words().eq(["tea"]));
    assert_eq!(
        list.warning().unwrap(),
        "list.txt: skipped 3 entries of 4 (75%) with characters other than letters (the first is \"it's\" on line 2)"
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
fn words_that_only_spaces_part_are_all_taken_with_a_warning() {
    let list = "tea\nice cream\nmilk";
    assert_eq!(words(list), ["cream", "ice", "milk", "tea"]);
    assert!(warning(list).contains("only spaces part (first in \"ice cream\" on line 2)"));
}

#[test]
fn a_list_that_no_board_could_be_searched_for_is_refused() {
    let list = |count: u32| {
        let text = String::from_iter((0..count).map(|word| format!("{word:020b}\n")));
        text.replace('0', "a").replace('1', "b")
    };
    assert_eq!(words(list(2000)).len(), 2000);
    assert!(refusal(list(2001).as_bytes()).contains("2001 long words that are mostly two letters"));
}

#[test]
fn a_list_that_is_not_unicode_invents_no_word_and_names_its_encoding() {
    let mac_roman = b"caf\x8e\ntea\n";
    assert_eq!(words(mac_roman), ["tea"]);
    assert!(warning(mac_roman).contains("windows-1252 was assumed"));

    assert_eq!(words(b"tea\n\xf1\xf2\xee\xeb\n"), ["tea"]);
    let russian = encoding_rs::WINDOWS_1251.encode("стол\nкнига\nмолоко\nсобака\n");
    let message = refusal(&russian.0);
    assert!(message.contains("no usable word") && message.contains("windows-1251"));

    let polish = encoding_rs::WINDOWS_1250.encode("książka\nświat\nczęść\nżółty\n");
    assert_eq!(words(polish.0), ["czesc", "ksiazka", "swiat", "zolty"]);
}

#[test]
fn even_one_word_of_windows_1252_is_read_as_that() {
    let accented = "café naïve œuvre façade señor über smörgåsbord crêpe déjà fête élan \
                    ångström São très Noël CAFÉ rôle mêlée “tea” ÉCLAIR";
    for word in accented.split_whitespace() {
        let bytes = encoding_rs::WINDOWS_1252.encode(word).0;
        assert_eq!(words([&bytes, &b"\n"[..]].concat()), words(word), "{word}");
    }
}

#[test]
fn utf16_may_start_with_any_letter() {
    for text in ["\u{feff}čaj\ntea\n", "čaj\ntea\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(words(utf16(text, order)), ["caj", "tea"]);
        }
    }
}
