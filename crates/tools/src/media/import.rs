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
/// The file is copied there, unless the folder has it already.
pub fn import(source: &Path, level_folder: &Path) -> Result<String, FileError> {
    let refuse = |fault: MediaFault| FileError::new(source, fault);
    let kind = MediaKind::of(&file_name(source))
        .ok_or_else(|| refuse(MediaFault::WrongFormat(MediaKind::Picture)))?;
    let contents = check(kind, read::bytes(source, max_media_bytes(kind))?).map_err(refuse)?;
    store(&file_name(source), kind, &contents.bytes, level_folder)
}

/// Writes checked bytes into `level_folder` under a free name like `name`, unless they are there
/// already under such a name. Returns that name.
pub fn store(
    name: &str,
    kind: MediaKind,
    bytes: &[u8],
    level_folder: &Path,
) -> Result<String, FileError> {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let extension = read::extension(Path::new(name));
    let folder = MediaFolder::Disk(level_folder.to_owned());
    let contents_of = |name: &str| MediaFile::new(name, kind).and_then(|file| folder.read(&file));
    let numbered = (2..).map(|copy: u32| format!("{}-{copy}.{extension}", slug(&stem)));
    let mut likely_names = [name.to_owned(), format!("{}.{extension}", slug(&stem))]
        .into_iter()
        .chain(numbered.take_while(|name| level_folder.join(name).exists()));
    if let Some(name) = likely_names.find(|name| contents_of(name).is_ok_and(|it| it == bytes)) {
        return Ok(name);
    }
    let copy = unused_path(level_folder, &stem, &extension);
    write::with_folder(&copy, bytes)?;
    Ok(file_name(&copy))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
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
