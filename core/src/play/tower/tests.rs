//! Tests that set a run's fields: each charm's sum, and states that only a save could hold.

use rand_core::Rng;

use super::charms::CHARMS;
use super::tiles::{FRESH, SLID, STONE};
use super::*;
use crate::boggle::{Board, Cell, Path, Solver};
use crate::deal::{DealNumber, below};
use crate::dictionary::Dictionary;

const ENGLISH: Dictionary<'static> = Dictionary::builtin();

/// The first floor of a run, on one board. Its top row is slid and its left column is fresh.
fn holding(names: &[&str]) -> Run {
    let mut run = Run::new(ENGLISH, DealNumber::new(1));
    for (slot, &name) in run.charms.iter_mut().zip(names) {
        *slot = 1 + CHARMS.iter().position(|charm| charm.name == name).unwrap() as u8;
    }
    let board: Board = "apple xxxxx xxtxx xxeax books".parse().unwrap();
    run.tiles.copy_from_slice(board.letters());
    for nth in 0..5 {
        run.tiles[nth] |= SLID;
        run.tiles[5 * nth] |= FRESH;
    }
    run
}

fn sum(run: &Run, word: &str) -> (u32, u32) {
    let worth = run.worth(&run.trace(word).unwrap());
    (worth.letters, worth.factor)
}

/// Checks that a run changes the sum of one word, and not that of another.
fn assert_changes(run: &Run, word: &str, worth: (u32, u32), other: Option<&str>) {
    let plain = holding(&[]);
    assert_eq!(sum(run, word), worth, "{word} in {run:?}");
    assert_ne!(sum(&plain, word), worth, "{word}");
    let is_helped =
        |word| run.is_helped_by(run.charms().next().unwrap(), &run.trace(word).unwrap());
    assert!(is_helped(word) && !other.is_some_and(is_helped), "{word}");
    if let Some(other) = other {
        assert_eq!(sum(run, other), sum(&plain, other), "{other} in {run:?}");
    }
}

#[test]
fn each_charm_does_what_it_says() {
    let plain = ["apple", "book", "tea", "teaks"].map(|word| sum(&holding(&[]), word));
    assert_eq!(plain, [(13, 3), (13, 2), (3, 1), (10, 3)]);
    for (charm, word, worth, other) in [
        ("Choir", "apple", (19, 3), None),
        ("Magpie", "book", (35, 2), Some("apple")),
        ("Heart", "tea", (15, 1), Some("book")),
        ("Cobweb", "apple", (29, 3), Some("tea")),
        ("Cellar", "teaks", (24, 3), Some("tea")),
        ("Wet ink", "book", (18, 2), Some("tea")),
        ("Skates", "apple", (23, 3), Some("book")),
        ("Glider", "apple", (13, 6), Some("book")),
        ("Miser", "tea", (3, 4), None),
        ("Gambler", "tea", (3, 2), None),
        ("Pebble", "book", (13, 4), Some("apple")),
        ("Fiver", "apple", (13, 6), Some("book")),
        ("Epic", "bookas", (15, 8), Some("apple")),
        ("Echo", "book", (13, 6), Some("teaks")),
        ("Solo", "ask", (8, 6), Some("tea")),
        ("Opener", "apple", (13, 9), Some("book")),
        ("Bishop", "oaks", (9, 3), Some("book")),
        ("Rook", "tea", (3, 3), Some("oaks")),
        ("Bridge", "books", (14, 9), Some("book")),
        ("Lasso", "tea", (3, 2), Some("book")),
        ("Sunrise", "tea", (3, 3), None),
        ("Monk", "tea", (3, 5), None),
    ] {
        assert_changes(&holding(&[charm]), word, worth, other);
    }
}

#[test]
fn some_charms_look_at_what_went_before() {
    for (charm, word, worth, other) in [
        ("Quarry", "book", (13, 4), Some("tea")),
        ("Finale", "tea", (3, 4), None),
        ("Rally", "tea", (3, 7), None),
        ("Ladder", "apple", (13, 9), Some("book")),
        ("Domino", "tea", (3, 5), Some("book")),
    ] {
        let mut run = holding(&[charm]);
        assert_eq!(sum(&run, word), sum(&holding(&[]), word), "{charm}");
        (run.words_played, run.words_left) = (3, 1);
        (run.lengths[0], run.endings[0]) = (4, b't' - b'a');
        run.tiles[15] |= STONE;
        assert_changes(&run, word, worth, other);
    }
}

