//! Turns the paths on the command line into students, each with a name and a source.
//!
//! A student hands in a file, a folder or a zip. A folder or a zip may also hold a whole class.

mod files;
mod main_file;
mod names;

use std::{
    collections::HashSet,
    fmt, io,
    path::{self, Path, PathBuf},
};

use zuma_core::{formats::encoding, text::printable};

use self::files::{Entry, Unpacker};
use crate::storage::{FileError, PackError, ScratchFolder, pack::Pack, printable_path, read};

/// No source file that is larger is read.
const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// The students of one run of the judge.
pub struct Class {
    pub submissions: Vec<Submission>,
    /// Holds the unpacked archives.
    _folder: ScratchFolder,
}

/// What one student handed in.
pub struct Submission {
    pub student: String,
    /// The path as the teacher knows it, which may lead into a zip.
    pub path: PathBuf,
    pub(super) source: Result<Source, SubmissionFault>,
}

/// The files of one program, by their absolute paths.
pub(super) struct Source {
    /// The file in which the program starts.
    pub main: PathBuf,
    /// The other files of the same language, unless they are programs of their own.
    pub others: Vec<PathBuf>,
}

/// Why a submission has no one program to run.
pub(super) enum SubmissionFault {
    /// Holds the names of all its files.
    NoProgram(Vec<PathBuf>),
    SeveralPrograms(Vec<PathBuf>),
    BadArchive(PathBuf, PackError),
    TooDeep(PathBuf),
    Unreadable(FileError),
}

impl Class {
    /// Fails only if the temporary folder cannot be written.
    pub fn find(paths: &[PathBuf]) -> io::Result<Self> {
        let folder = ScratchFolder::new()?;
        let mut unpacker = Unpacker::new(folder.path());
        let mut entries = Vec::new();
        for path in paths {
            let entry = Entry { real: path::absolute(path)?, shown: path.clone() };
            let students = students_in(&entry, paths.len() == 1, &mut unpacker)?;
            entries.extend(students.unwrap_or_else(|| vec![entry]));
        }
        let entries = without_documentation(&entries);
        // Moodle may give a student several entries, which are next to each other.
        let is_one_student = |a: &Entry, b: &Entry| {
            let student = |it: &'_ Entry| names::moodle_student(&it.shown);
            a.shown.parent() == b.shown.parent() && student(a).is_some() && student(a) == student(b)
        };
        let groups = Vec::from_iter(entries.chunk_by(is_one_student));
        let students = names::distinct(&Vec::from_iter(groups.iter().map(|group| &group[0])));
        let submission = |(group, student): (&&[Entry], String)| {
            let source = source_of(group, &mut unpacker)?;
            Ok(Submission { student, path: group[0].shown.clone(), source })
        };
        let submissions = groups.iter().zip(students).map(submission).collect::<io::Result<_>>()?;
        Ok(Self { submissions, _folder: folder })
    }
}

/// The students' entries, if `entry` holds a whole class: either as Moodle names it, or, if it
/// `is_alone` on the command line, as several folders or zips that each hold a program.
fn students_in(
    entry: &Entry,
    is_alone: bool,
    unpacker: &mut Unpacker,
) -> io::Result<Option<Vec<Entry>>> {
    let is_from_moodle = |entry: &Entry| names::moodle_student(&entry.shown).is_some();
    if !Pack::is_folder_or_zip(&entry.real) || is_from_moodle(entry) {
        return Ok(None);
    }
    let mut inside = unpacker.entries_of(entry)?;
    while let [only] = &inside[..]
        && only.real.is_dir()
        && !is_from_moodle(only)
    {
        inside = unpacker.entries_of(only)?;
    }
    let is_moodle_class = inside.iter().any(is_from_moodle);
    if !is_moodle_class && !is_alone {
        return Ok(None);
    }
    let (mut students, mut folders_with_programs) = (Vec::new(), 0);
    for entry in inside {
        let files = unpacker.files_of(std::slice::from_ref(&entry))?;
        let has_program = files.is_ok_and(|files| main_file::has_program(&files));
        let is_folder_or_zip = Pack::is_folder_or_zip(&entry.real);
        folders_with_programs += usize::from(has_program && is_folder_or_zip);
        if has_program || is_folder_or_zip || is_from_moodle(&entry) {
            students.push(entry);
        }
    }
    Ok((is_moodle_class || folders_with_programs > 1).then_some(students))
}

