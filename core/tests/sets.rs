//! The built-in sets and secrets, as data.

use std::collections::BTreeSet;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketwords_core::dictionary::Dictionary;
use pocketwords_core::sets::{Set, Sets};

fn assert_fit(word: &str, clue: &str) {
    let entry = Dictionary::builtin().lookup(word);
    assert!(entry.is_some_and(|entry| !entry.is_blocked()), "{word}");
    assert!(Set::can_hold(word), "{word}");
    assert!((1..=40).contains(&clue.len()) && clue.is_ascii(), "{word}");
    assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
}

#[test]
fn the_sets_are_many_and_each_word_has_a_clue() {
    let (sets, mut words) = (Sets::builtin(), BTreeSet::new());
    for set in sets.iter() {
        assert!((16..=30).contains(&set.words().count()), "{}", set.name());
        for (word, clue) in set.words() {
            assert_fit(word, clue);
            assert!(words.insert(word), "{word} comes twice");
        }
    }
    assert!(sets.len() >= 60 && words.len() >= 1200);
    assert!(words.iter().filter(|word| word.len() == 4).count() >= 400);
}

#[test]
fn the_secrets_fill_whole_weeks_and_are_in_no_set() {
    let (sets, mut secrets) = (Sets::builtin(), BTreeSet::new());
    for [word, _, clue] in sets.secrets() {
        assert_fit(word, clue);
        assert!(secrets.insert(word), "{word} comes twice");
        assert_eq!(sets.holding(word).count(), 0, "{word}");
    }
    assert!(secrets.len() >= 730 && secrets.len().is_multiple_of(7));
}

/// A save keeps a bit for each place, so a word may be added only at its set's end, and a set only
/// at the file's end. To pin what you add, raise `COUNTS` once this passes, and take the new checksum.
#[test]
fn each_word_keeps_its_place() {
    const COUNTS: [usize; 64] = [
        21, 19, 21, 21, 19, 21, 21, 21, 21, 21, 21, 21, 21, 21, 21, 21, 21, 21, 21, 19, 21, 21, 21,
        20, 20, 21, 21, 21, 21, 20, 21, 21, 19, 20, 21, 20, 20, 20, 21, 21, 21, 21, 21, 21, 20, 18,
        21, 20, 21, 21, 20, 20, 21, 19, 21, 19, 21, 20, 18, 20, 20, 21, 20, 20,
    ];
    let (sets, mut places) = (Sets::builtin(), String::new());
    for (set, count) in sets.iter().zip(COUNTS) {
        places.extend(set.words().take(count).flat_map(|(word, _)| [word, " "]));
        places.push('\n');
    }
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(places.as_bytes());
    assert_eq!(checksum, 0x5361_AAC3);
}
