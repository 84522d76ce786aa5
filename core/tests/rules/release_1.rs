//! Deals as release 1 made them. People write their numbers down, so they must not change.

use pocketwords_core::across::{Board, Level, Scramble};
use pocketwords_core::boggle::{self, Rolls, Shake, Size};
use pocketwords_core::deal::Origin;

use super::{DICTIONARY, parse};

fn records<const FIELDS: usize>(text: &str) -> impl Iterator<Item = [&str; FIELDS]> {
    let fields = |line| Vec::from_iter(str::split(line, ',')).try_into().unwrap();
    text.lines().map(fields)
}

fn named<T: Copy + std::fmt::Debug>(choices: &[T], name: &str) -> T {
    let mut choices = choices.iter().copied();
    choices
        .find(|choice| format!("{choice:?}") == name)
        .unwrap()
}

/// For each list, 200 Classic deals and 200 at the other levels.
#[test]
fn puzzles_change_only_if_they_showed_a_word_that_is_now_blocked() {
    let mut redrawn = 0;
    for [list, level, number, board, words, par] in records(include_str!("release-1-puzzles.csv")) {
        let origin = Origin::Chosen(parse(number));
        let scramble = Scramble::new(DICTIONARY, parse(list), named(Level::ALL, level), origin);
        let deal = scramble.unwrap().finish().unwrap();
        let shows_blocked = |boards: [Board; 2]| {
            let rows = boards.map(|board| [0, 1, 2, 3].map(|row| board.row(row)));
            rows.as_flattened()
                .iter()
                .any(|row| DICTIONARY.is_blocked(row))
        };
        let (then, now) = ([board, words].map(parse), [deal.board(), deal.words()]);
        assert!(!shows_blocked(now), "{list} {number}");
        if shows_blocked(then) {
            redrawn += 1;
        } else {
            assert_eq!(
                (now, deal.par()),
                (then, Some(parse(par))),
                "{list} {number}"
            );
        }
    }
    assert!((1..20).contains(&redrawn), "{redrawn} of 1,200");
}

/// For each size, 200 fair rolls and 50 plain ones.
#[test]
fn boards_change_only_if_blocked_words_made_them_fair() {
    let mut rerolled = 0;
    for [size, rolls, number, board] in records(include_str!("release-1-boards.csv")) {
        let size = named(&[Size::Four, Size::Five], size);
        let rolls = named(&[Rolls::Fair, Rolls::Any], rolls);
        let then: boggle::Board = parse(board);
        if Shake::new(DICTIONARY, parse(number), size, rolls).finish() != then {
            let found = boggle::Solver::new(DICTIONARY, &then);
            let playable = found.filter(|found| found.word().len() >= size.min_letters());
            let entries = playable.map(|found| found.entry());
            let counted = entries.filter(|entry| entry.is_common() && !entry.is_blocked());
            assert!(rolls == Rolls::Fair && counted.count() < 40, "{number}");
            rerolled += 1;
        }
    }
    assert!(rerolled <= 2, "{rerolled} of 500");
}
