//! The scorer, the solver and the baseline trie, side by side on each kind of board.

use std::time::{Duration, Instant};

use pocketwords_core::boggle::{Board, Scorer, Solver};
use pocketwords_core::dictionary::Dictionary;

use crate::data::{WORDS, dictionary, kinds_of_board};
use crate::trie::{Tiles, Trie};

/// Each kind of board is split into this many turns, of some milliseconds each.
const TURNS: usize = 40;
const ROUNDS: usize = 3;

/// Prints their sizes and speeds, and panics if they disagree on a board.
pub fn run() {
    let scorer = Scorer::new(dictionary());
    let mut trie = Trie::new(WORDS.words());

    let words = dictionary().len();
    println!("{words} words");
    for (name, size) in [
        ("baseline", trie.size()),
        ("Solver", dictionary().packed_size()),
        ("Scorer", scorer.index_size()),
    ] {
        let each = size as f64 / words as f64;
        println!("{name:>10}: {size:8} bytes, {each:5.2} a word");
    }
    let builtin = Dictionary::builtin();
    let (words, size) = (builtin.len(), builtin.packed_size());
    println!("The built-in lists: {words} words in {size} bytes.\n");

    println!("Boards a second  baseline     Solver  ratio     Scorer  ratio");
    for (kind, boards) in kinds_of_board() {
        let [baseline, solver, scorer] = rates(&boards, &mut trie, &scorer);
        let beside = |rate: f64| format!("{rate:10.0} {:6.2}", rate / baseline);
        let (solver, scorer) = (beside(solver), beside(scorer));
        println!("{kind:15} {baseline:9.0} {solver} {scorer}");
    }
    println!();
}

/// They take turns, and each keeps its best time for a turn, so a busy machine favours none.
fn rates(boards: &[Board], trie: &mut Trie, scorer: &Scorer<'_>) -> [f64; 3] {
    let mut best = [[Duration::MAX; 3]; TURNS];
    let turns = boards.chunks(boards.len().div_ceil(TURNS));
    for _ in 0..ROUNDS {
        for (boards, best) in turns.clone().zip(&mut best) {
            let tiles: Vec<Tiles> = boards.iter().map(Tiles::of).collect();
            let solve = |board: &Board| Solver::new(dictionary(), board).totals().points();
            let expected = timed(&tiles, &mut best[0], |tiles| trie.points(tiles));
            let solved = timed(boards, &mut best[1], solve);
            let scored = timed(boards, &mut best[2], |board| scorer.totals(board).points());
            assert_eq!(solved, expected, "the solver and the trie disagree");
            assert_eq!(scored, expected, "the scorer and the trie disagree");
        }
    }
    [0, 1, 2].map(|which| {
        let time: Duration = best[..turns.len()].iter().map(|turn| turn[which]).sum();
        boards.len() as f64 / time.as_secs_f64()
    })
}

fn timed<T>(boards: &[T], best: &mut Duration, points: impl FnMut(&T) -> u32) -> Vec<u32> {
    let start = Instant::now();
    let points = boards.iter().map(points).collect();
    *best = start.elapsed().min(*best);
    points
}
