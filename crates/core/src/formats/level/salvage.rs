//! Opening a level file that cannot be read as it is.

use super::{LevelDocument, document::NEWEST};
use crate::formats::{Problem, encoding};

/// A file that needs more than this is hardly a level.
const MOST_MENDS: usize = 100;

impl LevelDocument {
    /// Turns each line that cannot be read into a comment, so that nothing is lost, and adds the
    /// keys that are required. Tells the first fault, if it had to.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, Option<Problem>), Problem> {
        let first = match Self::readable(bytes) {
            Ok(document) => return Ok((document, None)),
            Err(problem) => problem,
        };
        let mut lines: Vec<_> = encoding::text(bytes)?.lines().map(str::to_owned).collect();
        for _ in 0..MOST_MENDS {
            match Self::readable(&encoding::encode_like(bytes, &(lines.join("\n") + "\n"))) {
                Ok(document) if document.is_worth_keeping(bytes) => {
                    return Ok((document, Some(first)));
                }
                Err(problem) if mend(&mut lines, &problem).is_some() => {}
                _ => break,
            }
        }
        Err(first)
    }

    fn readable(bytes: &[u8]) -> Result<Self, Problem> {
        let document = Self::parse(bytes)?;
        document.preview().and(document.level_data()).map(|_| document)
    }

    /// Some other program's TOML would come out as nothing but comments.
    fn is_worth_keeping(&self, original: &[u8]) -> bool {
        let has_parts = |it: super::LevelData| !it.tracks.is_empty() || it.shooter.is_some();
        original.trim_ascii().is_empty() || self.level_data().is_ok_and(has_parts)
    }
}

fn mend(lines: &mut Vec<String>, problem: &Problem) -> Option<()> {
    let cause = problem.to_string();
    let required = [
        ("the version is missing", format!("version = {NEWEST}")),
        ("missing field `name`", "name = \"Untitled\"".to_owned()),
        ("missing field `track`", "track = []".to_owned()),
    ];
    if let Some((_, line)) = required.into_iter().find(|(fault, _)| cause.contains(fault)) {
        lines.insert(0, line);
    } else if cause.contains("from a newer zuma") {
        return None;
    } else {
        // A bracket that is never closed is noticed only after its line.
        let is_code = |line: &&mut String| !line.trim().is_empty() && !line.trim().starts_with('#');
        lines.iter_mut().take(problem.line()?).rfind(is_code)?.insert_str(0, "# ");
    }
    Some(())
}
