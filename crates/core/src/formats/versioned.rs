//! Reading TOML files that state their format's version in a top-level `version` key.

use std::ops::Range;

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Problem, encoding, toml_error::from_toml};

/// Why a file's version cannot be read. `newest` is the latest version that this release knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VersionError {
    #[error("the version is missing: begin the file with `version = {newest}`")]
    Missing { newest: usize },
    #[error("there is no such version: write `version = {newest}`")]
    Invalid { newest: usize },
    #[error(
        "this file is version {found}, from a newer zuma; this one reads up to version {newest}"
    )]
    Newer { found: usize, newest: usize },
}

/// Reads the text of one version of a format.
pub type Reader<T> = fn(&str) -> Result<T, Problem>;

/// A value that the game keeps in a TOML file.
pub trait TomlFormat: Sized + 'static {
    /// A reader for each version, starting with version 1.
    const READERS: &[Reader<Self>];

    fn to_toml(&self) -> Result<String, toml::ser::Error>;

    fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Self::READERS[version(&text, Self::READERS.len())? - 1](&text)
    }
}

/// The [`Reader`] of the version whose keys are the fields of `Wire`.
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
    let number = |value: &toml::Value| usize::try_from(value.as_integer()?).ok();
    let key = read_as::<VersionKey, VersionKey>(text)?.version;
    let (span, error) = match key.map(|version| (version.span(), number(version.get_ref()))) {
        Some((span, Some(found))) if found > newest => {
            (span, VersionError::Newer { found, newest })
        }
        Some((_, Some(version @ 1..))) => return Ok(version),
        Some((span, _)) => (span, VersionError::Invalid { newest }),
        None => (0..0, VersionError::Missing { newest }),
    };
    Err(Problem::at(text.as_bytes(), span, error))
}

/// [`from_toml`], with the error as text.
pub(super) fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, (Range<usize>, String)> {
    from_toml(text).map_err(|(span, error)| (span, error.to_string()))
}

/// [`VersionError::Newer`] as text.
pub(super) fn newer(found: usize, newest: usize) -> String {
    VersionError::Newer { found, newest }.to_string()
}
