use std::collections::HashSet;

use pocketwords_core::across::{Board, Deal, DealError, Level, Rotation, Scramble};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary, WordList};

use super::across::{BruteForce, after};
use super::in_slices;
use crate::dictionary::model::{Model, folder, list, pack_lists};

const FOUR_WORDS: [&str; 4] = ["bush", "knew", "live", "took"];

fn origin(number: u32) -> Origin {
    Origin::Dealt(DealNumber::new(number))
}

fn deal(
    dictionary: Dictionary<'_>,
    size: ListSize,
    level: Level,
    number: u32,
) -> Result<Deal, DealError> {
    Scramble::new(dictionary, size, level, origin(number))?.finish()
}

fn rows(board: Board) -> [String; 4] {
    [0, 1, 2, 3].map(|row| board.row(row).to_string())
}

/// What every deal promises, whatever its level.
fn assert_is_sound(deal: &Deal, model: &Model) {
    let (words, shown) = (rows(deal.words()), rows(deal.board()));
    let is_word = |row: &String| model.is_in(row, deal.list());
    assert_eq!(HashSet::from(words.clone()).len(), 4, "{deal:?}");
    assert!(words.iter().all(is_word), "{deal:?}");
    assert!(!shown.iter().all(is_word), "{deal:?}");
    let is_blocked = |row: &String| model.is_blocked(row);
    assert!(!words.iter().chain(&shown).any(is_blocked), "{deal:?}");
    assert_eq!(after(deal.board(), deal.unscramble()), deal.words());
}

/// Gives the place of the column among the three moves.
fn assert_is_classic(deal: &Deal) -> usize {
    let lines: Vec<_> = deal.unscramble().iter().map(|turn| turn.line()).collect();
    let rows: HashSet<_> = lines.iter().filter(|line| line.is_row()).collect();
    assert_eq!((lines.len(), rows.len()), (3, 2), "{deal:?}");
    let column = lines.iter().position(|line| !line.is_row());
    column.expect("one move turns a column")
}

fn assert_par_is_shortest(deal: &Deal, brute_force: &BruteForce) {
    let known = deal.unscramble().len();
    let shortest = brute_force
        .shortest(deal.board(), known - 1)
        .unwrap_or(known);
    assert_eq!(deal.par(), Some(shortest as u8), "{deal:?}");
}

#[test]
fn ten_thousand_deals_obey_the_classic_rule() {
    let model = Model::builtin();
    let brute_forces = ListSize::ALL.map(|size| BruteForce::new(model, size));
    let mut column_places = [0; 3];
    let mut moves: HashSet<Rotation> = HashSet::new();
    let mut boards = HashSet::new();
    let mut shortcuts = 0;
    for number in 0..10_000 {
        let size = ListSize::ALL[number as usize % 3];
        let deal = deal(Dictionary::builtin(), size, Level::Classic, number).unwrap();
        assert_eq!(deal.list(), size);
        assert_is_sound(&deal, model);
        assert_par_is_shortest(&deal, &brute_forces[size as usize]);
        column_places[assert_is_classic(&deal)] += 1;
        moves.extend(deal.unscramble());
        boards.insert(deal.board());
        shortcuts += usize::from(deal.par() < Some(3));
    }
    // A fair third is 3,333, give or take 47.
    assert!(
        column_places
            .iter()
            .all(|count| (3100..3600).contains(count))
    );
    assert_eq!((moves.len(), boards.len()), (24, 10_000));
    assert!(shortcuts > 0, "some par is below the scramble's length");
}

#[test]
fn a_level_is_the_length_of_its_shortest_solution() {
    let model = Model::builtin();
    for size in ListSize::ALL {
        let brute_force = BruteForce::new(model, size);
        for (level, par, count) in [
            (Level::Easy, 2, 300),
            (Level::Hard, 4, 60),
            (Level::Expert, 5, 12),
        ] {
            for number in 0..count {
                let deal = deal(Dictionary::builtin(), size, level, number).unwrap();
                assert_eq!((deal.level(), deal.par()), (level, Some(par)));
                assert_is_sound(&deal, model);
                assert_par_is_shortest(&deal, &brute_force);
            }
        }
    }
}

#[test]
fn four_words_are_enough_for_every_level() {
    let words = list(FOUR_WORDS);
    // Blocked words in no list, which plain scrambles of these four often show.
    let blocked = list(["hbus", "shbu", "ushb", "eliv", "veli", "ivel"]);
    let packed = pack_lists([&words; 3], &blocked);
    let model = Model::of([&words; 3], &blocked);
    for (&level, par) in Level::ALL.iter().zip([2..=2, 1..=3, 4..=4, 5..=5]) {
        for number in 0..40 {
            let deal = deal(packed.dictionary(), ListSize::Medium, level, number).unwrap();
            assert_is_sound(&deal, &model);
            assert!(par.contains(&deal.par().unwrap()), "{deal:?}");
        }
    }
}

