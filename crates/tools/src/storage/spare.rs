//! Keeping a command's output off someone's input.

use std::{fs, path::Path};

use zuma_core::game::{Contest, Replay};

use super::{FileError, read};

/// Refuses to let an answer replace someone's input, as `zuma *.in` would.
pub fn inputs(path: &Path) -> Result<(), FileError> {
    let opening = read::opening(path).unwrap_or_default();
    let is_named_like_one = matches!(read::extension(path).as_str(), "in" | "toml" | "replay");
    if fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
        && (is_named_like_one
            || Contest::starts_like_one(&opening)
            || Replay::starts_like_one(&opening))
    {
        let cause = "it is a contest file or another input, so the answer will not replace it; \
                     to run several files, use `zuma batch`";
        return Err(FileError::because(path, cause));
    }
    Ok(())
}
