//! `cargo bench`: look-up, both solvers, dealing and packing, with a trie beside the Boggle solver.

mod data;
mod trie;

use std::hint::black_box;
use std::time::{Duration, Instant};

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use pocketwords_core::across::{self, Level, Scramble};
use pocketwords_core::boggle::{self, Rolls, Shake, Size};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary, WordList};

use data::{BOARDS, WORDS, dictionary};
use trie::{Tiles, Trie};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    let divan = divan::Divan::from_args();
    compare_with_the_trie();
    divan.main();
}

fn points(board: &boggle::Board) -> u32 {
    boggle::Solver::new(dictionary(), board).totals().points()
}

/// Checks that the two agree on every board, and prints their sizes and the ratio of their speeds.
/// They take turns, and each keeps its best time for a turn, so a busy machine slows neither.
fn compare_with_the_trie() {
    const TURN: usize = 500;
    const ROUNDS: usize = 5;
    fn timed<T>(boards: &[T], points: impl FnMut(&T) -> u32) -> (Vec<u32>, Duration) {
        let start = Instant::now();
        (boards.iter().map(points).collect(), start.elapsed())
    }

    let mut trie = Trie::new(WORDS.words());
    let tiles: Vec<Tiles> = BOARDS.iter().map(Tiles::of).collect();
    let mut best = vec![[Duration::MAX; 2]; BOARDS.len().div_ceil(TURN)];
    for _ in 0..ROUNDS {
        for ((boards, tiles), best) in BOARDS.chunks(TURN).zip(tiles.chunks(TURN)).zip(&mut best) {
            let (ours, our_time) = timed(boards, points);
            let (theirs, their_time) = timed(tiles, |tiles| trie.points(tiles));
            assert_eq!(ours, theirs, "the solver and the trie disagree");
            *best = [best[0].min(our_time), best[1].min(their_time)];
        }
    }

    let words = dictionary().len();
    println!("{words} words, {} boards", BOARDS.len());
    let sizes = [
        ("solver", dictionary().packed_size()),
        ("trie", trie.size()),
    ];
    let [ours, theirs] = [0, 1].map(|which| {
        let time: Duration = best.iter().map(|times| times[which]).sum();
        let rate = BOARDS.len() as f64 / time.as_secs_f64();
        let (name, size) = sizes[which];
        let each = size as f64 / words as f64;
        println!("{name:>6}: {rate:7.0} boards a second, {size:8} bytes, {each:5.2} a word");
        rate
    });
    println!(
        "The solver runs at {:.2} times the trie's speed.",
        ours / theirs
    );
    let (size, words) = (
        Dictionary::builtin().packed_size(),
        Dictionary::builtin().len(),
    );
    println!("The built-in lists: {words} words in {size} bytes.\n");
}

/// Times `work` on each of `inputs` in turn, so that the slowest sample is the slowest input.
fn bench_each<T, R>(bencher: Bencher, inputs: &[T], work: impl Fn(&T) -> R) {
    let mut inputs = inputs.iter().cycle();
    let next = || inputs.next().expect("there is an input");
    bencher.with_inputs(next).bench_local_values(work);
}

#[divan::bench(args = ["found", "missing"])]
fn look_up(bencher: Bencher, kind: &str) {
    let ending = if kind == "found" { "" } else { "xj" };
    let words: Vec<&str> = WORDS.words().collect();
    // A large prime stride scatters the words.
    let scattered = (0..10_000).map(|index| words[index * 104_729 % words.len()]);
    let words: Vec<String> = scattered.map(|word| format!("{word}{ending}")).collect();
    let dictionary = dictionary();
    let look_up_all = || {
        words
            .iter()
            .filter_map(|word| dictionary.lookup(word))
            .count()
    };
    bencher
        .counter(ItemsCount::new(words.len()))
        .bench_local(look_up_all);
}

#[divan::bench_group(sample_count = 10)]
mod boggle_boards {
    use super::*;

    const SETS: [&str; 5] = [
        "rolled",
        "a tenth of rolled",
        "perslatgsineters",
        "rsclsdeiaegntrpiaesolmidc",
        "eeeeeeeeeeeeeeee",
    ];

    fn boards(set: &str) -> Vec<boggle::Board> {
        match set {
            "rolled" => BOARDS.clone(),
            "a tenth of rolled" => BOARDS[..BOARDS.len().div_ceil(10)].to_vec(),
            letters => vec![letters.parse().expect("the set is one board")],
        }
    }

