//! What the player should be told about their files.

use std::path::PathBuf;

use crate::storage::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Settings or progress are newer, damaged or out of reach, so nothing is saved to them.
    LeftAlone(FileError),
    NotSaved(FileError),
    NotRecorded(FileError),
    /// The recording had gone or changed, and has been written again.
    Rewritten(PathBuf),

    /// A file stood where `--record` writes.
    MovedAside {
        from: PathBuf,
        to: PathBuf,
    },
    /// The score of an endless run that was given up.
    Banked(u32),
}
