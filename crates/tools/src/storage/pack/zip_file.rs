//! Reads and writes a pack (a collection of level and puzzle files) as a zip, in memory.

use std::{
    io::{Cursor, Read, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use super::{
    PackedFile, is_wanted,
    limits::{MAX_BYTES, SizeCounter},
    media::folder_of,
};
use crate::storage::{FileError, MediaFolder, PackError, media_folder::entry_name, read};

pub(super) fn read(path: &Path) -> Result<Vec<PackedFile>, FileError> {
    let files = unzip(&read_zip_bytes(path)?, &mut SizeCounter::default(), is_wanted);
    let packed = |(name, bytes): (String, Vec<u8>)| {
        let folder = MediaFolder::Zip { zip: path.to_owned(), prefix: folder_of(&name).to_owned() };
        PackedFile { name, bytes: bytes.into(), folder }
    };
    let files = files.map_err(|error| FileError::new(path, error))?;
    Ok(without_common_folder(files.into_iter().map(packed).collect()))
}

pub(crate) fn read_zip_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read::bytes(path, MAX_BYTES)
}

fn zip_error(error: impl Into<ZipError>) -> PackError {
    match error.into() {
        ZipError::InvalidArchive(_) => PackError::DamagedZip,
        error => PackError::UnreadableZip(error.to_string()),
    }
}

/// The name and the bytes of each wanted file. Adds the sizes that the zip states to `total`, and
/// only if that stays within the limits unpacks each file, up to its stated size.
pub(crate) fn unzip(
    bytes: &[u8],
    total: &mut SizeCounter,
    is_wanted: fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, PackError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(zip_error)?;
    let mut wanted = Vec::new();
    total.add(zip.len(), 0)?;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(zip_error)?;
        total.add(0, entry.size())?;
        let name = entry_name(&entry).map_err(zip_error)?;
        if escapes_pack(&name) {
            return Err(PackError::PathEscapesPack { name });
        }
        if entry.is_file() && is_wanted(&name) {
            wanted.push((index, name, entry.size()));
        }
    }
    let unpack_one = |(index, name, size): (usize, String, u64)| {
        let mut bytes = Vec::new();
        let entry = zip.by_index(index).map_err(zip_error)?;
        entry.take(size + 1).read_to_end(&mut bytes).map_err(zip_error)?;
        if bytes.len() as u64 > size {
            return Err(PackError::WrongSize { name });
        }
        Ok((name, bytes))
    };
    wanted.into_iter().map(unpack_one).collect()
}

/// Whether a path in a zip is absolute, starts with a drive letter, or has a `..` in it.
fn escapes_pack(name: &str) -> bool {
    name.starts_with('/') || name.get(1..3) == Some(":/") || name.split('/').any(|it| it == "..")
}

/// Removes the folder that all the names start with, as they do when a folder was compressed.
fn without_common_folder(mut files: Vec<PackedFile>) -> Vec<PackedFile> {
    let first = files.first().map(|file| file.name.clone()).unwrap_or_default();
    let mut deepest_first = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    let common = deepest_first.find(|folder| files.iter().all(|it| it.name.starts_with(folder)));
    for file in &mut files {
        file.name.drain(..common.map_or(0, str::len));
    }
    files
}

/// Each file is its path within the zip, and its bytes.
pub(super) fn write<'a>(
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Result<Vec<u8>, PackError> {
    let (mut zip, mut total) = (ZipWriter::new(Cursor::new(Vec::new())), SizeCounter::default());
    for (name, bytes) in files {
        total.add(1, bytes.len() as u64)?;
        zip.start_file(name, SimpleFileOptions::default()).map_err(zip_error)?;
        zip.write_all(bytes).map_err(zip_error)?;
    }
    Ok(zip.finish().map_err(zip_error)?.into_inner())
}
