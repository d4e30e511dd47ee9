//! [`RunFile`]: the growing file of an Expedition run, which another running copy of the game may
//! write too.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use zuma_core::expedition::RunLog;

use crate::storage::{FileError, FileOperation, write};

/// The latest run, once it has been read or started.
pub(super) struct OpenRun {
    pub name: String,
    /// `None` if the file cannot be read.
    pub log: Option<RunLog>,
    pub file: Arc<Mutex<RunFile>>,
}

/// The save thread's side of an [`OpenRun`].
pub(super) struct RunFile {
    path: PathBuf,
    /// All that the file should hold.
    text: String,
    /// How many bytes the file had when this copy of the game last read or wrote it.
    length: Option<u64>,
    /// Whether the file holds `text`, so that new lines can be appended to it.
    is_up_to_date: bool,
    /// Whether the last write failed, and has been reported.
    pub has_failed: bool,
}

pub(super) fn file_length(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|found| found.len())
}

impl RunFile {
    /// The first write replaces the file, which may end in half a line.
    pub fn new(path: PathBuf, text: String, length: Option<u64>) -> Self {
        Self { path, text, length, is_up_to_date: false, has_failed: false }
    }

    pub fn has_grown_elsewhere(&self) -> bool {
        file_length(&self.path) > self.length
    }

    /// Appends `lines`, or else writes the whole file again. It leaves alone a file in which another
    /// copy of the game has played on.
    pub fn append(&mut self, lines: &str, is_durable: bool) -> Result<(), FileError> {
        if self.has_grown_elsewhere() {
            return Ok(());
        }
        self.text += lines;
        let result = if self.is_up_to_date && file_length(&self.path) == self.length {
            let appended = File::options().append(true).open(&self.path).and_then(|mut file| {
                file.write_all(lines.as_bytes())?;
                if is_durable { file.sync_data() } else { Ok(()) }
            });
            appended.map_err(|error| FileError::io(&self.path, FileOperation::Write, &error))
        } else {
            write::make_folder_for(&self.path)
                .and_then(|()| write::save_edited(&self.path, self.text.as_bytes()))
        };
        (self.length, self.is_up_to_date) = (file_length(&self.path), result.is_ok());
        result
    }
}
