//! Replacing a file whole or not at all, on every platform.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use tempfile::{Builder, NamedTempFile};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;
/// Windows will not replace a file while a reader or a virus scanner has it open.
const REPLACE_TRIES: u32 = if cfg!(windows) { 20 } else { 1 };
const RETRY_PAUSE: Duration = Duration::from_millis(25);

/// Where the save and the player's packs are, if the platform has such a place.
pub fn data_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("pocketwords"))
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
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

/// The folder of an absolute path, which is made if need be.
pub fn make_folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.file_name().and(path.parent());
    let folder = folder.ok_or_else(|| io::Error::other("it does not name a file"))?;
    fs::create_dir_all(folder).map(|()| folder)
}

/// A file's next contents, which vanish unless committed.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    /// Writes and syncs `bytes` beside `path`, under a name from `names`. The path must have been
    /// through [`follow_links`].
    pub fn write(path: &Path, names: &Builder<'_, '_>, bytes: &[u8]) -> io::Result<Self> {
        let permissions = fs::metadata(path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        // tempfile's own way to create a file would leave it private.
        let file = names.make_in(make_folder_for(path)?, |name| File::create_new(name))?;
        if let Some(permissions) = permissions {
            // Best effort: FAT and some network drives have no permissions to set.
            let _ = file.as_file().set_permissions(permissions);
        }
        file.as_file().write_all(bytes)?;
        sync(file.as_file())?;
        let path = path.to_owned();
        Ok(Self { file, path })
    }

    pub fn commit(self) -> io::Result<()> {
        let mut draft = self.file.into_temp_path();
        let mut tries = 1;
        while let Err(refusal) = draft.persist(&self.path) {
            if tries == REPLACE_TRIES {
                return Err(refusal.error);
            }
            (draft, tries) = (refusal.path, tries + 1);
            std::thread::sleep(RETRY_PAUSE);
        }
        Ok(())
    }
}

/// Makes a file or folder as durable as its file system can.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS `sync_all` is F_FULLFSYNC, which a network share refuses.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

/// Whether the file system has no such operation, as against having failed at it.
pub fn is_unsupported(error: &io::Error) -> bool {
    // These have no `ErrorKind`. On macOS, NOTSUP is 45 and differs from OPNOTSUPP.
    #[cfg(unix)]
    if let Some(code) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        if [Errno::NOTSUP, Errno::NOTTY, Errno::NOLCK].contains(&code) {
            return true;
        }
    }
    matches!(
        error.kind(),
        ErrorKind::InvalidInput | ErrorKind::Unsupported
    )
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_failed_sync_is() {
        let (pipe, _) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(pipe));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(is_unsupported(&Errno::NOTSUP.into()));
        assert!(!is_unsupported(&Errno::IO.into()) && !is_unsupported(&Errno::NOSPC.into()));
    }
}
