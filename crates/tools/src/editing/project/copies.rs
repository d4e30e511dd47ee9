//! Makes new files from a project: Save as, Duplicate, and the copy of a level from a zip. None of
//! them replaces a file, and each takes the level's pictures and music along.

use std::path::{Path, PathBuf};

use zuma_core::formats::level::LevelData;

use super::{Project, ProjectContent, ProjectKind, names::unused_name};
use crate::{
    media::MediaLoader,
    storage::{FileError, pack::PackedFile, user::unused_path, warnings, write},
};

impl Project {
    /// Opens a copy of a file that cannot be changed, such as one in a zip. Saving makes a new file
    /// in `home`. The level's pictures and music go there at once, where an autosave finds them.
    pub fn open_copy(file: &PackedFile, home: &Path) -> Result<Self, FileError> {
        let name = Path::new(&file.name);
        warnings::check_encoding(name, &file.bytes);
        let kind = ProjectKind::of_file(name)?;
        let parse = |bytes: &[u8]| Self::parse(bytes, kind).map_err(|it| FileError::new(name, it));
        let Self { mut content, unreadable_line, .. } = parse(&file.bytes)?;
        content.load_media(&file.folder, &mut MediaLoader::default());
        let copy = parse(content.with_media_copied_to(home)?.bytes())?;
        Ok(Self { unreadable_line, ..copy }.with_home(home))
    }

    /// Saves a new file in `folder`, and goes on with that. A `name` that is taken there gets a
    /// number. The former file stays as it is. `adjust` changes the copy of a level. Returns
    /// the new file's path.
    pub fn save_as(
        &mut self,
        folder: &Path,
        name: &str,
        adjust: impl FnOnce(&mut LevelData),
    ) -> Result<PathBuf, FileError> {
        let (path, content) = self.write_copy(folder, &unused_name(folder, name), adjust)?;
        self.path = Some(path.clone());
        self.set_content(content, None);
        self.mark_saved(&path);
        Ok(path)
    }

    /// Saves the project as it is now to a new file in `folder`, and returns that copy's name.
    pub fn duplicate(
        &self,
        folder: &Path,
        adjust: impl FnOnce(&mut LevelData),
    ) -> Result<String, FileError> {
        let (_, copy) = self.write_copy(folder, &self.name_for_copy(folder), adjust)?;
        Ok(copy.name().to_owned())
    }

    fn write_copy(
        &self,
        folder: &Path,
        name: &str,
        adjust: impl FnOnce(&mut LevelData),
    ) -> Result<(PathBuf, ProjectContent), FileError> {
        let path = unused_path(folder, name, self.kind().extension());
        let content = self.content.with_media_copied_to(folder)?.with_level_data(adjust);
        let content = content.and_then(|content| content.renamed(name));
        let content = content.map_err(|problem| FileError::new(&path, problem))?;
        write::make_folder_for(&path)?;
        write::save_edited(&path, content.bytes())?;
        Ok((path, content))
    }
}
