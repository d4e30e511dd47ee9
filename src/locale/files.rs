//! Finds the files of a language in `assets/locales`, and reads them for code that has no `App`.
//!
//! The `.ftl` files are Fluent messages for the interface. The glossary translates the English
//! names, hints and lessons of the built-in levels.

use std::path::PathBuf;

use zuma_core::game::Language;

use super::{fluent_file::FluentFile, glossary::Glossary};
use crate::assets;

/// The paths of all the `.ftl` files in a language's folder, relative to `assets`.
pub(super) fn fluent_paths(language: Language) -> Vec<PathBuf> {
    let mut paths = assets::files_in(format!("locales/{}", language.code()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths
}

/// `None` for English, which is the language that the levels are written in.
pub(super) fn glossary_path(language: Language) -> Option<PathBuf> {
    let path = format!("locales/{}/glossary.toml", language.code());
    (language != Language::English).then(|| path.into())
}

/// Reads a language's files at once, and leaves out a broken one. The built-in files are tested, so
/// only a `dev` build can have a broken one, and its window reports that when it starts.
pub(super) fn read(language: Language) -> (Vec<FluentFile>, Glossary) {
    let text = |path: PathBuf| String::from_utf8(assets::read(path).ok()?.into_owned()).ok();
    let texts = fluent_paths(language).into_iter().filter_map(text);
    let messages = texts.filter_map(|text| FluentFile::from_text(text).ok()).collect();
    let glossary = glossary_path(language).and_then(|path| toml::from_str(&text(path)?).ok());
    (messages, glossary.unwrap_or_default())
}
