//! Keeps a command from writing its output over one of the user's input files.

use std::{fs, path::Path};

use zuma_core::game::{Contest, Replay};

use super::{FileError, read};

/// Fails if `output` names an existing input, as the second argument of `zuma *.in` does.
pub fn check_output_path(output: &Path) -> Result<(), FileError> {
    let has_contents = fs::metadata(output).is_ok_and(|found| found.is_file() && found.len() > 0);
    if has_contents && looks_like_input(output) {
        let cause = "it is a contest file or another input, so the answer will not replace it; \
                     to run several files, use `zuma batch`";
        return Err(FileError::in_english(output, cause));
    }
    Ok(())
}

/// Whether the extension or the first bytes are those of a contest file (the balls and shots that
/// `zuma IN OUT` answers), a level or a replay.
fn looks_like_input(path: &Path) -> bool {
    let start = read::first_bytes(path).unwrap_or_default();
    matches!(read::extension(path).as_str(), "in" | "toml" | "replay")
        || Contest::starts_like_one(&start)
        || Replay::has_signature(&start)
}