/// Leaves out each document that is named like another entry, as `anna.pdf` is beside `anna.py`.
fn without_documentation(entries: &[Entry]) -> Vec<Entry> {
    let is_document = |it: &Entry| it.real.is_file() && main_file::may_be_documentation(&it.real);
    let stem = |entry: &Entry| entry.real.with_extension("");
    let documented: HashSet<_> = entries.iter().filter(|it| !is_document(it)).map(stem).collect();
    entries
        .iter()
        .filter(|it| !is_document(it) || !documented.contains(&stem(it)))
        .cloned()
        .collect()
}

fn source_of(
    entries: &[Entry],
    unpacker: &mut Unpacker,
) -> io::Result<Result<Source, SubmissionFault>> {
    let entries = match unpacker.renamed(entries, names::name_before_moodle)? {
        Ok(entries) => entries,
        Err(fault) => return Ok(Err(fault)),
    };
    Ok(match &entries[..] {
        [file]
            if !Pack::is_folder_or_zip(&file.real) && !main_file::cannot_be_program(&file.real) =>
        {
            Ok(Source { main: file.real.clone(), others: Vec::new() })
        }
        _ => unpacker.files_of(&entries)?.and_then(|files| main_file::choose(&files)),
    })
}

impl Source {
    /// The main file first.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.main].into_iter().chain(&self.others).map(PathBuf::as_path)
    }

    pub fn read(file: &Path) -> Result<Vec<u8>, FileError> {
        read::bytes(file, MAX_SOURCE_BYTES)
    }

    /// As much of a file's text as can be read, to search in.
    pub fn text(file: &Path) -> String {
        let bytes = Self::read(file).unwrap_or_default();
        encoding::text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl fmt::Display for SubmissionFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_LISTED: usize = 6;
        const CLASS_ADVICE: &str = "If it holds a whole class, unpack it and give the folder";
        let listed = |names: &[PathBuf]| {
            let first = names.iter().take(MAX_LISTED).map(|name| printable_path(name));
            let rest = (names.len() > MAX_LISTED).then(|| "and more".to_owned());
            Vec::from_iter(first.chain(rest)).join(", ")
        };
        match self {
            Self::NoProgram(names) if names.is_empty() => f.write_str("it is empty"),
            Self::NoProgram(names) if names.iter().any(|it| main_file::is_other_archive(it)) => {
                write!(f, "it holds only {}. Unpack that, as only zips are opened", listed(names))
            }
            Self::NoProgram(names) => write!(f, "it holds no program, only {}", listed(names)),
            Self::SeveralPrograms(names) => write!(
                f,
                "it holds {} programs, so which one counts is unclear: {}. Remove the others, or \
                 give each to the judge by itself",
                names.len(),
                listed(names)
            ),
            Self::BadArchive(name, error) => {
                write!(f, "{}: ", printable_path(name))?;
                match error {
                    PackError::TooManyFiles { limit } => {
                        write!(f, "it has over {limit} files. {CLASS_ADVICE}")
                    }
                    PackError::TooLarge { limit_mib } => {
                        write!(f, "it has over {limit_mib} MiB, packed or unpacked. {CLASS_ADVICE}")
                    }
                    PackError::PathEscapesPack { name } => {
                        write!(f, "the path {} leads out of the zip", printable(name))
                    }
                    error => f.write_str(&printable(&error.to_string())),
                }
            }
            Self::TooDeep(name) => write!(f, "{} lies in too many zips", printable_path(name)),
            Self::Unreadable(error) => error.fmt(f),
        }
    }
}
