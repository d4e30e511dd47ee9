//! A value that lives in a versioned TOML file, which is never lost by being written over.

use std::{
    fs,
    ops::Deref,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{FileError, folders::first_free, read, shown, write};
use crate::formats::{profile::VERSION, versioned};

const MAX_BYTES: u64 = 1 << 20;

pub(crate) struct Saved<T> {
    value: T,
    path: PathBuf,
    /// The file has all that `value` has, so a change may start from what another copy of the game saved.
    is_in_step: bool,
    /// The file could neither be read nor moved, so it is left alone.
    is_off_limits: bool,
    /// What the player should be told.
    pub notices: Vec<String>,
}

impl<T: Default + PartialEq + Serialize + DeserializeOwned> Saved<T> {
    pub fn open(path: PathBuf) -> Self {
        let mut saved = Self {
            value: T::default(),
            path,
            is_in_step: true,
            is_off_limits: false,
            notices: Vec::new(),
        };
        saved.reload();
        saved
    }

    fn reload(&mut self) {
        if !self.path.exists() {
            return;
        }
        let error = match Self::read(&self.path) {
            Ok(value) if self.is_in_step => return self.value = value,
            Ok(_) => return,
            Err(error) => error,
        };
        let aside = first_free(|copy| self.path.with_extension(format!("kept-{copy}.toml")));
        self.is_off_limits = fs::rename(&self.path, &aside).is_err();
        self.notices.push(match self.is_off_limits {
            false => format!("{error}. It is kept as {}.", shown(&aside)),
            true => format!("{error}. It is left as it is, and nothing will be saved to it."),
        });
    }

    fn read(path: &Path) -> Result<T, FileError> {
        let bytes = read::bytes(path, MAX_BYTES)?;
        versioned::text(&bytes)
            .and_then(|text| versioned::parse(&text, VERSION))
            .map_err(|problem| FileError::new(path, problem))
    }

    /// Changes the value and saves it. If saving fails, play goes on and the player is told once.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        if !self.is_off_limits {
            self.reload();
        }
        let result = change(&mut self.value);
        if !self.is_off_limits {
            let saved = self.save();
            if let (Err(error), true) = (&saved, self.is_in_step) {
                self.notices.push(format!("{error}. You can play on, but this is not saved."));
            }
            self.is_in_step = saved.is_ok();
        }
        result
    }

    fn save(&self) -> Result<(), FileError> {
        let text =
            toml::to_string(&self.value).map_err(|error| FileError::because(&self.path, error))?;
        write::make_folder_for(&self.path)?;
        write::durably(&self.path, text.as_bytes())
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::profile::Progress;

    #[test]
    fn a_damaged_or_newer_file_is_kept_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.toml");
        for (copy, text, cause) in
            [(1, "version = 1\nendless = [1,", "line 2"), (2, "version = 9\nnew = 1", "newer zuma")]
        {
            fs::write(&path, text).unwrap();
            let mut saved = Saved::<Progress>::open(path.clone());
            saved.change(|progress| progress.add_endless(7));
            assert!(
                matches!(&saved.notices[..], [notice] if notice.contains(cause)),
                "{:?}",
                saved.notices
            );
            assert_eq!(
                fs::read_to_string(path.with_extension(format!("kept-{copy}.toml"))).unwrap(),
                text
            );
            assert_eq!(Saved::<Progress>::open(path.clone()).endless, [7]);
        }
    }

    #[test]
    fn two_games_at_once_keep_each_others_progress() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] =
            [(); 2].map(|()| Saved::<Progress>::open(folder.path().join("progress.toml")));
        first.change(|progress| progress.add_endless(1));
        second.change(|progress| progress.add_endless(2));
        assert_eq!(second.endless, [2, 1]);
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut saved = Saved::<Progress>::open(file.path().join("progress.toml"));
        for score in [1, 2] {
            saved.change(|progress| progress.add_endless(score));
        }
        assert_eq!((saved.endless.as_slice(), saved.notices.len()), (&[2, 1][..], 1));
    }
}
