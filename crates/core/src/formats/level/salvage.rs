//! Opening a level file whose TOML cannot be read, so that the editor can still show most of it.

use super::{LevelData, LevelDocument, NEWEST_LEVEL_VERSION};
use crate::formats::{Problem, ProblemCause, TomlError, VersionError, encoding};

/// A file that needs more repairs than this is hardly a level.
const MAX_REPAIRS: usize = 100;
/// The whole file is parsed again after each repair, so a huge file gets fewer of them.
const MAX_BYTES_REPARSED: usize = 8 << 20;

impl LevelDocument {
    /// Opens a level file, repairing it if need be: each line that cannot be read becomes a comment,
    /// so that nothing is lost, and required keys are added. A repaired document comes with the
    /// file's first problem. If the file is beyond repair, that problem is the error.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, Option<Problem>), Problem> {
        let first_problem = match Self::parse_for_editing(bytes) {
            Ok((document, _)) => return Ok((document, None)),
            Err(problem) => problem,
        };
        let mut lines: Vec<_> = encoding::text(bytes)?.lines().map(str::to_owned).collect();
        let mut problem = first_problem.clone();
        for _ in 0..MAX_REPAIRS.min(MAX_BYTES_REPARSED / bytes.len().max(1)) {
            if repair(&mut lines, &problem).is_none() {
                break;
            }
            let repaired = encoding::encode_like(bytes, &(lines.join("\n") + "\n"));
            match Self::parse_for_editing(&repaired) {
                // Some other program's TOML would come out as nothing but comments.
                Ok((_, data)) if !looks_like_a_level(&data) && !bytes.trim_ascii().is_empty() => {
                    break;
                }
                Ok((document, _)) => return Ok((document, Some(first_problem))),
                Err(next_problem) => problem = next_problem,
            }
        }
        Err(first_problem)
    }

    /// Succeeds if both [`Self::preview`] and [`Self::level_data`] will, without building the
    /// level.
    fn parse_for_editing(bytes: &[u8]) -> Result<(Self, LevelData), Problem> {
        let document = Self::parse(bytes)?;
        document.check_syntax()?;
        let data = document.level_data()?;
        Ok((document, data))
    }
}

fn looks_like_a_level(data: &LevelData) -> bool {
    !data.tracks.is_empty() || data.shooter.is_some()
}

/// Changes one line, or adds one, to get rid of `problem`. `None` if nothing would help.
fn repair(lines: &mut Vec<String>, problem: &Problem) -> Option<()> {
    match problem.cause() {
        ProblemCause::Version(VersionError::Newer { .. }) => return None,
        ProblemCause::Version(VersionError::Missing { .. }) => {
            lines.insert(0, format!("version = {NEWEST_LEVEL_VERSION}"))
        }
        ProblemCause::Toml(TomlError::MissingKey(key)) if key == "name" => {
            lines.insert(0, "name = \"Untitled\"".to_owned());
        }
        ProblemCause::Toml(TomlError::MissingKey(key)) if key == "track" => {
            lines.insert(0, "track = []".to_owned());
        }
        _ => {
            // The parser notices an unclosed bracket only after its line, so the line to comment
            // out is the last one with any TOML, up to the problem's line.
            let has_toml =
                |line: &&mut String| !line.trim().is_empty() && !line.trim().starts_with('#');
            lines.iter_mut().take(problem.line()?).rfind(has_toml)?.insert_str(0, "# ");
        }
    }
    Some(())
}
