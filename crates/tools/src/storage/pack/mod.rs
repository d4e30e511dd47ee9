//! [`Pack`]: a folder or a zip of levels and puzzles. A pack is a stranger's data, so it is read
//! into memory within limits, and never unpacked onto the disk.
//!
//! Its optional manifest, `pack.toml`, gives its name, its author and the order of its files.

mod folder;
mod limits;
mod media;
mod order;
#[cfg(test)]
mod tests;
mod zip_file;

use std::{path::Path, sync::Arc};

use zuma_core::{
    formats::{Problem, TomlFormat, encoding, pack::Manifest},
    level::Level,
};

pub(crate) use self::{
    limits::SizeCounter,
    zip_file::{read_zip_bytes, unzip},
};
use super::{FileError, FileFault, MediaFolder, PackError, read, warnings};

/// The extensions of levels, the manifest and puzzles. Of a pack's other files, only those that
/// its levels name are ever read.
const EXTENSIONS: [&str; 2] = ["toml", "in"];

/// A pack's name, author and files, none of which is parsed yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub author: Option<String>,
    /// The levels and puzzles, in the order that they are played in.
    pub files: Vec<PackedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedFile {
    /// The file's path within the pack, with `/` between folders.
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// Where the pictures and the music that it names are.
    pub folder: MediaFolder,
}

impl PackedFile {
    /// The bytes to parse. Fails if there are more than a level may have.
    pub fn contents(&self) -> Result<&[u8], PackError> {
        if self.bytes.len() as u64 > Level::MAX_BYTES {
            return Err(PackError::FileTooLarge { limit_mib: Level::MAX_BYTES >> 20 });
        }
        Ok(&self.bytes)
    }
}

/// Whether a path with `/` between its folders is hidden, or one that macOS adds to a zip.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// Whether a file belongs in a [`Pack`].
fn is_wanted(name: &str) -> bool {
    !is_hidden(name) && EXTENSIONS.contains(&read::extension(Path::new(name)).as_str())
}

impl Pack {
    pub fn is_zip(path: &Path) -> bool {
        read::extension(path) == "zip" && !path.is_dir()
    }

    /// Whether `path` is a folder or a zip, and so is opened as a pack.
    pub fn is_folder_or_zip(path: &Path) -> bool {
        path.is_dir() || Self::is_zip(path)
    }

    /// Reads a folder or a zip. A name in the manifest's `order` that no file has is only a warning.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut files = if path.is_dir() { folder::read(path)? } else { zip_file::read(path)? };
        let is_manifest = |file: &mut PackedFile| file.name.eq_ignore_ascii_case(Manifest::FILE);
        let manifest_path = path.join(Manifest::FILE);
        let manifest = files.extract_if(.., is_manifest).next();
        let manifest = manifest.filter(|file| !encoding::is_blank(&file.bytes));
        let manifest = manifest.map(|file| parse_manifest(&manifest_path, &file.bytes));
        let Manifest { name, author, order, .. } = manifest.transpose()?.unwrap_or_default();
        for mismatch in order::sort(&mut files, &order) {
            warnings::add(FileError::new(&manifest_path, mismatch));
        }
        let name = name.filter(|name| !name.trim().is_empty());
        Ok(Self { name: name.unwrap_or_else(|| name_from_path(path)), author, files })
    }

    /// A zip of the files and of all that they name, with a manifest. The same pack always gives
    /// the same bytes.
    pub fn to_zip(&self) -> Result<Vec<u8>, FileFault> {
        let order = self.files.iter().map(|file| file.name.clone()).collect();
        let media = media::named_by(&self.files)?;
        let (name, author) = (Some(self.name.clone()), self.author.clone());
        let manifest = Manifest { name, author, order, has_media: !media.is_empty() };
        let manifest = manifest.to_toml().map_err(Problem::new)?;
        let files = self.files.iter().map(|file| (file.name.as_str(), &file.bytes[..]));
        let media = media.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
        let all = [(Manifest::FILE, manifest.as_bytes())].into_iter().chain(files).chain(media);
        Ok(zip_file::write(all)?)
    }
}

/// Parses a manifest. A name or an author that could not be decoded is left out, with a warning,
/// because installing the pack would write the damaged text into a new manifest.
fn parse_manifest(path: &Path, bytes: &[u8]) -> Result<Manifest, FileError> {
    let mut manifest = Manifest::parse(bytes).map_err(|problem| FileError::new(path, problem))?;
    if let Some(problem) = encoding::find_malformed(bytes) {
        warnings::add(FileError::new(path, problem));
        for text in [&mut manifest.name, &mut manifest.author] {
            text.take_if(|text| text.contains(char::REPLACEMENT_CHARACTER));
        }
    }
    Ok(manifest)
}

/// The name of a pack whose manifest gives none.
fn name_from_path(path: &Path) -> String {
    // A path such as `.` does not tell what the folder is called.
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = if path.is_dir() { real.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
