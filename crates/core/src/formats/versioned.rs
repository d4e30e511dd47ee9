//! TOML files that begin with their format's version.

use std::ops::Range;

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::{Problem, encoding};

/// Reads the text of one version.
pub type Reader<T> = fn(&str) -> Result<T, Problem>;

/// A value that the game keeps in a TOML file.
pub trait TomlFormat: Sized + 'static {
    /// Version 1 first.
    const READERS: &[Reader<Self>];

    fn to_toml(&self) -> Result<String, toml::ser::Error>;

    fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = encoding::text(bytes)?;
        Self::READERS[version(&text, Self::READERS.len())? - 1](&text)
    }
}

/// The reader of the version whose wire type is `Wire`.
pub(super) fn read_as<Wire: DeserializeOwned + Into<T>, T>(text: &str) -> Result<T, Problem> {
    let wire = deserialize::<Wire>(text);
    wire.map(Into::into).map_err(|(span, cause)| Problem::at(text.as_bytes(), span, cause))
}

#[derive(Deserialize)]
struct Stamp {
    version: Option<Spanned<toml::Value>>,
}

/// From 1 to `newest`. It is read first, so that a newer file is not mistaken for a damaged one.
pub(super) fn version(text: &str, newest: usize) -> Result<usize, Problem> {
    let number = |value: &toml::Value| usize::try_from(value.as_integer()?).ok();
    let stamp = read_as::<Stamp, Stamp>(text)?.version;
    let (span, cause) = match stamp.map(|version| (version.span(), number(version.get_ref()))) {
        Some((span, Some(version))) if version > newest => (span, newer(version, newest)),
        Some((_, Some(version @ 1..))) => return Ok(version),
        Some((span, _)) => (span, format!("there is no such version: write `version = {newest}`")),
        None => (0..0, format!("the version is missing: begin the file with `version = {newest}`")),
    };
    Err(Problem::at(text.as_bytes(), span, cause))
}

/// A wire type, or the bytes at fault and the cause.
pub(super) fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, (Range<usize>, String)> {
    toml::from_str(text).map_err(|error| {
        let (span, message) = (error.span().unwrap_or_default(), error.message().trim_end());
        let advice = advice::<T>(text.get(span.clone()).unwrap_or_default(), message);
        (span, advice.unwrap_or_else(|| message.to_owned()))
    })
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
    } else if message.starts_with("invalid type") && message.ends_with("expected a sequence") {
        Some("expected a list here: a pair of square brackets is missing".to_owned())
    } else if let Some((found, "i64" | "u8" | "u16" | "u32")) = message.split_once(", expected ")
        && found.starts_with("invalid type")
    {
        Some(format!("{found}, expected a whole number"))
    } else {
        None
    }
}

/// What to say of a file from a later release.
pub(super) fn newer(found: usize, known: usize) -> String {
    format!("this file is version {found}, from a newer zuma; this one reads up to version {known}")
}
