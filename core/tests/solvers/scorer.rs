use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::thread;

use pocketwords_core::boggle::{Board, Scorer, Size, Solver};
use pocketwords_core::dictionary::{Dictionary, PackedDictionary, WordList};

use crate::dictionary::model::{Random, list, pack_lists};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

static BUILTIN: LazyLock<Scorer<'static>> = LazyLock::new(|| Scorer::new(Dictionary::builtin()));

/// Gives the number of words.
fn assert_agrees(scorer: &Scorer<'_>, dictionary: Dictionary<'_>, board: &Board) -> u32 {
    let expected = Solver::new(dictionary, board).totals();
    assert_eq!(scorer.totals(board), expected, "{board}");
    expected.words()
}

fn assert_builtin_agrees(board: &Board) -> u32 {
    assert_agrees(&BUILTIN, Dictionary::builtin(), board)
}

#[test]
fn threads_that_share_a_scorer_agree_with_the_solver_on_rolled_boards() {
    thread::scope(|scope| {
        for (seed, size) in [(1, Size::Four), (2, Size::Five)] {
            scope.spawn(move || {
                let mut random = Random::new(seed);
                for _ in 0..500 {
                    assert_builtin_agrees(&Board::roll(size, &mut random.0));
                }
            });
        }
    });
}

#[test]
fn boards_near_the_richest_agree() {
    let mut random = Random::new(3);
    for richest in ["perslatgsineters", "ligdrmanesietildsracsepes"] {
        for _ in 0..30 {
            let mut letters = String::from(richest);
            let cell = random.below(letters.len());
            letters.replace_range(cell..=cell, &random.letters(ALPHABET, 1));
            assert!(assert_builtin_agrees(&letters.parse().unwrap()) > 300);
        }
    }
}

#[test]
fn boards_of_any_number_of_distinct_letters_agree() {
    let mut random = Random::new(4);
    let commonest_first = "esatrniqlodupmghbycfvkwzxj";
    for distinct in 1..=commonest_first.len() {
        for tiles in [16, 25].repeat(8) {
            let letters = random.letters(&commonest_first[..distinct], tiles);
            assert_builtin_agrees(&letters.parse().unwrap());
        }
    }
}

/// The alphabets have Qu, the letters that share a bit in the index, and repeats that flood the
/// queue. Each scorer follows one of another size on the same thread.
#[test]
fn any_list_agrees() {
    let mut random = Random::new(5);
    for (alphabet, longest) in [
        ("ab", 8),
        ("aaaaaaaabcdefgh", 12),
        ("qquuuvtab", 7),
        ("jqxzuwya", 5),
        (ALPHABET, 4),
    ] {
        let mut found = 0;
        for count in [3000, 3, 100] {
            let words = list(random.words(alphabet, count, longest));
            let blocked = list(random.words(alphabet, count, longest));
            let packed = pack_lists([&words; 3], &blocked);
            let scorer = Scorer::new(packed.dictionary());
            for tiles in [16, 25].repeat(10) {
                let board = random.letters(alphabet, tiles).parse().unwrap();
                found += assert_agrees(&scorer, packed.dictionary(), &board);
            }
        }
        assert!(found > 200, "only {found} words of {alphabet} were tested");
    }
}

#[test]
fn qu_is_one_tile_worth_two_letters() {
    let words = list(["qat", "qua", "quat", "quats", "quua", "qwa", "taq"]);
    let packed = PackedDictionary::from_list(&words);
    let board = "qats uwxx bcdx xxxx".parse().unwrap();
    let totals = Scorer::new(packed.dictionary()).totals(&board);
    assert_eq!((totals.words(), totals.points()), (4, 5));
}

#[test]
fn a_word_may_use_every_tile() {
    let packed = PackedDictionary::from_list(&list(["abcdejihgfklmnotsrqupuvwxy"]));
    let board = ALPHABET[..25].parse().unwrap();
    assert_eq!(Scorer::new(packed.dictionary()).totals(&board).points(), 11);
}

#[test]
fn an_empty_dictionary_scores_nothing() {
    let none = WordList::default();
    let packed = pack_lists([&none; 3], &none);
    let board = "zersqatgxinejers".parse().unwrap();
    assert_eq!(Scorer::new(packed.dictionary()).totals(&board).words(), 0);
}

#[test]
fn the_index_grows_no_faster_than_the_list() {
    assert!(BUILTIN.index_size() <= 20 * Dictionary::builtin().len());

    // Random words share least, and leave the most awkward gaps.
    let mut random = Random::new(6);
    for count in [1000, 10_000] {
        let words = random.words(ALPHABET, count, 12);
        let letters = words.concat().len();
        let size = Scorer::new(PackedDictionary::from_list(&list(words)).dictionary()).index_size();
        assert!(size <= 10 * letters, "{size} bytes for {letters} letters");
    }
}

/// The most points among the first boards of a search, which must score each as the scorer does.
fn search(scorer: &Scorer<'_>, size: Size, seed: u64, boards: u32) -> u32 {
    let (mut left, mut best) = (boards, 0);
    scorer.search_for_best(size, seed, |board, totals| {
        assert_eq!(
            (board.size(), totals),
            (size, scorer.totals(board)),
            "{board}"
        );
        (left, best) = (left - 1, totals.points().max(best));
        match left {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    best
}

#[test]
fn a_search_scores_boards_rightly_with_any_list() {
    let mut random = Random::new(7);
    for (alphabet, longest) in [("aaabcdef", 7), ("qquuuvtab", 7), ("jqxzuwya", 5)] {
        let packed = PackedDictionary::from_list(&list(random.words(alphabet, 1000, longest)));
        let scorer = Scorer::new(packed.dictionary());
        for size in [Size::Four, Size::Five] {
            assert!(search(&scorer, size, 1, 2500) > 50, "{alphabet}");
        }
    }
}

#[test]
fn a_short_search_comes_near_the_best_board_known() {
    let known = BUILTIN
        .totals(&"perslatgsineters".parse().unwrap())
        .points();
    let found = search(&BUILTIN, Size::Four, 1, 20_000);
    assert!(found * 10 > known * 9, "{found} of {known}");
}
