//! [`Collection`]: a pack or the player's own folder of levels, as the My levels menu lists it.
//!
//! A pack is a folder or a zip of levels and puzzles that players share.

use std::{
    fs,
    path::{Path, PathBuf},
};

use zuma_core::formats::fingerprint;

use super::CollectionItem;
use crate::storage::{
    FileError, PackError,
    pack::Pack,
    user::{UserFolders, slug, unused_path},
    warnings, write,
};

/// A pack whose files have been parsed far enough to list them.
#[derive(Clone, Debug)]
pub struct Collection {
    /// The zip or the folder.
    pub path: PathBuf,
    pub name: String,
    pub author: Option<String>,
    pub items: Vec<CollectionItem>,
}

impl Collection {
    /// Opens a pack that the user has named, and warns of each file in an unknown encoding.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let collection = Self::read(path)?;
        for CollectionItem { file, .. } in &collection.items {
            warnings::check_encoding(&path.join(&file.name), &file.bytes);
        }
        Ok(collection)
    }

    /// Reads a pack, which must not be empty.
    fn read(path: &Path) -> Result<Self, FileError> {
        let pack = Pack::read(path)?;
        if pack.files.is_empty() {
            return Err(FileError::new(path, PackError::Empty));
        }
        Ok(Self::new(path, pack))
    }

    fn new(path: &Path, Pack { name, author, files }: Pack) -> Self {
        let items = files.into_iter().map(CollectionItem::new).collect();
        Self { path: path.to_owned(), name, author, items }
    }

    /// The player's own folder, even if it is empty, and then the installed packs by name. Also
    /// returns an error for each one that cannot be read.
    pub fn all(folders: &UserFolders) -> (Vec<Self>, Vec<FileError>) {
        let mut errors = Vec::new();
        let own_folder = folders.levels();
        let own = if own_folder.exists() { Pack::read(&own_folder) } else { Ok(Pack::default()) };
        let own = own.map_err(|error| errors.push(error)).unwrap_or_default();

        let mut all = Vec::new();
        let entries = fs::read_dir(folders.packs()).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()).filter(|path| Pack::is_folder_or_zip(path)) {
            match Self::read(&path) {
                Ok(collection) => all.push(collection),
                Err(error) => errors.push(error),
            }
        }
        all.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.path.cmp(&b.path)));
        all.insert(0, Self::new(&own_folder, own));
        (all, errors)
    }

    fn to_zip(&self) -> Result<Vec<u8>, FileError> {
        let files = self.items.iter().map(|item| item.file.clone()).collect();
        let pack = Pack { name: self.name.clone(), author: self.author.clone(), files };
        pack.to_zip().map_err(|fault| FileError::new(&self.path, fault))
    }

    /// Copies the pack into the player's folder of packs, and returns the copy. The zip's name has a
    /// hash of its contents, so installing a pack twice makes one file.
    pub fn install(self, folders: &UserFolders) -> Result<Self, FileError> {
        if self.path.starts_with(folders.packs()) || self.path == folders.levels() {
            return Ok(self);
        }
        let zip = self.to_zip()?;
        let name = format!("{}_{:08x}.zip", slug(&self.name), fingerprint(&zip) as u32);
        let path = folders.packs().join(name);
        write::with_folder(&path, &zip)?;
        // The copy is read, so that its levels find their pictures and music in it.
        Self::read(&path)
    }

    /// Writes the pack as a new zip in `folder`, and returns its path.
    pub fn export(&self, folder: &Path) -> Result<PathBuf, FileError> {
        let path = unused_path(folder, &self.name, "zip");
        write::with_folder(&path, &self.to_zip()?)?;
        Ok(path)
    }
}
