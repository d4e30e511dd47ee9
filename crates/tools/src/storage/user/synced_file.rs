//! [`SyncedFile`]: a value that is kept in a TOML file, which other running copies of the game may
//! write too.

use std::{
    fs::{File, TryLockError},
    io::ErrorKind,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use zuma_core::formats::{Problem, TomlFormat, encoding};

use super::Notice;
use crate::storage::{FileError, lock, read, write};

const MAX_BYTES: u64 = 1 << 20;
/// A copy of the game that is suspended while it holds the lock must not block this one for ever.
const LOCK_ATTEMPTS: u32 = 200;
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(10);

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

/// Keeps changes as functions, and applies them to what the file holds at the time of saving. So
/// nothing that another copy of the game has saved is lost, however many saves failed in between.
pub(super) struct SyncedFile<T> {
    path: PathBuf,
    state: Mutex<SyncState<T>>,
}

struct SyncState<T> {
    /// What the file held when it was last read or written.
    stored: T,
    unsaved: Vec<Change<T>>,
    /// `stored` with the `unsaved` changes applied.
    current: Arc<T>,
    /// Why the last sync failed. The same failure is not reported twice in a row.
    last_failure: Option<Notice>,
}

impl<T: TomlFormat + Clone + Default + PartialEq> SyncedFile<T> {
    /// The value is the default until the first [`sync`](Self::sync).
    pub fn new(path: PathBuf) -> Self {
        let state = SyncState {
            stored: T::default(),
            unsaved: Vec::new(),
            current: Arc::default(),
            last_failure: None,
        };
        Self { path, state: Mutex::new(state) }
    }

    pub fn get(&self) -> Arc<T> {
        lock(&self.state).current.clone()
    }

    /// Changes the value in memory. The next [`sync`](Self::sync) saves the change.
    pub fn change<R>(&self, change: impl Fn(&mut T) -> R + Send + Sync + 'static) -> R {
        let mut state = lock(&self.state);
        let result = change(Arc::make_mut(&mut state.current));
        state.unsaved.push(Arc::new(move |value| _ = change(value)));
        result
    }

    /// Reads the file, and writes the unsaved changes to it. Returns a failure if it is a new one.
    pub fn sync(&self) -> Option<Notice> {
        let failure = self.try_sync().err();
        let previous = std::mem::replace(&mut lock(&self.state).last_failure, failure.clone());
        failure.filter(|failure| previous.as_ref() != Some(failure))
    }

    fn try_sync(&self) -> Result<(), Notice> {
        let changes = lock(&self.state).unsaved.clone();
        let _lock = (!changes.is_empty()).then(|| self.lock_folder());
        let on_disk = self.read().map_err(Notice::Unreadable)?;
        // A file that was deleted or emptied under a running game gets back all that it held.
        let mut value = on_disk.clone().unwrap_or_else(|| lock(&self.state).stored.clone());
        self.set_stored(value.clone(), 0);
        changes.iter().for_each(|change| change(&mut value));
        if !changes.is_empty() && on_disk.as_ref() != Some(&value) {
            self.write(&value).map_err(Notice::NotSaved)?;
        }
        self.set_stored(value, changes.len());
        Ok(())
    }

    /// Notes that the file holds `value`, which includes the first `saved_changes` unsaved changes.
    fn set_stored(&self, mut value: T, saved_changes: usize) {
        let mut state = lock(&self.state);
        state.unsaved.drain(..saved_changes);
        state.stored = value.clone();
        state.unsaved.iter().for_each(|change| change(&mut value));
        state.current = Arc::new(value);
    }

    /// Keeps other copies of the game from saving while the result lives, if the file system has
    /// locks.
    fn lock_folder(&self) -> Option<File> {
        write::make_folder_for(&self.path).ok()?;
        let file = File::create(self.path.with_file_name(".lock")).ok()?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY_DELAY),
                _ => break,
            }
        }
        Some(file)
    }

    /// `None` if the file is missing, or blank as after a power cut. Either may be written freely.
    fn read(&self) -> Result<Option<T>, FileError> {
        let missing = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        if self.path.symlink_metadata().is_err_and(|error| missing.contains(&error.kind())) {
            return Ok(None);
        }
        let bytes = read::text_file(&self.path, MAX_BYTES)?;
        if encoding::is_blank(&bytes) {
            return Ok(None);
        }
        T::parse(&bytes).map(Some).map_err(|problem| FileError::new(&self.path, problem))
    }

    fn write(&self, value: &T) -> Result<(), FileError> {
        let text =
            value.to_toml().map_err(|error| FileError::new(&self.path, Problem::new(error)))?;
        write::make_folder_for(&self.path)?;
        write::save_edited(&self.path, text.as_bytes())
    }
}
