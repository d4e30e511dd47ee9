//! Reading TOML files that state their format's version in a top-level `version` key.

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Problem, VersionError, encoding, toml_parse::from_toml};

/// Reads the text of one version of a format.
pub type VersionReader<T> = fn(&str) -> Result<T, Problem>;

/// A value that the game keeps in a TOML file.
pub trait TomlFormat: Sized + 'static {
    /// A reader for each version, starting with version 1.
    const READERS: &[VersionReader<Self>];

    fn to_toml(&self) -> Result<String, toml::ser::Error>;

    fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Self::READERS[version(&text, Self::READERS.len())? - 1](&text)
    }
}

/// A [`VersionReader`] that deserializes the text as `Wire`, one version's shape, and converts that
/// to `T`.
pub(super) fn read_as<Wire: DeserializeOwned + Into<T>, T>(text: &str) -> Result<T, Problem> {
    let wire = from_toml::<Wire>(text);
    wire.map(Into::into).map_err(|(span, error)| Problem::at(text.as_bytes(), span, error))
}

/// The `version` key alone, whatever else the file holds.
#[derive(Deserialize)]
struct VersionKey {
    version: Option<Spanned<toml::Value>>,
}

/// The file's version, from 1 to `newest`. Read it before the other keys, so that a newer file is
/// not mistaken for a damaged one.
pub(super) fn version(text: &str, newest: usize) -> Result<usize, Problem> {
    let Some(value) = read_as::<VersionKey, VersionKey>(text)?.version else {
        return Err(Problem::at(text.as_bytes(), 0..0, VersionError::Missing { newest }));
    };
    let error = match value.get_ref().as_integer().and_then(|number| usize::try_from(number).ok()) {
        Some(found) if found > newest => VersionError::Newer { found, newest },
        Some(version @ 1..) => return Ok(version),
        _ => VersionError::Invalid { newest },
    };
    Err(Problem::at(text.as_bytes(), value.span(), error))
}
