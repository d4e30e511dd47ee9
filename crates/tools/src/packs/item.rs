//! [`CollectionItem`]: one file of a pack (a shared folder or zip) or of the player's own folder.
//! It is a level for the real-time arcade game, or a turn-based puzzle.

use std::path::Path;

use zuma_core::{
    formats::{level::LevelDocument, puzzle::PuzzleDocument},
    game::{ContentHash, GameHeader, GameMode},
    level::Level,
    rules::Ruleset,
};

use super::header::solve_for_par;
use crate::{
    media,
    storage::{FileFault, pack::PackedFile, read::FileKind},
};

/// A file of a pack, with the title and the hash that were read from it.
#[derive(Clone, Debug)]
pub struct CollectionItem {
    pub file: PackedFile,
    /// The file's name, if it has no title or cannot be read.
    pub title: String,
    /// The key of the player's stars and best score. `None` if the file cannot be read.
    pub content_hash: Option<ContentHash>,
}

impl CollectionItem {
    pub fn new(file: PackedFile) -> Self {
        let (hash, title) = hash_and_title(&file).unzip();
        Self {
            content_hash: hash,
            title: title.flatten().unwrap_or_else(|| file.name.clone()),
            file,
        }
    }

    pub fn is_puzzle(&self) -> bool {
        !is_level(&self.file)
    }

    /// The level, with its pictures and music. Checking those can take a moment.
    pub fn level(&self) -> Result<Level, FileFault> {
        Ok(media::parse_level(self.file.contents()?, &self.file.folder)?)
    }

    /// What a new game of this file starts from: its setup, its title and what its score counts
    /// towards. A puzzle is first solved for its par, the fewest shots that win, which can take a
    /// few seconds.
    pub fn header(&self) -> Result<GameHeader, FileFault> {
        let bytes = self.file.contents()?;
        if self.is_puzzle() {
            let puzzle = PuzzleDocument::parse(bytes)?;
            return Ok(solve_for_par(puzzle, &self.title, Ruleset::default())?);
        }
        let header = GameHeader::for_level(self.level()?.into());
        Ok(GameHeader {
            mode_key: self.content_hash.map(|hash| GameMode::Custom(hash).into()),
            ..header
        })
    }
}

fn is_level(file: &PackedFile) -> bool {
    FileKind::of(Path::new(&file.name)) == FileKind::Level
}

/// `None` if the file cannot be read. A puzzle may have no title.
fn hash_and_title(file: &PackedFile) -> Option<(ContentHash, Option<String>)> {
    let bytes = file.contents().ok()?;
    if is_level(file) {
        let level = LevelDocument::parse(bytes).ok()?.level_data().ok()?;
        return Some((ContentHash(level.fingerprint()), Some(level.name)));
    }
    let contest = PuzzleDocument::parse(bytes).ok()?.contest;
    Some((ContentHash(contest.fingerprint()), contest.name_and_lesson().0.map(str::to_owned)))
}
