//! Where the user's own files live.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

/// `ZUMA_HOME` takes the place of all the platform's folders: for a memory stick, and for tests.
fn own_home() -> Option<PathBuf> {
    std::env::var_os("ZUMA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

impl Folders {
    /// The platform's usual folders. A user without a home gets them under the temporary folder.
    pub fn of_user() -> Self {
        match (own_home(), ProjectDirs::from("", "", "zuma")) {
            (None, Some(dirs)) => {
                Self { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() }
            }
            (home, _) => {
                let home = home.unwrap_or_else(|| std::env::temp_dir().join("zuma"));
                Self { config: home.clone(), data: home }
            }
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
        self.for_others(UserDirs::document_dir)
    }

    /// For screenshots and clips: where people look for pictures, if there is such a place.
    pub fn exports(&self) -> PathBuf {
        self.for_others(UserDirs::picture_dir)
    }

    fn for_others(&self, place: fn(&UserDirs) -> Option<&Path>) -> PathBuf {
        let dirs = UserDirs::new().filter(|_| own_home().is_none());
        dirs.and_then(|dirs| Some(place(&dirs)?.join("Zuma")))
            .unwrap_or_else(|| self.data.join("exports"))
    }
}
