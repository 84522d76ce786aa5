//! `cargo bench`: look-up, searches, the solvers, dealing and packing, with a trie beside Boggle's.

mod data;
mod race;
mod trie;

use std::hint::black_box;

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use pocketwords_core::across::{self, Effort, Level, Scramble, Wayfinder};
use pocketwords_core::boggle::{self, Rolls, Scorer, Shake, Size};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{
    Dictionary, ListSize, Pack, PackedDictionary, Packer, Tier, WordList,
};
use pocketwords_core::rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use data::{BOARDS, RICHEST, WORDS, dictionary};
use trie::{Tiles, Trie};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    let divan = divan::Divan::from_args();
    race::run();
    divan.main();
}

fn points(board: &boggle::Board) -> u32 {
    boggle::Solver::new(dictionary(), board).totals().points()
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

/// Each search beside the baseline, which is to read every word.
#[divan::bench_group(sample_count = 20)]
mod search {
    use super::*;

    #[divan::bench]
    fn by_reading_every_word() -> usize {
        let words = dictionary().words();
        words.filter(|(word, _)| word.starts_with("plast")).count()
    }

    #[divan::bench(args = ["plast", "zzz"])]
    fn prefix(prefix: &str) -> usize {
        dictionary().starting_with(prefix).count()
    }

    #[divan::bench(args = ["c?t", "????ing"])]
    fn pattern(pattern: &str) -> usize {
        dictionary().matching(pattern).count()
    }

    #[divan::bench(args = ["retains", "retain?"])]
    fn rack(rack: &str) -> usize {
        dictionary().from_rack(rack).count()
    }

    #[divan::bench]
    fn random_word(bencher: Bencher) {
        let (dictionary, mut rng) = (dictionary(), XorShiftRng::seed_from_u64(1));
        bencher.bench_local(|| dictionary.random_word(5, Tier::Everyday, &mut rng));
    }
}

#[divan::bench_group(sample_count = 10)]
mod boggle_boards {
    use super::*;

    const SETS: [&str; 5] = [
        "rolled",
        "a tenth of rolled",
        RICHEST[0],
        RICHEST[1],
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

    #[divan::bench(args = SETS)]
    fn scorer(bencher: Bencher, set: &str) {
        let (boards, scorer) = (boards(set), Scorer::new(dictionary()));
        let points = |board| scorer.totals(board).points();
        bencher
            .counter(ItemsCount::new(boards.len()))
            .bench_local(|| black_box(&boards).iter().map(points).sum::<u32>());
    }

    #[divan::bench]
    fn build_the_index(bencher: Bencher) {
        let dictionary = dictionary();
        bencher.bench_local(|| Scorer::new(dictionary));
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

    /// The letters of four words, shuffled by transposing a deal, that five moves cannot solve.
    fn far_boards(count: usize) -> Vec<across::Board> {
        let boards = dealt(Level::Classic).take(count).map(|deal| {
            let letter = |place: u8| deal.board().letter(place % 4, place / 4);
            let letters: String = (0..16).map(letter).collect();
            letters.parse().expect("these are sixteen letters")
        });
        boards.filter(|board| solve(board).is_none()).collect()
    }

    #[divan::bench]
    fn rule_out_five(bencher: Bencher) {
        bench_each(bencher, &far_boards(200), solve);
    }

    #[divan::bench(args = [Effort::Quick, Effort::Thorough], sample_count = 20)]
    fn find_a_way(bencher: Bencher, effort: Effort) {
        bench_each(bencher, &far_boards(20), |&board| {
            Wayfinder::new(dictionary(), ListSize::Large, board, effort).finish()
        });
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

/// A pack of [`WORDS`] alone, for which dice and tiers have to be made.
#[divan::bench_group(sample_count = 5)]
mod pack {
    use super::*;

    fn packer() -> Packer {
        let text = Vec::from_iter(WORDS.words()).join("\n");
        let french = "fr".parse().expect("French has an alphabet");
        Packer::parse("list", text.as_bytes(), french).expect("the list has words")
    }

    #[divan::bench]
    fn make(bencher: Bencher) {
        let (packer, words) = (packer(), ItemsCount::new(WORDS.words().len()));
        bencher.counter(words).bench_local(|| packer.pack());
    }

    #[divan::bench]
    fn check(bencher: Bencher) {
        let (file, words) = (packer().pack(), ItemsCount::new(WORDS.words().len()));
        bencher
            .counter(words)
            .bench_local(|| Pack::from_bytes(file.as_bytes()));
    }
}
