//! The level or puzzle that is open in the editor: its content, its undo history and its file.
//!
//! A level is an arcade level in TOML. A puzzle is a turn-based board in the programming contest's
//! input format, so its data is a [`Contest`].

mod content;
mod copies;
mod deleted;
mod media;
mod names;

use std::path::{Path, PathBuf};

use zuma_core::{
    formats::{Problem, encoding, level::LevelData, replay::check_contest_size},
    game::Contest,
    level::Flaw,
};

pub use self::{
    content::{ProjectContent, ProjectKind},
    deleted::{delete_file, deleted_files, restore_file},
    names::MAX_NAME_CHARACTERS,
};
use super::{EditedLevel, HistoryStep, UndoGroup, history::UndoHistory};
use crate::media::MediaLoader;
use crate::storage::{
    FileError, read,
    user::{back_up, backup_path, unused_path},
    write,
};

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
    /// Where a project that has no file keeps its pictures and music.
    home: PathBuf,
    content: ProjectContent,
    media_loader: MediaLoader,
    /// Those of the level's flaws that come from its pictures and music.
    media_flaws: Vec<Flaw>,
    /// The fault of the first line that became a comment when the file was last read.
    unreadable_line: Option<Problem>,
    history: UndoHistory,
    /// The file as it was last read or written, for noticing another program's changes.
    bytes_on_disk: Option<Vec<u8>>,
    /// The content as it was opened or last saved. Anything else is unsaved work.
    saved_bytes: Vec<u8>,
    /// The name that the level or puzzle has in its file. `None` while there is no such file.
    saved_name: Option<String>,
    revision: u64,
}

impl Project {
    pub fn new(kind: ProjectKind) -> Self {
        Self::parse(kind.template().as_bytes(), kind).expect("the templates are tested")
    }

    /// Opens a file. One that is blank, or does not exist yet, starts as a new level or puzzle.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let kind = ProjectKind::of_file(path)?;
        let bytes_on_disk = path.exists().then(|| read::game_file(path)).transpose()?;
        let project = match bytes_on_disk.as_deref().filter(|bytes| !encoding::is_blank(bytes)) {
            Some(bytes) => {
                let project = Self::parse(bytes, kind).map_err(|it| FileError::new(path, it))?;
                Self { saved_name: Some(project.name().to_owned()), ..project }
            }
            None => Self::new(kind),
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let mut project = Self { path: Some(path), bytes_on_disk, ..project };
        project.reload_media();
        Ok(project)
    }

    /// Tells a project the folder of the player's own levels. One that has no file yet keeps its
    /// pictures and music there, and gets a name that no other there has.
    pub fn with_home(self, home: &Path) -> Self {
        let mut project = Self { home: home.to_owned(), ..self.made_distinct(home) };
        project.reload_media();
        project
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
            home: PathBuf::new(),
            media_loader: MediaLoader::default(),
            media_flaws: Vec::new(),
            history: UndoHistory::new(content.bytes().to_vec()),
            saved_bytes: content.bytes().to_vec(),
            content,
            unreadable_line,
            bytes_on_disk: None,
            saved_name: None,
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
        self.content.name()
    }

    /// The name in the project's file, if the project has been renamed since. Saving would then
    /// replace a level that the player may think of as another one.
    pub fn former_name(&self) -> Option<&str> {
        self.saved_name.as_deref().filter(|&name| name != self.name() && self.has_file())
    }

    pub fn has_file(&self) -> bool {
        self.path().is_some_and(Path::is_file)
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

    /// A number that rises with every change, undo and redo, and when a picture or music changes.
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
            self.replace_content(content);
        }
    }

    /// Makes freshly parsed content the project's, without a step in the history.
    fn replace_content(&mut self, content: ProjectContent) {
        self.content = self.with_media(content);
        self.revision += 1;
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
            self.replace_content(content);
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
        self.saved_name = Some(content.name().to_owned());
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
        self.mark_saved(path);
        Ok(())
    }

    fn mark_saved(&mut self, path: &Path) {
        self.path = Some(path.to_owned());
        self.saved_bytes = self.bytes().to_vec();
        self.saved_name = Some(self.name().to_owned());
        self.bytes_on_disk = Some(self.saved_bytes.clone());
        self.close_undo_group();
    }
}
