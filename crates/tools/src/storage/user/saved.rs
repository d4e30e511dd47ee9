//! A value that lives in a TOML file, which other copies of the game may write too.

use std::{
    fs::{File, TryLockError},
    io::ErrorKind,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use zuma_core::formats::TomlFormat;

use super::Notice;
use crate::storage::{FileError, lock, read, write};

const MAX_BYTES: u64 = 1 << 20;

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

/// Saving makes the unsaved changes again, to what the file holds by then. So nothing of another
/// copy's is lost, however many saves have failed in between.
pub(super) struct Saved<T> {
    path: PathBuf,
    state: Mutex<State<T>>,
}

struct State<T> {
    /// The file as it was last seen.
    stored: T,
    unsaved: Vec<Change<T>>,
    /// `stored` with `unsaved`.
    value: Arc<T>,
    /// What went wrong last, which is not told twice in a row.
    trouble: Option<Notice>,
}

impl<T: TomlFormat + Clone + Default + PartialEq> Saved<T> {
    /// It holds the defaults until it is synced.
    pub fn new(path: PathBuf) -> Self {
        let state = State {
            stored: T::default(),
            unsaved: Vec::new(),
            value: Arc::default(),
            trouble: None,
        };
        Self { path, state: Mutex::new(state) }
    }

    pub fn get(&self) -> Arc<T> {
        lock(&self.state).value.clone()
    }

    /// Touches no file.
    pub fn change<R>(&self, change: impl Fn(&mut T) -> R + Send + Sync + 'static) -> R {
        let mut state = lock(&self.state);
        let result = change(Arc::make_mut(&mut state.value));
        state.unsaved.push(Arc::new(move |value| _ = change(value)));
        result
    }

    /// Reads the file, and writes the unsaved changes to it. Returns any trouble that is new.
    pub fn sync(&self) -> Option<Notice> {
        let trouble = self.try_sync().err();
        let before = std::mem::replace(&mut lock(&self.state).trouble, trouble.clone());
        trouble.filter(|trouble| before.as_ref() != Some(trouble))
    }

    fn try_sync(&self) -> Result<(), Notice> {
        let changes = lock(&self.state).unsaved.clone();
        let _turn = (!changes.is_empty()).then(|| self.wait_for_turn());
        let found = self.read().map_err(Notice::LeftAlone)?;
        // A file that was deleted under a running game is written again with all that it had.
        let mut value = found.clone().unwrap_or_else(|| lock(&self.state).stored.clone());
        self.settle(value.clone(), 0);
        changes.iter().for_each(|change| change(&mut value));
        if !changes.is_empty() && found.as_ref() != Some(&value) {
            self.write(&value).map_err(Notice::NotSaved)?;
        }
        self.settle(value, changes.len());
        Ok(())
    }

    /// The file holds `stored`, with the first `saved` changes in it.
    fn settle(&self, mut stored: T, saved: usize) {
        let mut state = lock(&self.state);
        state.unsaved.drain(..saved);
        state.stored = stored.clone();
        state.unsaved.iter().for_each(|change| change(&mut stored));
        state.value = Arc::new(stored);
    }

    /// Keeps other copies from saving while the result lives, where the file system can.
    fn wait_for_turn(&self) -> Option<File> {
        write::make_folder_for(&self.path).ok()?;
        let file = File::create(self.path.with_file_name(".lock")).ok()?;
        // A copy that is stopped in the middle of its turn must not stop this one for ever.
        let is_taken = |_: &u32| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (0..200).take_while(is_taken).for_each(|_| thread::sleep(Duration::from_millis(10)));
        Some(file)
    }

    /// `None` if there is no file.
    fn read(&self) -> Result<Option<T>, FileError> {
        let missing = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        if self.path.symlink_metadata().is_err_and(|error| missing.contains(&error.kind())) {
            return Ok(None);
        }
        read::parsed(&self.path, MAX_BYTES, T::parse).map(Some)
    }

    fn write(&self, value: &T) -> Result<(), FileError> {
        let text = value.to_toml().map_err(|error| FileError::because(&self.path, error))?;
        write::make_folder_for(&self.path)?;
        write::durably(&self.path, text.as_bytes())
    }
}
