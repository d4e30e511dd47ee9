//! The format of `pack.toml`, which names a pack of levels and puts its files in order.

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
    fn from(ManifestV1 { version: _, name, author, order }: ManifestV1) -> Self {
        Self { name, author, order }
    }
}

impl TomlFormat for Manifest {
    const READERS: &[VersionReader<Self>] = &[read_as::<ManifestV1, _>];

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let Self { name, author, order } = self.clone();
        toml::to_string_pretty(&ManifestV1 { version: 1, name, author, order })
    }
}
