//! Why a file cannot be read, as data. Logic matches on these enums, never on their text.
//!
//! `Display` gives the command line's English, which is a released output. The window words the
//! same enums with Fluent, in the game's `locale/errors` module.

mod contest;
mod encoding;
mod level;
mod replay;
mod run;
mod toml;
mod version;

pub use self::{
    contest::{ContestError, HeaderField},
    encoding::EncodingError,
    level::LevelError,
    replay::{MatchDamage, ReplayDamage, ReplayError},
    run::{RulebookFile, RunError},
    toml::TomlError,
    version::VersionError,
};

/// The cause of a [`Problem`](super::Problem), by the layer that found it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemCause {
    #[error(transparent)]
    Encoding(#[from] EncodingError),
    #[error(transparent)]
    Version(#[from] VersionError),
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error(transparent)]
    Contest(#[from] ContestError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Run(#[from] RunError),
    /// A finished English sentence, for an error that only the command line can show.
    #[error("{0}")]
    CommandLine(String),
}

impl From<String> for ProblemCause {
    fn from(sentence: String) -> Self {
        Self::CommandLine(sentence)
    }
}

impl From<toml_edit::TomlError> for ProblemCause {
    fn from(error: toml_edit::TomlError) -> Self {
        TomlError::Other(error.to_string()).into()
    }
}

impl From<toml_edit::ser::Error> for ProblemCause {
    fn from(error: toml_edit::ser::Error) -> Self {
        TomlError::Other(error.to_string()).into()
    }
}

impl From<::toml::ser::Error> for ProblemCause {
    fn from(error: ::toml::ser::Error) -> Self {
        TomlError::Other(error.to_string()).into()
    }
}
