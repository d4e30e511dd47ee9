//! [`MediaFile`]: a picture or a piece of music that a level names. This crate checks only the
//! name. `zuma_tools::media` reads the file and checks its contents.

use std::{fmt, ops::Range, sync::Arc};

use super::{Flaw, FlawKind, LevelPart, Located, MediaFault, MediaKind};
use crate::text::is_visible_line;

const MAX_NAME_CHARACTERS: usize = 120;
/// Windows allows none of these in a name, and a level must open on every system.
const RESERVED_CHARACTERS: [char; 7] = [':', '*', '?', '"', '<', '>', '|'];

/// A file's bytes, and their hash.
#[derive(Clone)]
pub struct MediaContents {
    pub bytes: Arc<[u8]>,
    pub hash: MediaHash,
}

/// The `fingerprint` of a file's bytes. A replay stores it in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MediaHash(pub u64);

impl fmt::Display for MediaHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Two files are equal if their names and hashes are, whether or not their bytes have been read.
#[derive(Clone)]
pub struct MediaFile {
    name: String,
    kind: MediaKind,
    pub(crate) hash: Option<MediaHash>,
    bytes: Option<Arc<[u8]>>,
    /// Where the level file names it.
    span: Range<usize>,
}

impl MediaFile {
    /// Fails unless `name` stays inside the level's folder on every system.
    pub fn new(name: &str, kind: MediaKind) -> Result<Self, MediaFault> {
        let name = name.replace('\\', "/");
        let name = name.trim_start_matches("./");
        let is_absolute = name.starts_with('/') || name.get(1..2) == Some(":");
        if is_absolute || name.contains("://") || name.split('/').any(|part| part == "..") {
            return Err(MediaFault::LeavesFolder);
        }
        // Windows drops the spaces at a part's end, which would make `.. ` the folder above.
        let is_plain = |part: &str| !part.trim().is_empty() && !part.starts_with('.');
        if !is_visible_line(name, MAX_NAME_CHARACTERS)
            || name.contains(RESERVED_CHARACTERS)
            || !name.split('/').all(is_plain)
        {
            return Err(MediaFault::BadName { max: MAX_NAME_CHARACTERS });
        }
        if MediaKind::of(name) != Some(kind) {
            return Err(MediaFault::WrongFormat(kind));
        }
        Ok(Self { name: name.to_owned(), kind, hash: None, bytes: None, span: 0..0 })
    }

    pub(super) fn named(name: &Located<String>, kind: MediaKind) -> Result<Self, MediaFault> {
        Ok(Self { span: name.span.clone(), ..Self::new(&name.value, kind)? })
    }

    /// The path from the level's folder, with `/` between folders.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn kind(&self) -> MediaKind {
        self.kind
    }

    /// Known once the file has been read, and in a replay of a game that had read it.
    pub fn hash(&self) -> Option<MediaHash> {
        self.hash
    }

    /// `None` if the file has not been read, or is missing.
    pub fn bytes(&self) -> Option<&Arc<[u8]>> {
        self.bytes.as_ref()
    }

    pub fn set_contents(&mut self, MediaContents { bytes, hash }: MediaContents) {
        (self.bytes, self.hash) = (Some(bytes), Some(hash));
    }

    /// `fault` as a flaw that points at this file's name in the level file.
    pub fn flaw(&self, fault: MediaFault) -> Flaw {
        Flaw::new(FlawKind::media(&self.name, fault), LevelPart::Look, self.span.clone(), None)
    }
}

impl PartialEq for MediaFile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.hash == other.hash
    }
}

impl Eq for MediaFile {}

impl fmt::Debug for MediaFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("MediaFile");
        fields.field("name", &self.name).field("hash", &self.hash).finish_non_exhaustive()
    }
}
