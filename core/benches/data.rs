//! What the benchmarks run on. `docs/internals/performance.md` describes the two variables.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use pocketwords_core::boggle::{Board, Size};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary, WordList};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// Too many for a branch predictor to learn.
const ROLLED_BOARDS: usize = 20_000;

/// The best boards known with ENABLE2K.
pub const RICHEST: [&str; 2] = ["perslatgsineters", "ligdrmanesietildsracsepes"];

/// The list that `BENCH_WORDS` names, or else the large list.
pub static WORDS: LazyLock<WordList> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dictionaries");
    let large = folder.join(ListSize::Large.file_name());
    let path = env::var_os("BENCH_WORDS").map_or(large, PathBuf::from);
    WordList::read(path).unwrap_or_else(|error| panic!("{error}"))
});

/// The rolled 4×4 boards: those in the file that `BENCH_BOARDS` names, or else seeded rolls.
pub static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| match env::var("BENCH_BOARDS") {
    Ok(path) => {
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let parse = |line: &str| {
            line.parse()
                .unwrap_or_else(|error| panic!("{path}: {error}"))
        };
        text.lines().map(parse).collect()
    }
    Err(_) => {
        let mut rng = XorShiftRng::seed_from_u64(1);
        let roll = |_| Board::roll(Size::Four, &mut rng);
        (0..ROLLED_BOARDS).map(roll).collect()
    }
});

/// The five kinds of board, by name. There are fewer of the kinds that take longer.
pub fn kinds_of_board() -> [(&'static str, Vec<Board>); 5] {
    fn boards(count: usize, board: impl Fn(&mut XorShiftRng) -> Board) -> Vec<Board> {
        let mut rng = XorShiftRng::seed_from_u64(2);
        (0..count).map(|_| board(&mut rng)).collect()
    }
    fn letter(rng: &mut XorShiftRng) -> char {
        char::from(b'a' + (rng.next_u32() % 26) as u8)
    }
    fn parse(letters: impl IntoIterator<Item = char>) -> Board {
        let text: String = letters.into_iter().collect();
        text.parse().expect("there is a letter for each tile")
    }
    fn near(richest: &str, rng: &mut XorShiftRng) -> Board {
        let mut letters: Vec<char> = richest.chars().collect();
        for _ in 0..2 {
            letters[rng.next_u32() as usize % richest.len()] = letter(rng);
        }
        parse(letters)
    }

    let random = |rng: &mut _| parse((0..25).map(|_| letter(rng)));
    [
        ("Rolled 4×4", BOARDS.clone()),
        (
            "Rolled 5×5",
            boards(4000, |rng| Board::roll(Size::Five, rng)),
        ),
        ("Random 5×5", boards(10_000, random)),
        ("Rich 4×4", boards(4000, |rng| near(RICHEST[0], rng))),
        ("Rich 5×5", boards(1000, |rng| near(RICHEST[1], rng))),
    ]
}

/// [`WORDS`], packed.
pub fn dictionary() -> Dictionary<'static> {
    static PACKED: LazyLock<PackedDictionary> =
        LazyLock::new(|| PackedDictionary::from_list(&WORDS));
    PACKED.dictionary()
}
