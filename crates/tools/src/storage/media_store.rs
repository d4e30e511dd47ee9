//! [`MediaStore`]: copies of the pictures and the music of recorded games, named by their hashes.
//! A replay holds only the hashes, and its level may be changed, moved or deleted later.

use std::{
    cmp::Reverse,
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

use zuma_core::level::{Look, MediaFile};

use super::{FileError, MediaFolder, read, write};

const FOLDER: &str = "media";

pub struct MediaStore(PathBuf);

impl MediaStore {
    /// The store that serves the replays in `folder`, or the player's if that is the data folder.
    pub fn within(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    /// The copy of `file`, as a path from the folder that the store is within.
    fn copy_of(file: &MediaFile) -> Option<MediaFile> {
        let extension = read::extension(Path::new(file.name()));
        MediaFile::new(&format!("{FOLDER}/{}.{extension}", file.hash()?), file.kind()).ok()
    }

    /// Stores each file of `look` that has been read.
    pub fn add(&self, look: &Look) -> Result<(), FileError> {
        for (copy, bytes) in look.files().filter_map(|it| Self::copy_of(it).zip(it.bytes())) {
            let path = self.0.join(copy.name());
            // A copy's time is that of its last use, for `prune`.
            let existing = File::options().write(true).open(&path);
            if existing.and_then(|file| file.set_modified(SystemTime::now())).is_err() {
                write::with_folder(&path, bytes)?;
            }
        }
        Ok(())
    }

    /// The bytes that are stored under the hash of `file`, unchecked.
    pub fn read(&self, file: &MediaFile) -> Option<Vec<u8>> {
        MediaFolder::Disk(self.0.clone()).read(&Self::copy_of(file)?).ok()
    }

    /// Deletes the copies that were used longest ago, until the rest have at most `max_bytes`.
    pub fn prune(&self, max_bytes: u64) {
        let entries = fs::read_dir(self.0.join(FOLDER)).into_iter().flatten().flatten();
        let mut copies: Vec<_> =
            entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
        copies.sort_by_key(|(_, metadata)| Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (path, metadata) in copies {
            total += metadata.len();
            if total > max_bytes {
                // A file that cannot be deleted does no harm.
                _ = fs::remove_file(path);
            }
        }
    }
}
