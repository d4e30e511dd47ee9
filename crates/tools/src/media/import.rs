//! Copies pictures and music into a level's folder, for the editor. No file is ever replaced.

use std::{io, path::Path};

use zuma_core::level::{Look, MediaFault, MediaFile, MediaKind};

use super::check;
use crate::storage::{
    FileError, FileOperation, MediaFolder, max_media_bytes, read,
    user::{slug, unused_path},
    write,
};

/// Checks the file at `source`, and returns the name by which a level in `level_folder` finds it.
/// It is copied there, unless the folder has it already.
pub fn import(source: &Path, level_folder: &Path) -> Result<String, FileError> {
    let file_name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let refuse = |fault: MediaFault| FileError::new(source, fault);
    let kind = MediaKind::of(&file_name(source))
        .ok_or_else(|| refuse(MediaFault::WrongFormat(MediaKind::Picture)))?;
    let contents = check(kind, read::bytes(source, max_media_bytes(kind))?).map_err(refuse)?;

    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let extension = read::extension(source);
    let folder = MediaFolder::Disk(level_folder.to_owned());
    let is_there = |name: &String| {
        let bytes = MediaFile::new(name, kind).and_then(|file| folder.read(&file));
        bytes.is_ok_and(|bytes| *bytes == *contents.bytes)
    };
    let likely_names = [file_name(source), format!("{}.{extension}", slug(&stem))];
    if let Some(name) = likely_names.into_iter().find(is_there) {
        return Ok(name);
    }
    let copy = unused_path(level_folder, &stem, &extension);
    write::with_folder(&copy, &contents.bytes)?;
    Ok(file_name(&copy))
}

/// Writes the loaded files of `look` into the folder to which its level is being copied. Fails if
/// that has another file under one of their names.
pub fn copy_files(look: &Look, level_folder: &Path) -> Result<(), FileError> {
    let folder = MediaFolder::Disk(level_folder.to_owned());
    for (file, bytes) in look.files().filter_map(|file| Some((file, file.bytes()?))) {
        let path = level_folder.join(file.name());
        match folder.read(file) {
            Ok(existing) if *existing == **bytes => {}
            Err(MediaFault::Missing) => write::with_folder(&path, bytes)?,
            Err(MediaFault::Link) => return Err(FileError::new(&path, MediaFault::Link)),
            _ => {
                let error = io::ErrorKind::AlreadyExists.into();
                return Err(FileError::io(&path, FileOperation::Create, &error));
            }
        }
    }
    Ok(())
}
