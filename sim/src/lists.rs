//! The words that a program plays with: the built-in ones, someone's own list, or a pack.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use pocketwords_core::dictionary::{
    Alphabet, Definitions, Entry, Folder, Layout, ListError, Pack, PackedDefinitions,
    PackedDictionary, WordList,
};
use pocketwords_core::play::Lexicon;
use pocketwords_core::text::fold;

use crate::packs;
use crate::program::{Result, Stop, warn};

#[derive(clap::Args)]
pub struct ListOptions {
    /// Use this word list in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    /// For a list that reads two ways: words takes every entry, rows takes one word from each row
    #[arg(
        long,
        value_name = "HOW",
        default_value = "auto",
        requires = "dictionary"
    )]
    layout: Layout,
    /// Use this pack's words and alphabet
    #[arg(long, value_name = "FILE", conflicts_with = "dictionary")]
    pack: Option<PathBuf>,
}

impl ListOptions {
    /// The list or the pack, whichever was named.
    pub fn file(&self) -> Option<&Path> {
        self.dictionary.as_deref().or(self.pack.as_deref())
    }

    /// The list at `path`, unpacked. It warns of whatever may have been lost or misread.
    pub fn read(&self, path: &Path) -> Result<WordList> {
        let list = self.read_quietly(path)?;
        list.warning().into_iter().for_each(warn);
        Ok(list)
    }

    fn read_quietly(&self, path: &Path) -> Result<WordList> {
        WordList::read_as(path, self.layout).map_err(with_layout_hint)
    }

    pub fn load(&self) -> Result<Lists> {
        match &self.dictionary {
            Some(path) => Ok(Lists::own(&self.read_quietly(path)?.into())),
            None => Lists::load(self.pack.as_deref()),
        }
    }
}

/// For a command that has the flag.
pub fn with_layout_hint(error: ListError) -> Stop {
    let hint = "; or give --layout words to take all the words, or --layout rows to take one from each row";
    Stop::trouble(format_args!(
        "{error}{}",
        if error.is_doubt() { hint } else { "" }
    ))
}

/// The core's words and boards are in the codes `a` to `z`, which this turns letters to and from.
#[derive(Clone, Copy)]
pub struct Lists(Lexicon<'static>);

impl Deref for Lists {
    type Target = Lexicon<'static>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Lists {
    pub fn builtin() -> Self {
        let mut words = Lexicon::builtin();
        words.definitions = Definitions::full();
        Self(words)
    }

    /// The words of a pack's file, or else the built-in ones.
    pub fn load(pack: Option<&Path>) -> Result<Self> {
        let pack = pack.map(packs::read).transpose()?;
        Ok(pack.map_or_else(Self::builtin, Self::of_pack))
    }

    /// A program loads one list, and keeps it to the end.
    pub fn own(folder: &Folder) -> Self {
        folder.warnings().for_each(warn);
        let packed = Box::leak(Box::new(PackedDictionary::from_folder(folder)));
        let own = Box::leak(Box::new(PackedDefinitions::from_folder(folder))).definitions();
        let mut words = Lexicon::new(packed.dictionary());
        words.definitions = match own.is_empty() {
            true => Definitions::full(),
            false => own,
        };
        Self(words)
    }

    /// A language, or the built-in words with more sets.
    pub fn of_pack(pack: Pack<'static>) -> Self {
        let Some(text) = pack.sets() else {
            return Self(Lexicon::of_pack(pack));
        };
        let mut lists = Self::builtin();
        lists.0.sets.add_all(text);
        lists
    }

    pub fn alphabet(&self) -> Alphabet {
        self.pack
            .map_or(Alphabet::ENGLISH, |pack| pack.dictionary().alphabet())
    }

    /// A word as it was written, in codes. `None` if the alphabet has no tile for a letter of it.
    pub fn encode<'t>(&self, written: &'t str) -> Option<Cow<'t, str>> {
        match self.alphabet() {
            Alphabet::ENGLISH => Some(fold(written)),
            alphabet => alphabet.encode_text(written).ok().map(Cow::Owned),
        }
    }

    /// The marks of a word as it was written, if it is accepted.
    pub fn lookup(&self, written: &str) -> Option<Entry> {
        self.dictionary.lookup(&self.encode(written)?)
    }

    /// A word or a board, in letters.
    pub fn show(&self, codes: impl Display) -> String {
        match self.alphabet() {
            Alphabet::ENGLISH => codes.to_string(),
            alphabet => alphabet.show(&codes.to_string()).to_string(),
        }
    }
}
