//! A project's own pictures and music, which lie in the folder of its file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use zuma_core::level::{Flaw, MediaFault, MediaKind};

use super::{Project, ProjectContent};
use crate::{
    editing::MediaSlot,
    media,
    storage::{FileError, MediaFolder},
};

impl Project {
    /// The folder that the project's file is in, or that its first save will put it in.
    fn folder(&self) -> &Path {
        self.path().and_then(Path::parent).unwrap_or(&self.home)
    }

    /// Checks the file at `source`, copies it beside the level and names it in `slot`, as a change
    /// that can be undone. Returns the copy's path. Undo leaves the copy there, for Redo.
    pub fn import(&mut self, slot: MediaSlot, source: &Path) -> Result<PathBuf, FileError> {
        if MediaKind::of(&source.to_string_lossy()) != Some(slot.kind()) {
            return Err(FileError::new(source, MediaFault::WrongFormat(slot.kind())));
        }
        let name = media::import(source, self.folder())?;
        let copy = self.folder().join(&name);
        let content = self.content.with_level_data(|data| slot.set_file(data, Some(name)));
        self.set_content(content.map_err(|problem| FileError::new(source, problem))?, None);
        Ok(copy)
    }

    /// Loads the pictures and the music again if another program has changed one of them.
    pub fn reload_media(&mut self) {
        let folder = MediaFolder::Disk(self.folder().to_owned());
        let ProjectContent::Level(level) = &self.content else { return };
        let mut look = level.baked.look.clone();
        let flaws = self.media_loader.load(&folder, &mut look);
        let is_unchanged = look == level.baked.look && flaws == self.media_flaws;
        if !is_unchanged && let Ok((content, _)) = ProjectContent::parse(self.bytes(), self.kind())
        {
            self.replace_content(content);
        }
    }

    /// Gives freshly parsed content its files from the project's folder.
    pub(super) fn with_media(&mut self, mut content: ProjectContent) -> ProjectContent {
        let folder = MediaFolder::Disk(self.folder().to_owned());
        self.media_flaws = content.load_media(&folder, &mut self.media_loader);
        content
    }
}

impl ProjectContent {
    /// Reads the files that a freshly parsed level names. Each that cannot be used adds a flaw to
    /// the level, and those flaws are returned too.
    pub(super) fn load_media(
        &mut self,
        folder: &MediaFolder,
        loader: &mut media::MediaLoader,
    ) -> Vec<Flaw> {
        let Self::Level(level) = self else { return Vec::new() };
        let flaws = loader.load(folder, &mut Arc::make_mut(&mut level.baked).look);
        level.flaws.extend_from_slice(&flaws);
        flaws
    }

    /// Copies the level's loaded files into `folder`, and returns the level that names the copies.
    pub(super) fn with_media_copied_to(&self, folder: &Path) -> Result<Self, FileError> {
        let Self::Level(level) = self else { return Ok(self.clone()) };
        let mut copies = Vec::new();
        for slot in MediaSlot::ALL {
            if let Some(file) = slot.loaded_file(&level.baked.look)
                && let Some(bytes) = file.bytes()
            {
                copies.push((slot, media::store(file.name(), file.kind(), bytes, folder)?));
            }
        }
        self.with_level_data(|data| {
            copies.into_iter().for_each(|(slot, name)| slot.set_file(data, Some(name)));
        })
        .map_err(|problem| FileError::new(folder, problem))
    }
}
