//! [`MediaFolder`]: the folder that a level is in, on the disk or inside a zip. The pictures and
//! the music that the level names are read from there, and from nowhere else.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zuma_core::level::{MediaFault, MediaFile, MediaKind};

use super::error::io_message;

const MAX_PICTURE_BYTES: u64 = 16 << 20;
const MAX_MUSIC_BYTES: u64 = 24 << 20;

/// The size of the largest file of a kind that is read.
pub fn max_media_bytes(kind: MediaKind) -> u64 {
    match kind {
        MediaKind::Picture => MAX_PICTURE_BYTES,
        MediaKind::Music => MAX_MUSIC_BYTES,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MediaFolder {
    Disk(PathBuf),
    /// `prefix` is empty, or a folder's path within the zip with a `/` at its end.
    Zip {
        zip: PathBuf,
        prefix: String,
    },
}

impl MediaFolder {
    /// The folder that the file at `path` is in.
    pub fn beside(path: &Path) -> Self {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        Self::Disk(folder.unwrap_or(Path::new(".")).to_owned())
    }

    /// A file's bytes, unchecked. No link is followed, and the size is checked before the read.
    pub fn read(&self, file: &MediaFile) -> Result<Vec<u8>, MediaFault> {
        let limit = max_media_bytes(file.kind());
        match self {
            Self::Disk(folder) => {
                let file = File::open(find_on_disk(folder, file.name())?).map_err(unreadable)?;
                read_within(&file, file.metadata().map_err(unreadable)?.len(), limit)
            }
            Self::Zip { zip, prefix } => read_from_zip(zip, &[prefix, file.name()].concat(), limit),
        }
    }

    /// The file on the disk that [`Self::read`] would open, which may be a zip.
    pub fn path_of(&self, file: &MediaFile) -> Option<PathBuf> {
        match self {
            Self::Disk(folder) => find_on_disk(folder, file.name()).ok(),
            Self::Zip { zip, .. } => Some(zip.clone()),
        }
    }

    /// The size and the times of what [`Self::read`] would read, for noticing that it has changed.
    pub fn metadata(&self, file: &MediaFile) -> Option<fs::Metadata> {
        self.path_of(file)?.metadata().ok()
    }
}

/// Windows and macOS ignore a name's case, and macOS writes an accent as a code point of its own.
/// A level that was made there must find its files everywhere.
fn is_same_name(a: &str, b: &str) -> bool {
    a.nfc().flat_map(char::to_lowercase).eq(b.nfc().flat_map(char::to_lowercase))
}

/// The path of a plain file below `folder`, with no link on the way.
fn find_on_disk(folder: &Path, name: &str) -> Result<PathBuf, MediaFault> {
    let mut path = folder.to_owned();
    for part in name.split('/') {
        let exact = Some(path.join(part)).filter(|exact| exact.symlink_metadata().is_ok());
        let similar = || {
            let mut entries = fs::read_dir(&path).ok()?.flatten();
            let entry = entries.find(|it| is_same_name(&it.file_name().to_string_lossy(), part))?;
            Some(entry.path())
        };
        path = exact.or_else(similar).ok_or(MediaFault::Missing)?;
        if path.is_symlink() {
            return Err(MediaFault::Link);
        }
    }
    // Opening a pipe would wait for ever.
    if path.is_file() { Ok(path) } else { Err(MediaFault::Missing) }
}

fn read_from_zip(zip: &Path, name: &str, limit: u64) -> Result<Vec<u8>, MediaFault> {
    let damaged = |error: zip::result::ZipError| MediaFault::Damaged(error.to_string());
    let file = BufReader::new(File::open(zip).map_err(unreadable)?);
    let mut zip = ZipArchive::new(file).map_err(damaged)?;
    let names: Vec<_> = (0..zip.len())
        .map(|index| zip.by_index_raw(index).and_then(|entry| entry_name(&entry)))
        .collect::<Result<_, _>>()
        .map_err(damaged)?;
    let exact = names.iter().position(|other| other == name);
    let index = exact.or_else(|| names.iter().position(|other| is_same_name(other, name)));
    let entry = zip.by_index(index.ok_or(MediaFault::Missing)?).map_err(damaged)?;
    if entry.is_symlink() {
        return Err(MediaFault::Link);
    }
    let size = entry.size();
    read_within(entry, size, limit)
}

/// A zip entry's path, with `/` between folders.
pub(super) fn entry_name(
    entry: &zip::read::ZipFile<'_, impl Read>,
) -> zip::result::ZipResult<String> {
    // Windows PowerShell writes backslashes, and macOS writes UTF-8 without saying so.
    let as_declared = entry.name()?;
    let name = str::from_utf8(entry.name_raw()).unwrap_or(&as_declared).replace('\\', "/");
    Ok(name.trim_start_matches("./").to_owned())
}

/// Stops at `limit` even if `stated_size` is a lie.
fn read_within(source: impl Read, stated_size: u64, limit: u64) -> Result<Vec<u8>, MediaFault> {
    let too_large = MediaFault::TooLarge { limit_mib: limit >> 20 };
    if stated_size > limit {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(stated_size as usize);
    source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_large) } else { Ok(bytes) }
}

fn unreadable(error: io::Error) -> MediaFault {
    MediaFault::Unreadable(io_message(&error))
}
