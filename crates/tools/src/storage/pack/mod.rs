//! A folder or a zip of levels and puzzles. It is a stranger's data, so it is read into memory,
//! within limits, and never unpacked.

mod archive;
mod folder;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use zuma_core::{
    formats::{Problem, TomlFormat, pack::Manifest},
    text::{printable, thousands},
};

use super::{FileError, read};

/// Of any kind, and folders too.
const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 32 << 20;
const EXTENSIONS: [&str; 2] = ["toml", "in"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub author: Option<String>,
    /// In the order that they are played in.
    pub files: Vec<PackedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedFile {
    /// Its path in the pack, with `/` between folders.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// Counts what a pack holds against the limits.
#[derive(Default)]
struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    fn take(&mut self, files: usize, bytes: u64) -> Result<(), Problem> {
        (self.files, self.bytes) = (self.files + files, self.bytes.saturating_add(bytes));
        let limit = match (self.files > MOST_FILES, self.bytes > MOST_BYTES) {
            (false, false) => return Ok(()),
            (true, _) => format!("{} files", thousands(MOST_FILES as u64)),
            (_, true) => format!("{} MiB, unpacked", MOST_BYTES >> 20),
        };
        Err(Problem::new(format!("a pack holds up to {limit}, and this has more")))
    }
}

/// Leaves out what macOS adds, and whatever else is hidden.
fn is_wanted(name: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') || part == "__MACOSX";
    !name.split('/').any(is_hidden)
        && EXTENSIONS.contains(&read::extension(Path::new(name)).as_str())
}

impl Pack {
    pub fn is_zip(path: &Path) -> bool {
        read::extension(path) == "zip" && !path.is_dir()
    }

    /// Whether a path is taken for one.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || Self::is_zip(path)
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut files = if path.is_dir() { folder::read(path)? } else { archive::read(path)? };
        let manifest =
            files.extract_if(.., |it| it.name.eq_ignore_ascii_case(Manifest::FILE)).next();
        let manifest = manifest.map(|file| Manifest::parse(&file.bytes)).transpose();
        let blame = |problem| FileError::new(&path.join(Manifest::FILE), problem);
        let Manifest { name, author, order } = manifest.map_err(blame)?.unwrap_or_default();

        files.sort_by(|a, b| {
            natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name))
        });
        let order: Vec<_> =
            order.iter().take(MOST_FILES).map(|name| name.replace('\\', "/")).collect();
        if let Some(missing) =
            order.iter().find(|&name| files.iter().all(|file| file.name != *name))
        {
            let cause = format!("`order` names {}, which is not in the pack", printable(missing));
            return Err(blame(Problem::new(cause)));
        }
        files.sort_by_cached_key(|file| {
            order.iter().position(|it| *it == file.name).unwrap_or(usize::MAX)
        });

        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let own_name = if path.is_dir() { real.file_name() } else { path.file_stem() };
        let name =
            name.unwrap_or_else(|| own_name.unwrap_or_default().to_string_lossy().into_owned());
        Ok(Self { name, author, files })
    }

    /// A zip of its files, with a manifest. The same pack always gives the same bytes.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        let order = self.files.iter().map(|file| file.name.clone()).collect();
        let manifest =
            Manifest { name: Some(self.name.clone()), author: self.author.clone(), order };
        let bytes = manifest.to_toml().map_err(Problem::new)?.into_bytes().into();
        let manifest = PackedFile { name: Manifest::FILE.to_owned(), bytes };
        archive::write([&manifest].into_iter().chain(&self.files))
    }
}
