//! The ways in which a TOML file can be wrong, whatever its format.

use crate::game::PlayerName;

/// Why a text is not TOML, or not the TOML of a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TomlError {
    /// A top-level key stands below a table's header, which makes it a key of that table.
    #[error("`{0}` does not belong to this table: move it above the file's first table")]
    MisplacedKey(String),
    #[error("a word needs quotes, unless it is `true` or `false`")]
    UnquotedWord,
    /// Holds the header as it was written, such as `[track]`.
    #[error("this table needs double brackets: write `[{0}]`")]
    SingleBrackets(String),
    #[error("expected a list here: a pair of square brackets is missing")]
    NotAList,
    /// `found` is serde's description of the value.
    #[error("{found}, expected a whole number")]
    NotAWholeNumber { found: String },
    #[error("a percentage is from 0 to 100")]
    NotAPercentage,
    #[error("expected two numbers: [width, height]")]
    NotAWindowSize,
    #[error("a name is one line of 1 to {} visible characters", PlayerName::MAX_LENGTH)]
    NotAPlayerName,
    #[error("missing field `{0}`")]
    MissingKey(String),
    /// `message` is serde's sentence.
    #[error("{message}")]
    UnknownKey { key: String, allowed: Vec<String>, message: String },
    /// A keyword, such as a theme, that does not exist. `message` is serde's sentence.
    #[error("{message}")]
    UnknownWord { word: String, allowed: Vec<String>, message: String },
    /// A value of the wrong type, range or length, in serde's words.
    #[error("{0}")]
    WrongValue(String),
    /// Any other error, mostly of syntax, in the library's words.
    #[error("{0}")]
    Other(String),
}
