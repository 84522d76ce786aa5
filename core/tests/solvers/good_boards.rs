use std::collections::BTreeSet;

use pocketwords_core::boggle::{
    Board, Cell, Chooser, ClearShake, Path, Rolls, Shake, Size, Solver, Tiles,
};
use pocketwords_core::deal::{DealNumber, Dealer, Origin};
use pocketwords_core::dictionary::{Dictionary, PackedDictionary};

use super::in_slices;
use crate::dictionary::model::{Random, list};

/// Every path that goes on from `path` to spell `word`.
fn paths(board: &Board, word: &str, path: Path) -> Vec<Path> {
    match word.strip_prefix(board.spell(&path).as_str()) {
        None => Vec::new(),
        Some("") => vec![path],
        Some(_) => {
            let longer = board.cells().filter_map(|cell| {
                let mut path = path;
                path.push(cell).ok().map(|()| path)
            });
            longer.flat_map(|path| paths(board, word, path)).collect()
        }
    }
}

/// The count of everyday words, the letters in the longest, and whether they use every tile.
fn measure(board: &Board, min_letters: usize) -> (usize, usize, bool) {
    let words: Vec<_> = Solver::new(Dictionary::builtin(), board)
        .filter(|found| found.entry().is_everyday() && found.word().len() >= min_letters)
        .collect();
    let all = words
        .iter()
        .flat_map(|found| paths(board, found.word(), Path::new()));
    let used: BTreeSet<Cell> = all.flat_map(|path| path.cells().to_vec()).collect();
    let longest = words.iter().map(|found| found.word().len()).max();
    (
        words.len(),
        longest.unwrap_or(0),
        used.len() == board.cells().count(),
    )
}

#[test]
fn a_words_tiles_are_those_of_all_its_paths() {
    let mut random = Random::new(21);
    let mut with_choice = 0;
    for tiles in [16, 25].repeat(15) {
        let board: Board = random.letters("abcq", tiles).parse().unwrap();
        let cells =
            |set: Tiles| BTreeSet::from_iter(board.cells().filter(|&cell| set.contains(cell)));
        for len in 1..7 {
            let word = random.letters("abcq", len).replace('q', "qu");
            let paths = paths(&board, &word, Path::new());
            let starts = paths.iter().map(|path| path.cells()[0]).collect();
            let used = paths.iter().flat_map(Path::cells).copied().collect();
            assert_eq!(cells(board.starts_of(&word)), starts, "{word} on {board}");
            assert_eq!(cells(board.tiles_of(&word)), used, "{word} on {board}");
            with_choice += usize::from(paths.len() > 1);
        }
        assert_eq!(board.tiles_of("a!"), Tiles::NONE);
    }
    assert!(with_choice > 50);
}

#[test]
fn fresh_boards_are_good_and_keep_their_numbers() {
    let (dictionary, mut dealer) = (Dictionary::builtin(), Dealer::from_entropy(2));
    for (size, range, long, count) in [(Size::Four, 40..=80, 7, 30), (Size::Five, 60..=120, 8, 8)] {
        for _ in 0..count {
            let (origin, board) = Chooser::new(dictionary, size, Rolls::Fair).finish(&mut dealer);
            let (words, longest, uses_all) = measure(&board, size.min_letters());
            assert!(
                range.contains(&words) && longest >= long && uses_all,
                "{board}"
            );
            let Origin::Dealt(number) = origin else {
                panic!("{origin:?} is not fresh");
            };
            assert_eq!(
                Shake::new(dictionary, number, size, Rolls::Fair).finish(),
                board
            );
        }
    }
}

#[test]
fn a_given_number_and_any_roll_stand() {
    let choose = |rolls, dealer: &mut Dealer| {
        Chooser::new(Dictionary::builtin(), Size::Four, rolls)
            .finish(dealer)
            .0
    };
    for number in (0..10).map(DealNumber::new) {
        let mut dealer = Dealer::starting_at(number);
        assert_eq!(choose(Rolls::Fair, &mut dealer), Origin::Chosen(number));
        let next = dealer.clone().next_deal();
        assert_eq!(choose(Rolls::Any, &mut dealer), next);
    }
}

#[test]
fn clear_boards_meet_their_standard() {
    for number in (0..40).map(DealNumber::new) {
        let board = ClearShake::new(Dictionary::builtin(), number).finish();
        let (words, longest, uses_all) = measure(&board, ClearShake::MIN_LETTERS);
        assert!(
            (15..=30).contains(&words) && longest >= 7 && uses_all,
            "{board}"
        );
    }
}

/// People swap deal numbers between devices and versions, so these must never change.
#[test]
fn clear_numbers_keep_their_boards() {
    let dealt = [0, 1, 4].map(|number| {
        ClearShake::new(Dictionary::builtin(), DealNumber::new(number))
            .finish()
            .to_string()
    });
    assert_eq!(
        dealt,
        ["eetfetewnthaueql", "ebesveisocesodla", "vlwiapereinntqig"]
    );
}

#[test]
fn a_tiny_list_still_gets_boards_with_words_in_bounded_work() {
    let packed = PackedDictionary::from_list(&list(["late", "note", "sent", "tale", "tone"]));
    let (dictionary, mut dealer) = (packed.dictionary(), Dealer::from_entropy(3));
    let mut chooser = Chooser::new(dictionary, Size::Four, Rolls::Fair);
    let (deal, slices) = in_slices(|| chooser.step(&mut dealer));
    assert!(slices <= 1201 && Solver::new(dictionary, &deal.1).count() > 0);
    assert_eq!(chooser.finish(&mut dealer), deal);

    let mut shake = ClearShake::new(dictionary, DealNumber::new(3));
    let (board, slices) = in_slices(|| shake.step());
    assert!(slices <= 1401 && Solver::new(dictionary, &board).count() > 0);
    assert_eq!(shake.finish(), board);
}
