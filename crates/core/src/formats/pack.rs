//! The format of `pack.toml`, which names a pack of levels and puts its files in order.
//!
//! Version 2 has the keys of version 1, and marks a pack that carries pictures or music. A release
//! that knows only version 1 refuses such a pack, where it would have installed it without them.

use serde::{Deserialize, Serialize};

use super::{
    TomlFormat,
    versioned::{VersionReader, read_as},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    /// Paths within the pack. These files come first, and the others follow in natural order.
    pub order: Vec<String>,
    /// Whether the pack carries pictures or music.
    pub has_media: bool,
}

impl Manifest {
    pub const FILE: &str = "pack.toml";
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ManifestV1 {
    version: u32,
    name: Option<String>,
    author: Option<String>,
    #[serde(default)]
    order: Vec<String>,
}

impl From<ManifestV1> for Manifest {
    fn from(ManifestV1 { version, name, author, order }: ManifestV1) -> Self {
        Self { name, author, order, has_media: version > 1 }
    }
}

impl TomlFormat for Manifest {
    const READERS: &[VersionReader<Self>] = &[read_as::<ManifestV1, _>, read_as::<ManifestV1, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let Self { name, author, order, has_media } = self.clone();
        let version = if has_media { 2 } else { 1 };
        toml::to_string_pretty(&ManifestV1 { version, name, author, order })
    }
}
