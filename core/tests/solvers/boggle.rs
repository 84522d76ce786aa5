use std::collections::BTreeSet;
use std::ops::Bound;

use pocketwords_core::boggle::{Board, Cell, Size, Solver, points};
use pocketwords_core::dictionary::{Dictionary, PackedDictionary, WordList};

use super::in_slices;
use crate::dictionary::model::{Model, Random, list, pack_lists};

/// Follows every path from every cell for as long as some word starts that way.
pub fn brute_force(board: &Board, words: &BTreeSet<String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut paths: Vec<(Vec<Cell>, String)> = vec![(Vec::new(), String::new())];
    while let Some((path, prefix)) = paths.pop() {
        let is_next = |cell: &Cell| path.last().is_none_or(|last| last.touches(*cell));
        for cell in board.cells().filter(is_next) {
            let longer = format!("{prefix}{}", board.tile(cell).unwrap());
            let onwards = (Bound::Included(longer.as_str()), Bound::Unbounded);
            let next_word = words.range::<str, _>(onwards).next();
            if !path.contains(&cell) && next_word.is_some_and(|word| word.starts_with(&longer)) {
                found.extend(words.get(&longer).cloned());
                paths.push(([&path[..], &[cell]].concat(), longer));
            }
        }
    }
    found
}

/// Checks all three ways to run the solver, and gives the number of words.
fn assert_finds(expected: &BTreeSet<String>, dictionary: Dictionary<'_>, board: &Board) -> usize {
    let expected: Vec<&str> = expected.iter().map(String::as_str).collect();

    let found: Vec<_> = Solver::new(dictionary, board).collect();
    let words: Vec<&str> = found.iter().map(|found| found.word()).collect();
    assert_eq!(words, expected, "{board}");
    for found in &found {
        assert_eq!(board.spell(found.path()), found.word());
        assert_eq!(Some(found.entry()), dictionary.lookup(found.word()));
    }

    let mut sliced = Vec::new();
    let mut solver = Solver::new(dictionary, board);
    in_slices(|| solver.step(|word, entry| sliced.push((word.to_owned(), entry))));
    let listed = found
        .iter()
        .map(|found| (found.word().to_owned(), found.entry()));
    assert_eq!(sliced, listed.collect::<Vec<_>>(), "{board}");
    assert!(
        solver
            .step(|word, _| panic!("{word} after the end"))
            .is_ready()
    );
    assert_eq!(solver.next(), None);

    let totals = Solver::new(dictionary, board).totals();
    let sum: u32 = expected.iter().map(|word| points(word.len())).sum();
    let totals = (totals.words() as usize, totals.points());
    assert_eq!(totals, (expected.len(), sum), "{board}");

    // The totals go in another order, and must pick up exactly where the listing stopped.
    let mut solver = Solver::new(dictionary, board);
    for listed in 1..=expected.len() {
        solver.next();
        if listed % (expected.len() / 8 + 1) == 0 {
            let rest = solver.clone().totals().words() as usize;
            assert_eq!(listed + rest, expected.len(), "{board}");
        }
    }
    expected.len()
}

fn assert_matches_brute_force(dictionary: Dictionary<'_>, model: &Model, board: &Board) -> usize {
    assert_finds(&brute_force(board, &model.union), dictionary, board)
}

#[test]
fn rolled_boards_match_brute_force() {
    let mut random = Random::new(2);
    for (size, count) in [(Size::Four, 200), (Size::Five, 30)] {
        for _ in 0..count {
            let board = Board::roll(size, &mut random.0);
            assert_matches_brute_force(Dictionary::builtin(), Model::builtin(), &board);
        }
    }
}

#[test]
fn the_richest_boards_match_brute_force() {
    for letters in ["perslatgsineters", "rsclsdeiaegntrpiaesolmidc"] {
        let board = letters.parse().unwrap();
        assert!(assert_matches_brute_force(Dictionary::builtin(), Model::builtin(), &board) > 1000);
    }
}

/// Repeated letters are where sets of cells allow more than paths do.
#[test]
fn boards_of_few_letters_match_brute_force() {
    let mut random = Random::new(3);
    let mut found = 0;
    for (alphabet, longest) in [
        ("ab", 6),
        ("abc", 8),
        ("abcde", 10),
        ("qua", 8),
        ("qquuvt", 7),
    ] {
        for count in [3, 80, 1500] {
            let words = list(random.words(alphabet, count, longest));
            let blocked = list(random.words(alphabet, count, longest));
            let packed = pack_lists([&words; 3], &blocked);
            let model = Model::of([&words; 3], &blocked);
            for tiles in [16, 16, 16, 25] {
                let board = random.letters(alphabet, tiles).parse().unwrap();
                found += assert_matches_brute_force(packed.dictionary(), &model, &board);
            }
        }
    }
    assert!(found > 2000, "only {found} words were tested");
}

#[test]
fn equal_tiles_spell_words_up_to_the_size_of_the_board() {
    for tile in ["a", "qu"] {
        let runs = |longest| (3..=longest).map(|len| tile.repeat(len));
        let packed = PackedDictionary::from_list(&list(runs(25)));
        for tiles in [16, 25] {
            let board = tile[..1].repeat(tiles).parse().unwrap();
            assert_finds(&runs(tiles).collect(), packed.dictionary(), &board);
        }
    }
}

#[test]
fn qu_is_one_tile_and_a_bare_q_is_never_spelt() {
    let packed = PackedDictionary::from_list(&list(["qat", "qua", "quat", "quua", "qwa", "taq"]));
    let expected = ["qua", "quat", "quua"].map(String::from).into();
    assert_finds(
        &expected,
        packed.dictionary(),
        &"qatx uwxx xxxx xxxx".parse().unwrap(),
    );
}

#[test]
fn an_empty_dictionary_has_no_words_on_any_board() {
    let none = WordList::default();
    let packed = pack_lists([&none; 3], &none);
    let board = "perslatgsineters".parse().unwrap();
    assert_finds(&BTreeSet::new(), packed.dictionary(), &board);
}

#[test]
fn a_rich_board_comes_in_small_slices() {
    let mut solver = Solver::new(Dictionary::builtin(), &"perslatgsineters".parse().unwrap());
    let (_, slices) = in_slices(|| {
        let mut words = 0;
        let progress = solver.step(|_, _| words += 1);
        assert!(words <= 100, "{words} words in one slice");
        progress
    });
    assert!(slices > 10);
}

#[test]
fn the_solver_is_small_enough_for_a_chip() {
    assert!(size_of::<Solver<'_>>() < 1400);
}
