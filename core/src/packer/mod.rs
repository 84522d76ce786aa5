//! Makes a pack from a word list, or from a folder of them.

mod blocked;
mod dice;
mod fit;
mod language;
mod packed;
mod report;
mod set_list;
mod tiers;

use core::fmt;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

use pocketwords_lists::folder::BlockList;
use pocketwords_lists::layout::header;
use pocketwords_lists::write::{ENGLISH_FACES, Packed};

pub use self::language::{Language, LanguageError};
pub use self::packed::{PackedDefinitions, PackedDictionary, blocked_words};
pub use self::set_list::SetList;
use crate::dictionary::pack::{
    CHECKSUM, CODE_BYTES, HEAD_BYTES, NAME_CHARS, SUMMED_FROM, VERSION, suits_a_name,
};
use crate::dictionary::{Dictionary, Folder, Layout, ListError, Pack, WordList};
use crate::text::{Limits, Lines, fold, printable};

const NOTICES_FILE: &str = "notices.txt";
/// A handheld must have room for them.
const NOTICES_LIMITS: Limits = Limits::new(64 << 10, 64 << 10);

/// Makes a pack. It needs only the `std` feature, so a build script can use it:
///
/// ```no_run
/// use pocketwords_core::dictionary::{Language, Packer};
///
/// let file = Packer::read("words.txt", Language::ENGLISH)?.pack();
/// std::fs::write(std::env::var("OUT_DIR")? + "/words.pack", file.as_bytes())?;
/// println!("cargo::rerun-if-changed=words.txt");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Packer {
    folder: Folder,
    language: Language,
    name: String,
    notices: String,
    max_bytes: usize,
}

impl Packer {
    /// Reads a word list, or a [`Folder`]. A folder may have just one of the three lists, and the
    /// pack carries its `notices.txt`.
    pub fn read(path: impl AsRef<Path>, language: Language) -> Result<Self, ListError> {
        Self::read_as(path, language, Layout::Auto)
    }

    /// Reads lists that could be taken in two ways.
    pub fn read_as(
        path: impl AsRef<Path>,
        language: Language,
        layout: Layout,
    ) -> Result<Self, ListError> {
        let path = path.as_ref();
        let folder = Folder::read_in(path, &language, layout)?;
        let mut packer = Self::new(folder, language, path);
        let notices = path.join(NOTICES_FILE);
        if notices.exists() {
            let text = Lines::open(&notices, NOTICES_LIMITS)?
                .rest()?
                .replace('\t', " ");
            packer.notices = Vec::from_iter(text.lines().map(printable)).join("\n");
        }
        Ok(packer)
    }

    /// Reads a word list from memory. Messages call it `name`.
    pub fn parse(name: &str, bytes: &[u8], language: Language) -> Result<Self, ListError> {
        let list = WordList::parse_in(name, bytes, &language, Layout::Auto)?;
        Ok(Self::new(list.into(), language, name.as_ref()))
    }

    fn new(mut folder: Folder, language: Language, source: &Path) -> Self {
        if language.alphabet().doubled().is_some() {
            folder.set_aside(|word| word.contains("qq"));
        }
        let packer = Self {
            folder,
            language,
            name: String::from("Words"),
            notices: String::new(),
            max_bytes: usize::MAX,
        };
        match language == Language::ENGLISH {
            true => packer.named(&source.file_stem().unwrap_or_default().to_string_lossy()),
            false => packer.named(language.name()),
        }
    }

    /// Sets what menus call the pack, as far as they can show it: see [`Pack::name`]. Otherwise it
    /// has the name of its language or, in English, of its file.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        use unicode_normalization::UnicodeNormalization;

