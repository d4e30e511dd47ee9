//! Words the errors of reading and writing files and packs. The messages are in `errors.ftl`.

use std::io::ErrorKind;

use zuma_core::text::printable;
use zuma_tools::storage::{FileError, FileFault, FileOperation, PackError};

use crate::locale::phrase::{Phrase, phrase};

impl From<&FileError> for Phrase {
    fn from(error: &FileError) -> Self {
        phrase!("error-in-file", file = error.file_label(), cause = Self::from(&error.fault))
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        Self::from(&error)
    }
}

impl From<&FileFault> for Phrase {
    fn from(fault: &FileFault) -> Self {
        match *fault {
            FileFault::Contents(ref problem) => problem.into(),
            FileFault::Pack(ref error) => error.into(),
            FileFault::Media(ref fault) => fault.into(),
            FileFault::Io { operation, kind, ref message } => {
                let reason = io_reason(operation, kind, message);
                match operation {
                    FileOperation::Read => phrase!("file-cannot-read", reason = reason),
                    FileOperation::Write => phrase!("file-cannot-write", reason = reason),
                    FileOperation::Create => phrase!("file-cannot-create", reason = reason),
                    FileOperation::Move => phrase!("file-cannot-move", reason = reason),
                    FileOperation::Delete => phrase!("file-cannot-delete", reason = reason),
                }
            }
            FileFault::TooLarge { limit_mib } => phrase!("file-too-large", limit = limit_mib),
            FileFault::WouldDamageText => phrase!("file-would-damage-text"),
            FileFault::NotEditable => phrase!("file-not-editable"),
            FileFault::Locked => phrase!("file-locked"),
        }
    }
}

/// The common reasons are translated. A rare one keeps the operating system's own `message`.
fn io_reason(operation: FileOperation, kind: ErrorKind, message: &str) -> Phrase {
    match kind {
        ErrorKind::NotFound if operation == FileOperation::Write => phrase!("io-no-folder"),
        ErrorKind::NotFound => phrase!("io-not-found"),
        ErrorKind::PermissionDenied => phrase!("io-permission-denied"),
        ErrorKind::ReadOnlyFilesystem => phrase!("io-read-only"),
        ErrorKind::IsADirectory => phrase!("io-is-a-folder"),
        ErrorKind::NotADirectory => phrase!("io-not-a-folder"),
        ErrorKind::AlreadyExists => phrase!("io-already-exists"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("io-disk-full"),
        ErrorKind::InvalidFilename => phrase!("io-invalid-name"),
        _ => Phrase::Verbatim(printable(message)),
    }
}

impl From<&PackError> for Phrase {
    fn from(error: &PackError) -> Self {
        use PackError::*;
        let quoted = Self::quoted;
        match error {
            Empty => phrase!("pack-empty"),
            &TooManyFiles { limit } => phrase!("pack-too-many-files", limit = limit),
            &TooLarge { limit_mib } => phrase!("pack-too-large", limit = limit_mib),
            &FileTooLarge { limit_mib } => phrase!("pack-file-too-large", limit = limit_mib),
            DamagedZip => phrase!("pack-damaged-zip"),
            UnreadableZip(detail) => phrase!("pack-unreadable-zip", detail = quoted(detail)),
            PathEscapesPack { name } => phrase!("pack-path-leads-out", name = quoted(name)),
            WrongSize { name } => phrase!("pack-wrong-size", name = quoted(name)),
            Media { name, fault } => {
                phrase!("error-in-file", file = quoted(name), cause = Self::from(fault))
            }
            MediaNameClash { name } => phrase!("pack-media-name-clash", name = quoted(name)),
            OrderNamesMissingFile { name } => phrase!("pack-order-missing", name = quoted(name)),
            OrderDiffersInCase { name, file } => {
                phrase!("pack-order-case", name = quoted(name), file = quoted(file))
            }
            OrderDiffersInAccents { name, file } => {
                phrase!("pack-order-accents", name = quoted(name), file = quoted(file))
            }
        }
    }
}
