//! Names for new files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use unicode_segmentation::UnicodeSegmentation;

use crate::storage::FileError;

/// Leaves room for the date within every file system's limit.
const SLUG_BYTES: usize = 80;

/// A title's letters and digits, of any script, in lower case and with a dash between its words.
pub fn slug(title: &str) -> String {
    let (mut slug, mut dash) = (String::new(), "");
    for character in title.graphemes(true) {
        if !character.starts_with(char::is_alphanumeric) {
            dash = if slug.is_empty() { "" } else { "-" };
        } else if slug.len() + character.len() < SLUG_BYTES {
            slug += std::mem::take(&mut dash);
            // An accent may be a code point of its own. What else clings to a letter is dropped.
            let is_plain = |part: &char| part.is_alphanumeric() || !part.is_ascii();
            slug.extend(character.to_lowercase().chars().filter(is_plain));
        } else {
            break;
        }
    }
    slug
}

/// A name in `folder` that begins with the local time and that no file has yet.
pub fn fresh_name(folder: &Path, title: &str, extension: &str) -> PathBuf {
    first_free(dated_names(folder, title, extension))
}

/// A name in `folder` after a title, that no file has yet.
pub fn free_name(folder: &Path, title: &str, extension: &str) -> PathBuf {
    // A level must not be taken for a pack's manifest.
    let stem = Some(slug(title))
        .filter(|it| !it.is_empty() && it != "pack")
        .unwrap_or("untitled".to_owned());
    first_free(|copy| match copy {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{copy}.{extension}")),
    })
}

/// The name for each copy, from 1.
pub(super) fn dated_names(folder: &Path, title: &str, extension: &str) -> impl Fn(u32) -> PathBuf {
    let stem = format!("{}_{}", jiff::Zoned::now().strftime("%Y-%m-%d_%H%M%S"), slug(title));
    move |copy| match copy {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}_{copy}.{extension}")),
    }
}

fn first_free(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    (1..u32::MAX).map(&name).find(is_free).unwrap_or_else(|| name(1))
}

/// Gives a file that holds anything the second name `NAME.kept-N.EXT`, and tells that. It stays
/// under its own too until it is replaced, which may yet fail.
pub fn keep_aside(path: &Path) -> Result<Option<PathBuf>, FileError> {
    if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(None);
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let aside = first_free(|copy| path.with_extension(format!("kept-{copy}.{extension}")));
    let linked = path.canonicalize().and_then(|real| fs::hard_link(real, &aside));
    let kept = linked.or_else(|_| fs::copy(path, &aside).map(drop));
    kept.map_err(|error| FileError::io(&aside, "write", &error))?;
    Ok(Some(aside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_steer_a_file_name() {
        let name = fresh_name(Path::new("clips"), "../../Első $(pálya)\n", "gif");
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
