//! Lists the files in students' folders and zips. A zip is unpacked into a temporary folder, within
//! the limits of a pack.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

use walkdir::WalkDir;

use super::SubmissionFault;
use crate::{
    batch::natural_order,
    judge::run::check_free_space,
    storage::{
        FileError, FileOperation, PackError,
        pack::{self, Pack, SizeCounter},
    },
};

/// How many zips may lie within each other in one submission.
const MAX_ZIP_DEPTH: usize = 3;
/// What compilers and editors leave beside a source, in lower case.
const GENERATED_FOLDERS: [&str; 9] = [
    "bin",
    "obj",
    "target",
    "backup",
    "venv",
    "node_modules",
    "__pycache__",
    "cmakefiles",
    "__history",
];

/// A file or a folder.
#[derive(Clone)]
pub(super) struct Entry {
    /// The absolute path on the disk.
    pub real: PathBuf,
    /// The path for messages, which may lead into a zip.
    pub shown: PathBuf,
}

/// The outer error is the teacher's trouble, such as a full disk.
type Listed<T> = io::Result<Result<T, SubmissionFault>>;

pub(super) struct Unpacker<'a> {
    folder: &'a Path,
    folder_count: usize,
}

impl<'a> Unpacker<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, folder_count: 0 }
    }

    /// What is directly in a folder or a zip, in natural order. Empty if it cannot be read.
    pub fn entries_of(&mut self, entry: &Entry) -> io::Result<Vec<Entry>> {
        let mut folder = entry.real.clone();
        if Pack::is_zip(&entry.real) {
            let Ok(unpacked) = self.unpack(entry, &mut SizeCounter::default())? else {
                return Ok(Vec::new());
            };
            folder = unpacked;
        }
        let names = folder.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
        let visible = names.filter(|name| !pack::is_hidden(&name.to_string_lossy()));
        let inside = |name| Entry { real: folder.join(&name), shown: entry.shown.join(&name) };
        let mut entries = Vec::from_iter(visible.map(inside));
        entries.sort_by(|a, b| natural_order(&a.shown, &b.shown));
        Ok(entries)
    }

    /// Every file of one student's entries and of the zips in them, shown from the entries on.
    pub fn files_of(&mut self, entries: &[Entry]) -> Listed<Vec<Entry>> {
        let (mut files, mut total) = (Vec::new(), SizeCounter::default());
        let from_entry = |entry: &Entry| {
            let name = entry.shown.file_name().filter(|_| !entry.real.is_dir());
            (Entry { real: entry.real.clone(), shown: name.unwrap_or_default().into() }, 0)
        };
        let mut waiting = Vec::from_iter(entries.iter().map(from_entry));
        while let Some((entry, depth)) = waiting.pop() {
            if entry.real.is_dir() {
                match files_below(&entry) {
                    Ok(found) => waiting.extend(found.into_iter().map(|file| (file, depth))),
                    Err(error) => return Ok(Err(SubmissionFault::Unreadable(error))),
                }
            } else if !Pack::is_zip(&entry.real) {
                files.push(entry);
            } else if depth == MAX_ZIP_DEPTH {
                return Ok(Err(SubmissionFault::TooDeep(entry.shown)));
            } else {
                match self.unpack(&entry, &mut total)? {
                    Ok(real) => waiting.push((Entry { real, ..entry }, depth + 1)),
                    Err(fault) => return Ok(Err(fault)),
                }
            }
        }
        files.sort_by(|a, b| natural_order(&a.shown, &b.shown));
        Ok(Ok(files))
    }

    /// The entries, in which each file that has a `new_name` is replaced by a copy of that name. The
    /// copies share a folder, so that a program finds its modules.
    pub fn renamed(
        &mut self,
        entries: &[Entry],
        new_name: fn(&Path) -> Option<String>,
    ) -> Listed<Vec<Entry>> {
        let (folder, mut entries) = (self.new_folder()?, entries.to_vec());
        for entry in entries.iter_mut().filter(|entry| entry.real.is_file()) {
            let Some(name) = new_name(&entry.shown) else { continue };
            let copy = Entry { real: folder.join(&name), shown: name.into() };
            if let Err(error) = fs::copy(&entry.real, &copy.real) {
                check_free_space()?;
                let error = FileError::io(&entry.shown, FileOperation::Read, &error);
                return Ok(Err(SubmissionFault::Unreadable(error)));
            }
            *entry = copy;
        }
        Ok(Ok(entries))
    }

    fn new_folder(&mut self) -> io::Result<PathBuf> {
        self.folder_count += 1;
        let folder = self.folder.join(self.folder_count.to_string());
        fs::create_dir(&folder).map(|()| folder)
    }

    /// Returns the new folder that holds the zip's files.
    fn unpack(&mut self, zip: &Entry, total: &mut SizeCounter) -> Listed<PathBuf> {
        let bad = |error| Ok(Err(SubmissionFault::BadArchive(zip.shown.clone(), error)));
        // Reading would refuse a large zip too, but without the advice for a whole class.
        let packed_bytes = zip.real.metadata().map_or(0, |found| found.len());
        if let Err(error) = SizeCounter::default().add(0, packed_bytes) {
            return bad(error);
        }
        let bytes = match pack::read_zip_bytes(&zip.real) {
            Ok(bytes) => bytes,
            Err(error) => {
                let error = FileError { path: zip.shown.clone(), ..error };
                return Ok(Err(SubmissionFault::Unreadable(error)));
            }
        };
        let files = match pack::unzip(&bytes, total, |name| !pack::is_hidden(name)) {
            Ok(files) => files,
            Err(error) => return bad(error),
        };
        let folder = self.new_folder()?;
        for (name, bytes) in files {
            // On Windows a name such as `C:file` leads elsewhere too.
            if !Path::new(&name).components().all(|part| matches!(part, Component::Normal(_))) {
                return bad(PackError::PathEscapesPack { name });
            }
            let path = folder.join(&name);
            let written = fs::create_dir_all(path.parent().unwrap_or(&folder))
                .and_then(|()| fs::write(&path, bytes));
            if let Err(error) = written {
                // With room on the disk, the name is at fault.
                check_free_space()?;
                let error = FileError::io(&zip.shown.join(name), FileOperation::Create, &error);
                return Ok(Err(SubmissionFault::Unreadable(error)));
            }
        }
        Ok(Ok(folder))
    }
}

/// The files in a folder and below it, without hidden and generated ones.
fn files_below(folder: &Entry) -> Result<Vec<Entry>, FileError> {
    let is_wanted = |found: &walkdir::DirEntry| {
        let name = found.file_name().to_string_lossy().to_lowercase();
        let is_generated = found.file_type().is_dir() && GENERATED_FOLDERS.contains(&name.as_str());
        !is_generated && !pack::is_hidden(&found.file_name().to_string_lossy())
    };
    let mut files = Vec::new();
    for found in WalkDir::new(&folder.real).min_depth(1).into_iter().filter_entry(is_wanted) {
        let real = found.map(walkdir::DirEntry::into_path).map_err(|error| {
            let path = error.path().unwrap_or(&folder.real).to_owned();
            FileError::io(&path, FileOperation::Read, &error.into())
        })?;
        if real.is_file() {
            let shown = folder.shown.join(real.strip_prefix(&folder.real).unwrap_or(&real));
            files.push(Entry { real, shown });
        }
    }
    Ok(files)
}
