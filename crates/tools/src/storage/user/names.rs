//! Makes safe, unused paths for new files from users' titles.

use std::{
    fs,
    path::{Path, PathBuf},
};

use unicode_segmentation::UnicodeSegmentation;

use crate::storage::{FileError, FileOperation};

/// The longest slug. With a date before it, a name is still within every file system's limit.
const MAX_SLUG_BYTES: usize = 80;

/// A title's letters and digits, of any script, in lower case and with a dash between its words.
pub fn slug(title: &str) -> String {
    let (mut slug, mut dash) = (String::new(), "");
    for character in title.graphemes(true) {
        if !character.starts_with(char::is_alphanumeric) {
            dash = if slug.is_empty() { "" } else { "-" };
        } else if slug.len() + character.len() < MAX_SLUG_BYTES {
            slug += std::mem::take(&mut dash);
            // An accent may be a code point of its own, so only ASCII punctuation is dropped.
            let is_plain = |part: &char| part.is_alphanumeric() || !part.is_ascii();
            slug.extend(character.to_lowercase().chars().filter(is_plain));
        } else {
            break;
        }
    }
    slug
}

/// An unused path in `folder`, named after the local time and `title`.
pub fn unused_dated_path(folder: &Path, title: &str, extension: &str) -> PathBuf {
    first_unused(dated_paths(folder, title, extension))
}

/// An unused path in `folder`, named after `title`.
pub fn unused_path(folder: &Path, title: &str, extension: &str) -> PathBuf {
    // A level must not be taken for a pack's manifest.
    let stem = Some(slug(title))
        .filter(|it| !it.is_empty() && it != "pack")
        .unwrap_or("untitled".to_owned());
    first_unused(|copy| match copy {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{copy}.{extension}")),
    })
}

/// Gives the candidates for a path named after the local time and `title`, numbered from 1.
pub(super) fn dated_paths(folder: &Path, title: &str, extension: &str) -> impl Fn(u32) -> PathBuf {
    let stem = format!("{}_{}", jiff::Zoned::now().strftime("%Y-%m-%d_%H%M%S"), slug(title));
    move |copy| match copy {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}_{copy}.{extension}")),
    }
}

/// The first of the candidates, numbered from 1, at which there is no file and no link.
fn first_unused(candidate: impl Fn(u32) -> PathBuf) -> PathBuf {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    (1..u32::MAX).map(&candidate).find(is_free).unwrap_or_else(|| candidate(1))
}

/// The first unused path of the form `NAME.kept-N.EXT` beside `path`.
pub fn backup_path(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    first_unused(|copy| path.with_extension(format!("kept-{copy}.{extension}")))
}

/// Backs up a file that is about to be replaced, and returns the backup's path. A missing or empty
/// file needs none. The file also stays under its own name, because replacing it may yet fail.
pub fn back_up(path: &Path) -> Result<Option<PathBuf>, FileError> {
    if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(None);
    }
    let backup = backup_path(path);
    let linked = path.canonicalize().and_then(|real| fs::hard_link(real, &backup));
    let kept = linked.or_else(|_| fs::copy(path, &backup).map(drop));
    kept.map_err(|error| FileError::io(&backup, FileOperation::Write, &error))?;
    Ok(Some(backup))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_lead_out_of_the_folder() {
        let name = unused_dated_path(Path::new("clips"), "../../Első $(pálya)\n", "gif");
        assert_eq!(name.parent(), Some(Path::new("clips")));
        assert!(name.to_str().unwrap().ends_with("_első-pálya.gif"), "{name:?}");
    }

    #[test]
    fn a_name_keeps_the_letters_of_any_script() {
        for (title, name) in [
            ("Csigaház", "csigaház"),
            ("Csigaha\u{301}z!", "csigaha\u{301}z"),
            ("Улитка 2", "улитка-2"),
            ("蝸牛 👩\u{200d}👧", "蝸牛"),
        ] {
            assert_eq!(slug(title), name);
        }
        assert_eq!(slug(&"蝸".repeat(500)).len(), 78);
    }
}
