//! A small file by which the window follows a render in another process, and cancels it.
//!
//! Unlike a pipe it outlasts the window, and unlike a signal it lets the render tidy up on any system.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use zuma_core::game::Percent;

/// Dropping it removes the file, which ends the render at its next frame.
pub(crate) struct ProgressFile(PathBuf);

impl ProgressFile {
    pub fn issue() -> io::Result<Self> {
        let file = tempfile::Builder::new().prefix("zuma-export-").tempfile()?;
        Ok(Self(file.into_temp_path().keep()?))
    }

    /// The one that another process has issued.
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Says how far the render is. It fails if the ticket has been withdrawn.
    pub fn punch(&self, done: u64, all: u64) -> io::Result<()> {
        match File::options().write(true).open(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(io::Error::other("it was cancelled"))
            }
            // One byte is never read half written. A render is not given up for its progress bar.
            file => {
                _ = file.and_then(|mut file| file.write_all(&[(100 * done / all.max(1)) as u8]));
                Ok(())
            }
        }
    }

    pub fn progress(&self) -> Option<Percent> {
        fs::read(&self.0).ok()?.first().map(|&done| Percent(done.min(100)))
    }

    /// Lets the render go on without this process.
    pub fn hand_over(self) {
        std::mem::forget(self);
    }
}

impl Drop for ProgressFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}
