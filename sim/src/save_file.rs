//! The save file on a PC, shared by the window and the terminal programs.

mod locked;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, io};

use pocketwords_core::save::{LoadReport, SaveData, SharedSave};

use self::locked::Locked;
use crate::disk;
use crate::program::{Result, Stop};

/// Keeps a [`SaveData`] in a file that other programs may be using at the same time.
///
/// Nothing here stops the game. Trouble becomes a [`Warning`], and whatever could not be
/// saved is tried again with the next save.
#[derive(Debug)]
pub struct SaveFile {
    /// `None` if no path was given and the platform has no data folder.
    path: Option<PathBuf>,
    shared: SharedSave,
    is_saved: bool,
    /// How long to wait for the lock: not at all after a wait in vain, until it is had again.
    patience: Duration,
    told_of_newer_version: bool,
    /// The last failure reported, so that a full disk is not reported at every move.
    last_failure: Option<String>,
    warnings: Vec<Warning>,
}

impl SaveFile {
    /// Uses the file at `path`, or else the one in the platform's data folder.
    /// Nothing is created until the first save.
    pub fn open(path: Option<&Path>) -> Self {
        Self {
            path: path.map(Path::to_owned).or_else(default_path),
            shared: SharedSave::new(),
            is_saved: true,
            patience: locked::PATIENCE,
            told_of_newer_version: false,
            last_failure: None,
            warnings: Vec::new(),
        }
    }

    /// As [`Self::open`], but refuses someone else's file at once, before a game is played in vain.
    pub(crate) fn choose(path: Option<&Path>) -> Result<Self> {
        let file = Self::open(path);
        match file.read() {
            Err(cause) if cause.kind() == io::ErrorKind::InvalidData => {
                Err(Stop::about(file.shown_path().display(), cause))
            }
            _ => Ok(file),
        }
    }

    /// Replaces everything in `data` with what the file holds.
    pub fn load(&mut self, data: &mut SaveData) {
        let bytes = self.read().unwrap_or_else(|cause| {
            let path = self.shown_path();
            self.warnings.push(Warning::NotRead { path, cause });
            None
        });
        let report = self.shared.load(bytes.as_deref(), data);
        self.note_version(report);
        if report.is_damaged() {
            let opened = self.lock_and_merge(data);
            if let Err(cause) = opened.and_then(|(file, report)| self.write(&file, report, data)) {
                let path = self.shown_path();
                let cause =
                    io::Error::other(format!("it is damaged, and is left as it is ({cause})"));
                self.warnings.push(Warning::NotRead { path, cause });
            }
        }
    }

    /// Takes in other programs' results and writes this one's, if there are any.
    pub fn save(&mut self, data: &mut SaveData) {
        let is_only_looking = self.is_saved && !data.has_changes();
        if !is_only_looking || self.merge(data).is_ok_and(LoadReport::is_damaged) {
            self.update(data, |_| ());
        }
    }

    /// Saves, with `change` made to the very latest scoreboard while the file is locked.
    /// The change is made even if the file cannot be reached.
    pub fn update<T>(&mut self, data: &mut SaveData, change: impl FnOnce(&mut SaveData) -> T) -> T {
        let opened = self.lock_and_merge(data);
        let outcome = change(data);
        let had_changes = !self.is_saved || data.has_changes();
        self.shared.collect_changes(data);
        match opened.and_then(|(file, report)| self.write(&file, report, data)) {
            Ok(()) => {
                self.is_saved = true;
                self.last_failure = None;
            }
            Err(cause) if had_changes => {
                self.is_saved = false;
                self.note_failure(cause);
            }
            // Nothing is at stake, as when a window on a read-only disk looks for news.
            Err(_) => {}
        }
        outcome
    }

    /// False while changes that were given to a save have not reached the file.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// What the player has not yet been told.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// The file is only ever replaced whole, so reading it needs no lock.
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let path = self.location()?;
        match locked::read(path)? {
            // A file of our own name is ours, whatever has become of it.
            Some(bytes) if !SharedSave::recognises(&bytes) && !path.ends_with(FILE_NAME) => {
                let cause = "it is not a Pocketwords save, and is left as it is";
                Err(io::Error::new(io::ErrorKind::InvalidData, cause))
            }
            bytes => Ok(bytes),
        }
    }

    fn lock_and_merge(&mut self, data: &mut SaveData) -> io::Result<(Locked, LoadReport)> {
        let file = Locked::new(self.location()?, self.patience);
        self.patience = match &file {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Duration::ZERO,
            _ => locked::PATIENCE,
        };
        Ok((file?, self.merge(data)?))
    }

    fn merge(&mut self, data: &mut SaveData) -> io::Result<LoadReport> {
        let bytes = self.read()?;
        let report = self.shared.merge(bytes.as_deref(), data).map_err(|_| {
            io::Error::other("another program has filled the scoreboard; remove a player")
        })?;
        self.note_version(report);
        Ok(report)
    }

    fn write(&mut self, file: &Locked, report: LoadReport, data: &mut SaveData) -> io::Result<()> {
        let Some(bytes) = self.shared.file_to_write(data) else {
            self.shared.mark_written(data);
            return Ok(());
        };
        let draft = file.draft(&bytes)?;
        if report.is_damaged() {
            let (path, kept_as) = (self.shown_path(), file.keep_aside()?);
            self.warnings.push(Warning::Damaged { path, kept_as });
        }
        draft.commit()?;
        // Others can see the new file now, so its results must not be added again whatever follows.
        self.shared.mark_written(data);
        file.sync_folder()
    }

    fn location(&self) -> io::Result<&Path> {
        let nowhere = || io::Error::other("there is no home folder; name a file with --save");
        self.path.as_deref().ok_or_else(nowhere)
    }

    fn shown_path(&self) -> PathBuf {
        self.path.clone().unwrap_or_else(|| FILE_NAME.into())
    }

    fn note_version(&mut self, report: LoadReport) {
        if report.has_newer_records() && !self.told_of_newer_version {
            self.told_of_newer_version = true;
            let path = self.shown_path();
            self.warnings.push(Warning::Newer { path });
        }
    }

    fn note_failure(&mut self, cause: io::Error) {
        if self.last_failure.replace(cause.to_string()) != self.last_failure {
            let path = self.shown_path();
            self.warnings.push(Warning::NotSaved { path, cause });
        }
    }
}

const FILE_NAME: &str = "pocketwords.save";

fn default_path() -> Option<PathBuf> {
    Some(disk::data_folder()?.join(FILE_NAME))
}

/// Something about the save file that the player should know.
#[derive(Debug)]
pub enum Warning {
    /// The file could not be read, and will not be replaced until it can be.
    NotRead {
        /// The save file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The latest changes are only in memory.
    NotSaved {
        /// The save file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file was damaged. A new one holds whatever could be read from it.
    Damaged {
        /// The save file.
        path: PathBuf,
        /// Where the old file is now, byte for byte.
        kept_as: PathBuf,
    },
    /// A newer version wrote some of the file.
    Newer {
        /// The save file.
        path: PathBuf,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRead { path, cause } => write!(f, "cannot read {}: {cause}", path.display()),
            Self::NotSaved { path, cause } => {
                write!(f, "cannot save to {}: {cause}", path.display())
            }
            Self::Damaged { path, kept_as } => write!(
                f,
                "{} is damaged; it is kept as {}, \
                 and a new file holds what could be read",
                path.display(),
                kept_as.display()
            ),
            Self::Newer { path } => write!(
                f,
                "a newer version of Pocketwords wrote part of {}; that part is left untouched, \
                 and nothing is saved in its place",
                path.display()
            ),
        }
    }
}