        let shown = name.nfc().map(|c| match suits_a_name(c) {
            true => c.to_string(),
            false => fold(&c.to_string()).replace(|c| !suits_a_name(c), ""),
        });
        let name = String::from_iter(shown);
        let name = String::from_iter(name.trim().chars().take(NAME_CHARS));
        if !name.is_empty() {
            self.name = name.trim_end().into();
        }
        self
    }

    /// Leaves out the least wanted definitions, then some of the solver's index, then the longest
    /// words, as far as that keeps the pack within `bytes`. It keeps its id, its dice and every word
    /// that a deal depends on, so it may still be larger.
    #[must_use]
    pub fn within(mut self, bytes: usize) -> Self {
        self.max_bytes = bytes;
        self
    }

    /// A line for each thing that was skipped or assumed in reading a file.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.folder.warnings()
    }

    /// Packs the words, with dice made from their letters. The same lists give the same bytes.
    pub fn pack(&self) -> PackFile {
        let (usual, credit) = match self.folder.block_list {
            Some(_) => (BlockList::default(), ""),
            None => blocked::usual(&self.language, &self.folder),
        };
        let draft = self.folder.pack(&usual, &ENGLISH_FACES);
        let dice = dice::choose(&draft, &self.language);
        let guessed = tiers::guess(&self.folder, &self.language, dice.words_on_a_board);
        let folder = guessed.as_ref().unwrap_or(&self.folder);

        let about = self.about(credit);
        let write = |folder: &Folder, faces: &[u8; 26]| {
            let mut packed = folder.pack(&usual, faces);
            packed.add_bytes(header::ALPHABET, &about);
            dice.add_to(&mut packed);
            packed
        };
        let room = self.max_bytes.saturating_sub(HEAD_BYTES);
        let (packed, cut) = fit::within(room, folder, &dice, write);
        let room = room.saturating_sub(Dictionary::of(&packed).packed_size());
        let definitions = folder.definitions(&usual, &self.language).pack_within(room);

        let id = id(&self.language, Dictionary::of(&draft));
        let bytes = self.assemble(id, &packed, &definitions);
        let pack = Pack::from_bytes(&bytes).expect("the packer writes sound packs");
        let has_guessed = guessed.is_some() && matches!(self.folder.only_list(), Some((_, None)));
        let report = report::describe(pack, &self.folder, &dice, has_guessed, cut);
        PackFile { bytes, report }
    }

    /// The alphabet's section, which also has the language's code and the notices.
    fn about(&self, block_list_credit: &str) -> Vec<u8> {
        let code = self
            .language
            .code()
            .map_or(&[0; CODE_BYTES][..], str::as_bytes);
        let notices = [self.notices.trim(), block_list_credit].join("\n\n");
        [
            &self.language.alphabet().to_bytes(),
            code,
            notices.trim().as_bytes(),
        ]
        .concat()
    }

    fn assemble(&self, id: u32, packed: &Packed, definitions: &[u8]) -> Vec<u8> {
        let tables: &[u8] = bytemuck::cast_slice(&packed.tables);
        let body = [tables, &packed.array, definitions].concat();
        let [len, tables_len, array_len] =
            [HEAD_BYTES + body.len(), tables.len(), packed.array.len()].map(|len| {
                u32::try_from(len).expect("lists within their size limit pack into 4 GiB")
            });
        let numbers = [VERSION, 0, len, id, tables_len, array_len];

        let mut bytes = Vec::from(Pack::MAGIC);
        bytes.extend(numbers.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(self.name.bytes());
        bytes.resize(HEAD_BYTES, 0);
        bytes.extend(body);
        let checksum = CHECKSUM.checksum(&bytes[SUMMED_FROM..]).to_le_bytes();
        bytes[SUMMED_FROM - checksum.len()..SUMMED_FROM].copy_from_slice(&checksum);
        bytes
    }
}

/// It rests on nothing that a better packer would change, so packing again keeps a player's games.
fn id(language: &Language, dictionary: Dictionary<'_>) -> u32 {
    let mut digest = CHECKSUM.digest();
    digest.update(&language.alphabet().letters);
    for (word, _) in dictionary.words() {
        digest.update(word.as_bytes());
        digest.update(b"\n");
    }
    digest.finalize().max(1)
}

/// The bytes of a pack that has just been made, to write out or to give to [`Pack::from_bytes`].
#[derive(Clone)]
pub struct PackFile {
    bytes: Vec<u8>,
    report: String,
}

impl PackFile {
    /// The whole file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A few lines on what was kept and dropped, and on how the games will play.
    pub fn report(&self) -> impl fmt::Display + '_ {
        &self.report
    }
}

impl fmt::Debug for PackFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PackFile({} bytes)", self.bytes.len())
    }
}
