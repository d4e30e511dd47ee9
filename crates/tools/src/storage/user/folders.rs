//! [`UserFolders`]: where the player's own files are kept on each platform.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

/// The two root folders. Its methods give the folders below them, which may not exist yet.
#[derive(Clone)]
pub struct UserFolders {
    /// Holds the settings.
    pub config: PathBuf,
    /// Holds the progress, the replays, the levels and the packs.
    pub data: PathBuf,
}

/// `ZUMA_HOME` replaces all the platform's folders, for a portable copy of the game and for tests.
fn home_override() -> Option<PathBuf> {
    std::env::var_os("ZUMA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

impl UserFolders {
    /// The platform's usual folders. A user without a home gets them under the temporary folder.
    pub fn of_user() -> Self {
        match (home_override(), ProjectDirs::from("", "", "zuma")) {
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

    /// The files of the latest Expedition runs.
    pub fn expeditions(&self) -> PathBuf {
        self.data.join("expeditions")
    }

    /// The Dailies that friends have sent.
    pub fn daily_tables(&self) -> PathBuf {
        self.data.join("friends")
    }

    /// The installed packs.
    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// The levels and puzzles that the player has deleted, and can still restore.
    pub fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    /// The editor's copies of unsaved work.
    pub fn unsaved(&self) -> PathBuf {
        self.data.join("unsaved")
    }

    /// Where exported packs and Dailies go: `Zuma` in the user's documents, if there is such a folder.
    pub fn pack_exports(&self) -> PathBuf {
        self.export_folder(UserDirs::document_dir)
    }

    /// Where screenshots and clips go: `Zuma` in the user's pictures, if there is such a folder.
    pub fn exports(&self) -> PathBuf {
        self.export_folder(UserDirs::picture_dir)
    }

    /// `Zuma` in one of the platform's well-known folders, or else `exports` in the data folder.
    fn export_folder(&self, well_known: fn(&UserDirs) -> Option<&Path>) -> PathBuf {
        let dirs = UserDirs::new().filter(|_| home_override().is_none());
        dirs.and_then(|dirs| Some(well_known(&dirs)?.join("Zuma")))
            .unwrap_or_else(|| self.data.join("exports"))
    }
}
