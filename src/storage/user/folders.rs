//! Where the user's own files live.

use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

#[derive(Clone)]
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
