//! Deletes a level or a puzzle by moving it to the folder of deleted files, and restores it.
//!
//! Each deletion gets a folder of its own there, with copies of the level's pictures and music. The
//! originals of those stay, because other levels may name them too.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Project, ProjectKind};
use crate::{
    media,
    packs::Collection,
    storage::{
        FileError, FileFault, FileOperation, PackError,
        pack::Pack,
        read,
        user::{backup_path, unused_dated_path, unused_path},
        write,
    },
};

/// Ends the name of one deletion's folder.
const FOLDER_EXTENSION: &str = "deleted";

/// The files in the folder `deleted`, the latest first. `None` if there are none.
pub fn deleted_files(deleted: &Path) -> Result<Option<Collection>, FileError> {
    match Collection::open(deleted) {
        Ok(mut collection) => {
            collection.items.reverse();
            Ok(Some(collection))
        }
        Err(error) if !deleted.exists() || error.fault == FileFault::Pack(PackError::Empty) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// Moves a file into the folder `deleted`, whether or not it can be opened.
pub fn delete_file(path: &Path, deleted: &Path) -> Result<(), FileError> {
    keep_copy(path, deleted)?;
    remove(path)
}

/// Moves a deleted file into `folder`, with a name that is free there, and returns that name.
pub fn restore_file(path: &Path, folder: &Path) -> Result<String, FileError> {
    let name = match Project::open(path) {
        Ok(mut project) => {
            let name = project.name().to_owned();
            project.save_as(folder, &name, |_| {})?;
            project.name().to_owned()
        }
        Err(_) => {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            copy(path, &unused_path(folder, &stem, &read::extension(path)))?;
            stem.into_owned()
        }
    };
    remove(path)?;
    if let Some(own_folder) = path.parent().filter(|it| read::extension(it) == FOLDER_EXTENSION)
        && Pack::read(own_folder).is_ok_and(|rest| rest.files.is_empty())
    {
        // Only copies of the pictures and the music are left, which do no harm if they stay.
        _ = fs::remove_dir_all(own_folder);
    }
    Ok(name)
}

impl Project {
    /// Moves the project's file into the folder `deleted`. Unsaved work is kept beside it there.
    pub fn delete(&self, deleted: &Path) -> Result<(), FileError> {
        let Some(path) = self.path() else { return Ok(()) };
        let kept = keep_copy(path, deleted)?;
        if self.is_unsaved() {
            let content = self.content.with_media_copied_to(kept.parent().unwrap_or(deleted))?;
            write::save_edited(&backup_path(&kept), content.bytes())?;
        }
        remove(path)
    }
}

/// Copies a file and its level's files to a new folder in `deleted`, and returns the copy's path.
fn keep_copy(path: &Path, deleted: &Path) -> Result<PathBuf, FileError> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let folder = unused_dated_path(deleted, &stem, FOLDER_EXTENSION);
    // A name such as `a.txt` or `.a.toml` would not be listed there.
    let kept = unused_path(&folder, &stem, ProjectKind::of_file(path)?.extension());
    copy(path, &kept)?;
    if let Some(level) = Project::open(path).ok().as_ref().and_then(Project::level) {
        media::copy_files(&level.baked.look, &folder)?;
    }
    Ok(kept)
}

fn copy(from: &Path, to: &Path) -> Result<(), FileError> {
    write::make_folder_for(to)?;
    fs::copy(from, to).map(drop).map_err(|error| FileError::io(from, FileOperation::Move, &error))
}

fn remove(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(|error| FileError::io(path, FileOperation::Delete, &error))
}
