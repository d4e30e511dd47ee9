//! What a project holds: a level or a puzzle, parsed from its file's bytes.

use std::path::Path;

use zuma_core::formats::{
    Problem,
    level::{LevelData, LevelDocument},
    puzzle::PuzzleDocument,
    replay::check_contest_size,
};

use crate::{
    editing::{EditPuzzle, EditedLevel},
    storage::{FileError, FileFault, read},
};

const NEW_LEVEL: &str = r#"version = 2
name = "My level"
theme = "jungle"
shooter = [800, 450]
colours = 4
tempo = 1.6
track = []
"#;
const NEW_PUZZLE: &str = "My puzzle\n18 7 3\nAABBCCA\nC\nB\nA\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectKind {
    Level,
    Puzzle,
}

impl ProjectKind {
    pub(super) fn of_file(path: &Path) -> Result<Self, FileError> {
        match read::extension(path).as_str() {
            "toml" => Ok(Self::Level),
            "in" | "txt" => Ok(Self::Puzzle),
            _ => Err(FileError::new(path, FileFault::NotEditable)),
        }
    }

    /// The text of a new file.
    pub(super) fn template(self) -> &'static str {
        match self {
            Self::Level => NEW_LEVEL,
            Self::Puzzle => NEW_PUZZLE,
        }
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Level => "toml",
            Self::Puzzle => "in",
        }
    }
}

#[derive(Clone, Debug)]
pub enum ProjectContent {
    Level(Box<EditedLevel>),
    Puzzle(PuzzleDocument),
}

impl ProjectContent {
    /// A level's unreadable lines become comments. The first one's fault is then returned too.
    pub(super) fn parse(
        bytes: &[u8],
        kind: ProjectKind,
    ) -> Result<(Self, Option<Problem>), Problem> {
        match kind {
            ProjectKind::Level => {
                let (document, unreadable_line) = LevelDocument::salvage(bytes)?;
                Ok((Self::Level(Box::new(EditedLevel::new(document)?)), unreadable_line))
            }
            ProjectKind::Puzzle => {
                let document = PuzzleDocument::parse(bytes)?;
                check_contest_size(&document.contest)?;
                Ok((Self::Puzzle(document), None))
            }
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Level(level) => level.document.to_bytes(),
            Self::Puzzle(puzzle) => puzzle.to_bytes(),
        }
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Level(level) => &level.data.name,
            Self::Puzzle(puzzle) => puzzle.contest.name_and_lesson().0.unwrap_or_default(),
        }
    }

    pub(super) fn renamed(&self, name: &str) -> Result<Self, Problem> {
        match self {
            _ if name == self.name() => Ok(self.clone()),
            Self::Level(_) => self.with_level_data(|data| data.name = name.to_owned()),
            Self::Puzzle(puzzle) => {
                let mut contest = puzzle.contest.clone();
                contest.set_name(name);
                Ok(Self::Puzzle(puzzle.with(&contest)?))
            }
        }
    }

    /// A level with `change` made to its data, or a puzzle as it is.
    pub(super) fn with_level_data(
        &self,
        change: impl FnOnce(&mut LevelData),
    ) -> Result<Self, Problem> {
        let Self::Level(level) = self else { return Ok(self.clone()) };
        let mut data = level.data.clone();
        change(&mut data);
        Ok(if data == level.data {
            self.clone()
        } else {
            Self::Level(level.with_data(&data)?.into())
        })
    }
}
