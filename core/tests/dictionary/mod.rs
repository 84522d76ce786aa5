//! The packed dictionary against plain sets of its source.

mod definitions;
pub mod model;
mod queries;
mod words;

use pocketwords_core::dictionary::{Dictionary, Folder, ListSize, PackedDictionary, WordList};

use model::{Model, Random, folder, list, pack_lists};

/// Each word, and the near misses that sort right beside it.
fn probes(word: &str) -> impl Iterator<Item = String> {
    let stem = &word[..word.len() - 1];
    let endings = ["", "a", "q", "qu", "z"];
    let near = endings.map(|ending| [format!("{word}{ending}"), format!("{stem}{ending}")]);
    near.into_iter().flatten()
}

fn assert_agrees_on(word: &str, dictionary: Dictionary<'_>, model: &Model) {
    let entry = dictionary.lookup(word);
    for size in ListSize::ALL {
        let is_in = entry.is_some_and(|entry| entry.is_in(size));
        assert_eq!(is_in, model.is_in(word, size), "{word} in {size}");
    }
    assert_eq!(entry.is_some(), model.is_listed(word), "{word}");
    assert_eq!(
        dictionary.is_blocked(word),
        model.is_blocked(word),
        "{word}"
    );
    if let Some(entry) = entry {
        assert_eq!(entry.is_blocked(), model.is_blocked(word), "{word}");
        assert_eq!(entry.is_common(), model.is_common(word), "{word}");
        assert_eq!(entry.is_everyday(), model.is_everyday(word), "{word}");
    }
}

/// Near misses are tried for one word in `probe_every`.
fn assert_equals(dictionary: Dictionary<'_>, model: &Model, probe_every: usize) {
    assert_eq!(dictionary.len(), model.union.len());
    assert_eq!(dictionary.words().count(), model.union.len());
    for ((word, entry), expected) in dictionary.words().zip(&model.union) {
        assert_eq!(word, expected.as_str());
        assert_eq!(dictionary.lookup(expected), Some(entry), "{word}");
        assert_agrees_on(expected, dictionary, model);
    }
    let probed = model
        .union
        .iter()
        .step_by(probe_every)
        .chain(&model.blocked);
    for probe in probed.flat_map(|word| probes(word)) {
        assert_agrees_on(&probe, dictionary, model);
    }
    for size in ListSize::ALL {
        let count = model.four_letter_words(size).count();
        assert_eq!(dictionary.four_letter_count(size), count);
    }
}

#[test]
fn the_builtin_dictionary_equals_its_files() {
    assert_equals(Dictionary::builtin(), Model::builtin(), 23);
}

#[test]
fn random_lists_that_do_not_nest_equal_their_source() {
    let mut random = Random::new(1);
    // Few letters make deep shared prefixes, and `q` with its neighbours tests the order of `qu`.
    for alphabet in ["ab", "qu", "pqrtuvz", "abcdefghijklmnopqrstuvwxyz"] {
        for (count, longest) in [(1, 3), (5, 25), (60, 5), (700, 4), (700, 9), (1500, 25)] {
            let [small, medium, large, blocked] =
                [(); 4].map(|()| list(random.words(alphabet, count, longest)));
            let lists = [&small, &medium, &large];
            let packed = pack_lists(lists, &blocked);
            assert_equals(packed.dictionary(), &Model::of(lists, &blocked), 3);
        }
    }
}

#[test]
fn a_folder_with_every_mix_of_marks_equals_its_source() {
    let mut random = Random::new(2);
    let texts = [(); 6].map(|()| random.words("abqu", 900, 6).join("\n"));
    let [small, medium, large] = ListSize::ALL.map(ListSize::file_name);
    let names = [
        small,
        medium,
        large,
        "blocked.txt",
        "extra.txt",
        "everyday.txt",
    ];
    let files = Vec::from_iter(names.into_iter().zip(texts.iter().map(String::as_str)));
    let packed = PackedDictionary::from_folder(&folder("marks", "", &files).unwrap());

    let [small, medium, large, blocked, extra, everyday] = texts.map(|text| list(text.lines()));
    let [extra, everyday] = [extra, everyday].map(|list| list.words().map(String::from).collect());
    let mut model = Model::of([&small, &medium, &large], &blocked).with(extra, everyday);
    // A blocked word is not accepted just for being in `everyday.txt`.
    let is_accepted = |word: &&String| {
        let is_listed = ListSize::ALL.iter().any(|&size| model.is_in(word, size));
        let is_given = model.everyday.iter().any(|words| words.contains(*word));
        is_listed || model.extra.contains(*word) || is_given && !model.is_blocked(word)
    };
    model.union = model.union.iter().filter(is_accepted).cloned().collect();
    assert_equals(packed.dictionary(), &model, 1);

    let board = "abab baab abba baba".parse().unwrap();
    for found in pocketwords_core::boggle::Solver::new(packed.dictionary(), &board) {
        assert_eq!(
            Some(found.entry()),
            packed.dictionary().lookup(found.word())
        );
    }
}

