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

    /// The player's own levels and puzzles.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// The editor's copies of unsaved work.
    pub fn unsaved(&self) -> PathBuf {
        self.data.join("unsaved")
    }

    /// For exported packs: where people look for documents, if there is such a place.
    pub fn shared(&self) -> PathBuf {
        let documents = UserDirs::new().and_then(|dirs| Some(dirs.document_dir()?.join("Zuma")));
        documents.unwrap_or_else(|| self.data.join("exports"))
    }

    /// For screenshots and clips: where people look for pictures, if there is such a place.
    pub fn exports(&self) -> PathBuf {
        let pictures = UserDirs::new().and_then(|dirs| Some(dirs.picture_dir()?.join("Zuma")));
        pictures.unwrap_or_else(|| self.data.join("exports"))
    }
}
