//! Deserializing TOML with typed errors, in words that suit someone who is new to TOML.
//!
//! `toml` and `serde` report their errors only as text. This module is the one place that reads
//! that text, and its test fails if an update of either crate rewords it.

use std::ops::Range;

use serde::de::DeserializeOwned;

use super::TomlError;

/// Deserializes `text`. An error comes with the bytes of `text` that it is about.
pub(super) fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, (Range<usize>, TomlError)> {
    toml::from_str(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let marked = text.get(span.clone()).unwrap_or_default();
        (span, classify::<T>(marked, error.message().trim_end()))
    })
}

/// Turns the library's `message` about the text `marked` into a variant.
fn classify<T: DeserializeOwned>(marked: &str, message: &str) -> TomlError {
    const UNKNOWN_FIELD: &str = "unknown field";
    let starts = |prefix| message.starts_with(prefix);
    // Parses the key alone, outside any table, to see whether `T` knows it there.
    let is_top_level_key = || {
        let alone_at_the_top = toml::from_str::<T>(&format!("{marked} = 0"));
        !alone_at_the_top.is_err_and(|error| error.message().starts_with(UNKNOWN_FIELD))
    };
    let is_word = marked.starts_with(char::is_alphabetic)
        && marked.chars().all(|c| c.is_alphanumeric() || c == '_');
    // serde puts backticks around the name at fault, and then around each name that it expected.
    let mut names = message.split('`').skip(1).step_by(2).map(str::to_owned);
    let name = names.next().unwrap_or_default();

    if is_word && starts(UNKNOWN_FIELD) && is_top_level_key() {
        TomlError::MisplacedKey(marked.to_owned())
    } else if is_word && (starts("invalid boolean") || starts("invalid float")) {
        TomlError::UnquotedWord
    } else if marked.starts_with('[') && message == "invalid type: map, expected a sequence" {
        TomlError::SingleBrackets(marked.to_owned())
    } else if starts("invalid type") && message.ends_with("expected a sequence") {
        TomlError::NotAList
    } else if starts("invalid type")
        && let Some((found, "i64" | "u8" | "u16" | "u32")) = message.split_once(", expected ")
    {
        TomlError::NotAWholeNumber { found: found.to_owned() }
    } else if starts("missing field") {
        TomlError::MissingKey(name)
    } else if starts(UNKNOWN_FIELD) {
        TomlError::UnknownKey { key: name, allowed: names.collect(), message: message.to_owned() }
    } else if starts("unknown variant") {
        TomlError::UnknownWord { word: name, allowed: names.collect(), message: message.to_owned() }
    } else if starts("invalid type") || starts("invalid value") || starts("invalid length") {
        TomlError::WrongValue(message.to_owned())
    } else {
        // The errors of our own `TryFrom` conversions come back from serde as their text.
        let ours =
            [TomlError::NotAPercentage, TomlError::NotAWindowSize, TomlError::NotAPlayerName];
        let found = ours.into_iter().find(|error| error.to_string() == message);
        found.unwrap_or_else(|| TomlError::Other(message.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only the errors of deserializing are tested")]
    struct File {
        count: u8,
        shape: Option<Shape>,
        row: Option<Vec<Row>>,
    }

    #[derive(Debug, Deserialize)]
    enum Shape {
        Round,
        Square,
    }

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Row {}

    #[test]
    fn each_message_of_the_libraries_is_recognised() {
        let error = |text| from_toml::<File>(text).unwrap_err().1;
        assert_eq!(error(""), TomlError::MissingKey("count".into()));
        assert_eq!(error("[[row]]\ncount = 1"), TomlError::MisplacedKey("count".into()));
        assert_eq!(error("shape = flat"), TomlError::UnquotedWord);
        assert_eq!(error("[row]"), TomlError::SingleBrackets("[row]".into()));
        assert_eq!(error("row = 1"), TomlError::NotAList);
        assert!(matches!(error("count = 1.5"), TomlError::NotAWholeNumber { .. }));
        assert!(matches!(error("count = 300"), TomlError::WrongValue(_)));
        assert!(matches!(error("count = ["), TomlError::Other(_)));
        assert!(matches!(
            error("size = 1"),
            TomlError::UnknownKey { key, allowed, .. } if key == "size" && allowed.len() == 3
        ));
        assert!(matches!(
            error("shape = 'Oval'"),
            TomlError::UnknownWord { word, allowed, .. }
                if word == "Oval" && allowed == ["Round", "Square"]
        ));
    }
}
