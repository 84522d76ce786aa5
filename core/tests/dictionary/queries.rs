//! Each search against a filter over every word.

use std::collections::BTreeMap;

use pocketwords_core::dictionary::{
    Dictionary, ListSize, Matches, Tier, Word, WordError, WordList,
};

use super::model::{Random, list, pack_lists};

fn words(matches: Matches<'_, '_>) -> Vec<String> {
    matches.map(|(word, _)| word.to_string()).collect()
}

fn fits_pattern(word: &str, pattern: &str) -> bool {
    let mut pairs = word.bytes().zip(pattern.bytes());
    word.len() == pattern.len() && pairs.all(|(letter, wanted)| [letter, b'?'].contains(&wanted))
}

fn fits_rack(word: &str, rack: &str) -> bool {
    let mut rack = String::from(rack);
    word.chars().all(|letter| {
        let tile = rack.find(letter).or(rack.find('?'));
        tile.map(|tile| rack.remove(tile)).is_some()
    })
}

fn assert_searches_agree(dictionary: Dictionary<'_>, queries: impl Iterator<Item = String>) {
    let all = Vec::from_iter(words_of(dictionary));
    let those =
        |fits: &dyn Fn(&str) -> bool| Vec::from_iter(all.iter().filter(|w| fits(w)).cloned());
    let mut found = 0;
    for query in queries {
        let capitals = query.to_uppercase();
        for (matches, expected) in [
            (
                dictionary.starting_with(&capitals),
                those(&|word| word.starts_with(&query)),
            ),
            (
                dictionary.matching(&capitals),
                those(&|word| fits_pattern(word, &query)),
            ),
            (
                dictionary.from_rack(&capitals),
                those(&|word| fits_rack(word, &query)),
            ),
        ] {
            assert_eq!(words(matches), expected, "{query}");
            found += expected.len();
        }
    }
    assert!(found > 0);
}

fn words_of(dictionary: Dictionary<'_>) -> impl Iterator<Item = String> {
    let words = dictionary.words().filter(|(_, entry)| !entry.is_blocked());
    words.map(|(word, _)| word.to_string())
}

#[test]
fn searches_of_the_builtin_lists_equal_a_filter() {
    let queries = [
        "q",
        "qu",
        "?q???",
        "c?t",
        "retains?",
        "zzz",
        "x-ray",
        "é",
        "??????????z",
    ];
    assert_searches_agree(Dictionary::builtin(), queries.into_iter().map(String::from));
}

#[test]
fn searches_of_random_lists_equal_a_filter() {
    let mut random = Random::new(1);
    for (letters, longest) in [("ab", 12), ("pquvz", 6), ("qu", 25), ("abcdefqu", 5)] {
        let [all, blocked] = [1200, 100].map(|count| list(random.words(letters, count, longest)));
        let packed = pack_lists([&all; 3], &blocked);
        let tiles = format!("{letters}?");
        let queries = (0..81).map(|query| random.letters(&tiles, query % (longest + 2)));
        assert_searches_agree(packed.dictionary(), queries);
    }
}

#[test]
fn tiers_and_blocked_words_are_asked_for() {
    let (small, large) = (list(["cat"]), list(["cat", "cot", "cut"]));
    let packed = pack_lists([&small, &small, &large], &list(["cit", "cut"]));
    let matches = || packed.dictionary().matching("c?t");
    assert_eq!(words(matches()), ["cat", "cot"]);
    assert_eq!(words(matches().with_blocked()), ["cat", "cot", "cut"]);
    assert_eq!(
        words(matches().in_tier(Tier::List(ListSize::Small))),
        ["cat"]
    );
}

#[test]
fn a_random_word_is_any_of_its_length_and_tier_alike() {
    let mut random = Random::new(2);
    let mut common = random.words("abcdefgh", 600, 4);
    common.extend(["aardvark", "aardwolf", "abattoir", "zucchini", "blockade"].map(String::from));
    let (common, rare) = (list(common), list(["zymogene"]));
    let packed = pack_lists([&common, &common, &rare], &list(["blockade"]));
    let mut counts = BTreeMap::new();
    for _ in 0..400 {
        let word = packed
            .dictionary()
            .random_word(8, Tier::Everyday, &mut random.0);
        *counts.entry(word.unwrap().to_string()).or_insert(0) += 1;
    }
    assert!(
        counts
            .keys()
            .eq(["aardvark", "aardwolf", "abattoir", "zucchini"])
    );
    assert!(
        counts.values().all(|count| (70..130).contains(count)),
        "{counts:?}"
    );
    assert_eq!(
        packed.dictionary().random_word(9, Tier::Any, &mut random.0),
        None
    );

    let none = WordList::default();
    let empty = pack_lists([&none; 3], &none);
    assert_eq!(
        empty.dictionary().random_word(3, Tier::Any, &mut random.0),
        None
    );
    assert_eq!(empty.dictionary().starting_with("").count(), 0);
}

#[test]
fn a_word_parses_from_letters_alone() {
    assert_eq!("Qu".repeat(25).parse::<Word>().unwrap(), &*"qu".repeat(25));
    assert_eq!("a".repeat(51).parse::<Word>(), Err(WordError::TooLong));
    assert_eq!("".parse::<Word>(), Err(WordError::Empty));
    assert_eq!("café".parse::<Word>(), Err(WordError::NotALetter('é')));
}
