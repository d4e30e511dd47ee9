//! Sorts a pack's files by its manifest's `order`, and explains the names there that fit no file.
//!
//! A pack is a folder or a zip of levels and puzzles. Its manifest, `pack.toml`, may list their
//! file names under `order`, as they are to be played.

use unicode_normalization::UnicodeNormalization;
use zuma_core::text::shortened;

use super::{PackedFile, limits::MAX_FILES};
use crate::storage::PackError;

/// A longer name is cut short in a warning.
const LONGEST_NAME: usize = 80;

/// Puts the files that `order` names first, and the others after them in natural order. Returns a
/// warning for each name in `order` that no file has.
pub(super) fn sort(files: &mut [PackedFile], order: &[String]) -> Vec<PackError> {
    files.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name)));
    let order: Vec<_> = order.iter().take(MAX_FILES).map(|name| normalised(name)).collect();
    files.sort_by_cached_key(|file| {
        let name = normalised(&file.name);
        order.iter().position(|ordered| *ordered == name).unwrap_or(usize::MAX)
    });

    let names: Vec<_> = files.iter().map(|file| normalised(&file.name)).collect();
    let unmatched = order.iter().filter(|name| !names.contains(name));
    unmatched.map(|name| explain_mismatch(name, &names, &order)).collect()
}

/// One spelling for all the ways to write a path. Windows writes backslashes, and macOS writes an
/// accent as a code point of its own.
fn normalised(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").nfc().collect()
}

/// The warning for the `name` in `order`. It points to the file that was probably meant, if one of
/// `files` is nearly called that and is not in `order` itself.
fn explain_mismatch(name: &str, files: &[String], order: &[String]) -> PackError {
    let similar = |is_similar: fn(&str, &str) -> bool| {
        let file = files.iter().find(|file| is_similar(name, file) && !order.contains(file))?;
        Some(shortened(file, LONGEST_NAME))
    };
    let name = shortened(name, LONGEST_NAME);
    if let Some(file) = similar(differs_only_in_case) {
        PackError::OrderDiffersInCase { name, file }
    } else if let Some(file) = similar(differs_only_in_accents) {
        PackError::OrderDiffersInAccents { name, file }
    } else {
        PackError::OrderNamesMissingFile { name }
    }
}

fn differs_only_in_case(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Whether two names agree in all their ASCII characters, as `első` and `elsï` do.
fn differs_only_in_accents(a: &str, b: &str) -> bool {
    let ascii_only = |character: char| character.is_ascii().then_some(character);
    a.chars().map(ascii_only).eq(b.chars().map(ascii_only))
}
