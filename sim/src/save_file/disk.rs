//! Locking, reading and atomically replacing one file.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};
use pocketwords_core::save::SharedSave;

/// A save holds the lock for milliseconds, so only a stopped program holds it this long.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The file's bytes, or as many as show that it is no save. `None` if there is no file.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !is_present(path)? {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let limit = SharedSave::MAX_FILE_LEN as u64;
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Refuses a folder, pipe or device, which must be neither read nor replaced.
fn is_present(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(metadata) if metadata.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(_) => Err(io::Error::other("it is not a regular file")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// The sole right to replace a file, until this is dropped or the program dies.
pub(super) struct Locked {
    folder: PathBuf,
    name: OsString,
    _lock: File,
}

impl Locked {
    pub(super) fn new(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        is_present(&path)?;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(io::Error::other("it does not name a file"));
        };
        fs::create_dir_all(folder)?;
        // The save itself cannot carry the lock, because each write makes it a new file.
        let lock = File::options()
            .append(true)
            .create(true)
            .open(sibling(folder, ".", name, ".lock"))?;
        wait_for(&lock)?;
        Ok(Self {
            folder: folder.to_owned(),
            name: name.to_owned(),
            _lock: lock,
        })
    }

    fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    pub(super) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        read(&self.path())
    }

    /// Writes and syncs the file's next contents beside it.
    pub(super) fn stage(&self, bytes: &[u8]) -> io::Result<Staged> {
        let permissions = fs::metadata(self.path()).ok().map(|m| m.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "it is read-only",
            ));
        }
        // One fixed name, so that programs killed in mid-write leave no growing litter.
        let staged = Staged {
            draft: sibling(&self.folder, ".", &self.name, ".new"),
            path: self.path(),
        };
        staged.discard();
        let mut draft = File::create_new(&staged.draft)?;
        if let Some(permissions) = permissions {
            // Best effort: FAT and some network drives have no permissions to set.
            let _ = draft.set_permissions(permissions);
        }
        draft.write_all(bytes)?;
        draft.sync_all()?;
        Ok(staged)
    }

    /// Gives the present contents a second name that nothing else has.
    pub(super) fn keep_aside(&self) -> io::Result<PathBuf> {
        let mut kept = sibling(&self.folder, "", &self.name, ".damaged");
        let mut number = 1;
        while kept.symlink_metadata().is_ok() {
            number += 1;
            kept = sibling(&self.folder, "", &self.name, &format!(".damaged-{number}"));
        }
        // Not a rename: a kill just after it would leave no save for the next program to mend.
        if fs::hard_link(self.path(), &kept).is_err() {
            let mut copy = File::create_new(&kept)?;
            io::copy(&mut File::open(self.path())?, &mut copy)?;
            copy.sync_all()?;
        }
        self.sync_folder()?;
        Ok(kept)
    }

    /// Makes the folder's names durable, where the system has a way to.
    pub(super) fn sync_folder(&self) -> io::Result<()> {
        match File::open(&self.folder).map(|folder| folder.sync_all()) {
            Ok(Err(error))
                if !matches!(
                    error.kind(),
                    ErrorKind::InvalidInput | ErrorKind::Unsupported
                ) =>
            {
                Err(error)
            }
            _ => Ok(()),
        }
    }
}

fn sibling(folder: &Path, prefix: &str, name: &OsStr, suffix: &str) -> PathBuf {
    folder.join(OsString::from_iter([
        prefix.as_ref(),
        name,
        suffix.as_ref(),
    ]))
}

fn wait_for(lock: &File) -> io::Result<()> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match FileExt::try_lock(lock) {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(LOCK_POLL);
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another program is keeping it locked"));
            }
        }
    }
}

/// A file's next contents, which vanish unless committed.
pub(super) struct Staged {
    draft: PathBuf,
    path: PathBuf,
}

impl Staged {
    pub(super) fn commit(self) -> io::Result<()> {
        fs::rename(&self.draft, &self.path)
    }

    /// Usually there is nothing to remove, and a draft that stays is harmless.
    fn discard(&self) {
        let _ = fs::remove_file(&self.draft);
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        self.discard();
    }
}
