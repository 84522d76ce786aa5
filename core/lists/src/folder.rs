//! A folder of lists, like `dictionaries/`.

use std::collections::HashSet;
use std::path::Path;

use crate::definition_list::DefinitionList;
use crate::layout::LIST_FILES;
use crate::list::{English, Layout, ListError, Orthography, WordList};
use crate::write::definitions::Packer;
use crate::write::{Packed, Sources, pack};

pub const BLOCKED_FILE: &str = "blocked.txt";
pub const PLACEHOLDERS_FILE: &str = "placeholders.txt";
pub const EXTRA_FILE: &str = "extra.txt";
pub const EVERYDAY_FILE: &str = "everyday.txt";
pub const DEFINITIONS_FILE: &str = "definitions.txt";

/// The three lists of a folder, with whichever it has of `extra.txt`, `everyday.txt`,
/// `blocked.txt`, `placeholders.txt` and `definitions.txt`.
#[derive(Clone, Debug)]
pub struct Folder {
    /// All three, or one that stands for them.
    lists: Vec<WordList>,
    extra: Option<WordList>,
    everyday: Option<WordList>,
    pub block_list: Option<BlockList>,
    definitions: DefinitionList,
}

impl From<WordList> for Folder {
    /// One list, which stands for all three.
    fn from(list: WordList) -> Self {
        let folder = Self {
            lists: [list].into(),
            extra: None,
            everyday: None,
            block_list: None,
            definitions: DefinitionList::default(),
        };
        folder.with_what_the_lists_say()
    }
}

impl Folder {
    /// Reads every file. The three lists must be there.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::read_files(path.as_ref(), &LIST_FILES, &English, Layout::Auto)
    }

    /// Reads just the list called `file_name`, to stand for all three, and the block list.
    pub fn read_list(path: impl AsRef<Path>, file_name: &str) -> Result<Self, ListError> {
        let path = path.as_ref();
        let folder = Self::from(WordList::read(path.join(file_name))?);
        Ok(Self {
            block_list: BlockList::read(path, &English, Layout::Auto)?,
            ..folder
        })
    }

    /// A line for each thing that was skipped or assumed in reading a file.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let blocked = self.block_list.iter();
        let blocked = blocked.flat_map(|list| [&list.words, &list.placeholders]);
        let warnings = self.accepted().chain(blocked).filter_map(WordList::warning);
        warnings.chain(self.definitions.warnings.clone())
    }
}

/// What only the packers need.
#[doc(hidden)]
impl Folder {
    /// Reads one list, or a folder, in which one of the lists alone stands for all three.
    pub fn read_in(
        path: &Path,
        language: &dyn Orthography,
        layout: Layout,
    ) -> Result<Self, ListError> {
        if !path.is_dir() {
            return Ok(WordList::read_in(path, language, layout)?
                .unless_empty()?
                .into());
        }
        let present = Vec::from_iter(LIST_FILES.into_iter().filter(|f| path.join(f).exists()));
        let files = if present.len() == 1 {
            &present[..]
        } else {
            &LIST_FILES
        };
        Self::read_files(path, files, language, layout)
    }

    fn read_files(
        path: &Path,
        files: &[&str],
        language: &dyn Orthography,
        layout: Layout,
    ) -> Result<Self, ListError> {
        let may_be_empty = |file: &Path| WordList::read_in(file, language, layout);
        let list = |file: &Path| may_be_empty(file)?.unless_empty();
        let lists = files.iter().map(|file| list(&path.join(file)));
        let definitions = |file: &Path| DefinitionList::read(file, language);
        let folder = Self {
            lists: lists.collect::<Result<_, _>>()?,
            extra: if_present(path, EXTRA_FILE, may_be_empty)?,
            everyday: if_present(path, EVERYDAY_FILE, list)?,
            block_list: BlockList::read(path, language, layout)?,
            definitions: if_present(path, DEFINITIONS_FILE, definitions)?.unwrap_or_default(),
        };
        Ok(folder.with_what_the_lists_say())
    }

    /// Their meanings and counts stand in for `definitions.txt` and `everyday.txt`.
    fn with_what_the_lists_say(mut self) -> Self {
        for list in self.lists.iter().chain(&self.extra).chain(&self.everyday) {
            self.definitions.add_from(list);
        }
        self.everyday = self.everyday.or_else(|| self.lists.last()?.commonest());
        self
    }

    /// The list that stands for all three, and the everyday words if they were given.
    pub fn only_list(&self) -> Option<(&WordList, Option<&WordList>)> {
        (self.lists.len() == 1).then(|| (&self.lists[0], self.everyday.as_ref()))
    }

    /// With that list as the large one.
    pub fn with_tiers(&self, small: WordList, medium: WordList) -> Self {
        let mut folder = self.clone();
        folder.lists.splice(..0, [small, medium]);
        folder
    }

    /// With only the accepted words that pass a test.
    pub fn filtered(&self, keeps: impl Fn(&str) -> bool) -> Self {
        let mut folder = self.clone();
        for list in folder.lists.iter_mut().chain(&mut folder.extra) {
            list.retain(&keeps);
        }
        folder
    }

    /// Makes the words that pass a test extra ones, which are accepted and never dealt.
    pub fn set_aside(&mut self, is_extra: impl Fn(&str) -> bool) {
        let mut extra = self.extra.take().unwrap_or_default();
        for list in self.lists.iter_mut().chain(&mut self.everyday) {
            extra.extend(list.words().filter(|word| is_extra(word)));
            list.retain(|word| !is_extra(word));
        }
        self.extra = Some(extra);
    }

    /// Every list whose words are accepted.
    pub fn accepted(&self) -> impl Iterator<Item = &WordList> {
        self.lists.iter().chain(&self.extra).chain(&self.everyday)
    }

    /// A line for each list that lost entries, with the reasons.
    pub fn dropped(&self) -> impl Iterator<Item = String> {
        self.accepted().filter_map(WordList::dropped)
    }

    /// `usual` is the block list for a folder that has none.
    pub fn pack(&self, usual: &BlockList, faces: &[u8; 26]) -> Packed {
        let block_list = self.block_list.as_ref().unwrap_or(usual);
        pack(&Sources {
            lists: [0, 1, 2].map(|list| &self.lists[list % self.lists.len()]),
            extra: self.extra.as_ref(),
            everyday: self.everyday.as_ref(),
            blocked: &block_list.words,
            placeholders: &block_list.placeholders,
            faces,
        })
    }

    pub fn definitions(&self, usual: &BlockList, language: &dyn Orthography) -> Packer<'_> {
        let blocked = self.block_list.as_ref().unwrap_or(usual).words.words();
        let everyday = match &self.everyday {
            _ if self.definitions.entries().next().is_none() => HashSet::new(),
            Some(list) => list.words().collect(),
            None => self
                .lists
                .iter()
                .take(2)
                .flat_map(WordList::words)
                .collect(),
        };
        Packer::new(&self.definitions, &blocked.collect(), &everyday, language)
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockList {
    pub words: WordList,
    /// Those that keep their places among the words that AcrossWords draws from.
    pub placeholders: WordList,
}

impl BlockList {
    pub fn read(
        folder: &Path,
        language: &dyn Orthography,
        layout: Layout,
    ) -> Result<Option<Self>, ListError> {
        let may_be_empty = |file: &Path| WordList::read_in(file, language, layout);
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

fn if_present<T, E>(
    folder: &Path,
    name: &str,
    read: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let file = folder.join(name);
    file.exists().then(|| read(&file)).transpose()
}
