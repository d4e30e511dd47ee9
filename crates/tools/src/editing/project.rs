//! The level or puzzle that is open in the editor: its content, its undo history and its file.
//!
//! A level is an arcade level in TOML. A puzzle is a turn-based board in the programming contest's
//! input format, so its data is a [`Contest`].

use std::path::{Path, PathBuf};

use zuma_core::{
    formats::{
        Problem, encoding,
        level::{LevelData, LevelDocument},
        puzzle::PuzzleDocument,
        replay::check_contest_size,
    },
    game::Contest,
};

use super::{EditedLevel, HistoryStep, UndoGroup, history::UndoHistory};
use crate::storage::{
    FileError, FileFault, read,
    user::{back_up, backup_path, unused_path},
    warnings, write,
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
    fn of_file(path: &Path) -> Result<Self, FileError> {
        match read::extension(path).as_str() {
            "toml" => Ok(Self::Level),
            "in" | "txt" => Ok(Self::Puzzle),
            _ => Err(FileError::new(path, FileFault::NotEditable)),
        }
    }

    fn extension(self) -> &'static str {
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
    fn parse(bytes: &[u8], kind: ProjectKind) -> Result<(Self, Option<Problem>), Problem> {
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

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Level(level) => level.document.to_bytes(),
            Self::Puzzle(puzzle) => puzzle.to_bytes(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum SaveError {
    /// Another program has changed the file since it was opened or last saved.
    ChangedElsewhere,
    File(FileError),
}

#[derive(Debug)]
pub struct Project {
    /// `None` until a new project is first saved.
    path: Option<PathBuf>,
    content: ProjectContent,
    /// The fault of the first line that became a comment when the file was last read.
    unreadable_line: Option<Problem>,
    history: UndoHistory,
    /// The file as it was last read or written, for noticing another program's changes.
    bytes_on_disk: Option<Vec<u8>>,
    /// The content as it was opened or last saved. Anything else is unsaved work.
    saved_bytes: Vec<u8>,
    revision: u64,
}

impl Project {
    pub fn new(kind: ProjectKind) -> Self {
        let template = match kind {
            ProjectKind::Level => NEW_LEVEL,
            ProjectKind::Puzzle => NEW_PUZZLE,
        };
        Self::parse(template.as_bytes(), kind).expect("the templates are tested")
    }

    /// Opens a file. One that is blank, or does not exist yet, starts as a new level or puzzle.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let kind = ProjectKind::of_file(path)?;
        let bytes_on_disk = path.exists().then(|| read::game_file(path)).transpose()?;
        let project = match bytes_on_disk.as_deref().filter(|bytes| !encoding::is_blank(bytes)) {
            Some(bytes) => Self::parse(bytes, kind).map_err(|it| FileError::new(path, it))?,
            None => Self::new(kind),
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self { path: Some(path), bytes_on_disk, ..project })
    }

    /// Opens a copy of a file that cannot be changed, such as one in a zip. Saving makes a new file.
    pub fn open_copy(name: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        warnings::check_encoding(name, bytes);
        Self::parse(bytes, ProjectKind::of_file(name)?).map_err(|it| FileError::new(name, it))
    }

    /// Makes autosaved work the newest change to the file at `path`, so that undo gives the file as
    /// it is now. `bytes_on_disk` is the file that the work was based on: if the file has changed
    /// since then, saving reports a conflict.
    pub(super) fn recover(
        path: Option<PathBuf>,
        kind: ProjectKind,
        bytes_on_disk: Option<Vec<u8>>,
        work: &[u8],
    ) -> Result<Self, Problem> {
        let opened = path.as_deref().and_then(|path| Self::open(path).ok());
        let mut project = Self { path, bytes_on_disk, ..opened.unwrap_or_else(|| Self::new(kind)) };
        let (content, unreadable_line) = ProjectContent::parse(work, kind)?;
        project.unreadable_line = unreadable_line;
        project.set_content(content, None);
        Ok(project)
    }

    fn parse(bytes: &[u8], kind: ProjectKind) -> Result<Self, Problem> {
        let (content, unreadable_line) = ProjectContent::parse(bytes, kind)?;
        Ok(Self {
            path: None,
            history: UndoHistory::new(content.bytes().to_vec()),
            saved_bytes: content.bytes().to_vec(),
            content,
            unreadable_line,
            bytes_on_disk: None,
            revision: 0,
        })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn content(&self) -> &ProjectContent {
        &self.content
    }

    pub fn kind(&self) -> ProjectKind {
        match self.content {
            ProjectContent::Level(_) => ProjectKind::Level,
            ProjectContent::Puzzle(_) => ProjectKind::Puzzle,
        }
    }

    pub fn level(&self) -> Option<&EditedLevel> {
        match &self.content {
            ProjectContent::Level(level) => Some(level),
            ProjectContent::Puzzle(_) => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Contest> {
        match &self.content {
            ProjectContent::Level(_) => None,
            ProjectContent::Puzzle(puzzle) => Some(&puzzle.contest),
        }
    }

    pub fn name(&self) -> &str {
        match &self.content {
            ProjectContent::Level(level) => &level.data.name,
            ProjectContent::Puzzle(puzzle) => {
                puzzle.contest.name_and_lesson().0.unwrap_or_default()
            }
        }
    }

    /// What saving would write.
    pub fn bytes(&self) -> &[u8] {
        self.content.bytes()
    }

    pub(super) fn bytes_on_disk(&self) -> Option<&[u8]> {
        self.bytes_on_disk.as_deref()
    }

    /// The fault of the first line that became a comment when the file was last read.
    pub fn unreadable_line(&self) -> Option<&Problem> {
        self.unreadable_line.as_ref()
    }

    /// A number that rises with every change, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.bytes() != self.saved_bytes
    }

    /// Changes a level's file to hold `data`. Does nothing to a puzzle.
    pub fn set_level_data(
        &mut self,
        data: &LevelData,
        group: Option<UndoGroup>,
    ) -> Result<(), Problem> {
        if let Some(level) = self.level()
            && level.data != *data
        {
            self.set_content(ProjectContent::Level(Box::new(level.with_data(data)?)), group);
        }
        Ok(())
    }

    /// Changes a puzzle's file to hold `contest`. Does nothing to a level. A board that is too
    /// short for the balls and one more cell, the pit where they would lose the game, is made
    /// longer.
    pub fn set_puzzle(
        &mut self,
        mut contest: Contest,
        group: Option<UndoGroup>,
    ) -> Result<(), Problem> {
        contest.length = contest.length.max(contest.balls.len() as u32 + 1);
        if let ProjectContent::Puzzle(puzzle) = &self.content
            && puzzle.contest != contest
        {
            check_contest_size(&contest)?;
            self.set_content(ProjectContent::Puzzle(puzzle.with(&contest)?), group);
        }
        Ok(())
    }

    fn set_content(&mut self, content: ProjectContent, group: Option<UndoGroup>) {
        if content.bytes() != self.bytes() {
            self.history.push(content.bytes().to_vec(), group);
            self.content = content;
            self.revision += 1;
        }
    }

    /// Makes the next change a separate undo step, even if it has the same group as the last one.
    pub fn close_undo_group(&mut self) {
        self.history.close_group();
    }

    pub fn can_step_history(&self, step: HistoryStep) -> bool {
        self.history.can_step(step)
    }

    pub fn step_history(&mut self, step: HistoryStep) {
        let kind = self.kind();
        // Parsing does not fail, because every state in the history has been parsed before.
        if let Some(bytes) = self.history.step(step)
            && let Ok((content, _)) = ProjectContent::parse(bytes, kind)
        {
            self.content = content;
            self.revision += 1;
        }
    }

    /// Whether saving would overwrite something that the editor has not seen. That includes a file
    /// that can no longer be read, but not one that has been deleted.
    pub fn is_changed_elsewhere(&self) -> bool {
        let Some(path) = self.path().filter(|path| path.exists()) else { return false };
        let Some(known) = self.bytes_on_disk() else { return true };
        // A longer file has changed, so there is no need to read more than this.
        !read::bytes(path, known.len() as u64).is_ok_and(|bytes| bytes == known)
    }

    /// Loads the file again, as a change that can be undone. Unsaved work is first written beside
    /// the file as `NAME.kept-N.EXT`, and that path is returned.
    pub fn reload(&mut self) -> Result<Option<PathBuf>, FileError> {
        let Some(path) = self.path() else { return Ok(None) };
        let bytes = read::game_file(path)?;
        let (content, unreadable_line) =
            ProjectContent::parse(&bytes, self.kind()).map_err(|it| FileError::new(path, it))?;
        let own_version = self.is_unsaved().then(|| backup_path(path));
        if let Some(own_version) = &own_version {
            write::save_edited(own_version, self.bytes())?;
        }
        self.saved_bytes = content.bytes().to_vec();
        self.bytes_on_disk = Some(bytes);
        self.unreadable_line = unreadable_line;
        self.set_content(content, None);
        Ok(own_version)
    }

    /// The project's file, or if it has none yet, a free name in `default_folder`.
    pub fn save_path(&self, default_folder: &Path) -> PathBuf {
        let new_path = || unused_path(default_folder, self.name(), self.kind().extension());
        self.path.clone().unwrap_or_else(new_path)
    }

    /// Writes to [`save_path`](Self::save_path), and returns that path.
    pub fn save(&mut self, default_folder: &Path) -> Result<PathBuf, SaveError> {
        if self.is_changed_elsewhere() {
            return Err(SaveError::ChangedElsewhere);
        }
        let path = self.save_path(default_folder);
        self.write(&path).map_err(SaveError::File)?;
        Ok(path)
    }

    /// Saves over a change that was made elsewhere. The other version is kept beside the file as
    /// `NAME.kept-N.EXT`, and that path is returned.
    pub fn overwrite(&mut self) -> Result<Option<PathBuf>, FileError> {
        let Some(path) = self.path.clone() else { return Ok(None) };
        let other_version = back_up(&path)?;
        self.write(&path)?;
        Ok(other_version)
    }

    fn write(&mut self, path: &Path) -> Result<(), FileError> {
        write::make_folder_for(path)?;
        write::save_edited(path, self.bytes())?;
        self.path = Some(path.to_owned());
        self.saved_bytes = self.bytes().to_vec();
        self.bytes_on_disk = Some(self.saved_bytes.clone());
        self.close_undo_group();
        Ok(())
    }
}
