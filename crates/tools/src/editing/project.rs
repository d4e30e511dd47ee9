//! The file that is being edited: its changes, and saving it.

use std::path::{Path, PathBuf};

use crate::storage::{
    FileError,
    read::{self, Kind},
    user::{free_name, keep_aside},
    write,
};
use zuma_core::{
    formats::{
        Problem,
        level::{LevelData, LevelDocument},
        puzzle::PuzzleDocument,
        replay::check_contest,
    },
    game::Contest,
};

use super::{design::Design, history::History};

const NEW_LEVEL: &str = "version = 2\nname = \"My level\"\ntheme = \"jungle\"\nshooter = [800, 450]\ncolours = 4\ntempo = 1.6\ntrack = []\n";
const NEW_PUZZLE: &str = "My puzzle\n18 7 3\nAABBCCA\nC\nB\nA\n";

#[derive(Clone, Debug)]
pub enum Subject {
    Level(Box<Design>),
    Puzzle(PuzzleDocument),
}

impl Subject {
    /// With the fault of a level's first line that had to become a comment.
    fn read(bytes: &[u8], is_puzzle: bool) -> Result<(Self, Option<Problem>), Problem> {
        if is_puzzle {
            let puzzle = PuzzleDocument::parse(bytes)?;
            return check_contest(&puzzle.contest).map(|()| (Self::Puzzle(puzzle), None));
        }
        let (document, fault) = LevelDocument::salvage(bytes)?;
        Ok((Self::Level(Box::new(Design::of(document)?)), fault))
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Level(design) => design.document.to_bytes(),
            Self::Puzzle(puzzle) => puzzle.to_bytes(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum SaveError {
    /// The file is no longer what was opened or last saved.
    ChangedElsewhere,
    File(FileError),
}

#[derive(Debug)]
pub struct Project {
    /// A new one gets it when it is first saved.
    pub path: Option<PathBuf>,
    pub subject: Subject,
    /// The fault of the first line that could not be read, and has become a comment.
    pub salvaged: Option<Problem>,
    history: History,
    /// The file as it was last read or written.
    pub(super) on_disk: Option<Vec<u8>>,
    /// The state that is no loss to leave.
    clean: Vec<u8>,
    revision: u64,
}

impl Project {
    pub fn new(is_puzzle: bool) -> Self {
        let template = if is_puzzle { NEW_PUZZLE } else { NEW_LEVEL };
        Self::of(template.as_bytes(), is_puzzle).expect("the templates are tested")
    }

    /// One that has no file yet.
    pub fn of(bytes: &[u8], is_puzzle: bool) -> Result<Self, Problem> {
        let (subject, salvaged) = Subject::read(bytes, is_puzzle)?;
        let clean = subject.bytes().to_vec();
        let history = History::new(clean.clone());
        Ok(Self { path: None, subject, salvaged, history, on_disk: None, clean, revision: 0 })
    }

    /// A file that does not exist yet, or is empty, is a new level or puzzle.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let is_puzzle = match (Kind::of(path), read::extension(path).as_str()) {
            (Kind::Level, _) => false,
            (_, "in" | "txt") => true,
            _ => {
                return Err(FileError::because(
                    path,
                    "the editor opens a level (.toml) or a puzzle (.in)",
                ));
            }
        };
        let on_disk = read_if_there(path)?;
        let project = match on_disk.as_deref().filter(|bytes| !bytes.trim_ascii().is_empty()) {
            Some(bytes) => {
                Self::of(bytes, is_puzzle).map_err(|problem| FileError::new(path, problem))?
            }
            None => Self::new(is_puzzle),
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self { path: Some(path), on_disk, ..project })
    }

    pub fn design(&self) -> Option<&Design> {
        if let Subject::Level(design) = &self.subject { Some(design) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Contest> {
        if let Subject::Puzzle(puzzle) = &self.subject { Some(&puzzle.contest) } else { None }
    }

    pub fn name(&self) -> &str {
        match &self.subject {
            Subject::Level(design) => &design.keys.name,
            Subject::Puzzle(puzzle) => puzzle.contest.name_and_lesson().0.unwrap_or_default(),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.history.current()
    }

    /// It rises with every change, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.bytes() != self.clean
    }

    /// Changes of one `run` are undone together.
    pub fn change_level(&mut self, run: Option<&str>, keys: &LevelData) -> Result<(), Problem> {
        if let Some(design) = self.design() {
            self.adopt(Subject::Level(Box::new(design.with(keys)?)), run);
        }
        Ok(())
    }

    pub fn change_puzzle(&mut self, run: Option<&str>, contest: &Contest) -> Result<(), Problem> {
        if let Subject::Puzzle(puzzle) = &self.subject
            && puzzle.contest != *contest
        {
            self.adopt(Subject::Puzzle(puzzle.with(contest)?), run);
        }
        Ok(())
    }

    /// Takes a whole file for its next state.
    pub fn replace(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        let (subject, salvaged) = Subject::read(bytes, self.puzzle().is_some())?;
        self.salvaged = salvaged;
        self.adopt(subject, None);
        Ok(())
    }

    fn adopt(&mut self, subject: Subject, run: Option<&str>) {
        if subject.bytes() != self.bytes() {
            self.history.push(subject.bytes().to_vec(), run);
            (self.subject, self.revision) = (subject, self.revision + 1);
        }
    }

    pub fn end_run(&mut self) {
        self.history.end_run();
    }

    pub fn can_go(&self, changes: isize) -> bool {
        self.history.peek(changes).is_some()
    }

    /// Undoes with -1 and redoes with 1.
    pub fn go(&mut self, changes: isize) {
        let state =
            self.history.peek(changes).map(|bytes| Subject::read(bytes, self.puzzle().is_some()));
        if let Some(Ok((subject, _))) = state {
            self.history.go(changes);
            (self.subject, self.revision) = (subject, self.revision + 1);
        }
    }

    /// A file that has gone is no change that saving could overwrite.
    pub fn is_changed_elsewhere(&self) -> bool {
        let found = self.path.as_deref().and_then(|path| read_if_there(path).ok()?);
        found.is_some() && found != self.on_disk
    }

    /// Takes the file as it is now, in a change that can be undone.
    pub fn reload(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.clone() else { return Ok(()) };
        let bytes = read::game(&path)?;
        self.replace(&bytes).map_err(|problem| FileError::new(&path, problem))?;
        (self.on_disk, self.clean) = (Some(bytes), self.bytes().to_vec());
        Ok(())
    }

    /// One without a file gets a new one in `folder`, named after it.
    pub fn save(&mut self, folder: &Path) -> Result<&Path, SaveError> {
        if self.is_changed_elsewhere() {
            return Err(SaveError::ChangedElsewhere);
        }
        let extension = if self.puzzle().is_some() { "in" } else { "toml" };
        let path = self.path.clone().unwrap_or_else(|| free_name(folder, self.name(), extension));
        self.write(path).map_err(SaveError::File)
    }

    /// Saves over a change made elsewhere, and tells where that version is kept.
    pub fn overwrite(&mut self) -> Result<Option<PathBuf>, FileError> {
        let Some(path) = self.path.clone() else { return Ok(None) };
        let aside = keep_aside(&path)?;
        self.write(path).map(|_| aside)
    }

    fn write(&mut self, path: PathBuf) -> Result<&Path, FileError> {
        write::make_folder_for(&path)?;
        write::durably(&path, self.bytes())?;
        self.clean = self.bytes().to_vec();
        self.on_disk = Some(self.clean.clone());
        self.end_run();
        Ok(self.path.insert(path))
    }
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    path.exists().then(|| read::game(path)).transpose()
}
