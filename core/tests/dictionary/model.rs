//! Plain sets to compare the packed dictionary and the solvers with, and seeded test data.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pocketwords_core::dictionary::{Folder, ListError, ListSize, PackedDictionary, WordList};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

pub struct Model {
    lists: [BTreeSet<String>; 3],
    pub union: BTreeSet<String>,
    pub blocked: BTreeSet<String>,
    pub extra: BTreeSet<String>,
    pub everyday: Option<BTreeSet<String>>,
}

impl Model {
    pub fn of(lists: [&WordList; 3], blocked: &WordList) -> Self {
        let set = |list: &WordList| list.words().map(String::from).collect();
        Self::of_sets(lists.map(set), set(blocked))
    }

    /// The project's files, read with no help from the code under test.
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Model> = LazyLock::new(|| {
            let set = |file: &str| {
                let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dictionaries");
                let text = std::fs::read_to_string(folder.join(file)).unwrap();
                let lines = text.lines().filter_map(|line| line.split('#').next());
                let words = lines.flat_map(|line| line.split([',', ' ']));
                let tiles = |word: &str| word.replace("qu", "q").len();
                let usable = words.filter(|word| word.len() >= 3 && tiles(word) <= 25);
                usable.map(String::from).collect()
            };
            let lists = ListSize::ALL.map(|size| set(size.file_name()));
            Model::of_sets(lists, set("blocked.txt")).with(set("extra.txt"), set("everyday.txt"))
        });
        &BUILTIN
    }

    fn of_sets(lists: [BTreeSet<String>; 3], blocked: BTreeSet<String>) -> Self {
        Self {
            union: lists.iter().flatten().cloned().collect(),
            lists,
            blocked,
            extra: BTreeSet::new(),
            everyday: None,
        }
    }

    pub fn with(mut self, extra: BTreeSet<String>, everyday: BTreeSet<String>) -> Self {
        self.union.extend(extra.iter().chain(&everyday).cloned());
        (self.extra, self.everyday) = (extra, Some(everyday));
        self
    }

    pub fn is_in(&self, word: &str, size: ListSize) -> bool {
        self.lists[size as usize].contains(word)
    }

    pub fn is_listed(&self, word: &str) -> bool {
        self.union.contains(word)
    }

    pub fn is_common(&self, word: &str) -> bool {
        self.is_in(word, ListSize::Small) || self.is_in(word, ListSize::Medium)
    }

    pub fn is_everyday(&self, word: &str) -> bool {
        let listed = self.everyday.as_ref().map(|words| words.contains(word));
        let has_tiles = word.matches('q').count() == word.matches("qu").count();
        listed.unwrap_or_else(|| self.is_common(word)) && !self.is_blocked(word) && has_tiles
    }

    pub fn is_blocked(&self, word: &str) -> bool {
        self.blocked.contains(word)
    }

    pub fn four_letter_words(&self, size: ListSize) -> impl Iterator<Item = &str> {
        let words = self.lists[size as usize].iter().map(String::as_str);
        words.filter(|word| word.len() == 4)
    }
}

pub fn list(words: impl IntoIterator<Item = impl Into<String>>) -> WordList {
    let words: Vec<String> = words.into_iter().map(Into::into).collect();
    WordList::parse("test list", words.join("\n").as_bytes()).unwrap()
}

/// Writes a folder of lists, in which `words` is each list that `files` leaves out, and reads it.
pub fn folder(name: &str, words: &str, files: &[(&str, &str)]) -> Result<Folder, ListError> {
    let lists = ListSize::ALL.map(|size| (size.file_name(), words));
    Folder::read(write_folder(name, &[&lists, files].concat()))
}

pub fn write_folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&path);
    std::fs::create_dir_all(&path).unwrap();
    for (file, text) in files {
        std::fs::write(path.join(file), text).unwrap();
    }
    path
}

pub struct Random(pub XorShiftRng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn letters(&mut self, alphabet: &str, len: usize) -> String {
        let letter = |_| char::from(alphabet.as_bytes()[self.below(alphabet.len())]);
        (0..len).map(letter).collect()
    }

    /// Words of three to `longest` letters, which may repeat.
    pub fn words(&mut self, alphabet: &str, count: usize, longest: usize) -> Vec<String> {
        let word = |_| {
            let len = 3 + self.below(longest - 2);
            self.letters(alphabet, len)
        };
        (0..count).map(word).collect()
    }
}

/// Packs the small, medium and large lists, with a block list of their own.
pub fn pack_lists([small, medium, large]: [&WordList; 3], blocked: &WordList) -> PackedDictionary {
    let mut folder = Folder::from(large.clone()).with_tiers(small.clone(), medium.clone());
    folder.block_list.get_or_insert_default().words = blocked.clone();
    PackedDictionary::from_folder(&folder)
}
