//! [`Notice`]: something that happened to the player's files in the background, to show as a toast.

use std::path::PathBuf;

use crate::storage::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The settings, progress or awards file is from a newer release, damaged or unreadable, so
    /// nothing is saved to it.
    Unreadable(FileError),
    /// The settings, the progress or a best game could not be written.
    NotSaved(FileError),
    /// The recording of the current game could not be written.
    NotRecorded(FileError),
    /// The recording of the current game was deleted or changed, and has been written again.
    Rewritten(PathBuf),
    /// Another file was at the path that `--record` names, and is kept under a new name.
    MovedAside { from: PathBuf, to: PathBuf },
    /// A new endless run has replaced an unfinished one, whose score now counts.
    EndlessScoreCounted(u32),
}