#[test]
fn each_pass_adds_one_to_the_factor_before_charms_multiply_it() {
    let mut run = holding(&["Echo"]);
    let tiles = run.tiles;
    run.phase = Phase::Choosing as u8;
    run.choose(ENGLISH, None, None);
    run.tiles = tiles;
    assert_eq!([sum(&run, "tea"), sum(&run, "book")], [(3, 2), (13, 9)]);
}

#[test]
fn sums_come_before_products_in_any_order() {
    let mut names = ["Glider", "Miser", "Echo", "Choir", "Cobweb"];
    for _ in 0..names.len() {
        assert_eq!(
            sum(&holding(&names), "apple"),
            (13 + 6 + 16, (3 + 3) * 2 * 3)
        );
        names.rotate_left(1);
    }
}

#[test]
fn a_typed_word_takes_its_best_path_and_goes_round_stones() {
    let mut run = holding(&["Rook"]);
    let start = |run: &Run| run.trace("oet").map(|path| path.cells()[0].column());
    assert_eq!(start(&run), Some(2));
    run.tiles[22] |= STONE;
    assert_eq!(start(&run), Some(1));
    run.tiles[21] |= STONE;
    assert_eq!(start(&run), None);
    let through = run.board().trace("book").unwrap();
    assert_eq!(run.check(ENGLISH, &through), Err("Stone in the way"));
}

#[test]
fn each_twist_does_what_it_says() {
    for (twist, charms, allowance, tea) in [
        ("Rockfall", &["Quarry"][..], (4, 3, 6), 3),
        ("Tall order", &["Anchor"], (8, 0, 0), 0),
        ("Rust", &["Skates"], (4, 3, 0), 3),
        ("Hurry", &["Gambler"], (2, 3, 0), 6),
        ("Whisper", &["Choir"], (4, 3, 0), 1),
        ("Fog", &[], (4, 3, 0), 3),
        ("Jinx", &["Gambler", "Skates"], (4, 5, 0), 3),
    ] {
        let mut run = holding(charms);
        while run.twist(3).unwrap().name != twist {
            run.number += 1;
        }
        let tiles = run.tiles;
        run.floor = 2;
        run.climb(ENGLISH);
        let stones = run.board().cells().filter(|&at| run.is_stone(at)).count();
        assert_eq!(
            (run.words_left, run.slides_left, stones),
            allowance,
            "{twist}"
        );
        run.tiles = tiles;
        let points = |word| run.worth(&run.trace(word).unwrap()).points();
        assert_eq!(
            (points("tea"), points("apple") == 0),
            (tea, twist == "Fog"),
            "{twist}"
        );
    }
}

#[test]
fn any_sound_run_can_be_played_and_no_score_overflows() {
    let rng = &mut DealNumber::new(1).rng();
    let mut snake = Path::new();
    for nth in 0..25 {
        let column = if nth / 5 % 2 == 0 {
            nth % 5
        } else {
            4 - nth % 5
        };
        snake.push(Cell::new(nth / 5, column).unwrap()).unwrap();
    }
    assert!(!Run::BLANK.is_sound());
    for _ in 0..500 {
        let mut run = Run::new(ENGLISH, DealNumber::new(rng.next_u32()));
        let mut byte = || [1, 3, 255, rng.next_u32() as u8 | 1][below(rng, 4) as usize];
        (run.floor, run.words_left) = (byte(), byte());
        (run.words_played, run.passes) = (byte(), byte());
        run.values = [byte(); 26];
        let charm = byte();
        run.charms = [charm, charm, charm, byte(), byte()].map(|n| 1 + n % CHARMS.len() as u8);
        (run.score, run.total) = (u32::MAX - 1, u32::MAX - 1);
        (run.slide_count, run.slides_left) = (2, 3);
        assert!(run.is_sound());

        let worth = run.worth(&snake);
        let exact = u64::from(worth.letters) * u64::from(worth.factor);
        assert_eq!(u64::from(worth.points()), exact.min(u32::MAX.into()));
        let _ = run.slide(ENGLISH, Cell::default(), true, i8::MIN);
        run.undo();
        let found = Solver::new(ENGLISH, &run.board()).next();
        run.play(ENGLISH, found.unwrap().path()).unwrap();
        assert!(run.total() >= u32::MAX - 1 && run.before_last_word().is_sound());
        run.choose(ENGLISH, Some(0), Some(4));
        assert!(run.is_sound());
    }
}
