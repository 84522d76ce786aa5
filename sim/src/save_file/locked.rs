//! Reading the save, and replacing it under a lock.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};
use pocketwords_core::save::MAX_FILE_LEN;

use crate::disk::{self, Draft};
use crate::program::warn;

/// A save holds the lock for milliseconds, so only a stopped program holds it this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
const QUIET_WAIT: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(2);

/// The file's bytes, or as many as show that it is no save. `None` if there are none.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if is_present(path)? {
        let limit = MAX_FILE_LEN as u64;
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(Some(bytes).filter(|bytes| !bytes.is_empty()))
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

/// The sole right to replace a file, until this is dropped or the program dies.
#[derive(Debug)]
pub(super) struct Locked {
    path: PathBuf,
    _lock: File,
}

impl Locked {
    /// Fails with [`ErrorKind::TimedOut`] if another program keeps the lock for all of `patience`.
    pub(super) fn new(path: &Path, patience: Duration) -> io::Result<Self> {
        let path = disk::follow_links(path)?;
        is_present(&path)?;
        disk::make_folder_for(&path)?;
        // The save itself cannot carry the lock, because each write makes it a new file.
        let lock_path = path.with_file_name(decorated(&path, ".", ".lock"));
        let lock = take_lock(&lock_path, &path, patience).map_err(|error| {
            let cause = format!("its lock file {}: {error}", lock_path.display());
            io::Error::new(error.kind(), cause)
        })?;
        Ok(Self { path, _lock: lock })
    }

    /// Writes and syncs the file's next contents beside it.
    pub(super) fn draft(&self, bytes: &[u8]) -> io::Result<Draft> {
        // One fixed name, so that programs killed in mid-write leave no growing litter.
        let name = decorated(&self.path, ".", ".new");
        let _ = fs::remove_file(self.path.with_file_name(&name));
        let mut names = tempfile::Builder::new();
        Draft::write(&self.path, names.prefix(&name).rand_bytes(0), bytes)
    }

    /// Gives the present contents a second name that nothing else has.
    pub(super) fn keep_aside(&self) -> io::Result<PathBuf> {
        let named = |suffix: &str| self.path.with_file_name(decorated(&self.path, "", suffix));
        let (mut kept, mut number) = (named(".damaged"), 1);
        while kept.symlink_metadata().is_ok() {
            number += 1;
            kept = named(&format!(".damaged-{number}"));
        }
        // Not a rename: a kill just after it would leave no save for the next program to mend.
        if fs::hard_link(&self.path, &kept).is_err() {
            let mut copy = File::create_new(&kept)?;
            io::copy(&mut File::open(&self.path)?, &mut copy)?;
            disk::sync(&copy)?;
        }
        self.sync_folder()?;
        Ok(kept)
    }

    /// Makes the folder's names durable. Windows cannot open a folder to do so.
    pub(super) fn sync_folder(&self) -> io::Result<()> {
        File::open(self.path.with_file_name("")).map_or(Ok(()), |folder| disk::sync(&folder))
    }
}

fn decorated(path: &Path, prefix: &str, suffix: &str) -> OsString {
    let name = path.file_name().unwrap_or_default();
    OsString::from_iter([prefix.as_ref(), name, suffix.as_ref()])
}

fn take_lock(lock_path: &Path, save: &Path, patience: Duration) -> io::Result<File> {
    is_present(lock_path)?;
    // Windows will not lock a file that is open only to append.
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let lock = options.open(lock_path)?;

    let last_saved = || fs::metadata(save).and_then(|save| save.modified()).ok();
    let (started, saved_before) = (Instant::now(), last_saved());
    let mut has_looked = false;
    loop {
        match FileExt::try_lock(&lock) {
            Ok(()) => return Ok(lock),
            // Some network shares have no locks, and saving without one beats never saving.
            Err(TryLockError::Error(error)) if disk::is_unsupported(&error) => return Ok(lock),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) => {}
        }
        if started.elapsed() >= patience {
            let cause = "another program is holding it";
            return Err(io::Error::new(ErrorKind::TimedOut, cause));
        }
        // If the save has changed, others are only taking their turns. We look just once, because
        // on Windows a look opens the file, and that keeps the lock's holder from replacing it.
        if started.elapsed() >= QUIET_WAIT
            && !std::mem::replace(&mut has_looked, true)
            && last_saved() == saved_before
        {
            let (seconds, lock_path) = (patience.as_secs(), lock_path.display());
            warn(format_args!(
                "waiting up to {seconds} seconds for another program to let go of {lock_path}"
            ));
        }
        std::thread::sleep(POLL);
    }
}
