//! Where the user's own files live.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

pub(crate) struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual folders. A user without a home gets them under the temporary folder.
    pub fn of_user() -> Self {
        match ProjectDirs::from("", "", "zuma") {
            Some(dirs) => {
                Self { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() }
            }
            None => Self {
                config: std::env::temp_dir().join("zuma"),
                data: std::env::temp_dir().join("zuma"),
            },
        }
    }

    /// For screenshots and clips: where people look for pictures, if there is such a place.
    pub fn exports(&self) -> PathBuf {
        let pictures = UserDirs::new().and_then(|dirs| Some(dirs.picture_dir()?.join("Zuma")));
        pictures.unwrap_or_else(|| self.data.join("exports"))
    }
}

/// A name in `folder` that begins with the local time and that no file has yet.
pub(crate) fn fresh_name(folder: &Path, title: &str, extension: &str) -> PathBuf {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(40).collect();
    let stem = format!("{}_{slug}", jiff::Zoned::now().strftime("%Y-%m-%d_%H%M%S"));
    first_free(|copy| {
        folder.join(if copy == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}_{copy}.{extension}")
        })
    })
}

pub(super) fn first_free(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&name).find(|path| !path.exists()).unwrap_or_else(|| name(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_steer_a_file_name() {
        let name = fresh_name(Path::new("clips"), "../../Első $(pálya)\n", "gif");
        assert_eq!(name.parent(), Some(Path::new("clips")));
        assert!(name.to_str().unwrap().ends_with("_els-p-lya.gif"), "{name:?}");
    }
}
