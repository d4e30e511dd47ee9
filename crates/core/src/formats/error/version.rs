//! Why a file's version cannot be read.

/// `newest` is the latest version of the file's format that this release knows.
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