#[test]
fn too_few_words_are_counted_without_the_blocked() {
    let words = list(FOUR_WORDS);
    let packed = pack_lists([&words; 3], &list(["live"]));
    let refusal = deal(packed.dictionary(), ListSize::Small, Level::Classic, 1);
    assert_eq!(refusal, Err(DealError::TooFewWords(3)));
}

#[test]
fn a_placeholder_keeps_the_deals_that_do_not_show_it() {
    let words = "bush\nknew\nlive\ntook\ncart\nfish\nmoon\nwind\nzeal";
    let pack =
        |name, files: &[_]| PackedDictionary::from_folder(&folder(name, words, files).unwrap());
    let before = pack("unblocked", &[("blocked.txt", "")]);
    let after = pack(
        "held",
        &[("blocked.txt", "fish"), ("placeholders.txt", "fish")],
    );
    let mut kept = 0;
    for number in 0..100 {
        let [before, after] = [&before, &after]
            .map(|packed| deal(packed.dictionary(), ListSize::Small, Level::Hard, number).unwrap());
        let shows_it = |deal: &Deal| rows(deal.words()).contains(&"fish".into());
        assert!(!shows_it(&after));
        assert_eq!(before == after, !shows_it(&before));
        kept += usize::from(before == after);
    }
    assert!((30..80).contains(&kept));
}

/// Every row of `a` and `b`, less some.
fn binary_rows(except: &[&str]) -> WordList {
    let rows = (0..16).map(|bits| format!("{bits:04b}").replace('0', "a").replace('1', "b"));
    list(rows.filter(|row| !except.contains(&row.as_str())))
}

#[test]
fn words_that_allow_no_deep_puzzle_get_the_deepest_with_its_true_par() {
    let (words, none) = (binary_rows(&["abab"]), WordList::default());
    let packed = pack_lists([&words; 3], &none);
    let model = Model::of([&words; 3], &none);
    let deal = deal(packed.dictionary(), ListSize::Small, Level::Expert, 1).unwrap();
    assert_is_sound(&deal, &model);
    assert_par_is_shortest(&deal, &BruteForce::new(&model, ListSize::Small));
    assert!(deal.par() < Some(5));
}

#[test]
fn words_that_cannot_be_scrambled_are_refused_in_bounded_work() {
    let packed = PackedDictionary::from_list(&binary_rows(&[]));
    for &level in Level::ALL {
        let mut scramble =
            Scramble::new(packed.dictionary(), ListSize::Small, level, origin(1)).unwrap();
        let (outcome, slices) = in_slices(|| scramble.step());
        assert_eq!(outcome, Err(DealError::NoScramble));
        assert!(slices <= 1200);
    }
}

#[test]
fn given_words_get_a_classic_scramble() {
    let scramble = |words: &str, number| {
        let words = words.parse().unwrap();
        Scramble::with_words(
            Dictionary::builtin(),
            ListSize::Small,
            words,
            origin(number),
        )
        .finish()
    };
    let brute_force = BruteForce::new(Model::builtin(), ListSize::Small);
    for number in 0..50 {
        let deal = scramble("bush knew live took", number).unwrap();
        assert_eq!(rows(deal.words()), FOUR_WORDS);
        assert_is_sound(&deal, Model::builtin());
        assert_is_classic(&deal);
        assert_par_is_shortest(&deal, &brute_force);
    }
    assert_eq!(scramble("zzzz qqqq xxxx jjjj", 1).unwrap().par(), None);
}

#[test]
fn a_finished_deal_stays_finished() {
    let mut scramble = Scramble::new(
        Dictionary::builtin(),
        ListSize::Small,
        Level::Hard,
        origin(9),
    )
    .unwrap();
    let (outcome, _) = in_slices(|| scramble.step());
    assert_eq!(scramble.finish(), outcome);
}

/// People swap deal numbers between devices and versions, so these must never change.
#[test]
fn deal_numbers_keep_their_puzzles() {
    let pinned = [
        (ListSize::Small, Level::Classic, 1, "lfuo gode rent bllf"),
        (ListSize::Small, Level::Easy, 271_828, "namb wsrm eurn taki"),
        (
            ListSize::Medium,
            Level::Hard,
            314_159,
            "antr wana echs kdfa",
        ),
        (
            ListSize::Large,
            Level::Expert,
            u32::MAX,
            "eafm konr oano snnt",
        ),
    ];
    let dealt = pinned.map(|(size, level, number, _)| {
        let deal = deal(Dictionary::builtin(), size, level, number).unwrap();
        deal.board().to_string()
    });
    assert_eq!(dealt, pinned.map(|(.., board)| board));
}
