//! TOML files that begin with their format's version.

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::Problem;

#[derive(Deserialize)]
struct Stamp {
    version: Option<Spanned<toml::Value>>,
}

/// Reads the version before the rest, so that a newer file is not mistaken for a damaged one.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, known: i64) -> Result<T, Problem> {
    let locate = |error: toml::de::Error| {
        let (span, message) = (error.span().unwrap_or_default(), error.message().trim_end());
        let advice = advice::<T>(text.get(span.clone()).unwrap_or_default(), message);
        Problem::at(text.as_bytes(), span, advice.as_deref().unwrap_or(message))
    };
    let stamp = toml::from_str::<Stamp>(text).map_err(locate)?.version;
    let (span, cause) = match stamp.map(|version| (version.span(), version.get_ref().as_integer()))
    {
        Some((_, Some(version))) if version == known => {
            return toml::from_str(text).map_err(locate);
        }
        Some((span, Some(version))) if version > known => (span, newer(version, known)),
        Some((span, _)) => (span, format!("there is no such version: write `version = {known}`")),
        None => (0..0, format!("the version is missing: begin the file with `version = {known}`")),
    };
    Err(Problem::at(text.as_bytes(), span, cause))
}

/// Plain words for the slips of someone who is new to TOML, where the parser's would mislead.
fn advice<T: DeserializeOwned>(marked: &str, message: &str) -> Option<String> {
    const UNKNOWN: &str = "unknown field";
    let is_top_level = || {
        toml::from_str::<T>(&format!("{marked} = 0"))
            .is_err_and(|error| !error.message().starts_with(UNKNOWN))
    };
    let is_word = marked.starts_with(char::is_alphabetic)
        && marked.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_word && message.starts_with(UNKNOWN) && is_top_level() {
        Some(format!(
            "`{marked}` does not belong to this table: move it above the file's first table"
        ))
    } else if is_word
        && ["invalid boolean", "invalid float"].iter().any(|it| message.starts_with(it))
    {
        Some("a word needs quotes, unless it is `true` or `false`".to_owned())
    } else if marked.starts_with('[') && message == "invalid type: map, expected a sequence" {
        Some(format!("this table needs double brackets: write `[{marked}]`"))
    } else {
        None
    }
}

/// What to say of a file from a later release.
pub(crate) fn newer(found: i64, known: i64) -> String {
    format!("this file is version {found}, from a newer zuma; this one reads up to version {known}")
}

/// A TOML file's text, whatever encoding and line ends it was saved with.
pub(crate) fn text(bytes: &[u8]) -> Result<String, Problem> {
    let decoded = super::text::decode(bytes)?;
    let text = String::from_utf8_lossy(&decoded);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}
