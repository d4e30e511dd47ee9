//! Words the errors that any text format can have: its encoding, its version and its TOML. The
//! messages are in `errors.ftl`.

use zuma_core::{
    formats::{TomlError, VersionError, error::EncodingError},
    game::PlayerName,
};

use crate::locale::phrase::{Phrase, phrase};

/// How much of a library's own message is shown, in characters.
const LONGEST_DETAIL: usize = 200;

impl From<&EncodingError> for Phrase {
    fn from(error: &EncodingError) -> Self {
        match error {
            EncodingError::Binary => phrase!("encoding-binary"),
            EncodingError::MalformedUtf8 => phrase!("encoding-not-utf8"),
            EncodingError::MalformedUtf16 => phrase!("encoding-not-utf16"),
        }
    }
}

impl From<&VersionError> for Phrase {
    fn from(error: &VersionError) -> Self {
        match *error {
            VersionError::Missing { newest } => phrase!("version-missing", newest = newest),
            VersionError::Invalid { newest } => phrase!("version-invalid", newest = newest),
            VersionError::Newer { found, newest } => {
                phrase!("version-newer", found = found, newest = newest)
            }
        }
    }
}

impl From<&TomlError> for Phrase {
    fn from(error: &TomlError) -> Self {
        use TomlError::*;
        let list = |words: &[String]| format!("`{}`", words.join("`, `"));
        match error {
            MisplacedKey(key) => phrase!("toml-misplaced-key", key = Self::quoted(key)),
            UnquotedWord => phrase!("toml-unquoted-word"),
            SingleBrackets(header) => {
                phrase!("toml-single-brackets", header = Self::quoted(header))
            }
            NotAList => phrase!("toml-not-a-list"),
            NotAWholeNumber { .. } => phrase!("toml-not-a-whole-number"),
            NotAPercentage => phrase!("toml-not-a-percentage"),
            NotAWindowSize => phrase!("toml-not-a-window-size"),
            NotAPlayerName => phrase!("toml-not-a-player-name", length = PlayerName::MAX_LENGTH),
            MissingKey(key) => phrase!("toml-missing-key", key = Self::quoted(key)),
            UnknownKey { key, allowed, .. } => {
                phrase!("toml-unknown-key", key = Self::quoted(key), allowed = list(allowed))
            }
            UnknownWord { word, allowed, .. } => {
                phrase!("toml-unknown-word", word = Self::quoted(word), allowed = list(allowed))
            }
            WrongValue(detail) => {
                phrase!("toml-wrong-value", detail = Self::user_name(detail, LONGEST_DETAIL))
            }
            Other(detail) => {
                phrase!("toml-other", detail = Self::user_name(detail, LONGEST_DETAIL))
            }
        }
    }
}
