//! What the benchmarks run on. `docs/performance.md` describes the two variables.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use pocketwords_core::boggle::{Board, Size};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary, WordList};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

/// Too many for a branch predictor to learn.
const ROLLED_BOARDS: usize = 20_000;

/// The list that `BENCH_WORDS` names, or else the large list.
pub static WORDS: LazyLock<WordList> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dictionaries");
    let large = folder.join(ListSize::Large.file_name());
    let path = env::var_os("BENCH_WORDS").map_or(large, PathBuf::from);
    WordList::read(path).unwrap_or_else(|error| panic!("{error}"))
});

/// The boards in the file that `BENCH_BOARDS` names, or else seeded rolls.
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

/// [`WORDS`], packed.
pub fn dictionary() -> Dictionary<'static> {
    static PACKED: LazyLock<PackedDictionary> =
        LazyLock::new(|| PackedDictionary::from_list(&WORDS));
    PACKED.dictionary()
}
