//! Writing files whole or not at all, even when the process is interrupted.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use tempfile::NamedTempFile;

use super::{FileError, read};
use crate::formats::{contest::Contest, replay::Replay};

/// The temporary files that exist right now.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C or a `kill` remove the unfinished files before it ends the process.
///
/// Without a handler the targets are still whole; only a temporary file may stay behind. A hang-up
/// gets none, for that would undo `nohup`.
pub(crate) fn tidy_up_on_interrupt() {
    // A game that is rendered when it ends asks twice.
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen_for_interrupt);
}

fn listen_for_interrupt() {
    /// No draft begins while the result is held.
    fn remove_unfinished() -> impl Sized {
        let files = unfinished();
        files.iter().for_each(|file| _ = fs::remove_file(file));
        files
    }

    #[cfg(unix)]
    {
        use signal_hook::{
            consts::{SIGINT, SIGTERM},
            iterator::Signals,
            low_level,
        };
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let _held = remove_unfinished();
                // An ordinary exit tears the graphics driver down under threads that still use it.
                low_level::exit(128 + signal);
            }
        });
    }
    #[cfg(not(unix))]
    {
        _ = ctrlc::set_handler(|| {
            let _held = remove_unfinished();
            std::process::exit(130);
        });
    }
}

/// A file that takes its target's place only when it is finished. Dropped before, it is removed.
pub(crate) struct Draft {
    pub file: NamedTempFile,
    target: PathBuf,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

impl Draft {
    pub fn new(target: &Path) -> io::Result<Self> {
        // A link stays a link: it is the file behind it that is replaced.
        let target =
            if target.is_symlink() { fs::canonicalize(target)? } else { target.to_owned() };
        let mut builder = tempfile::Builder::new();
        builder.prefix(".zuma-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut files = unfinished();
        let file = builder.tempfile_in(folder).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            kind => kind.into(),
        })?;
        if let Some(old) = existing {
            file.as_file().set_permissions(old.permissions())?;
        }
        files.push(file.path().to_owned());
        Ok(Self { _listing: Listing(file.path().to_owned()), file, target })
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(&self.target).map(drop).map_err(|error| error.error)
    }
}

/// A device or a pipe cannot be replaced, only written to. Nor must the file that a shell has
/// opened behind `/dev/stdout` be: it would lose what it holds and all that is printed later.
fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|s| path.starts_with(s))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Replaces a file's contents in one step.
pub(crate) fn whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, |_| Ok(()))
}

/// The same, and safe from a power cut too, which is too slow for a batch.
pub(crate) fn durably(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, fs::File::sync_data)
}

fn replace(
    path: &Path,
    bytes: &[u8],
    settle: fn(&fs::File) -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || {
        if is_stream(path) {
            return fs::File::options().append(true).open(path)?.write_all(bytes);
        }
        let mut draft = Draft::new(path)?;
        draft.file.as_file_mut().write_all(bytes)?;
        settle(draft.file.as_file())?;
        draft.finish()
    };
    write().map_err(|error| FileError::io(path, "write", &error))
}

/// Makes the folder that a file is to go into.
pub(crate) fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, "create", &error))
}

/// Refuses to let an answer replace someone's input, as `zuma *.in` would.
pub(crate) fn spare_inputs(path: &Path) -> Result<(), FileError> {
    let opening = read::opening(path);
    let is_named_like_one = matches!(read::extension(path).as_str(), "in" | "toml" | "replay");
    if fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
        && (is_named_like_one
            || Contest::starts_like_one(&opening)
            || Replay::starts_like_one(&opening))
    {
        let cause = "it is a contest file or another input, so the answer will not replace it; \
                     to run several files, use `zuma batch`";
        return Err(FileError::because(path, cause));
    }
    Ok(())
}
