//! A folder of lists, like `dictionaries/`. The build script compiles this too.

use std::path::Path;
use std::string::String;
use std::vec::Vec;

use super::definition_list::DefinitionList;
use super::layout::LIST_FILES;
use super::list::{ListError, WordList};
use super::pack::definitions::Packer;
use super::pack::{Packed, Sources, pack};

pub const BLOCKED_FILE: &str = "blocked.txt";
pub const PLACEHOLDERS_FILE: &str = "placeholders.txt";
pub const EXTRA_FILE: &str = "extra.txt";
pub const EVERYDAY_FILE: &str = "everyday.txt";
pub const DEFINITIONS_FILE: &str = "definitions.txt";

/// The three lists of a folder, with whichever it has of `extra.txt`, `everyday.txt`,
/// `blocked.txt`, `placeholders.txt` and `definitions.txt`.
///
/// ```
/// use pocketwords_core::dictionary::{Folder, PackedDictionary};
///
/// let packed = PackedDictionary::from_folder(&Folder::read("dictionaries")?);
/// assert!(packed.dictionary().lookup("house").is_some_and(|entry| entry.is_everyday()));
/// # Ok::<(), pocketwords_core::dictionary::ListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Folder {
    /// All three, or one that stands for them.
    lists: Vec<WordList>,
    extra: Option<WordList>,
    everyday: Option<WordList>,
    pub(crate) block_list: Option<BlockList>,
    definitions: DefinitionList,
}

impl Folder {
    /// Reads every file. The three lists must be there.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ListError> {
        let path = path.as_ref();
        let lists = LIST_FILES.map(|file| WordList::read(path.join(file)));
        let definitions = if_present(path, DEFINITIONS_FILE, DefinitionList::read);
        Ok(Self {
            lists: lists.into_iter().collect::<Result<_, _>>()?,
            extra: if_present(path, EXTRA_FILE, may_be_empty)?,
            everyday: if_present(path, EVERYDAY_FILE, |file| WordList::read(file))?,
            block_list: BlockList::read(path)?,
            definitions: definitions?.unwrap_or_default(),
        })
    }

    /// Reads just the list called `file_name`, to stand for all three, and the block list.
    pub fn read_list(path: impl AsRef<Path>, file_name: &str) -> Result<Self, ListError> {
        let path = path.as_ref();
        Ok(Self {
            lists: [WordList::read(path.join(file_name))?].into(),
            extra: None,
            everyday: None,
            block_list: BlockList::read(path)?,
            definitions: DefinitionList::default(),
        })
    }

    /// A line for each thing that was skipped or assumed in reading a file.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let blocked = self.block_list.iter();
        let blocked = blocked.flat_map(|list| [&list.words, &list.placeholders]);
        let lists = self.lists.iter().chain(&self.extra).chain(&self.everyday);
        let warnings = lists.chain(blocked).filter_map(WordList::warning);
        warnings.chain(self.definitions.warnings.clone())
    }

    /// `usual` is the block list for a folder that has none.
    pub(crate) fn pack(&self, usual: &BlockList) -> Packed {
        let block_list = self.block_list.as_ref().unwrap_or(usual);
        pack(&Sources {
            lists: [0, 1, 2].map(|list| &self.lists[list % self.lists.len()]),
            extra: self.extra.as_ref(),
            everyday: self.everyday.as_ref(),
            blocked: &block_list.words,
            placeholders: &block_list.placeholders,
        })
    }

    pub(crate) fn definitions(&self, usual: &BlockList) -> Packer<'_> {
        let blocked = self.block_list.as_ref().unwrap_or(usual).words.words();
        let everyday = match &self.everyday {
            Some(list) => list.words().collect(),
            None => self
                .lists
                .iter()
                .take(2)
                .flat_map(WordList::words)
                .collect(),
        };
        Packer::new(&self.definitions, &blocked.collect(), &everyday)
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockList {
    pub words: WordList,
    /// Those that keep their places among the words that AcrossWords draws from.
    pub placeholders: WordList,
}

impl BlockList {
    pub fn read(folder: &Path) -> Result<Option<Self>, ListError> {
        let Some(words) = if_present(folder, BLOCKED_FILE, may_be_empty)? else {
            return Ok(None);
        };
        let placeholders = if_present(folder, PLACEHOLDERS_FILE, may_be_empty)?;
        Ok(Some(Self {
            words,
            placeholders: placeholders.unwrap_or_default(),
        }))
    }
}

fn may_be_empty(file: &Path) -> Result<WordList, ListError> {
    WordList::read_block_list(file)
}

fn if_present<T, E>(
    folder: &Path,
    name: &str,
    read: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let file = folder.join(name);
    file.exists().then(|| read(&file)).transpose()
}
