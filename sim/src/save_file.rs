//! The save file on a PC, shared by the window and the terminal programs.

mod locked;

use std::io;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pocketwords_core::app::Notice;

use pocketwords_core::save::{SaveData, is_save_file};

use self::locked::Locked;
use crate::disk;
use crate::program::{Result, Stop};

/// Keeps a [`SaveData`] in a file that other programs may be using at the same time. A change is made
/// between [`begin`](Self::begin) and [`save`](Self::save): under the lock, to the save as it then stands.
///
/// Nothing here stops the game. Trouble becomes a [`Warning`], and whatever could not be
/// saved is tried again with the next save.
#[derive(Debug)]
pub struct SaveFile {
    /// `None` if no path was given and the platform has no data folder.
    path: Option<PathBuf>,
    /// The file as it was last read or written, and whether that is damaged.
    seen: Option<Vec<u8>>,
    is_damaged: bool,
    /// From `begin` to `save`: the lock, unless it could not be had or there is no file to guard yet.
    turn: Option<Option<Locked>>,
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
            seen: None,
            is_damaged: false,
            turn: None,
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
                Err(Stop::about(file.name(), cause))
            }
            _ => Ok(file),
        }
    }

    /// Fills `data` from the file, and mends that if it is damaged.
    pub fn load(&mut self, data: &mut SaveData) {
        let mut outcome = self.refresh(data);
        if self.is_damaged {
            let left =
                |cause| io::Error::other(format!("it is damaged, and is left as it is ({cause})"));
            outcome = self.write(None, data).map_err(left);
        }
        if let Err(cause) = outcome {
            let text = format!("cannot read {}: {cause}", self.name());
            self.warnings.push((Notice::SaveFailed, text));
        }
    }

    /// Takes the lock, and takes in what other programs have saved. No prompt may wait before the next save.
    pub fn begin(&mut self, data: &mut SaveData) {
        if self.turn.is_none() {
            let has_file = self.path.as_deref().is_some_and(Path::exists);
            self.turn = Some(has_file.then(|| self.lock().ok()).flatten());
            // The save will say what is wrong, if there turns out to be anything at stake.
            self.refresh(data).ok();
        }
    }

    /// Writes the changes, if there are any, and lets go of the lock.
    pub fn save(&mut self, data: &mut SaveData) {
        let (lock, has_changes) = (self.turn.take().flatten(), data.has_changes());
        if !has_changes && !self.is_damaged {
            return;
        }
        match self.write(lock, data) {
            Ok(()) => (self.is_saved, self.last_failure) = (true, None),
            Err(cause) if has_changes => {
                self.is_saved = false;
                self.note_failure(cause);
            }
            Err(_) => {}
        }
    }

    /// Both, with `change` in between. The change is made even if the file cannot be reached.
    pub fn update<T>(&mut self, data: &mut SaveData, change: impl FnOnce(&mut SaveData) -> T) -> T {
        self.begin(data);
        let outcome = change(data);
        self.save(data);
        outcome
    }

    /// False while changes that were given to a save have not reached the file.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// A program that ends with changes only in memory must not report success.
    pub(crate) fn require_saved(&self) -> Result {
        let lost = || Stop::trouble("the latest changes were not saved");
        self.is_saved.then_some(()).ok_or_else(lost)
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
            Some(bytes) if !is_save_file(&bytes) && !path.ends_with(FILE_NAME) => {
                let cause = "it is not a Pocketwords save, and is left as it is";
                Err(io::Error::new(io::ErrorKind::InvalidData, cause))
            }
            bytes => Ok(bytes),
        }
    }

    fn lock(&mut self) -> io::Result<Locked> {
        let file = Locked::new(self.location()?, self.patience);
        self.patience = match &file {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Duration::ZERO,
            _ => locked::PATIENCE,
        };
        file
    }

    /// Loads the file if it has changed, without writing to it. If it has gone, what is in memory stands.
    pub(crate) fn refresh(&mut self, data: &mut SaveData) -> io::Result<()> {
        let bytes = self.read()?;
        if bytes != self.seen {
            let report = bytes.as_deref().map(|bytes| data.load_file(bytes));
            let report = report.unwrap_or_default();
            (self.seen, self.is_damaged) = (bytes, report.is_damaged());
            if report.has_newer_records() && !replace(&mut self.told_of_newer_version, true) {
                let text = format!(
                    "a newer version of Pocketwords wrote part of {}; that part is left untouched, \
                     and nothing is saved in its place",
                    self.name()
                );
                self.warnings.push((Notice::SaveFromNewerVersion, text));
            }
        }
        Ok(())
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    fn write(&mut self, lock: Option<Locked>, data: &mut SaveData) -> io::Result<()> {
        let file = lock.map_or_else(|| self.lock(), Ok)?;
        self.refresh(data)?;
        let bytes = data.to_file();
        let draft = file.draft(&bytes)?;
        if self.is_damaged {
            let (name, kept) = (self.name(), file.keep_aside()?.display().to_string());
            let text = format!(
                "{name} is damaged; it is kept as {kept}, and a new file holds what could be read"
            );
            self.warnings.push((Notice::SaveDamaged, text));
        }
        draft.commit()?;
        // Others can see the new file now, so its results must not be added again whatever follows.
        data.mark_saved();
        (self.seen, self.is_damaged) = (Some(bytes), false);
        file.sync_folder()
    }

    fn location(&self) -> io::Result<&Path> {
        let nowhere = || io::Error::other("there is no home folder; name a file with --save");
        self.path.as_deref().ok_or_else(nowhere)
    }

    pub(crate) fn name(&self) -> String {
        self.path
            .as_ref()
            .map_or(FILE_NAME.into(), |path| path.display().to_string())
    }

    fn note_failure(&mut self, cause: io::Error) {
        if self.last_failure.replace(cause.to_string()) != self.last_failure {
            let text = format!("cannot save to {}: {cause}", self.name());
            self.warnings.push((Notice::SaveFailed, text));
        }
    }
}

const FILE_NAME: &str = "pocketwords.save";

fn default_path() -> Option<PathBuf> {
    Some(disk::data_folder()?.join(FILE_NAME))
}

/// Something about the save file that the player should know: for a screen, and in words.
pub type Warning = (Notice, String);
