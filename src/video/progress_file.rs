//! A small file through which the window follows a render in another process, and cancels it.
//!
//! Unlike a pipe the file outlasts the window, and unlike a signal it lets the render tidy up on
//! every system.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use zuma_core::game::Percent;

/// Holds one byte: the percentage that is done. Dropping this removes the file, which cancels the
/// render at its next frame.
pub(crate) struct ProgressFile(PathBuf);

impl ProgressFile {
    /// Creates the file in the temporary folder, on the window's side.
    pub fn create() -> io::Result<Self> {
        let file = tempfile::Builder::new().prefix("zuma-export-").tempfile()?;
        Ok(Self(file.into_temp_path().keep()?))
    }

    /// Opens the file that the window created, on the render's side.
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Records that `done` of `all` frames are rendered. Fails if the window has removed the file.
    pub fn report(&self, done: u64, all: u64) -> io::Result<()> {
        match File::options().write(true).open(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(io::Error::other("it was cancelled"))
            }
            // A single byte is never read half written. Other errors are ignored: a broken progress
            // bar should not end a render.
            file => {
                _ = file.and_then(|mut file| file.write_all(&[(100 * done / all.max(1)) as u8]));
                Ok(())
            }
        }
    }

    pub fn progress(&self) -> Option<Percent> {
        fs::read(&self.0).ok()?.first().map(|&done| Percent(done.min(100)))
    }

    /// Leaves the file in place, so that the render goes on after the window has closed.
    pub fn detach(self) {
        std::mem::forget(self);
    }
}

impl Drop for ProgressFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}
