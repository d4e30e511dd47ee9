//! Why a video was not made.

use std::{io, path::Path};

use serde::{Deserialize, Serialize};
use zuma_tools::storage::{FileError, FileOperation};

use super::quantities::FileSize;

#[derive(Debug)]
pub(crate) enum VideoError {
    Io(io::Error),
    TooLarge(TooLarge),
}

/// At its lowest quality the video still needs `least`. A render that the window has started prints
/// this as JSON, for the window to word in the player's language.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TooLarge {
    pub limit: FileSize,
    pub least: FileSize,
}

impl From<io::Error> for VideoError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<TooLarge> for VideoError {
    fn from(error: TooLarge) -> Self {
        Self::TooLarge(error)
    }
}

impl VideoError {
    pub fn in_file(self, out: &Path) -> FileError {
        match self {
            Self::Io(error) => FileError::io(out, FileOperation::Write, &error),
            Self::TooLarge(TooLarge { limit, least }) => FileError::in_english(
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
