//! Why a video was not made.

use std::{io, path::Path};

use zuma_tools::storage::{FileError, FileOperation};

use super::quantities::FileSize;

#[derive(Debug)]
pub(super) enum VideoError {
    Io(io::Error),
    /// At its lowest quality the video still needs `least`.
    TooLarge {
        limit: FileSize,
        least: FileSize,
    },
}

impl From<io::Error> for VideoError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl VideoError {
    pub fn in_file(self, out: &Path) -> FileError {
        match self {
            Self::Io(error) => FileError::io(out, FileOperation::Write, &error),
            Self::TooLarge { limit, least } => FileError::in_english(
                out,
                format!(
                    "it does not fit in {} MB: at the lowest quality it needs {least}, so make it \
                     shorter or allow more",
                    limit.as_megabytes()
                ),
            ),
        }
    }
}
