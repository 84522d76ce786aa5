//! The Tower's rules, over many runs of random moves.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Cell, Path, Solver};
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::Dictionary;
use pocketwords_core::play::tower::{MAX_CHARMS, Phase, Run};

use crate::dictionary::model::Random;

const ENGLISH: Dictionary<'static> = Dictionary::builtin();

fn start(number: u32) -> Run {
    Run::new(ENGLISH, DealNumber::new(number))
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

/// The paths of the words that can be played, the best last.
fn paths(dictionary: Dictionary<'_>, run: &Run, only_everyday: bool) -> Vec<Path> {
    let words = Solver::new(dictionary, &run.board());
    let words = words.filter(|found| found.entry().is_everyday() || !only_everyday);
    let mut paths = Vec::from_iter(words.filter_map(|found| run.trace(found.word())));
    paths.sort_by_cached_key(|path| run.worth(path).points());
    paths
}

/// Plays strong words among random slides and charms, and shows `see` every state.
fn wander(dictionary: Dictionary<'_>, number: u32, mut see: impl FnMut(&Run)) -> Run {
    let mut random = Random::new(number.into());
    let mut run = Run::new(dictionary, DealNumber::new(number));
    while run.phase() != Phase::Over && run.floor() <= 13 {
        see(&run);
        let place = cell(random.below(5) as u8, random.below(5) as u8);
        match (run.phase(), random.below(6)) {
            (Phase::Choosing, offer) => {
                let offer = (offer < 5).then_some(offer % 3);
                run.choose(dictionary, offer, Some(random.below(MAX_CHARMS)));
            }
            (_, 0) => _ = run.undo(),
            (_, way @ 1..4) => _ = run.slide(dictionary, place, way == 1, random.below(256) as i8),
            _ => {
                let path = *paths(dictionary, &run, false).last().unwrap();
                let before = run;
                let fall = run.play(dictionary, &path).unwrap();
                assert_eq!(fall.points, before.worth(&path).points());
                assert_eq!(run.total(), before.total() + fall.points);
                let then = run.before_last_word();
                assert_eq!(then.board(), before.board());
                assert_eq!(then.worth(&path), before.worth(&path));
            }
        }
    }
    run
}

/// Every run of three tiles or more in a straight line.
fn lines(board: Board) -> impl Iterator<Item = String> {
    let ways = (0..9)
        .filter(|&way| way != 4)
        .map(|way| (way / 3 - 1, way % 3 - 1));
    let rays = board
        .cells()
        .flat_map(move |from| ways.clone().map(move |way| (from, way)));
    rays.flat_map(move |(from, (down, right)): (Cell, (i8, i8))| {
        let tile = move |step: i8| {
            let row = from.row().checked_add_signed(down * step)?;
            board.tile(Cell::new(
                row,
                from.column().checked_add_signed(right * step)?,
            )?)
        };
        (3..=5).filter_map(move |len| (0..len).map(tile).collect())
    })
}

fn assert_fit(dictionary: Dictionary<'_>, run: &Run, least_words: usize) {
    assert!(paths(dictionary, run, true).len() >= least_words, "{run:?}");
    let blocked = lines(run.board()).find(|line| dictionary.is_blocked(line));
    assert_eq!(blocked, None, "{}", run.board());
}

#[test]
fn no_board_is_dead_or_shows_a_blocked_word() {
    let (mut twists, mut charms) = (BTreeSet::new(), BTreeSet::new());
    for number in 0..30 {
        wander(ENGLISH, number, |run| {
            assert_fit(ENGLISH, run, 10);
            twists.extend(run.twist(run.floor()).map(|twist| twist.name));
            charms.extend(run.charms().map(|charm| charm.name));
        });
    }
    assert_eq!((twists.len(), charms.len()), (7, 28));
}

#[test]
fn a_slide_is_refused_just_when_it_would_show_a_blocked_word() {
    let mut refused = 0;
    for run in (0..60).map(start) {
        for (row, by) in (0..5).flat_map(|row| (1..5).map(move |by| (row, by))) {
            let mut letters = run.board().to_string().into_bytes();
            letters[5 * row..][..5].rotate_right(by);
            let board: Board = str::from_utf8(&letters).unwrap().parse().unwrap();
            let mut slid = run;
            let result = slid.slide(ENGLISH, cell(row as u8, 0), true, by as i8);
            let shows_one = lines(board).any(|line| ENGLISH.is_blocked(&line));
            assert_eq!(result == Err("Not that way"), shows_one, "{board}");
            assert_eq!(
                slid.board(),
                if result.is_ok() { board } else { run.board() }
            );
            refused += u32::from(shows_one);
        }
    }
    assert!(refused > 0);
}

#[test]
fn another_language_has_live_boards() {
    let spanish = Dictionary::from_pack(include_bytes!("save/1.1.0/es.pack")).unwrap();
    for number in 0..2 {
        let run = wander(spanish, number, |run| assert_fit(spanish, run, 1));
        assert!(run.total() > 0);
    }
}

#[test]
fn a_number_names_a_run() {
    assert_eq!(start(7).board().to_string(), "tttneceriaepoelywifsfrujg");
}

#[test]
fn tiles_fall_into_the_gaps_that_a_word_leaves() {
    let mut dealt_again = 0;
    for mut run in (0..20).map(start) {
        let (before, path) = (run.board(), *paths(ENGLISH, &run, false).last().unwrap());
        let fall = run.play(ENGLISH, &path).unwrap();
        for column in 0..5 {
            let cells = || (0..5).rev().map(|row| cell(row, column));
            let mut kept = cells().filter(|at| !path.cells().contains(at));
            for now in cells() {
                match kept.next() {
                    Some(_) if fall.rows(now) == 5 => dealt_again += 1,
                    Some(was) => {
                        assert_eq!(run.board().tile(now), before.tile(was));
                        assert_eq!(fall.rows(now), now.row() - was.row());
                    }
                    None => assert!(fall.rows(now) > now.row()),
                }
            }
        }
    }
    // A blocked word that falls into line costs a tile, not the board.
    assert!(dealt_again <= 3, "{dealt_again}");
}

#[test]
fn turns_of_one_line_are_one_slide_and_can_be_taken_back() {
    let (first, mut run) = (start(7), start(7));
    let slide = |run: &mut Run, at, is_row, by| run.slide(ENGLISH, cell(at, at), is_row, by);
    for (by, left) in [(1, 2), (1, 2), (-2, 3)] {
        slide(&mut run, 0, true, by).unwrap();
        assert_eq!(run.slides_left(), left);
    }
    assert_eq!(run, first);

    slide(&mut run, 0, true, 1).unwrap();
    let one = run;
    slide(&mut run, 1, false, 1).unwrap();
    assert_eq!(run.board().tile(cell(1, 1)), first.board().tile(cell(0, 0)));
    slide(&mut run, 3, true, 1).unwrap();
    assert_eq!(slide(&mut run, 4, true, 1), Err("No slides left"));
    slide(&mut run, 3, true, 1).unwrap();
    assert!(run.undo() && run.undo());
    assert_eq!(run, one);
    assert!(
        run.board()
            .cells()
            .all(|at| run.is_slid(at) == (at.row() == 0))
    );

    run.play(ENGLISH, &paths(ENGLISH, &run, false)[0]).unwrap();
    assert!(!run.undo() && run.slides_left() == 2);
    assert!(!run.board().cells().any(|at| run.is_slid(at)));
}

#[test]
fn a_refused_word_costs_nothing() {
    let (mut run, mut path) = (start(7), Path::new());
    for (column, reason) in [(0, "Too short"), (1, "Too short"), (2, "Not a word")] {
        path.push(cell(0, column)).unwrap();
        assert_eq!(run.play(ENGLISH, &path), Err(reason));
    }
    assert_eq!(run, start(7));
}

#[test]
fn a_missed_target_ends_the_run() {
    let mut run = start(7);
    while run.phase() == Phase::Playing {
        run.play(ENGLISH, &paths(ENGLISH, &run, false)[0]).unwrap();
    }
    assert_eq!(
        (run.phase(), run.words_left(), run.floors_cleared()),
        (Phase::Over, 0, 0)
    );
    let over = run;
    run.choose(ENGLISH, Some(0), None);
    assert!(run.play(ENGLISH, &paths(ENGLISH, &run, false)[0]).is_err());
    assert_eq!(run, over);
}

#[test]
fn a_sixth_charm_takes_the_place_of_another() {
    let mut choices = 0;
    for number in 0..5 {
        wander(ENGLISH, number, |&before| {
            if before.phase() != Phase::Choosing || before.charms().count() < MAX_CHARMS {
                return;
            }
            let (mut run, mut held) = (before, Vec::from_iter(before.charms()));
            assert!(!before.offers().iter().any(|offer| held.contains(offer)));
            run.choose(ENGLISH, Some(1), None);
            assert_eq!(run, before);
            run.choose(ENGLISH, Some(1), Some(3));
            held[3] = before.offers()[1];
            assert_eq!(Vec::from_iter(run.charms()), held);
            run = before;
            run.give_up();
            assert_eq!(run.floors_cleared(), before.floor());
            choices += 1;
        });
    }
    assert!(choices > 0);
}

#[test]
fn every_third_floor_has_a_twist_of_its_own() {
    for run in (0..50).map(start) {
        assert!((0..40).all(|floor| run.twist(floor).is_some() == (floor > 0 && floor % 3 == 0)));
        let twists = (1..=21).filter_map(|floor| Some(run.twist(floor)?.name));
        assert_eq!(BTreeSet::from_iter(twists).len(), 7);
    }
}
