//! A pack as a zip.

use std::{
    io::{Cursor, Read, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};
use zuma_core::formats::Problem;

use super::{Allowance, MOST_BYTES, PackedFile, is_wanted};
use crate::storage::{FileError, read};

pub(super) fn read(path: &Path) -> Result<Vec<PackedFile>, FileError> {
    let files = unpack(&read::bytes(path, MOST_BYTES)?);
    files.map(without_common_folder).map_err(|problem| FileError::new(path, problem))
}

fn damaged(error: impl Into<ZipError>) -> Problem {
    Problem::new(match error.into() {
        ZipError::InvalidArchive(_) => {
            "cannot read it as a zip: it is damaged, cut short or no zip".to_owned()
        }
        error => format!("cannot read it as a zip: {error}"),
    })
}

/// The sizes that the zip states are held to the limits first, and then its files to those sizes.
fn unpack(bytes: &[u8]) -> Result<Vec<PackedFile>, Problem> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut allowance, mut wanted) = (Allowance::default(), Vec::new());
    allowance.take(zip.len(), 0)?;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        allowance.take(0, entry.size())?;
        // Windows PowerShell writes backslashes, and macOS writes UTF-8 without saying so.
        let flagged = entry.name().map_err(damaged)?;
        let name = str::from_utf8(entry.name_raw()).unwrap_or(&flagged).replace('\\', "/");
        let name = name.trim_start_matches("./");
        if name.starts_with('/')
            || name.get(1..3) == Some(":/")
            || name.split('/').any(|it| it == "..")
        {
            return Err(Problem::new(format!("the path {name} leads out of the pack")));
        }
        if entry.is_file() && is_wanted(name) {
            wanted.push((index, name.to_owned(), entry.size()));
        }
    }
    let unpack_one = |(index, name, size): (usize, String, u64)| {
        let mut bytes = Vec::new();
        zip.by_index(index)
            .map_err(damaged)?
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        if bytes.len() as u64 > size {
            return Err(Problem::new(format!("{name} is larger than the zip says")));
        }
        Ok(PackedFile { name, bytes: bytes.into() })
    };
    wanted.into_iter().map(unpack_one).collect()
}

/// Compressing a folder puts everything below that folder's name.
fn without_common_folder(mut files: Vec<PackedFile>) -> Vec<PackedFile> {
    let first = files.first().map(|file| file.name.clone()).unwrap_or_default();
    let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    if let Some(common) = folders.find(|folder| files.iter().all(|it| it.name.starts_with(folder)))
    {
        files.iter_mut().for_each(|file| _ = file.name.drain(..common.len()));
    }
    files
}

pub(super) fn write<'a>(files: impl Iterator<Item = &'a PackedFile>) -> Result<Vec<u8>, Problem> {
    let (mut zip, mut allowance) = (ZipWriter::new(Cursor::new(Vec::new())), Allowance::default());
    for file in files {
        allowance.take(1, file.bytes.len() as u64)?;
        zip.start_file(&file.name, SimpleFileOptions::default()).map_err(damaged)?;
        zip.write_all(&file.bytes).map_err(damaged)?;
    }
    Ok(zip.finish().map_err(damaged)?.into_inner())
}