    #[divan::bench(args = SETS)]
    fn solver(bencher: Bencher, set: &str) {
        let boards = boards(set);
        let solve_all = || black_box(&boards).iter().map(points).sum::<u32>();
        bencher
            .counter(ItemsCount::new(boards.len()))
            .bench_local(solve_all);
    }

    /// The walk that the handheld takes: in slices, spelling each word in order.
    #[divan::bench(args = SETS)]
    fn solver_in_order(bencher: Bencher, set: &str) {
        let boards = boards(set);
        bencher
            .counter(ItemsCount::new(boards.len()))
            .bench_local(|| {
                for board in &boards {
                    let mut solver = boggle::Solver::new(dictionary(), board);
                    while solver.step(|word, _| _ = black_box(word)).is_pending() {}
                }
            });
    }

    #[divan::bench(args = SETS)]
    fn trie(bencher: Bencher, set: &str) {
        let tiles: Vec<Tiles> = boards(set).iter().map(Tiles::of).collect();
        let mut trie = Trie::new(WORDS.words());
        let solve_all = || tiles.iter().map(|tiles| trie.points(tiles)).sum::<u32>();
        bencher
            .counter(ItemsCount::new(tiles.len()))
            .bench_local(solve_all);
    }
}

fn puzzle(dictionary: Dictionary<'_>, level: Level, number: u32) -> across::Deal {
    let origin = Origin::Chosen(DealNumber::new(number));
    let deal = Scramble::new(dictionary, ListSize::Large, level, origin).and_then(Scramble::finish);
    deal.unwrap_or_else(|error| panic!("{error}"))
}

#[divan::bench_group(sample_count = 200, sample_size = 1)]
mod acrosswords {
    use super::*;

    fn solve(board: &across::Board) -> Option<across::Solution> {
        across::Solver::new(dictionary(), ListSize::Large, *board).finish()
    }

    fn dealt(level: Level) -> impl Iterator<Item = across::Deal> {
        (0..200).map(move |number| puzzle(dictionary(), level, number))
    }

    #[divan::bench(args = [1, 2, 3, 4, 5])]
    fn solve_in(bencher: Bencher, moves: usize) {
        // The end of a shortest solution is a shortest solution.
        let boards = dealt(Level::Expert).map(|deal| {
            let made = deal.unscramble().iter().rev().skip(moves).rev();
            made.fold(deal.board(), |board, &turn| board.rotated(turn))
        });
        bench_each(bencher, &boards.collect::<Vec<_>>(), solve);
    }

    /// The letters of four words, shuffled by transposing a deal.
    #[divan::bench]
    fn rule_out_five(bencher: Bencher) {
        let boards = dealt(Level::Classic).map(|deal| {
            let letter = |place: u8| deal.board().letter(place % 4, place / 4);
            let letters: String = (0..16).map(letter).collect();
            letters.parse().expect("these are sixteen letters")
        });
        let unsolved: Vec<_> = boards.filter(|board| solve(board).is_none()).collect();
        bench_each(bencher, &unsolved, solve);
    }
}

#[divan::bench_group(sample_count = 200, sample_size = 1)]
mod deal {
    use super::*;

    fn numbers() -> Vec<u32> {
        (0..200).collect()
    }

    #[divan::bench(args = Size::ALL)]
    fn boggle(bencher: Bencher, size: Size) {
        bench_each(bencher, &numbers(), |&number| {
            Shake::new(
                Dictionary::builtin(),
                DealNumber::new(number),
                size,
                Rolls::Fair,
            )
            .finish()
        });
    }

    #[divan::bench(args = Level::ALL)]
    fn acrosswords(bencher: Bencher, level: Level) {
        bench_each(bencher, &numbers(), |&number| {
            puzzle(Dictionary::builtin(), level, number)
        });
    }
}

/// Reads and packs a list as long as [`WORDS`], and one ten times as long. Both give each word
/// ten endings, so their words are as long and as far out of order.
#[divan::bench(args = [1, 10], sample_count = 5)]
fn read_and_pack(bencher: Bencher, times: usize) {
    let endings = ["", "ab", "ce", "di", "fo", "gu", "hy", "ka", "le", "mi"];
    let mut text = String::new();
    for word in WORDS.words().take(WORDS.words().len() * times / 10) {
        text.extend(endings.iter().flat_map(|ending| [word, ending, "\n"]));
    }
    let list = || WordList::parse("list", text.as_bytes()).expect("the list has words");
    let words = ItemsCount::new(list().words().len());
    bencher
        .counter(words)
        .bench_local(|| PackedDictionary::from_list(&list()));
}
