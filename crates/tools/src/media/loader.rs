//! Reads a level together with the pictures and the music that it names.

use std::{path::Path, time::SystemTime};

use zuma_core::{
    formats::{Problem, level::LevelDocument},
    level::{Flaw, Level, Look, MediaContents, MediaFault},
};

use super::{check, contents};
use crate::storage::{FileError, MediaFolder, read};

/// Reads the level file at `path`, and its files.
pub fn read_level(path: &Path) -> Result<Level, FileError> {
    parse_level(&read::game_file(path)?, &MediaFolder::beside(path))
        .map_err(|problem| FileError::new(path, problem))
}

/// Like [`Level::parse`], and reads the level's files from `folder`. The error reports every flaw.
pub fn parse_level(bytes: &[u8], folder: &MediaFolder) -> Result<Level, Problem> {
    let document = LevelDocument::parse(bytes)?;
    let (mut level, mut flaws) = document.preview()?;
    flaws.extend(MediaLoader::default().load(folder, &mut level.look));
    document.problem_with(&flaws).map_or(Ok(level), Err)
}

/// Like [`parse_level`], but quick: it decodes nothing, and leaves out the music. A picture that
/// turns out to be faulty is not drawn.
pub fn parse_level_for_thumbnail(bytes: &[u8], folder: &MediaFolder) -> Result<Level, Problem> {
    let mut level = Level::parse(bytes)?;
    level.look.music = None;
    level.look.load_files(|file| folder.read(file).map(|bytes| contents(bytes.into())));
    Ok(level)
}

/// Loads the files of one level again and again, as an editor does, and reads only those that have
/// changed since the last time.
#[derive(Clone, Default)]
pub struct MediaLoader {
    last_loaded: Vec<(FileStamp, Result<MediaContents, MediaFault>)>,
}

/// Tells one state of one file from any other.
#[derive(Clone, Debug, PartialEq)]
struct FileStamp {
    folder: MediaFolder,
    name: String,
    size_and_time: Option<(u64, SystemTime)>,
}

impl MediaLoader {
    /// Gives each file of `look` its contents. Returns a flaw for each one that cannot be used.
    pub fn load(&mut self, folder: &MediaFolder, look: &mut Look) -> Vec<Flaw> {
        let known = std::mem::take(&mut self.last_loaded);
        look.load_files(|file| {
            let metadata = folder.metadata(file);
            let stamp = FileStamp {
                folder: folder.clone(),
                name: file.name().to_owned(),
                size_and_time: metadata.and_then(|it| Some((it.len(), it.modified().ok()?))),
            };
            let result = match known.iter().find(|(other, _)| *other == stamp) {
                Some((_, result)) if stamp.size_and_time.is_some() => result.clone(),
                _ => folder.read(file).and_then(|bytes| check(file.kind(), bytes)),
            };
            self.last_loaded.push((stamp, result.clone()));
            result
        })
    }
}

impl std::fmt::Debug for MediaLoader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.last_loaded.iter().map(|(stamp, _)| stamp)).finish()
    }
}
