//! Where `acrosswords` gets its words.

use std::fmt::Display;
use std::path::PathBuf;

use pocketwords_core::dictionary::{Dictionary, Folder, ListSize, Pack};

use crate::lists::Lists;
use crate::program::{Result, Stop, warn};

pub enum Source {
    Builtin,
    Folder(PathBuf),
    Pack(Pack<'static>),
}

impl Source {
    pub fn find(named: Option<PathBuf>) -> Result<Self> {
        let folder = named.clone().unwrap_or_default();
        let files = ListSize::ALL.map(|list| folder.join(list.file_name()));
        let missing: Vec<_> = files.iter().filter(|file| !file.exists()).collect();
        match (missing.first(), named) {
            (None, Some(_)) => {}
            (None, None) => warn("using the three word lists in the current folder"),
            (Some(file), Some(_)) => return Err(Stop::about(file.display(), "no such file")),
            (Some(file), None) => {
                if missing.len() < files.len() {
                    let file = file.display();
                    warn(format_args!(
                        "using the built-in lists, as the current folder has no {file}"
                    ));
                }
                return Ok(Self::Builtin);
            }
        }
        Ok(Self::Folder(folder))
    }

    /// Lists with the right alphabet, for a board that is read before a list has been chosen.
    pub fn at_hand(&self) -> Lists {
        match *self {
            Self::Pack(pack) => Lists::of_pack(pack),
            _ => Lists::builtin(),
        }
    }

    /// Reads only the list that is played with.
    pub fn load(&self, list: ListSize) -> Result<Lists> {
        let Self::Folder(folder) = self else {
            return Ok(self.at_hand());
        };
        let folder = Folder::read_list(folder, list.file_name())?;
        Ok(Lists::own(&folder))
    }

    pub fn name(&self, list: ListSize) -> String {
        match self {
            Self::Builtin => format!("the {list} list"),
            Self::Folder(folder) => folder.join(list.file_name()).display().to_string(),
            Self::Pack(pack) => format!("the {list} list of the pack {}", pack.name()),
        }
    }
}

/// The four-letter words of a list, which must be enough to fill a board.
pub fn count_words(
    dictionary: &Dictionary<'_>,
    list: ListSize,
    name: impl Display,
) -> Result<usize> {
    match dictionary.four_letter_count(list) {
        count @ 0..4 => Err(Stop::about(
            name,
            format_args!("AcrossWords needs at least four 4-letter words, but this has {count}"),
        )),
        count => Ok(count),
    }
}