#[test]
fn a_folder_of_three_lists_has_its_common_words_as_everyday() {
    let large = [(ListSize::Large.file_name(), "cat\nyak")];
    let packed = PackedDictionary::from_folder(&folder("plain", "cat", &large).unwrap());
    let words = packed.dictionary().words();
    let words = Vec::from_iter(words.map(|(word, entry)| (word.to_string(), entry.is_everyday())));
    assert_eq!(words, [("cat".into(), true), ("yak".into(), false)]);
}

#[test]
fn one_list_may_stand_for_any_two() {
    let (first, second) = (list(["cat", "dog"]), list(["dog", "newt"]));
    let none = WordList::default();
    for odd in 0..3 {
        let lists = [0, 1, 2].map(|place| if place == odd { &first } else { &second });
        let packed = pack_lists(lists, &none);
        assert_equals(packed.dictionary(), &Model::of(lists, &none), 1);
    }
}

#[test]
fn empty_lists_pack_to_an_empty_dictionary() {
    let none = WordList::default();
    let packed = pack_lists([&none; 3], &none);
    assert!(packed.dictionary().is_empty());
    assert_eq!(packed.dictionary().words().count(), 0);
    assert_eq!(packed.dictionary().lookup("cat"), None);
}

#[test]
fn the_longest_words_survive() {
    let words = list(["qu".repeat(25), "z".repeat(25), "q".repeat(25)]);
    let none = WordList::default();
    let packed = pack_lists([&words; 3], &none);
    assert_equals(packed.dictionary(), &Model::of([&words; 3], &none), 1);
    assert!(packed.dictionary().lookup(&"Qu".repeat(25)).is_some());
}

#[test]
fn look_up_ignores_case_and_refuses_anything_but_letters() {
    let dictionary = Dictionary::builtin();
    assert!(dictionary.lookup("quiet").is_some());
    assert_eq!(dictionary.lookup("qUiEt"), dictionary.lookup("quiet"));
    let long = "a".repeat(1000);
    for text in [
        "", "q", " cat", "cat\0", "café", "ca{", "ca`", "ca[", "ca@", &long,
    ] {
        assert_eq!(dictionary.lookup(text), None, "{text:?}");
        assert!(!dictionary.is_blocked(text), "{text:?}");
    }
}

#[test]
fn a_list_given_at_run_time_gets_the_builtin_block_list() {
    let blocked = &Model::builtin().blocked;
    let listed = blocked.first().unwrap();
    let packed = PackedDictionary::from_list(&list([listed.as_str(), "cat"]));
    let dictionary = packed.dictionary();
    assert_eq!(dictionary.len(), 2);
    assert!(dictionary.lookup(listed).unwrap().is_blocked());
    assert!(blocked.iter().all(|word| dictionary.is_blocked(word)));
    assert_eq!(dictionary.lookup(blocked.last().unwrap()), None);
}

#[test]
fn list_sizes_print_and_parse() {
    for size in ListSize::ALL {
        assert_eq!(size.to_string().to_uppercase().parse(), Ok(size));
        assert_eq!(size.file_name(), format!("{size}Dictionary.txt"));
    }
    assert!("huge".parse::<ListSize>().is_err());
}

#[test]
fn the_builtin_dictionary_leaves_the_firmware_room_in_a_mebibyte() {
    let size = Dictionary::builtin().packed_size();
    assert!(size <= 700_000, "{size} bytes");
}

#[test]
#[ignore = "needs ENABLE2K: set ENABLE2K to its path"]
fn enable2k_takes_at_most_two_and_a_half_bytes_a_word() {
    let path = std::env::var_os("ENABLE2K").expect("ENABLE2K names the list");
    let packed = PackedDictionary::from_list(&WordList::read(path).unwrap());
    let (size, words) = (packed.dictionary().packed_size(), packed.dictionary().len());
    assert!(2 * size <= 5 * words, "{size} bytes for {words} words");
}

#[test]
fn the_shipped_lists_have_no_entry_to_skip() {
    let folder = Folder::read(concat!(env!("CARGO_MANIFEST_DIR"), "/dictionaries")).unwrap();
    assert_eq!(Vec::from_iter(folder.warnings()), [""; 0]);
}
