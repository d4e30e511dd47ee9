//! [`FileError`]: what is wrong with a file, as data, together with the file's path.
//!
//! `Display` gives the command line's English, which is a released output. The window words the
//! same enums with Fluent, in the game's `locale/errors` module.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use zuma_core::{
    formats::Problem,
    level::MediaFault,
    text::{printable, thousands},
};

/// A path as text that is safe to print.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The operating system's message, in lower case.
pub(super) fn io_message(error: &io::Error) -> String {
    let mut message = error.to_string().to_lowercase();
    // The standard library appends the error's number, which means nothing to a player.
    message.truncate(message.find(" (os error").unwrap_or(message.len()));
    message
}

/// An error or a warning about one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// `-` stands for standard input.
    pub path: PathBuf,
    pub fault: FileFault,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    /// The file was read, and its contents do not fit its format.
    #[error(transparent)]
    Contents(#[from] Problem),
    #[error(transparent)]
    Pack(#[from] PackError),
    /// The file is a picture or a piece of music that a level cannot use.
    #[error(transparent)]
    Media(#[from] MediaFault),
    /// `message` is the operating system's, in lower case.
    #[error("cannot {operation} it: {message}")]
    Io { operation: FileOperation, kind: io::ErrorKind, message: String },
    #[error("it is larger than the limit of {limit_mib} MiB")]
    TooLarge { limit_mib: u64 },
    /// Saving would put U+FFFD in the place of bytes that could not be decoded.
    #[error(
        "it is not valid UTF-8 or UTF-16, and saving would lose the characters that cannot be \
         read: save it as UTF-8 in a text editor first"
    )]
    WouldDamageText,
    #[error("the editor opens a level (.toml) or a puzzle (.in)")]
    NotEditable,
    #[error("cannot lock it")]
    Locked,
}

/// What was being done to a file when the operating system refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileOperation {
    Read,
    Write,
    Create,
    Move,
    Delete,
}

/// What is wrong with a pack of levels, or with one file in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("it holds no level (.toml) and no puzzle (.in)")]
    Empty,
    #[error("a pack holds up to {} files, and this has more", thousands(*limit as u64))]
    TooManyFiles { limit: usize },
    #[error("a pack holds up to {limit_mib} MiB, unpacked, and this has more")]
    TooLarge { limit_mib: u64 },
    #[error("a file of a pack may have up to {limit_mib} MiB")]
    FileTooLarge { limit_mib: u64 },
    #[error("cannot read it as a zip: it is damaged, cut short or no zip")]
    DamagedZip,
    /// For example, the zip needs a password. Holds the `zip` crate's message.
    #[error("cannot read it as a zip: {0}")]
    UnreadableZip(String),
    #[error("the path {name} leads out of the pack")]
    PathEscapesPack { name: String },
    #[error("{name} is larger than the zip says")]
    WrongSize { name: String },
    /// A picture or a piece of music that one of the levels names cannot be packed.
    #[error("{name}: {fault}")]
    Media { name: String, fault: MediaFault },
    #[error("its levels name two different files {name}: rename one")]
    MediaNameClash { name: String },
    /// The next three are warnings: the manifest's `order` has a `name` that no file has.
    #[error("`order` names {name}, which is not in the pack")]
    OrderNamesMissingFile { name: String },
    #[error("`order` names {name}, but the file is {file}: upper and lower case must match")]
    OrderDiffersInCase { name: String, file: String },
    #[error(
        "`order` names {name}, but the file is {file}: the accented letters differ, as they do in \
         a zip whose names are not UTF-8"
    )]
    OrderDiffersInAccents { name: String, file: String },
}

impl FileError {
    pub fn new(path: &Path, fault: impl Into<FileFault>) -> Self {
        Self { path: path.to_owned(), fault: fault.into() }
    }

    /// An error with a finished English sentence. Use it only where the window cannot show it.
    pub fn in_english(path: &Path, sentence: impl fmt::Display) -> Self {
        Self::new(path, Problem::new(sentence.to_string()))
    }

    pub fn io(path: &Path, operation: FileOperation, error: &io::Error) -> Self {
        let message = io_message(error);
        Self::new(path, FileFault::Io { operation, kind: error.kind(), message })
    }

    /// The file's name as a message gives it.
    pub fn file_label(&self) -> String {
        if self.path == Path::new("-") {
            "standard input".to_owned()
        } else {
            printable_path(&self.path)
        }
    }

    /// A message for a terminal, which quotes the line at fault if there is one.
    pub fn report(&self) -> String {
        match &self.fault {
            FileFault::Contents(problem) => problem.report(&self.file_label()),
            _ => format!("error: {self}"),
        }
    }
}

impl FileFault {
    /// The fault in English, without its place, and safe to print.
    pub fn message(&self) -> String {
        match self {
            Self::Contents(problem) => problem.message(),
            other => printable(&other.to_string()),
        }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        if let Self::Contents(problem) = self { problem.line() } else { None }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file_label(), printable(&self.fault.to_string()))
    }
}

impl std::error::Error for FileError {}

impl fmt::Display for FileOperation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::Create => "create",
            Self::Move => "move",
            Self::Delete => "delete",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_has_no_error_number_and_no_control_character() {
        let missing = std::fs::File::open("no such file").unwrap_err();
        let error = FileError::io(Path::new("-"), FileOperation::Read, &missing).to_string();
        assert!(error.starts_with("standard input: cannot read it: "), "{error}");
        assert!(!error.contains("os error"), "{error}");

        let fault = PackError::PathEscapesPack { name: "../\x1b".to_owned() };
        assert_eq!(
            FileError::new(Path::new("\x1b.zip"), fault).report(),
            r"error: \u{1b}.zip: the path ../\u{1b} leads out of the pack"
        );
    }
}
